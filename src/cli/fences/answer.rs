//! The argument `ANSWER`: a loop as `Row Column Path`, or a file that holds one.

use crate::failure::Failure;
use crate::input;
use std::io::Read;
use std::path::Path;

/// The most bytes in an answer. The longest loop on the largest grid has a quarter as many steps.
const LIMIT: u64 = 16 << 20;

/// What to call the answer, and its text. The argument is the text if it starts with a number and names no file.
pub fn read(argument: &Path, puzzle: &Path) -> Result<(String, String), Failure> {
    if input::is_standard(argument) && input::is_standard(puzzle) {
        return Err(Failure::Other("the puzzle and the answer cannot both be on standard input".to_owned()));
    }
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
