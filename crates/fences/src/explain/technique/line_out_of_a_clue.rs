//! A clue that needs a line at one of its corners takes one of that dot's two, and leaves at most one for what is beyond.
//!
//! ```text
//!     ·───·
//!   x   2
//!     ·   ·───
//!         x
//! ```

use crate::explain::board::{Board, Place};
use crate::explain::shape::DOT;
use crate::explain::step::Draft;
use crate::explain::{Technique, diagonal, words};

pub fn step(board: &Board, node: Place) -> Option<Draft> {
    let run = diagonal::find(board, node, |run| run.twos == 0)?;
    let mut reason = run.premise(board);
    if board.kind(run.sink) != DOT {
        reason += &format!(", which leaves {} there for {}", words::limit(run.heard), words::name(board, run.sink));
    }
    Some(run.draft(board, Technique::LineOutOfAClue, reason))
}
