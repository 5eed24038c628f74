//! Where a verb's puzzles come from: a path, standard input, a link or a game ID.

use crate::failure::Failure;
use crate::input::{self, Input};
use clap::{Args, ValueEnum};
use gridwise_fences::ReadError;
use gridwise_fences::format::{self, Entry, Format};
use std::path::Path;

#[derive(Clone, Copy, ValueEnum)]
enum FormatName {
    /// The first line is a size
    Contest,
    /// A first line that could be a row is one
    Text,
}

/// The flags that say how to read puzzles.
#[derive(Args, Clone)]
pub struct Reading {
    /// The format of the input [default: told from the content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<FormatName>,
}

/// A puzzle, whose notes name the input, or why there is none in its place.
pub type Taken = Result<Entry, Failure>;

impl Reading {
    fn format(&self) -> Option<Format> {
        self.from.map(|name| match name {
            FormatName::Contest => Format::Contest,
            FormatName::Text => Format::Text,
        })
    }

    /// The puzzles that an argument leads to. With `only_one`, a second is an error in place of the first.
    pub fn puzzles(&self, argument: &Path, only_one: bool) -> Box<dyn Iterator<Item = Taken>> {
        let Input { name, text } = match input::open(argument) {
            Ok(input) => input,
            Err(failure) => return Box::new([Err(failure)].into_iter()),
        };
        let entries = format::read(text, self.format());
        let name = move |read| named(read, &name);
        if only_one { Box::new([name(format::only(entries))].into_iter()) } else { Box::new(entries.map(name)) }
    }
}

fn named(read: Result<Entry, ReadError>, name: &str) -> Taken {
    let mut entry = read.map_err(|error| {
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
    for note in &mut entry.notes {
        note.text = format!("{name}, line {}: {}", note.line, note.text);
    }
    Ok(entry)
}
