//! Puzzles as people save them.
//!
//! A grid is rows of the clues `0` to `4` and the blanks `-`, `.` and `_`. Cells are a character
//! each, or are split by spaces, tabs, commas or semicolons, where an empty cell is a blank too.
//! A title and a size line may come first. Several grids in one text each start with a size.
//!
//! ```
//! let text = "Two small ones\n2\n3-\n-3\n\n1 3\n2,,1\n";
//! let puzzles: Vec<_> = gridwise_fences::format::read(text.as_bytes(), None).collect::<Result<_, _>>()?;
//! assert_eq!(puzzles[1].puzzle.to_string(), "1\n2-1\n");
//! # Ok::<(), gridwise_fences::ReadError>(())
//! ```

mod ahead;
mod doubts;
mod grid;
mod title;

use crate::{Marks, Puzzle, ReadError};
use std::io::BufRead;

/// A way to write a puzzle. It needs naming only where the text could be read in two ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The first line is a size.
    Contest,
    /// A plain grid. A first line that could be a row is one.
    Text,
}

/// A puzzle that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// A player's lines and crosses, all on the puzzle's grid.
    pub marks: Marks,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What was passed over or assumed.
    pub notes: Vec<Note>,
}

/// Something that the writer of a text should know about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The line that it is about, from 1.
    pub line: usize,
    /// A sentence, without the place.
    pub text: String,
}

/// Reads the puzzles of a UTF-8 stream, one at a time.
///
/// A bad puzzle gives an error in its place, and reading goes on at the next size line. A stream
/// with no puzzle gives one error.
pub fn read(reader: impl BufRead, format: Option<Format>) -> impl Iterator<Item = Result<Entry, ReadError>> {
    grid::Grids::new(reader, format)
}

/// Reads text that holds exactly one puzzle. [`read`] also tells what it passed over.
impl std::str::FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        only(read(text.as_bytes(), None)).map(|entry| entry.puzzle)
    }
}

/// The one puzzle that [`read`] finds.
///
/// # Errors
///
/// The puzzle is bad, or there is a second.
pub fn only(mut entries: impl Iterator<Item = Result<Entry, ReadError>>) -> Result<Entry, ReadError> {
    let first = entries.next().ok_or_else(|| ReadError::new(1, 1, "there is no grid"))??;
    match entries.next().transpose()? {
        Some(second) => Err(ReadError::new(second.line, 1, "a second puzzle starts here, but only one can be used")),
        None => Ok(first),
    }
}
