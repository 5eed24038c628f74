//! Clues carry colours where no edge is marked. A clue with two open sides and one line to come parts the neighbours
//! there, and a 2 has two neighbours of each colour.

use super::View;
use crate::Mark;
use crate::explain::board::Place;
use crate::explain::colours::Link;
use crate::explain::step::Draft;
use crate::explain::{Technique, walk, words};

pub fn step(view: View, cell: Place) -> Option<Draft> {
    let board = view.board;
    let (side, mark) = view.colours.decided_side(board, cell)?;
    let edge = board.beside(cell, side);
    let mut draft = Draft::new(Technique::ColourChain, edge, String::new());
    let clues = walk::rest_on(&mut draft, view, [board.cells_of(edge)]);
    draft.sentence = format!(
        "colouring{} puts the cells that meet at {} on {} of the loop, so it is {}",
        through(view, &clues),
        words::edge(board, edge),
        if mark == Mark::Line { "opposite sides" } else { "the same side" },
        words::a_mark(mark)
    );
    Some(draft.deciding(board, [(edge, mark)]))
}

pub fn clash(view: View, link: Link) -> Draft {
    let mut draft = Draft::new(Technique::ColourChain, link.through, String::new());
    let clues = walk::rest_on_clash(&mut draft, view, link);
    let sentence = format!("colouring{} would put a cell both inside and outside the loop", through(view, &clues));
    Draft { sentence, ..draft }
}

fn through(view: View, clues: &[Place]) -> String {
    let name = |&clue| words::name(view.board, clue);
    match clues {
        [] => String::new(),
        [only] => format!(" through {}", name(only)),
        [first, second] => format!(" through {} and {}", name(first), name(second)),
        [first, rest @ ..] => format!(" through {} and {} more clues", name(first), rest.len()),
    }
}
