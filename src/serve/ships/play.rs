//! A game against the engine. Neither its fleet nor the game's seed is sent until the end.

use super::rules::RuleKeys;
use super::{PLACING, Table, control};
use crate::cli::ships::game::Terms;
use crate::cli::ships::play::duel::{Duel, ENGINE, YOU};
use crate::cli::ships::play::{lines, wording};
use crate::serve::Refusal;
use crate::serve::job::{Answer, Job, answer};
use crate::words::counted;
use gridwise_ships::{Board, Game, Square, Strategy, Turns};
use serde::Deserialize;
use serde_json::json;
use std::sync::atomic::Ordering;
use std::time::Duration;

/// The time that a review shares among its shots.
const REVIEW: Duration = Duration::from_secs(20);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    #[serde(default)]
    rules: RuleKeys,
    board: String,
    player: Option<String>,
    #[serde(default)]
    salvo: bool,
    #[serde(default)]
    again_on_hit: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    game: String,
    #[serde(default)]
    squares: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ended {
    game: String,
}

pub fn deal(table: &Table, asked: Deal, job: &Job) -> Answer {
    let (rules, turns) = (asked.rules.rules()?, Turns::default().salvo(asked.salvo).again_on_hit(asked.again_on_hit));
    let player = asked.player.map_or(Ok(Strategy::default()), |name| name.parse())?;
    let (yours, seed) = (Board::parse(&asked.board, &rules)?, fastrand::u64(..));
    let hidden = table.engines.with(&rules, player, seed, |engine| engine.place(&rules, &control(PLACING, job)))?;
    let game = Game::new(&rules, turns, [yours, hidden])?;
    let duel = Duel { terms: Terms { rules, turns, player, seed }, round: 1, game };
    standing(&table.shelf.add(&duel)?, &duel.game)
}

/// Fires one turn of yours, if there are squares, and lets the engine reply.
pub fn play(table: &Table, Turn { game: name, squares }: Turn, job: &Job) -> Answer {
    let duel = table.shelf.change(&name, |Duel { terms, game, .. }| {
        if game.turn() == Some(YOU) && ![0, game.shots_left()].contains(&squares.len()) {
            let due = counted(game.shots_left() as u64, "square");
            return Err(Refusal::bad(format!("this turn takes {due}, not {}", squares.len())));
        }
        if game.turn() == Some(ENGINE) && !squares.is_empty() {
            return Err(Refusal::bad("it is the engine's turn; send no squares, and it will shoot"));
        }
        for square in &squares {
            game.fire(square.parse::<Square>()?)?;
        }
        while game.turn() == Some(ENGINE) {
            if job.stop.load(Ordering::Relaxed) {
                return Err(Refusal::bad("the client has left"));
            }
            let (position, pending) = (game.position(ENGINE), game.pending());
            game.fire(table.engines.with(&terms.rules, terms.player, terms.seed, |it| it.shoot(position, pending)))?;
        }
        Ok(())
    })?;
    standing(&name, &duel.game)
}

fn standing(name: &str, game: &Game) -> Answer {
    answer(json!({
        "game": name,
        "board": game.board(YOU).to_string(),
        "shots": game.shots().iter().map(lines::to_json).collect::<Vec<_>>(),
        "shots_left": game.shots_left(),
        "fleets": { "you": wording::fleet(game, YOU), "engine": wording::fleet(game, ENGINE) },
        "winner": game.winner().map(lines::name),
        "engine_board": game.winner().map(|_| game.board(ENGINE).to_string()),
    }))
}

pub fn review(table: &Table, Ended { game }: Ended, job: &Job) -> Answer {
    let game = table.shelf.read(&game)?.game;
    game.winner().ok_or_else(|| Refusal::bad("a game is reviewed once it is over"))?;
    let yours: Vec<_> = game.shots().iter().filter(|shot| shot.side == YOU).collect();
    let control = control(REVIEW / yours.len().max(20) as u32, job);
    let verdicts: Vec<_> = game.review(YOU, &control).map(Result::ok).collect();
    let width = game.rules().grid().width() as usize;
    let shots = yours.iter().zip(&verdicts).map(|(&&shot, verdict)| {
        let mut facts = lines::judged(shot, verdict.as_ref());
        facts["probabilities"] = json!(verdict.as_ref().map(|it| it.probabilities.chunks(width).collect::<Vec<_>>()));
        facts
    });
    answer(json!({ "shots": shots.collect::<Vec<_>>(), "summary": wording::summary(&verdicts) }))
}
