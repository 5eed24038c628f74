//! A line that reaches a corner of a clue goes on along at most one of the two sides there, and along exactly one if
//! it has no other way.
//!
//! ```text
//!   ──·           ──·
//!       3 │       x   1 x
//!      ───┘           x
//! ```

use crate::explain::board::{Board, Place};
use crate::explain::shape::{DOT, ONE};
use crate::explain::step::Draft;
use crate::explain::{Technique, diagonal, words};

pub fn step(board: &Board, node: Place) -> Option<Draft> {
    let run = diagonal::find(board, node, |run| {
        board.kind(run.source) == DOT && run.twos == 0 && board.lines_at(run.source) == 1
    })?;
    let (corner, clue) = (words::CORNERS[run.corner ^ 2], words::name(board, run.sink));
    let way_on = if run.sent == ONE { "must take exactly one" } else { "can take at most one" };
    let reason = format!("the line at the {corner} corner of {clue} {way_on} of the two sides there");
    Some(run.draft(board, Technique::LineIntoAClue, reason))
}
