//! What a bot writes, read as lines, squares and boards. An error is the rest of a sentence about the bot.

use crate::say::quoted;
use gridwise_ships::{Board, Rules, Square};
use std::io::{BufRead, Read};

/// Some ten times the longest board.
const LONGEST_LINE: usize = 4096;

/// The lines of its output, without the space round them.
pub fn lines(mut output: impl BufRead) -> impl Iterator<Item = Result<String, String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let read = (&mut output).take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line);
        matches!(read, Ok(1..)).then(|| text(&line))
    })
}

fn text(line: &[u8]) -> Result<String, String> {
    if line.len() > LONGEST_LINE {
        return Err(format!("flooded its output, with a line of more than {LONGEST_LINE} bytes"));
    }
    Ok(String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim().to_owned())
}

pub fn square(answer: &str) -> Result<Square, String> {
    answer.parse().map_err(|error| format!("answered {} to shoot: {error}", quoted(answer)))
}

pub fn board(answer: &str, rules: &Rules) -> Result<Board, String> {
    Board::parse(answer, rules).map_err(|error| format!("placed {} illegally: {error}", quoted(answer)))
}
