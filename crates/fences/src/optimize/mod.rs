//! The loop that satisfies the most clues. `docs/best-loop-method.md` derives the method.

mod batch;
mod board;
mod exact;
mod kernel;
mod plan;
mod search;
mod start;
#[cfg(test)]
mod tests;
mod tour;
mod window;

pub use kernel::Kernel;

use crate::control::Meter;
use crate::{Control, Loop, Puzzle};
use board::Board;
use search::Search;

/// The share of what is left of the budget that an exact method may be expected to take.
const EXACT_SHARE: f64 = 0.5;

/// An exact method that takes longer than this many steps waits for one round of the search, so
/// that there is a good loop to give if it is called off.
const BRIEF: f64 = 200.0;

/// The best loop that a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimized {
    /// The loop.
    pub best: Loop,
    /// The clues that it meets.
    pub satisfied: usize,
    /// The clues of the puzzle.
    pub clues: usize,
    /// No loop meets more clues than this.
    pub bound: usize,
}

impl Optimized {
    /// Whether it is proven that no loop is better.
    pub fn is_optimal(&self) -> bool {
        self.satisfied == self.bound
    }
}

/// Finds the loop that satisfies as many clues as it can within a budget.
///
/// It gives a legal loop however small the budget, and returns early once that loop is proven best.
pub fn optimize(puzzle: &Puzzle, control: &Control) -> Optimized {
    let mut meter = Meter::start(control);
    let square = Board::new(puzzle, start::best_square(puzzle));
    let mut board = Board::new(puzzle, start::comb(puzzle));
    let clues = board.clue_count();
    let fours = puzzle.clues().filter(|&(_, _, clue)| clue == 4).count();
    let mut bound = square.satisfied().max(clues - fours);
    meter.report(square.satisfied().max(board.satisfied()));

    if square.satisfied() < bound {
        let mut search = Search::new(control, bound);
        if let Some(cost) = exact::cost(puzzle).filter(|&cost| cost <= meter.steps_left() * EXACT_SHARE) {
            if cost > BRIEF {
                search.round(&mut board, &mut meter);
            }
            if let Some(best) = (board.satisfied() < bound).then(|| exact::best(puzzle, &meter)).flatten() {
                board = Board::new(puzzle, best);
                bound = board.satisfied();
            }
        }
        while board.satisfied() < bound && !meter.is_over() {
            search.round(&mut board, &mut meter);
        }
    }

    let best = if square.satisfied() > board.satisfied() { square } else { board };
    meter.report(best.satisfied());
    Optimized { satisfied: best.satisfied(), best: Loop::around(best.into_colouring()), clues, bound }
}
