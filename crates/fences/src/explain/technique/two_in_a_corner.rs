//! A 2 in a corner has both sides there, or both the far ones. Either way one line passes each of the other two corners.
//!
//! ```text
//!     x   x   x
//!   x ·   ·───·
//!       2
//!   x ·   ·
//!     │
//! ```

use crate::explain::board::{Board, Place};
use crate::explain::shape::{DOT, NONE_OR_BOTH};
use crate::explain::step::Draft;
use crate::explain::{Technique, diagonal, words};

pub fn step(board: &Board, node: Place) -> Option<Draft> {
    let run = diagonal::find(board, node, |run| run.twos == 0 && run.starts_in_a_corner(board))?;
    let reason = if run.sent == NONE_OR_BOTH {
        let (clue, corner) = (words::name(board, run.sink), words::CORNERS[run.corner ^ 2]);
        format!("{clue} is shut in at its {corner} corner, where it has both sides or neither")
    } else {
        let (two, corner) = (words::name(board, run.source), words::CORNERS[run.corner]);
        let leaves = format!("{two} is in a corner, and either way round it one line leaves its {corner} corner");
        if board.kind(run.sink) == DOT { leaves } else { format!("{leaves} for {}", words::name(board, run.sink)) }
    };
    Some(run.draft(board, Technique::TwoInACorner, reason))
}
