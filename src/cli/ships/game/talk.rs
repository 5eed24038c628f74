//! A game by lines: what is typed, and what is said in words or JSON.

use super::failure;
use crate::cli::ships::lines::Lines;
use crate::cli::ships::odds;
use crate::cli::{self, Common};
use crate::failure::Failure;
use crate::input::Input;
use crate::say;
use gridwise_ships::{Odds, Position};
use serde::Serialize;
use std::io::{self, BufReader, IsTerminal, Write};

pub struct Talk<'a> {
    common: &'a Common,
    lines: Lines,
}

#[derive(Serialize)]
struct Event<'a, T> {
    event: &'a str,
    #[serde(flatten)]
    facts: T,
}

impl<'a> Talk<'a> {
    pub fn new(common: &'a Common) -> Result<Self, Failure> {
        let input = match io::stdin().is_terminal() {
            // A keyboard needs no decoding, which would wait for more than an empty first line.
            true => Input { name: "standard input".to_owned(), text: Box::new(BufReader::new(io::stdin())) },
            false => crate::input::open("-".as_ref())?,
        };
        Ok(Self { common, lines: Lines::new(input) })
    }

    /// Whether someone is typing and watching.
    pub fn is_with_a_person(&self) -> bool {
        !self.common.json && io::stdin().is_terminal() && say::is_to_a_terminal()
    }

    /// The next line, unless the input has ended.
    pub fn listen(&mut self) -> Result<Option<String>, Failure> {
        if self.is_with_a_person() {
            let _ = io::stderr().write_all(b"> ");
        }
        let line = self.lines.advance()?.then(|| self.lines.content().to_owned());
        if line.is_none() && self.is_with_a_person() {
            say::aside("");
        }
        Ok(line)
    }

    pub fn tell(&self, event: &str, facts: impl Serialize, text: impl std::fmt::Display) -> Result<(), Failure> {
        if self.common.json { say::json(&Event { event, facts }) } else { say::result(text) }
    }

    pub fn help(&self, text: &str) -> Result<(), Failure> {
        self.tell("help", serde_json::json!({ "text": text }), text)
    }

    pub fn show_odds(&self, position: &Position, found: &Odds) -> Result<(), Failure> {
        let heat = odds::heat(position, found);
        if self.is_with_a_person() {
            heat.show()
        } else {
            self.tell("odds", odds::report(position, found), heat.text())
        }
    }

    /// Says why a line was not taken. The game goes on, unless nobody is left to tell.
    pub fn refuse(&self, cause: Failure) -> Result<(), Failure> {
        let cause = match cause {
            Failure::ClosedPipe => return Err(cause),
            Failure::Other(cause) if !io::stdin().is_terminal() => {
                failure(format_args!("standard input, line {}: {cause}", self.lines.number()))
            }
            cause => cause,
        };
        cli::reject(&cause, self.common);
        Ok(())
    }
}
