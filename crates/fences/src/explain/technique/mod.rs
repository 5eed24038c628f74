//! The techniques, one to a file. Each has a `step`, which looks at one node.

pub mod adjacent_threes;
mod clue_count;
mod colour_chain;
pub mod colours_at_a_clue;
pub mod corner;
pub mod corridor;
pub mod diagonal_threes;
mod diagonal_twos;
mod dot_count;
pub mod early_loop;
mod inside_and_outside;
mod line_into_a_clue;
mod line_out_of_a_clue;
mod region_parity;
mod three_beside_a_zero;
mod two_in_a_corner;
pub mod what_if;
mod zero;

use super::Level;
use super::board::{Board, Place, is_an_edge};
use super::colours::{Colours, Link};
use super::step::Draft;
use crate::Mark;
use std::fmt;

/// A kind of reasoning. They compare by how hard they are, and `docs/techniques.md` has a picture of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A 0 has no lines.
    Zero,
    /// A 3 beside a 0 has its other three sides.
    ThreeBesideAZero,
    /// A clue has all its lines, or needs all its open sides.
    ClueCount,
    /// A dot has two lines or none.
    DotCount,
    /// A 1 or a 3 in a corner.
    Corner,
    /// Two 3s that share a side.
    AdjacentThrees,
    /// Two 3s that share a dot.
    DiagonalThrees,
    /// A line would close a loop that is not the whole answer.
    EarlyLoop,
    /// The same, by way of several edges that have no way out between them.
    Corridor,
    /// A line reaches a corner of a clue.
    LineIntoAClue,
    /// A 2 in a corner.
    TwoInACorner,
    /// A clue limits the lines at one of its corners.
    LineOutOfAClue,
    /// A diagonal of 2s passes on what is known at a corner.
    DiagonalTwos,
    /// The loop parts the inside cells from the outside ones.
    InsideAndOutside,
    /// The loop enters a region as often as it leaves.
    RegionParity,
    /// Two neighbours of a clue are known to be alike, or to differ.
    ColoursAtAClue,
    /// Inside and outside are carried on through clues.
    ColourChain,
    /// A mark would lead to a contradiction.
    WhatIf,
    /// The same, with further what-ifs on the way.
    NestedWhatIf,
}

/// What a technique looks at.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub board: &'a Board,
    /// For a hard technique, the colouring that it reads: by edges alone, or by clues too.
    pub colours: &'a Colours,
}

impl Technique {
    /// From the easiest to the hardest.
    pub const ALL: &[Self] = &[
        Self::Zero,
        Self::ThreeBesideAZero,
        Self::ClueCount,
        Self::DotCount,
        Self::Corner,
        Self::AdjacentThrees,
        Self::DiagonalThrees,
        Self::EarlyLoop,
        Self::Corridor,
        Self::LineIntoAClue,
        Self::TwoInACorner,
        Self::LineOutOfAClue,
        Self::DiagonalTwos,
        Self::InsideAndOutside,
        Self::RegionParity,
        Self::ColoursAtAClue,
        Self::ColourChain,
        Self::WhatIf,
        Self::NestedWhatIf,
    ];

    /// Its name in lower case, such as `adjacent 3s`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::ThreeBesideAZero => "3 beside a 0",
            Self::ClueCount => "count at a clue",
            Self::DotCount => "count at a dot",
            Self::Corner => "corner",
            Self::AdjacentThrees => "adjacent 3s",
            Self::DiagonalThrees => "diagonal 3s",
            Self::EarlyLoop => "early loop",
            Self::Corridor => "corridor",
            Self::LineIntoAClue => "line into a clue",
            Self::TwoInACorner => "2 in a corner",
            Self::LineOutOfAClue => "line out of a clue",
            Self::DiagonalTwos => "diagonal 2s",
            Self::InsideAndOutside => "inside and outside",
            Self::RegionParity => "region parity",
            Self::ColoursAtAClue => "colours at a clue",
            Self::ColourChain => "colour chain",
            Self::WhatIf => "what-if",
            Self::NestedWhatIf => "nested what-if",
        }
    }

    /// The easiest level of puzzle that may need it.
    pub fn level(self) -> Level {
        match self {
            _ if self <= Self::EarlyLoop => Level::Easy,
            _ if self <= Self::DiagonalTwos => Level::Medium,
            _ if self <= Self::ColourChain => Level::Hard,
            _ => Level::Expert,
        }
    }

    /// Whether a new clue or mark could give it a step. The patterns of clues alone are looked for just once.
    pub(super) fn heeds(self, board: &Board, change: Place) -> bool {
        match self {
            Self::Zero => board.kind(change) == 0,
            Self::ThreeBesideAZero | Self::AdjacentThrees | Self::DiagonalThrees => board.kind(change) == 3,
            Self::EarlyLoop => is_an_edge(change) && board.mark(change) == Some(Mark::Line),
            Self::Corridor => is_an_edge(change),
            _ => true,
        }
    }

    /// A step at a node. Each technique may assume that the easier ones have none anywhere.
    pub(super) fn step(self, view: View, node: Place) -> Option<Draft> {
        let board = view.board;
        match self {
            Self::Zero => zero::step(board, node),
            Self::ThreeBesideAZero => three_beside_a_zero::step(board, node),
            Self::ClueCount => clue_count::step(board, node),
            Self::DotCount => dot_count::step(board, node),
            Self::Corner => corner::step(board, node),
            Self::AdjacentThrees => adjacent_threes::step(board, node),
            Self::DiagonalThrees => diagonal_threes::step(board, node),
            Self::EarlyLoop => early_loop::step(board, node),
            Self::Corridor => corridor::step(board, node),
            Self::LineIntoAClue => line_into_a_clue::step(board, node),
            Self::TwoInACorner => two_in_a_corner::step(board, node),
            Self::LineOutOfAClue => line_out_of_a_clue::step(board, node),
            Self::DiagonalTwos => diagonal_twos::step(board, node),
            Self::InsideAndOutside => inside_and_outside::step(view, node),
            Self::RegionParity => region_parity::step(view, node),
            Self::ColoursAtAClue => colours_at_a_clue::step(view, node),
            Self::ColourChain => colour_chain::step(view, node),
            Self::WhatIf | Self::NestedWhatIf => None,
        }
    }
}

/// The contradiction of a link that goes against a colouring.
pub fn clash(view: View, link: Link) -> Draft {
    if view.colours.uses_clues() { colour_chain::clash(view, link) } else { region_parity::clash(view, link) }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
