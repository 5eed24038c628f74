//! The argument `ANSWER`: a loop as `Row Column Path`, or a file that holds one.

use crate::failure::Failure;
use crate::input;
use std::path::Path;

/// What to call an answer that is given as text.
pub const UNNAMED: &str = "ANSWER";

/// What to call the answer, and its text. The argument is the text if it starts with a number and names no file.
pub fn read(argument: &Path, puzzle: &Path) -> Result<(String, String), Failure> {
    if input::is_standard(argument) && input::is_standard(puzzle) {
        return Err(Failure::Other("the puzzle and the answer cannot both be on standard input".to_owned()));
    }
    let text = argument.to_string_lossy();
    if text.split_whitespace().next().is_some_and(|word| word.parse::<i128>().is_ok()) && !argument.exists() {
        return Ok((UNNAMED.to_owned(), text.into_owned()));
    }
    let mut input = input::open(argument)?;
    input.read_all().map(|answer| (input.name, answer))
}
