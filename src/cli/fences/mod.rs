//! The Slitherlink verbs, and what they share.

mod bench;
mod convert;
mod count;
mod explain;
mod grade;
mod hint;
mod optimize;
mod random;
mod refine;
mod repair;
mod score;
mod solve;

use super::Common;
use crate::draw::{self, Scene};
use crate::failure::{Exit, Failure};
use crate::output::Output;
use crate::say;
use clap::{Args, Subcommand, ValueEnum};
use gridwise_fences::format::{Entry, Format};
use gridwise_fences::{Puzzle, ReadError};
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Verb {
    Optimize(optimize::Optimize),
    Score(score::Score),
    Random(random::Random),
    Bench(bench::Bench),
    Solve(solve::Solve),
    Count(count::Count),
    Repair(repair::Repair),
    Refine(refine::Refine),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Grade(grade::Grade),
    Convert(convert::Convert),
}

impl Verb {
    pub(super) fn run(self, common: &Common) -> Result<Exit, Failure> {
        match self {
            Self::Optimize(verb) => verb.run(common),
            Self::Score(verb) => verb.run(common),
            Self::Random(verb) => verb.run(common),
            Self::Bench(verb) => verb.run(common),
            Self::Solve(verb) => verb.run(common),
            Self::Count(verb) => verb.run(common),
            Self::Repair(verb) => verb.run(common),
            Self::Refine(verb) => verb.run(common),
            Self::Hint(verb) => verb.run(common),
            Self::Explain(verb) => verb.run(common),
            Self::Grade(verb) => verb.run(common),
            Self::Convert(verb) => verb.run(common),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    /// The first line is a size
    Contest,
    /// A first line that could be a row is one
    Text,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Contest => Self::Contest,
            FormatName::Text => Self::Text,
        }
    }
}

/// The flags of a verb that reads a grid and has a loop to show.
#[derive(Args)]
struct Shared {
    /// Also write a picture (.svg, .png), or what a pipe would get (.txt, .json)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the loop even into a pipe
    #[arg(long)]
    draw: bool,
    /// How to read a grid that could be read in two ways
    #[arg(long, value_name = "FORMAT")]
    from: Option<FormatName>,
}

impl Shared {
    fn output(&self, inputs: &[&Path]) -> Result<Option<Output>, Failure> {
        self.output.as_ref().map(|path| Output::plan(path, inputs)).transpose()
    }

    fn draws(&self) -> bool {
        self.draw || say::is_to_a_terminal()
    }

    fn format(&self) -> Option<Format> {
        self.from.map(Into::into)
    }
}

/// The puzzle that was read from the named input, once its notes are shown.
fn accept(read: Result<Entry, ReadError>, name: &str) -> Result<Puzzle, Failure> {
    let entry = read.map_err(|error| {
        let advice = if error.is_ambiguous() {
            ": add --from contest if it is the size, or --from text if it is a row"
        } else {
            ""
        };
        Failure::At {
            name: name.to_owned(),
            line: error.line(),
            column: error.column(),
            cause: format!("{}{advice}", error.cause()),
            text: error.text().map(str::to_owned),
        }
    })?;
    for note in &entry.notes {
        say::note(format_args!("{name}, line {}: {}", note.line, note.text));
    }
    Ok(entry.puzzle)
}

/// Draws a scene on standard output, as wide as the terminal allows if it is one.
fn show(scene: &Scene) -> Result<(), Failure> {
    let columns = terminal_size::terminal_size_of(std::io::stdout()).map_or(usize::MAX, |(width, _)| width.0.into());
    match draw::terminal(scene, columns) {
        Some(drawing) => say::result(drawing),
        None => {
            say::note("the grid is too wide to draw in this terminal; -o loop.svg or -o loop.png draws it");
            Ok(())
        }
    }
}
