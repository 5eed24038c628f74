//! Recorded boards, as players are given them.

use super::recorded;
use crate::failure::Failure;
use crate::input::Input;
use gridwise_ships::{Board, Rules};

/// The most boards that are held in memory.
pub const MOST_BOARDS: usize = 1_000_000;

/// The legal boards of a file, of which there must be one.
pub fn boards(input: Input, rules: &Rules) -> Result<Vec<Board>, Failure> {
    let (name, mut boards, mut skipped) = (input.name.clone(), Vec::new(), 0);
    recorded::read(input, rules, |reader| {
        while let Some(read) = reader.next().filter(|_| boards.len() <= MOST_BOARDS) {
            match read? {
                Ok(board) => boards.push(board),
                Err(_) => skipped += 1,
            }
        }
        Ok(())
    })?;
    recorded::note_skipped(skipped);
    match boards.len() {
        0 => Err(Failure::Other(format!("{name} has no legal board"))),
        1..=MOST_BOARDS => Ok(boards),
        _ => Err(Failure::Other(format!("{name} is past the limit of {MOST_BOARDS} boards"))),
    }
}
