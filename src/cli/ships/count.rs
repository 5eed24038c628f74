//! `gridwise ships count`.

use super::recorded;
use super::rules::RuleFlags;
use crate::cli::Common;
use crate::failure::{Exit, Failure};
use crate::{input, say};
use gridwise_ships::Square;
use serde::Serialize;
use std::path::PathBuf;

/// Count the recorded boards that hold a ship on a square
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwise ships count A1 examples/boards.txt")]
pub struct Count {
    /// A row and a column, as in E5
    square: Square,
    /// Boards, one a line; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Report {
    count: u64,
    boards: u64,
    skipped: u64,
}

impl Count {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let rules = self.rules.rules()?;
        if !rules.grid().contains(self.square) {
            return Err(Failure::Other(format!("{} is off the {} grid", self.square, rules.grid())));
        }
        let found = recorded::read(input::open(&self.file)?, &rules, |reader| reader.count_on(self.square))?;
        recorded::note_skipped(found.skipped);
        if common.json {
            say::json(&Report { count: found.count, boards: found.boards, skipped: found.skipped })?;
        } else {
            say::result(found.count)?;
        }
        Ok(Exit::Answered)
    }
}
