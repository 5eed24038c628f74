//! `gridwise fences score`.

use super::{FormatName, accept, reject, show};
use crate::cli::Common;
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::output::{Forms, Output};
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
    /// Also write a picture (.svg, .png) or the result (.txt, .json), if the loop is legal
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the loop even into a pipe
    #[arg(long)]
    draw: bool,
    /// How to read a grid that could be read in two ways
    #[arg(long, value_name = "FORMAT")]
    from: Option<FormatName>,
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
        let output = self.output.as_ref().map(|path| Output::plan(path, &[&self.puzzle, &self.answer])).transpose()?;
        let input = input::open(&self.puzzle)?;
        let puzzle = match accept(format::only(format::read(input.text, self.from.map(Into::into))), &input.name) {
            Ok(puzzle) => puzzle,
            Err(failure) => return Ok(reject(&failure, common)),
        };
        let (name, answer) = read_answer(&self.answer)?;
        match Loop::from_answer(&answer, &puzzle) {
            Ok(fence) => self.legal(&puzzle, &fence, common, output).map(|()| Exit::Answered),
            Err(error @ AnswerError::Malformed(_)) => Err(Failure::Other(format!("{name}: {error}"))),
            Err(error) => {
                let said = if common.json {
                    say::json(&Report::Illegal { valid: false, reason: error.to_string() })
                } else {
                    say::result(format_args!("illegal: {error}"))
                };
                Ok(said.map_or_else(|failure| failure.report(), |()| Exit::Answered).max(Exit::CheckFailed))
            }
        }
    }

    fn legal(&self, puzzle: &Puzzle, fence: &Loop, common: &Common, output: Option<Output>) -> Result<(), Failure> {
        let report = Report::Legal { valid: true, satisfied: puzzle.score(fence), clues: puzzle.clue_count() };
        let scene = Scene { puzzle, fence: Some(fence) };
        if let Some(mut output) = output {
            output.add(&Forms { text: &scene.caption(), json: &|| serde_json::to_string(&report), scene })?;
            output.save()?;
        }
        if common.json {
            return say::json(&report);
        }
        if self.draw || say::is_to_a_terminal() {
            show(&scene)?;
        }
        say::result(scene.caption())
    }
}

/// What to call the answer, and its text. The argument is the text if it has spaces and names no file.
fn read_answer(argument: &Path) -> Result<(String, String), Failure> {
    let text = argument.to_string_lossy();
    if text.contains(char::is_whitespace) && !argument.exists() {
        return Ok(("the answer names no file".to_owned(), text.into_owned()));
    }
    let input = input::open(argument)?;
    let mut answer = String::new();
    match input.text.take(LIMIT + 1).read_to_string(&mut answer) {
        Ok(bytes) if bytes as u64 <= LIMIT => Ok((input.name, answer)),
        Ok(_) => Err(Failure::Other(format!("{}: the answer is past the limit of {} MiB", input.name, LIMIT >> 20))),
        Err(error) => Err(Failure::Other(format!("cannot read {}: {error}", input.name))),
    }
}
