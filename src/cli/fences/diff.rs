//! `gridwise fences diff`.

use super::source::Reading;
use crate::cli::{self, Common};
use crate::draw::Pair;
use crate::failure::{Exit, Failure};
use crate::output::Output;
use crate::words::printable;
use crate::{input, say};
use clap::Args;
use gridwise_fences::{AnswerError, Loop};
use serde::Serialize;
use std::path::{Path, PathBuf};

/// Compare two loops on one grid, and draw them side by side
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences diff examples/tiny.txt '0 0 RDDLUU' '0 0 RDLU' -o diff.svg")]
pub struct Diff {
    /// A file, a link or a game ID; - is standard input
    puzzle: PathBuf,
    /// `Row Column Path` in quotes, or a file that holds it, as `bench --keep` writes
    first: PathBuf,
    /// The other answer
    second: PathBuf,
    #[command(flatten)]
    reading: Reading,
    /// Also write the picture (.svg, .png), or what a pipe would get (.txt, .json)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    satisfied: usize,
    clues: usize,
    /// The clues that it meets and the other does not.
    only_here: usize,
}

impl Diff {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        if input::is_standard(&self.first) && input::is_standard(&self.second) {
            return Err(Failure::Other("the two answers cannot both be on standard input".to_owned()));
        }
        let inputs: [&Path; 3] = [&self.puzzle, &self.first, &self.second];
        let output = self.output.as_ref().map(|path| Output::plan(path, &inputs)).transpose()?;
        let mut answers =
            [super::answer::read(&self.first, &self.puzzle)?, super::answer::read(&self.second, &self.puzzle)?];
        let entry = self.reading.puzzles(&self.puzzle, true).next().expect("there is one, or an error")?;
        entry.notes.iter().for_each(|note| say::note(&note.text));
        let puzzle = &entry.puzzle;

        let mut loops = Vec::new();
        for ((name, answer), place) in answers.iter_mut().zip(["first", "second"]) {
            *name = if name == super::answer::UNNAMED { format!("the {place}") } else { printable(name) };
            match Loop::from_answer(answer, puzzle) {
                Ok(fence) => loops.push(fence),
                Err(error @ AnswerError::Malformed { .. }) => return Err(Failure::Other(format!("{name}: {error}"))),
                Err(error) => return Ok(cli::give_up(Failure::Other(format!("{name} is illegal: {error}")), common)),
            }
        }
        let pair = Pair { puzzle, loops: [&loops[0], &loops[1]], names: [&answers[0].0, &answers[1].0] };
        let reports = [0, 1].map(|side| Report {
            satisfied: puzzle.score(&loops[side]),
            clues: puzzle.clue_count(),
            only_here: pair.only_met_by(side).count(),
        });
        let text = [0, 1].map(|side| format!("{}: {}", pair.names[side], pair.caption(side).join(", "))).join("\n");
        cli::conclude(output, &pair.figure(), &text, &text, &reports, common)?;
        Ok(Exit::Answered)
    }
}
