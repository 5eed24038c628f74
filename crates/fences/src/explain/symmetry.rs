//! A puzzle turned and mirrored.

use crate::Puzzle;

/// The eight ways to lay a puzzle down, itself among them.
pub fn images(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    (0..8).map(move |way| {
        let (width, height) = (puzzle.width(), puzzle.height());
        let clue = |row: usize, column: usize| {
            let row = if way & 1 == 0 { row } else { height - 1 - row };
            puzzle.clue(row, if way & 2 == 0 { column } else { width - 1 - column })
        };
        let cells = 0..width * height;
        let image = if way & 4 == 0 {
            Puzzle::new(width, height, cells.map(|nth| clue(nth / width, nth % width)).collect())
        } else {
            Puzzle::new(height, width, cells.map(|nth| clue(nth % height, nth / height)).collect())
        };
        image.expect("the cells are those of a puzzle")
    })
}

/// The same one of the eight, whichever of them is given.
pub fn standard(puzzle: &Puzzle) -> Puzzle {
    let order =
        |one: &Puzzle, other: &Puzzle| one.width().cmp(&other.width()).then_with(|| one.clues().cmp(other.clues()));
    images(puzzle).min_by(order).expect("there are eight")
}
