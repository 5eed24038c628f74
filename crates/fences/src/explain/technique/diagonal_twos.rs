//! What is known at one corner of a 2 is known at the opposite one, so it travels along a diagonal of 2s.
//!
//! ```text
//!     ┌───
//!     │ 3
//!           2
//!               3 │
//!              ───┘
//! ```

use crate::explain::board::{Board, Place};
use crate::explain::shape::DOT;
use crate::explain::step::Draft;
use crate::explain::{Technique, diagonal, words};

pub fn step(board: &Board, node: Place) -> Option<Draft> {
    let run = diagonal::find(board, node, |_| true)?;
    let twos = if run.twos == 1 { "the 2".to_owned() } else { format!("the {} 2s", run.twos) };
    let (last, corner) = match board.kind(run.sink) {
        DOT => (board.diagonal(run.sink, run.corner ^ 2), run.corner),
        _ => (run.sink, run.corner ^ 2),
    };
    let (last, limit, corner) = (words::name(board, last), words::limit(run.heard), words::CORNERS[corner]);
    let reason = format!(
        "{}, and by way of {twos} on the diagonal {last} has {limit} at its {corner} corner",
        run.premise(board)
    );
    Some(run.draft(board, Technique::DiagonalTwos, reason))
}
