//! `gridwise ships random`.

use super::budget::Budget;
use super::rules::RuleFlags;
use crate::cli::{self, Common};
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::output::Output;
use crate::say;
use crate::words::counted;
use gridwise_ships::{RandomError, random_boards};
use serde::Serialize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Boards are held back for this long, since a write for each would take longer than drawing it.
const HOLD: Duration = Duration::from_millis(20);

/// Draw legal boards, each as likely as any other
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwise ships random --count 100000 | gridwise ships heatmap")]
pub struct Random {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The time for all of them
    #[arg(long, default_value = "60s", value_parser = cli::duration)]
    time: Duration,
    #[command(flatten)]
    budget: Budget,
    /// Write the boards to a file (.txt, .json) instead
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
pub struct Report<'a> {
    pub board: &'a str,
}

impl Random {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let rules = self.rules.rules()?;
        let mut output = self.output.as_ref().map(|path| Output::plan(path, &[])).transpose()?;
        if output.as_ref().is_some_and(|output| output.kind().holds_one()) {
            return Err(Failure::Other("boards are written to a .txt or .json file, not to a picture".to_owned()));
        }
        let watch = Watch::start();
        let boards = random_boards(&rules, &self.budget.control(self.time).cancel_on(watch.flag()));
        let (mut held, mut printed_at) = (Vec::new(), Instant::now());
        let mut end = None;
        for (drawn, board) in (0..self.count).zip(boards) {
            let board = match board {
                Ok(board) => board.to_string(),
                Err(error) => {
                    end = Some((drawn, error));
                    break;
                }
            };
            let report = Report { board: &board };
            match &mut output {
                Some(output) => output.add_lines(&board, &[report])?,
                None => held.push(if common.json { say::to_json(&report) } else { board }),
            }
            if printed_at.elapsed() > HOLD {
                print(&mut held)?;
                printed_at = Instant::now();
            }
        }
        print(&mut held)?;
        output.map_or(Ok(()), Output::save)?;
        match end {
            None => Ok(Exit::Answered),
            Some((drawn, RandomError::OutOfTime)) => {
                let cause = if watch.was_pressed() { "stopped" } else { "--time ran out" };
                let boards = counted(self.count, "board");
                Ok(cli::give_up(Failure::Other(format!("{cause} after {drawn} of {boards}")), common))
            }
            Some((_, error @ RandomError::CannotFit)) => Err(Failure::Other(error.to_string())),
            Some((_, error)) => Ok(cli::give_up(Failure::Other(error.to_string()), common)),
        }
    }
}

fn print(lines: &mut Vec<String>) -> Result<(), Failure> {
    if lines.is_empty() { Ok(()) } else { say::result(std::mem::take(lines).join("\n")) }
}
