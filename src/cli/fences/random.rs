//! `gridwise fences random`.

use crate::cli::Common;
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::output::Output;
use crate::say;
use clap::Args;
use gridwise_fences::{Puzzle, contest};
use serde::Serialize;
use std::path::PathBuf;

/// Print the contest's case for a seed
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences random --seed 5 -o case.txt")]
pub struct Random {
    /// The seed, as given to the contest's tester [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the case (.txt, .json) or a picture of it (.svg, .png) instead
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
pub struct Report {
    seed: u64,
    size: usize,
    clues: usize,
    rows: Vec<String>,
}

impl Report {
    pub fn new(seed: u64, case: &Puzzle) -> Self {
        let rows = case.to_string().lines().skip(1).map(str::to_owned).collect();
        Self { seed, size: case.width(), clues: case.clue_count(), rows }
    }
}

impl Random {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let seed = super::seed_or_new(self.seed);
        let puzzle = contest::case(seed);
        let text = puzzle.to_string();
        let text = text.trim_end();
        let report = Report::new(seed, &puzzle);
        if let Some(path) = &self.output {
            let mut output = Output::plan(path, &[])?;
            let scene = Scene::new(&puzzle);
            output.add(text, &report, &scene)?;
            output.save()?;
        }
        if common.json {
            say::json(&report)?;
        } else if self.output.is_none() {
            say::result(text)?;
        }
        Ok(Exit::Answered)
    }
}
