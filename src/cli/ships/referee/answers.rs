//! The referee's lines of output, as words or as JSON. They are held back until they are flushed.

use crate::failure::Failure;
use crate::say;
use gridwise_ships::{Outcome, Reply};
use serde::Serialize;
use std::fmt::{Display, Write};

pub struct Answers {
    json: bool,
    held: String,
}

#[derive(Default, Serialize)]
struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<String>,
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<usize>,
}

impl Answers {
    pub fn new(json: bool) -> Self {
        Self { json, held: String::new() }
    }

    pub fn shot(&mut self, square: &str, outcome: Outcome) {
        if !self.json {
            return self.hold(outcome);
        }
        let (result, length, ship) = match outcome {
            Outcome::Reply(Reply::Miss) => ("miss", None, None),
            Outcome::Reply(Reply::Hit) => ("hit", None, None),
            Outcome::Reply(Reply::Sunk { length, ship }) => ("sunk", length, ship.map(|place| place + 1)),
            Outcome::AlreadyShot => ("already shot", None, None),
            Outcome::OffTheGrid => ("off the grid", None, None),
        };
        self.hold(say::to_json(&Report { square: Some(square.to_ascii_uppercase()), result, length, ship }));
    }

    pub fn game_over(&mut self) -> Result<(), Failure> {
        let result = "game over";
        if self.json {
            self.hold(say::to_json(&Report { result, ..Report::default() }))
        } else {
            self.hold(result)
        }
        self.flush()
    }

    /// Stands in the place of an answer, so that a program that waits for one keeps in step.
    pub fn bad_line(&mut self, failure: &Failure) -> Result<(), Failure> {
        if !self.json {
            self.hold("not a square");
        }
        self.failure(failure)
    }

    /// Sends out all that should come before the failure's message.
    pub fn failure(&mut self, failure: &Failure) -> Result<(), Failure> {
        if self.json {
            self.hold(failure.to_json());
        }
        self.flush()
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let written = self.held.strip_suffix('\n').map_or(Ok(()), say::result);
        self.held.clear();
        written
    }

    fn hold(&mut self, line: impl Display) {
        writeln!(self.held, "{line}").expect("a string takes any text");
    }
}
