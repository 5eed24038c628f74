//! `gridwise ships assist`.

mod paper;
mod typed;

use super::game::{GameFlags, Slot, Talk, failure, listed};
use super::odds::percent;
use super::recorded::counted;
use crate::cli::Common;
use crate::failure::{Exit, Failure};
use crate::say;
use gridwise_ships::{AssistError, Assistant, Control, Doubt, OddsError, Player, Reply, Square, Step};
use paper::Paper;
use serde_json::{Value, json};
use typed::Order;

/// The most earlier shots that a question names in words.
const SUSPECTS: usize = 3;

const HELP: &str = "\
miss, hit, sunk, sunk 3   the reply to the shot called; m, h and s will do, and several in a row for a volley
B7 hit                    the reply to a shot of your own choice
B7                        call this square instead
undo                      take back the last reply
fix E5 hit                change an earlier reply, and keep those after it
afloat 4                  how many of your own ships are left, which sizes a volley in Salvo
odds, shots, quit         the chance of a ship on each square; the shots so far; stop for now";

/// Call your shots in a game on paper, and keep track of the replies
#[derive(clap::Args)]
#[command(after_help = format!("What to type:\n{}\n\nExample:\n  gridwise ships assist --rules hasbro", textwrap::indent(HELP, "  ")))]
pub struct Assist {
    #[command(flatten)]
    game: GameFlags,
}

struct Sitting<'a> {
    paper: Paper,
    engine: Box<dyn Player + Send>,
    control: Control<'static>,
    slot: Slot,
    talk: Talk<'a>,
}

impl Assist {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let (slot, saved) = Slot::open::<Paper>(&self.game, |_| None)?;
        let is_resumed = saved.is_some();
        let mut paper = match saved {
            Some(paper) => paper,
            None => {
                let terms = self.game.terms()?;
                Paper { assistant: Assistant::new(&terms.rules, terms.turns, []).map_err(failure)?, terms }
            }
        };
        let mut engine = paper.terms.engine(&self.game.lessons(&paper.terms)?);
        let control = self.game.budget.control(self.game.odds_time).seed(paper.terms.seed);
        if let Err(error @ OddsError::CannotFit) = paper.assistant.odds(&control) {
            return Err(failure(error));
        }
        engine.begin(&paper.terms.rules, paper.terms.seed);
        let mut sitting = Sitting { paper, engine, control, slot, talk: Talk::new(common)? };
        sitting.greet(is_resumed)?;
        sitting.converse()?;
        Ok(sitting.slot.close(&sitting.paper))
    }
}

impl Sitting<'_> {
    fn greet(&self, is_resumed: bool) -> Result<(), Failure> {
        let Paper { terms, assistant } = &self.paper;
        let shots = assistant.position().shots();
        let opening = match is_resumed {
            true => format!("Resumed after {}", counted(shots.len() as u64, "shot")),
            false => "New game".to_owned(),
        };
        let advice = "Type each reply: miss, hit or sunk. undo takes one back, and help lists the rest.";
        let facts = json!({ "terms": terms, "resumed": is_resumed, "shots": to_json(shots) });
        self.talk.tell("start", facts, format_args!("{opening}: {terms}.\n{advice}"))
    }

    fn converse(&mut self) -> Result<(), Failure> {
        let mut drawn = None;
        loop {
            let position = self.paper.assistant.position();
            if self.talk.is_with_a_person() && drawn.replace(position.clone()).as_ref() != Some(position) {
                self.obey(Order::Odds).or_else(|cause| self.talk.refuse(cause))?;
            }
            let is_over = self.prompt()?;
            if is_over && !self.talk.is_with_a_person() {
                return Ok(());
            }
            let order = loop {
                let Some(line) = self.talk.listen()? else { return Ok(()) };
                if !line.is_empty() {
                    break typed::read(&line, &self.paper.assistant);
                } else if is_over {
                    return Ok(());
                }
            };
            match order {
                Ok(Order::Quit) => return Ok(()),
                order => order
                    .map_err(failure)
                    .and_then(|order| self.obey(order))
                    .or_else(|cause| self.talk.refuse(cause))?,
            }
        }
    }

    /// Calls the next shots or says who has won, once that is saved. Gives whether the game is over.
    fn prompt(&mut self) -> Result<bool, Failure> {
        self.paper.assistant.call(self.engine.as_mut()).map_err(failure)?;
        self.save();
        let found = self.paper.assistant.odds(&self.control).ok().cloned();
        let Paper { terms, assistant } = &self.paper;
        let (shots, called) = (assistant.position().shots().len(), assistant.called());
        if called.is_empty() {
            let (winner, news) = if assistant.has_won() { ("you", "You won in") } else { ("them", "You lost after") };
            let advice = if self.talk.is_with_a_person() { " Enter ends, and undo takes that back." } else { "" };
            let text = format!("{news} {}.{advice}", counted(shots as u64, "shot"));
            return self.talk.tell("over", json!({ "winner": winner, "shots": shots }), text).map(|()| true);
        }
        let at = |square: &Square| (square.row * terms.rules.grid().width() + square.column) as usize;
        let chance = |square| found.as_ref().map(|found| (found.probabilities[at(square)], found.counts.is_some()));
        let bold = anstyle::Style::new().bold();
        let calls = called.iter().map(|square| match chance(square) {
            Some((chance, is_exact)) => format!("{bold}{square}{bold:#} ({}%)", percent(chance, is_exact)),
            None => format!("{bold}{square}{bold:#}"),
        });
        let lead = match (assistant.is_their_turn(), terms.turns.salvo) {
            (true, true) => {
                format!("After their turn (if you lose a ship, type afloat {}),\ncall", assistant.afloat() - 1)
            }
            (true, false) if terms.turns.again_on_hit => "After their turn, call".to_owned(),
            (false, false) if shots > 0 => "Your turn again: call".to_owned(),
            _ => "Call".to_owned(),
        };
        let facts = json!({
            "squares": called.iter().map(Square::to_string).collect::<Vec<_>>(),
            "chances": called.iter().map(|square| chance(square).map(|(chance, _)| chance)).collect::<Vec<_>>(),
            "their_turn": assistant.is_their_turn(),
        });
        self.talk.tell("call", facts, format_args!("{lead} {}", listed(calls, ", "))).map(|()| false)
    }

    fn obey(&mut self, order: Order) -> Result<(), Failure> {
        let assistant = &mut self.paper.assistant;
        match order {
            Order::Steps(steps) => self.take(steps),
            Order::Undo => {
                let step = assistant.undo().ok_or_else(|| failure("there is nothing to take back"))?;
                self.save();
                let words = typed::written(&step);
                self.talk.tell("undo", json!({ "step": words }), format_args!("Took back: {words}"))
            }
            Order::Odds => {
                let found = assistant.odds(&self.control).map_err(failure)?.clone();
                self.talk.show_odds(assistant.position(), &found)
            }
            Order::Shots => {
                let shots = assistant.position().shots();
                let text = listed(shots.iter().map(|(square, reply)| format!("{square} {reply}")), ", ");
                self.talk.tell(
                    "shots",
                    json!({ "shots": to_json(shots) }),
                    if shots.is_empty() { "None yet." } else { &text },
                )
            }
            Order::Help => self.talk.help(HELP),
            Order::Quit => Ok(()),
        }
    }

    /// Takes steps as far as the first that cannot be taken.
    fn take(&mut self, steps: Vec<Step>) -> Result<(), Failure> {
        for (nth, step) in steps.iter().enumerate() {
            let rest = if nth + 1 < steps.len() { "; nor was the rest of the line" } else { "" };
            match self.paper.assistant.take(step.clone(), &self.control) {
                Ok(()) => self.save(),
                Err(AssistError::Impossible(doubt)) => return self.question(&doubt, rest),
                Err(error) if rest.is_empty() => return Err(failure(error)),
                Err(error) => return Err(failure(format_args!("{error}, so it was not taken{rest}"))),
            }
            match *step {
                Step::Answer(square, reply) => self.talk.tell("shot", shot(square, reply), typed::written(step))?,
                Step::Correct(square, reply) => {
                    self.talk.tell("fix", shot(square, reply), format_args!("Changed to: {square} {reply}"))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn question(&self, doubt: &Doubt, rest: &str) -> Result<(), Failure> {
        let Doubt { square, reply, suspects, .. } = doubt;
        let mut text = format!("Is that right? No layout explains {square} {reply}, so it was not taken{rest}.\n");
        let shots = self.paper.assistant.position().shots();
        text += match suspects.is_empty() {
            true => "Ask again. If it is right, shots lists the earlier replies, and fix or undo changes them.",
            false => "Ask again. If it is right, one of these would explain it; then give it once more:",
        };
        for &(suspect, change) in suspects.iter().take(SUSPECTS) {
            let (nth, (_, told)) = (1..).zip(shots).find(|(_, shot)| shot.0 == suspect).expect("a suspect was shot");
            text += &format!(
                "\n  {:<20} (shot {nth} was given as {told})",
                typed::written(&Step::Correct(suspect, change))
            );
        }
        if suspects.len() > SUSPECTS {
            text += &format!("\n  or {}", counted((suspects.len() - SUSPECTS) as u64, "less likely slip"));
        }
        let facts = json!({ "square": square.to_string(), "reply": reply.to_string(), "suspects": to_json(suspects) });
        self.talk.tell("impossible", facts, text)
    }

    fn save(&mut self) {
        self.slot.save(&self.paper);
        self.slot.notes().into_iter().for_each(say::note);
    }
}

fn shot(square: Square, reply: Reply) -> Value {
    json!({ "square": square.to_string(), "reply": reply.to_string() })
}

fn to_json(shots: &[(Square, Reply)]) -> Value {
    shots.iter().map(|&(square, reply)| shot(square, reply)).collect()
}
