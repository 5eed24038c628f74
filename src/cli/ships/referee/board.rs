//! The `BOARD` argument: a board's line, or a file that holds one.

use super::lines::Lines;
use crate::failure::Failure;
use crate::input::{self, Input};
use gridwise_ships::{Board, BoardError, Rules};
use std::io::Cursor;
use std::path::Path;

pub fn read(argument: &Path, rules: &Rules) -> Result<Board, Failure> {
    let mut lines = Lines::new(open(argument)?);
    let mut board = None;
    while lines.advance()? {
        if lines.content().is_empty() {
            continue;
        }
        let parsed = parse(&lines, rules)?;
        if board.replace(parsed).is_some() {
            return Err(lines.fault(lines.indent() + 1, "a second board, but a game has only one".to_owned()));
        }
    }
    board.ok_or_else(|| Failure::Other(format!("{} holds no board", lines.name())))
}

/// The argument is the line itself if it names no file, has a digit, and has no dot or slash.
fn open(argument: &Path) -> Result<Input, Failure> {
    if input::is_standard(argument) {
        return Err(Failure::Other("the board and the shots cannot both be on standard input".to_owned()));
    }
    let text = argument.to_string_lossy().into_owned();
    if text.contains(|c: char| c.is_ascii_digit()) && !text.contains(['.', '/', '\\']) && !argument.exists() {
        return Ok(Input { name: "BOARD".to_owned(), text: Box::new(Cursor::new(text)) });
    }
    input::open(argument)
}

fn parse(lines: &Lines, rules: &Rules) -> Result<Board, Failure> {
    Board::parse(lines.content(), rules).map_err(|error| match error {
        BoardError::Malformed { column, cause } => lines.fault(lines.indent() + column, cause),
        illegal => {
            Failure::Other(format!("{}, line {}: the board is illegal: {illegal}", lines.name(), lines.number()))
        }
    })
}
