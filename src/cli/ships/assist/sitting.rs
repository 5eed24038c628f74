//! The conversation: a call, a line in answer, and what follows from it.

use super::HELP;
use super::paper::Paper;
use super::report::{self, shot, to_json};
use super::typed::{self, Order};
use crate::cli::ships::game::{Slot, Talk, failure, listed};
use crate::failure::{Exit, Failure};
use crate::say;
use crate::words::counted;
use gridwise_ships::{AssistError, Control, OddsError, Player, Step};
use serde_json::json;

pub struct Sitting<'a> {
    paper: Paper,
    engine: Box<dyn Player + Send>,
    control: Control<'static>,
    slot: Slot,
    talk: Talk<'a>,
    /// The next call has had a reply, which was not taken.
    is_in_question: bool,
}

impl<'a> Sitting<'a> {
    pub fn new(
        paper: Paper,
        engine: Box<dyn Player + Send>,
        control: Control<'static>,
        slot: Slot,
        talk: Talk<'a>,
    ) -> Self {
        Self { paper, engine, control, slot, talk, is_in_question: false }
    }

    pub fn run(mut self, is_resumed: bool) -> Result<Exit, Failure> {
        self.greet(is_resumed)?;
        self.converse()?;
        Ok(self.slot.close(&self.paper))
    }

    fn greet(&self, is_resumed: bool) -> Result<(), Failure> {
        let Paper { terms, assistant } = &self.paper;
        let shots = assistant.position().shots();
        let opening = match is_resumed {
            true => format!("Resumed after {}", counted(shots.len() as u64, "shot")),
            false => "New game".to_owned(),
        };
        let advice = "Type each reply: miss, hit or sunk. undo takes one back; help lists the rest.";
        let facts = json!({ "terms": terms, "resumed": is_resumed, "shots": to_json(shots) });
        self.talk.tell("start", facts, format_args!("{opening}.\n{terms}.\n{advice}"))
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
        let assistant = &self.paper.assistant;
        let (shots, called) = (assistant.position().shots().len(), assistant.called());
        if called.is_empty() {
            let (winner, news) = if assistant.has_won() { ("you", "You won in") } else { ("them", "You lost after") };
            let advice = if self.talk.is_with_a_person() { " Enter ends, and undo takes that back." } else { "" };
            let text = format!("{news} {}.{advice}", counted(shots as u64, "shot"));
            return self.talk.tell("over", json!({ "winner": winner, "shots": shots }), text).map(|()| true);
        }
        report::call(&self.talk, &self.paper, found.as_ref()).map(|()| false)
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
                Err(AssistError::Impossible(doubt)) => {
                    self.is_in_question |= matches!(step, Step::Answer(..));
                    return report::question(&self.talk, &doubt, self.paper.assistant.position().shots(), rest);
                }
                Err(error) if rest.is_empty() => return Err(failure(error)),
                Err(error) => return Err(failure(format_args!("{error}, so it was not taken{rest}"))),
            }
            match *step {
                Step::Answer(square, reply) => {
                    self.is_in_question = false;
                    self.talk.tell("shot", shot(square, reply), typed::written(step))?;
                }
                Step::Correct(square, reply) => {
                    // A call that rested on the slip is made afresh, unless it has plainly been said aloud.
                    let Paper { terms, assistant } = &mut self.paper;
                    let is_unsaid = !self.is_in_question && (!terms.turns.salvo || assistant.is_their_turn());
                    if is_unsaid && assistant.shots_left() > 0 {
                        assistant.take(Step::Call(Vec::new()), &self.control).map_err(failure)?;
                    }
                    self.talk.tell("fix", shot(square, reply), format_args!("Changed to: {square} {reply}"))?;
                }
                _ => {}
            }
        }
        if self.paper.assistant.odds(&self.control).is_err_and(|error| error == OddsError::OutOfTime) {
            say::note("no layout was found within --odds-time, so the replies are taken on trust");
        }
        Ok(())
    }

    fn save(&mut self) {
        self.slot.save(&self.paper);
        self.slot.notes().into_iter().for_each(say::note);
    }
}
