//! `gridwise ships check`.

use super::recorded;
use super::rules::RuleFlags;
use crate::cli::{self, Common};
use crate::failure::{Exit, Failure};
use crate::{input, say};
use gridwise_ships::{BoardError, BoardReader};
use serde::Serialize;
use std::cell::RefCell;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;

/// Say whether each board is legal, and if not, which ship leaves the grid or which two meet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwise ships check examples/boards.txt")]
pub struct Check {
    /// Boards, one a line; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
pub struct Report {
    line: u64,
    legal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Check {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let rules = self.rules.rules()?;
        let input = input::open(&self.file)?;
        let verdicts = RefCell::new(Verdicts::default());
        let mut reader = BoardReader::new(BufReader::new(PrintFirst { text: input.text, verdicts: &verdicts }), &rules);
        let mut worst = None;
        while let Some(read) = reader.next() {
            if worst.is_none() {
                recorded::note_titles(reader.titles(), &input.name);
            }
            let mut verdicts = verdicts.borrow_mut();
            let exit = match read {
                Ok(board) => {
                    let report = Report::new(reader.line(), board.err());
                    verdicts.waiting.push(if common.json { say::to_json(&report) } else { report.words() });
                    if report.legal { Exit::Answered } else { Exit::CheckFailed }
                }
                Err(error) => {
                    verdicts.print();
                    cli::reject(&recorded::failure(error, &input.name), common)
                }
            };
            worst = worst.max(Some(exit));
            if verdicts.failure.is_some() {
                break;
            }
        }
        if worst.is_none() {
            say::note(format_args!("{} has no boards", input.name));
        }
        let mut verdicts = verdicts.take();
        verdicts.print();
        Ok(worst.max(verdicts.failure.as_ref().map(Failure::report)).unwrap_or(Exit::Answered))
    }
}

impl Report {
    pub fn new(line: u64, fault: Option<BoardError>) -> Self {
        Self { line, legal: fault.is_none(), reason: fault.map(|fault| fault.to_string()) }
    }

    fn words(&self) -> String {
        match &self.reason {
            None => format!("line {}: legal", self.line),
            Some(reason) => format!("line {}: illegal: {reason}", self.line),
        }
    }
}

/// Lines of output, held back because a write for each would take longer than the check.
#[derive(Default)]
struct Verdicts {
    waiting: Vec<String>,
    failure: Option<Failure>,
}

impl Verdicts {
    fn print(&mut self) {
        if !self.waiting.is_empty() && self.failure.is_none() {
            self.failure = say::result(self.waiting.join("\n")).err();
        }
        self.waiting.clear();
    }
}

/// Prints the verdicts before it waits for more input, so that whoever sends one board gets its answer.
struct PrintFirst<'a, R> {
    text: R,
    verdicts: &'a RefCell<Verdicts>,
}

impl<R: Read> Read for PrintFirst<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.verdicts.borrow_mut().print();
        self.text.read(buffer)
    }
}
