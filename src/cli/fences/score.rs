//! `gridwise fences score`.

use super::{Shared, accept, show};
use crate::cli::{self, Common};
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::{input, say};
use clap::Args;
use gridwise_fences::{AnswerError, Loop, Puzzle, format};
use serde::Serialize;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The most bytes in an answer. The longest loop on the largest grid has a quarter as many steps.
const LIMIT: u64 = 16 << 20;

/// Judge a loop: count the clues that it meets, or name the step at which it is illegal
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences score examples/tiny.txt '0 0 RDDLUU'")]
pub struct Score {
    /// A grid; - is standard input
    puzzle: PathBuf,
    /// `Row Column Path` in quotes, or a file that holds it; - is standard input
    #[arg(allow_hyphen_values = true)]
    answer: PathBuf,
    #[command(flatten)]
    shared: Shared,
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
        let output = self.shared.output(&[&self.puzzle, &self.answer])?;
        let (puzzle, judged) = match self.judge() {
            Ok(judged) => judged,
            Err(failure) => return Ok(cli::reject(&failure, common)),
        };
        let scene = judged.as_ref().ok().map(|fence| Scene { puzzle: &puzzle, fence: Some(fence) });
        let (report, words, exit) = match &judged {
            Ok(fence) => (
                Report::Legal { valid: true, satisfied: puzzle.score(fence), clues: puzzle.clue_count() },
                Scene { puzzle: &puzzle, fence: Some(fence) }.caption(),
                Exit::Answered,
            ),
            Err(error) => (
                Report::Illegal { valid: false, reason: error.to_string() },
                format!("illegal: {error}"),
                Exit::CheckFailed,
            ),
        };
        if let Some(mut output) = output {
            output.add(Some(&words), &report, scene.as_ref())?;
            output.save()?;
        }
        let printed = if common.json {
            say::json(&report)
        } else {
            scene.iter().filter(|_| self.shared.draws()).try_for_each(show).and_then(|()| say::result(words))
        };
        Ok(printed.map_or_else(|failure| failure.report().max(exit), |()| exit))
    }

    /// The puzzle, and the loop or why it is illegal.
    fn judge(&self) -> Result<(Puzzle, Result<Loop, AnswerError>), Failure> {
        let input = input::open(&self.puzzle)?;
        let puzzle = accept(format::only(format::read(input.text, self.shared.format())), &input.name)?;
        let (name, answer) = read_answer(&self.answer)?;
        match Loop::from_answer(&answer, &puzzle) {
            Err(error @ AnswerError::Malformed { .. }) => Err(Failure::Other(format!("{name}: {error}"))),
            judged => Ok((puzzle, judged)),
        }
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
