//! What the verbs that read a file of boards have in common.

use crate::failure::Failure;
use crate::input::{self, Input};
use crate::say;
use crate::words::counted;
use gridwise_ships::{BoardReader, RecordError, Rules};
use std::fmt::Display;
use std::io::BufRead;

/// Has `tally` read a whole file of boards, and shows its notes.
pub fn read<T>(
    input: Input,
    rules: &Rules,
    tally: impl FnOnce(&mut BoardReader<Box<dyn BufRead>>) -> Result<T, RecordError>,
) -> Result<T, Failure> {
    let mut reader = BoardReader::new(input.text, rules);
    let tallied = tally(&mut reader);
    note_titles(reader.titles(), &input.name);
    if reader.line() == 0 && tallied.is_ok() {
        say::note(format_args!("{} is empty", input.name));
    }
    tallied.map_err(|error| failure(error, &input.name))
}

pub fn note_titles(lines: &[impl Display], name: &str) {
    for line in lines {
        say::note(format_args!("{name}, line {line}: passed over as a title"));
    }
}

pub fn note_skipped(skipped: u64) {
    if skipped > 0 {
        say::note(format_args!("skipped {}; `gridwise ships check` says why", counted(skipped, "illegal board")));
    }
}

pub fn failure(error: RecordError, name: &str) -> Failure {
    match error {
        RecordError::Malformed { line, column, cause, text, .. } => {
            Failure::At { name: name.to_owned(), line: line.try_into().unwrap_or(usize::MAX), column, cause, text }
        }
        RecordError::Io(error) => input::unreadable(name, &error),
        error => Failure::Other(error.to_string()),
    }
}
