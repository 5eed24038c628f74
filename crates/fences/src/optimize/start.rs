//! Loops that need no search.

use crate::Puzzle;
use crate::colouring::Colouring;

/// A spine down the middle, with teeth to both sides. It passes through every window, so the
/// search can work everywhere from its first round.
pub fn comb(puzzle: &Puzzle) -> Colouring {
    Colouring::new(puzzle.width(), puzzle.height(), |row, column| column == puzzle.width() / 2 || row % 4 < 2)
}

/// The best loop round a single cell.
///
/// Only such a loop meets a 4, and where nearly all clues are 0 it is hard to beat.
pub fn best_square(puzzle: &Puzzle) -> Colouring {
    let (width, height) = (puzzle.width(), puzzle.height());
    // What a cell gains on having no side on the loop, when it has so many.
    let gain = |row: usize, column: usize, sides: u8| {
        let clue = puzzle.clue(row, column);
        i8::from(clue == Some(sides)) - i8::from(clue == Some(0))
    };
    let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let best = cells.max_by_key(|&(row, column)| {
        let around =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
        gain(row, column, 4) + around.iter().map(|&(row, column)| gain(row, column, 1)).sum::<i8>()
    });
    Colouring::new(width, height, |row, column| Some((row, column)) == best)
}
