//! Pictures of a puzzle and its loop, and of a shaded sea.

mod heat;
mod pen;
mod png;
mod svg;
mod terminal;

pub use heat::{Heat, Mark, Spot};
pub use png::png;
pub use svg::svg;
pub use terminal::terminal;

use gridwise_fences::{Loop, Puzzle};

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub fence: Option<&'a Loop>,
}

impl Scene<'_> {
    fn is_broken(&self, row: usize, column: usize) -> bool {
        self.fence.zip(self.puzzle.clue(row, column)).is_some_and(|(fence, clue)| fence.sides(row, column) != clue)
    }

    fn encloses(&self, row: usize, column: usize) -> bool {
        self.fence.is_some_and(|fence| fence.encloses(row, column))
    }

    /// The score in words, or the size where there is no loop.
    pub fn caption(&self) -> String {
        let clues = self.puzzle.clue_count();
        let noun = if clues == 1 { "clue" } else { "clues" };
        match self.fence {
            Some(fence) => format!("{} of {clues} {noun} met", self.puzzle.score(fence)),
            None => format!("{}x{}, {clues} {noun}", self.puzzle.width(), self.puzzle.height()),
        }
    }
}
