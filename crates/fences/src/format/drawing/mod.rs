//! A board in characters, as people type it and as gridwise draws it on a terminal.
//!
//! ```text
//!     +---+ x +   +      ┌───┐ × ·   ·      +-+ +
//!     | 3 |     0        │ 3 │     0        |3|1
//!     +   +   +   +      │   │   ·   ·      + + +
//! ```
//!
//! Rows of dots alternate with rows of cells, and a row of cells with nothing in it may be a blank line.

mod lattice;
mod signs;

use super::ahead::Ahead;
use super::sheet::Sheet;
use super::span::Span;
use super::title::{TITLE_LINES, is_words};
use super::{Entry, Note};
use crate::text::Line;
use crate::{Edge, Mark, ReadError};
use lattice::Lattice;
use std::io::BufRead;

/// Whether a line is a row of dots.
pub fn starts(line: &Line) -> bool {
    let text = line.text();
    let is_drawn = |sign| signs::is_dot(sign) || signs::edge(sign, false).is_some() || sign == '╌';
    // One slip is allowed, so that it gets the error of a drawing.
    let slips = || text.chars().filter(|&sign| !is_drawn(sign)).count();
    text.starts_with(signs::is_dot) && text.ends_with(signs::is_dot) && text.chars().count() > 2 && slips() <= 1
}

pub fn read(ahead: &mut Ahead<impl BufRead>) -> Result<Entry, ReadError> {
    let mut lines = vec![ahead.take_seen()];
    // More than this many lines down, a row starts another drawing. Twice as many if every other line is blank.
    let (mut reach, mut is_double_spaced) = (usize::MAX, true);
    while let Some(line) = ahead.take_if(|line| line.number <= reach && !is_a_caption(line)) {
        let last = &lines[lines.len() - 1];
        is_double_spaced &= line.number - last.number == if starts(last) && starts(&line) { 4 } else { 2 };
        reach = line.number + if is_double_spaced { 4 } else { 2 };
        lines.push(line);
    }
    Lattice::of(&lines)?.read(&lines)
}

/// Words, unless they could be a row of cells. No such row has a digit in the first column, as `3x3` may.
fn is_a_caption(line: &Line) -> bool {
    let is_drawn = line.text().starts_with(['+', '|', '│', '·']) || line.text().chars().all(signs::is_known);
    is_words(line) && (!is_drawn || line.untrimmed().starts_with(|sign: char| sign.is_ascii_digit()))
}

/// Takes the lines of words below a drawing, such as its key, if they are all that is left.
pub fn take_the_key(ahead: &mut Ahead<impl BufRead>) -> Option<Note> {
    let words = (0..TITLE_LINES).take_while(|&at| ahead.peek(at).is_some_and(is_words)).count();
    if words == 0 || ahead.peek(words).is_some() {
        return None;
    }
    let lines: Vec<Line> = (0..words).map(|_| ahead.take_seen()).collect();
    Some(Span::of(&lines[0]).note("the text below the drawing is passed over"))
}

pub fn write(sheet: Sheet) -> String {
    let (width, height) = sheet.size();
    let mut lines = vec![format!("{width}x{height}")];
    let sign = |edge, [empty, line, cross]: [&'static str; 3]| {
        sheet.mark(edge).map_or(empty, |mark| if mark == Mark::Line { line } else { cross })
    };
    for row in 0..=height {
        let across = (0..width).map(|column| sign(Edge::horizontal(row, column), ["+   ", "+---", "+ x "]));
        lines.push(across.chain(["+"]).collect());
        if row < height {
            let mut cells = String::new();
            for column in 0..=width {
                cells += sign(Edge::vertical(row, column), [" ", "|", "x"]);
                cells.extend(
                    (column < width).then(|| [' ', sheet.sign(row, column).spelled(' ', '?'), ' ']).iter().flatten(),
                );
            }
            lines.push(cells.trim_end().to_owned());
        }
    }
    lines.join("\n")
}
