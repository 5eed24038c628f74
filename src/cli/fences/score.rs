//! `gridwise fences score`.

use super::batch::{Plan, Showing};
use super::source::Reading;
use crate::cli::Common;
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::input;
use clap::Args;
use gridwise_fences::{AnswerError, Loop};
use serde::Serialize;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The most bytes in an answer. The longest loop on the largest grid has a quarter as many steps.
const LIMIT: u64 = 16 << 20;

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
        if input::is_standard(&self.puzzle) && input::is_standard(&self.answer) {
            return Err(Failure::Other("the puzzle and the answer cannot both be on standard input".to_owned()));
        }
        let plan = Plan::new(&self.puzzle, &self.reading, &self.showing, common);
        plan.one_puzzle().also_reading(&self.answer).run(|job| {
            let (name, answer) = read_answer(&self.answer)?;
            match Loop::from_answer(&answer, job.puzzle) {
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
            }
        })
    }
}

/// What to call the answer, and its text. The argument is the text if it starts with a number and names no file.
fn read_answer(argument: &Path) -> Result<(String, String), Failure> {
    let text = argument.to_string_lossy();
    if text.split_whitespace().next().is_some_and(|word| word.parse::<i128>().is_ok()) && !argument.exists() {
        return Ok(("ANSWER".to_owned(), text.into_owned()));
    }
    let input = input::open(argument)?;
    let mut answer = String::new();
    match input.text.take(LIMIT + 1).read_to_string(&mut answer) {
        Ok(bytes) if bytes as u64 <= LIMIT => Ok((input.name, answer)),
        Ok(_) => Err(Failure::Other(format!("{}: the answer is past the limit of {} MiB", input.name, LIMIT >> 20))),
        Err(error) => Err(input::unreadable(&input.name, &error)),
    }
}
