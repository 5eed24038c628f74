//! The loop in hand, beside the clues that it is scored on.

use super::window::Window;
use crate::Puzzle;
use crate::colouring::Colouring;

/// A colouring whose score is kept up to date.
#[derive(Clone)]
pub struct Board {
    colouring: Colouring,
    /// By the colouring's index.
    clues: Vec<Option<u8>>,
    clue_count: usize,
    satisfied: usize,
}

impl Board {
    pub fn new(puzzle: &Puzzle, colouring: Colouring) -> Self {
        let mut clues = vec![None; colouring.cells().len()];
        let mut satisfied = 0;
        for (row, column, clue) in puzzle.clues() {
            let index = colouring.index(row, column);
            clues[index] = Some(clue);
            satisfied += usize::from(colouring.sides(index) == clue);
        }
        Self { colouring, clues, clue_count: puzzle.clue_count(), satisfied }
    }

    pub fn colouring(&self) -> &Colouring {
        &self.colouring
    }

    pub fn clue_count(&self) -> usize {
        self.clue_count
    }

    pub fn satisfied(&self) -> usize {
        self.satisfied
    }

    pub fn clue(&self, index: usize) -> Option<u8> {
        self.clues[index]
    }

    fn satisfied_in(&self, window: Window) -> usize {
        window.sites(&self.colouring).filter(|&index| self.clues[index] == Some(self.colouring.sides(index))).count()
    }

    /// Changes the colour of some cells of a window, whatever that does to the loop.
    pub fn flip(&mut self, window: Window, cells: &[usize]) {
        self.satisfied -= self.satisfied_in(window);
        cells.iter().for_each(|&index| self.colouring.flip(index));
        self.satisfied += self.satisfied_in(window);
    }
}
