//! What a bot writes, read as lines, squares and boards. An error is the rest of a sentence about the bot.

use crate::input;
use crate::say::quoted;
use gridwise_ships::{Board, Rules, Square};
use std::io::BufRead;

/// Some ten times the longest board.
const LONGEST_LINE: usize = 4096;

/// The lines of its output, without the space round them.
pub fn lines(output: impl BufRead) -> impl Iterator<Item = Result<String, String>> {
    input::lines(output, LONGEST_LINE).map(|line| {
        let line = line.ok_or_else(|| format!("flooded its output, with a line of more than {LONGEST_LINE} bytes"))?;
        Ok(line.trim_start_matches('\u{feff}').trim().to_owned())
    })
}

pub fn square(answer: &str) -> Result<Square, String> {
    answer.parse().map_err(|error| format!("answered {} to shoot: {error}", quoted(answer)))
}

pub fn board(answer: &str, rules: &Rules) -> Result<Board, String> {
    Board::parse(answer, rules).map_err(|error| format!("placed {} illegally: {error}", quoted(answer)))
}
