//! `gridwise fences score`.

use super::batch::{Plan, Showing};
use super::source::Reading;
use crate::cli::Common;
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use clap::Args;
use gridwise_fences::{AnswerError, Loop};
use serde::Serialize;
use std::path::PathBuf;

/// Judge a loop: count the clues that it meets, or name the step at which it is illegal
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences score examples/tiny.txt '0 0 RDDLUU'")]
pub struct Score {
    /// A file, a link or a game ID; - is standard input
    puzzle: PathBuf,
    /// `Row Column Path` in quotes, or a file that holds it; - is standard input
    #[arg(allow_hyphen_values = true)]
    answer: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    showing: Showing,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Report {
    Legal { valid: bool, satisfied: usize, clues: usize },
    Illegal { valid: bool, reason: String },
}

impl Score {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let (name, answer) = super::answer::read(&self.answer, &self.puzzle)?;
        let plan = Plan::new(&self.puzzle, &self.reading, &self.showing, common);
        plan.one_puzzle().also_reading(&self.answer).run(|job| match Loop::from_answer(&answer, job.puzzle) {
            Ok(fence) => {
                let (satisfied, clues) = (job.puzzle.score(&fence), job.puzzle.clue_count());
                let scene = Scene::new(job.puzzle).fence(&fence);
                Ok(job.reply(&Report::Legal { valid: true, satisfied, clues }).scene(&scene).line(scene.caption()))
            }
            Err(error @ AnswerError::Malformed { .. }) => Err(Failure::Other(format!("{name}: {error}"))),
            Err(error) => {
                let report = Report::Illegal { valid: false, reason: error.to_string() };
                Ok(job.reply(&report).line(format_args!("illegal: {error}")).exit(Exit::CheckFailed))
            }
        })
    }
}
