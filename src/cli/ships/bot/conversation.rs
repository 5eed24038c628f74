//! The bot's end of the protocol.

use crate::cli::ships::learn;
use crate::cli::ships::lines::Lines;
use crate::cli::ships::protocol::{self, Fault};
use crate::failure::Failure;
use crate::input::Input;
use gridwise_ships::{Board, BoardError, Player, Position, Square};
use std::sync::atomic::AtomicBool;

struct Game {
    position: Position,
    seed: u64,
    /// The shot that has not had its reply.
    called: Option<Square>,
}

/// Has a player answer a referee's lines until they end. It is shown the lessons at the first game.
pub fn hold(
    player: &mut dyn Player,
    referee: Input,
    mut lessons: Option<Input>,
    mut say: impl FnMut(String) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (mut lines, mut game) = (Lines::new(referee), None);
    while lines.advance()? {
        let line = lines.content();
        let locate = |(word, cause): Fault| {
            let before = &line[..word.as_ptr().addr() - line.as_ptr().addr()];
            lines.fault(lines.indent() + before.chars().count() + 1, cause)
        };
        if let Some(at) = line.find('\r') {
            return Err(locate((&line[at..], "a carriage return alone does not end a line".to_owned())));
        }
        let Some(verb) = line.split_whitespace().next() else { continue };
        if verb.eq_ignore_ascii_case("game") {
            let (position, seed) = protocol::read_game_line(line).map_err(locate)?;
            if let Some(input) = lessons.take() {
                let rules = position.rules();
                learn::boards(input, rules)?.iter().for_each(|board| player.learn(rules, board));
            }
            player.begin(position.rules(), seed);
            game = Some(Game { position, seed, called: None });
        } else if let Some(answer) = obey(player, &mut game, line, verb).map_err(locate)? {
            say(answer)?;
        }
    }
    Ok(())
}

/// Acts on a line that starts with `verb`, and gives the answer if it calls for one.
fn obey<'a>(
    player: &mut dyn Player,
    current: &mut Option<Game>,
    line: &'a str,
    verb: &'a str,
) -> Result<Option<String>, Fault<'a>> {
    let rest = line[verb.len()..].trim_start();
    let here = |cause| (verb, cause);
    match (verb.to_ascii_lowercase().as_str(), current.as_mut()) {
        ("place" | "shoot", _) if !rest.is_empty() => Err((rest, format!("nothing follows {verb}"))),
        ("place", Some(game)) => {
            let board = protocol::place(player, game.position.rules(), game.seed, &AtomicBool::new(false));
            board.map(|board| Some(board.to_string())).map_err(|error| here(error.to_string()))
        }
        ("shoot", Some(game)) => game.shoot(player).map(|square| Some(square.to_string())).map_err(here),
        ("miss" | "hit" | "sunk", Some(game)) => game.hear(line).map(|()| None).map_err(here),
        ("end", Some(game)) => {
            if !rest.is_empty() {
                let rules = game.position.rules();
                player.learn(rules, &Board::parse(rest, rules).map_err(|error| board_fault(rest, error))?);
            }
            *current = None;
            Ok(None)
        }
        ("place" | "shoot" | "miss" | "hit" | "sunk" | "end", None) => {
            Err(here(format!("no game has started, so a game line must come before {verb}")))
        }
        _ => Err(here("expected game, place, shoot, miss, hit, sunk or end".to_owned())),
    }
}

fn board_fault(text: &str, error: BoardError) -> Fault<'_> {
    match error {
        BoardError::Malformed { column, cause, .. } => {
            (&text[text.char_indices().nth(column - 1).map_or(text.len(), |(at, _)| at)..], cause)
        }
        illegal => (text, format!("the board is illegal: {illegal}")),
    }
}

impl Game {
    fn shoot(&mut self, player: &mut dyn Player) -> Result<Square, String> {
        if let Some(square) = self.called {
            return Err(format!("the shot at {square} has had no reply"));
        }
        if self.position.shots().len() == self.position.rules().grid().squares().count() {
            return Err("every square has been shot".to_owned());
        }
        Ok(*self.called.insert(player.shoot(&self.position, &[])))
    }

    fn hear(&mut self, reply: &str) -> Result<(), String> {
        let square = self.called.take().ok_or("no shot is waiting for a reply")?;
        let shots = self.position.shots().len();
        let read = self.position.read_shots(&format!("{square} {reply}"));
        read.map_err(|error| format!("this is no reply to {square}: {}", error.cause))?;
        if self.position.shots().len() == shots + 1 { Ok(()) } else { Err("a line holds one reply".to_owned()) }
    }
}
