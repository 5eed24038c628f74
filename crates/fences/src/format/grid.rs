//! Where the grids of a text begin and end.
//!
//! A line such as `12` or `2 2` can be a size or a row. It is a size if it *frames* a grid: the rows
//! that it promises follow. Failing that, it is a size if it is unlike the rows round it.

use super::ahead::Ahead;
use super::doubts::Doubts;
use super::title::{is_title, is_words};
use super::{Entry, Format, Note};
use crate::text::{Line, Rows};
use crate::{Puzzle, ReadError};
use std::io::BufRead;

/// The most lines of words above a grid. Past this the text is something else.
const TITLE_LINES: usize = 50;

pub struct Grids<R> {
    ahead: Ahead<R>,
    format: Option<Format>,
    place: Place,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Start,
    /// After a good grid with a size line.
    Between,
    /// In a bad grid with a size line, whose first row has so many cells.
    Lost(Option<usize>),
    End,
}

impl<R: BufRead> Iterator for Grids<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.ahead.start_a_puzzle();
        let entry = self.find_the_next().then(|| self.entry());
        if let Some(failure) = self.ahead.take_failure() {
            self.place = Place::End;
            return Some(Err(failure));
        }
        entry
    }
}

impl<R: BufRead> Grids<R> {
    pub fn new(reader: R, format: Option<Format>) -> Self {
        Self { ahead: Ahead::new(reader), format, place: Place::Start }
    }

    fn find_the_next(&mut self) -> bool {
        if let Place::Lost(width) = self.place {
            while !self.is_past_a_grid(width) {
                self.ahead.take();
            }
        }
        self.place == Place::Start || (self.place != Place::End && self.ahead.peek(0).is_some())
    }

    fn is_past_a_grid(&mut self, width: Option<usize>) -> bool {
        let below = self.ahead.cell_count(1);
        let is_unlike_rows = |line: &Line| below.is_some() && ![width, below].contains(&Some(line.cell_count()));
        let starts_another = |line: &Line| is_title(line, width) || (line.size().is_some() && is_unlike_rows(line));
        self.ahead.peek(0).is_none_or(starts_another) || self.ahead.frames_a_grid()
    }

    fn entry(&mut self) -> Result<Entry, ReadError> {
        let is_first = std::mem::replace(&mut self.place, Place::End) == Place::Start;
        let mut notes = self.titles();
        let Some(line) = self.ahead.peek(0).map(|first| first.number) else {
            return Err(ReadError::new(1, 1, "there is no grid"));
        };
        let is_sized = !is_first || self.starts_with_a_size()?;
        let mut doubts = Doubts::default();
        let puzzle = if is_sized { self.sized(&mut doubts)? } else { self.bare(&mut doubts)? };
        if !is_sized {
            notes.extend(doubts.about_the_height(notes.last().map(|title| title.line)));
        }
        notes.extend(doubts.about_the_width(&puzzle));
        Ok(Entry { puzzle, marks: crate::Marks::new(), line, notes })
    }

    /// Takes the lines of words that come next, unless nothing follows them.
    fn titles(&mut self) -> Vec<Note> {
        let words = (0..TITLE_LINES).take_while(|&at| self.ahead.peek(at).is_some_and(is_words)).count();
        let Some(width) = self.ahead.cell_count(words) else { return Vec::new() };
        let is_above_a_size =
            self.ahead.is_size(words) && self.ahead.cell_count(words + 1).is_some_and(|below| below != width);
        let width = (!is_above_a_size).then_some(width);
        let titles = (0..words).take_while(|&at| self.ahead.peek(at).is_some_and(|line| is_title(line, width))).count();
        let note = |title: Line| Note {
            line: title.number,
            text: format!("{:?} is taken as a title", title.text().chars().take(60).collect::<String>()),
        };
        (0..titles).filter_map(|_| self.ahead.take()).map(note).collect()
    }

    fn starts_with_a_size(&mut self) -> Result<bool, ReadError> {
        if self.format == Some(Format::Contest) || !self.ahead.is_size(0) {
            return Ok(self.format == Some(Format::Contest));
        }
        let is_one_number = self.ahead.peek(0).is_some_and(|first| first.text().parse::<usize>().is_ok());
        let is_like_the_next = self.ahead.cell_count(0) == self.ahead.cell_count(1);
        // Digits as many as the next row's are a row, even with a slip among them.
        let could_be_a_row = match self.ahead.width(0) {
            Some(_) => is_like_the_next || self.ahead.peek(1).is_none(),
            None => is_like_the_next && is_one_number,
        };
        if !could_be_a_row || !self.ahead.is_all_one_grid() {
            return Ok(!could_be_a_row || self.ahead.frames_a_grid());
        }
        if self.format.is_none() && self.ahead.is_all_sized_grids() {
            let first = self.ahead.take().expect("it was looked at");
            return Err(first.fault_at(0, "this line could be the size of the grid, or its first row").ambiguous());
        }
        Ok(false)
    }

    fn sized(&mut self, doubts: &mut Doubts) -> Result<Puzzle, ReadError> {
        let size = self.ahead.take().expect("it was looked at");
        let width = self.ahead.cell_count(0);
        self.place = Place::Lost(width);
        let mut rows = Rows::under(size)?;
        loop {
            let has_ended = match (rows.is_full(), self.ahead.width(0) == width) {
                (false, true) => false,
                // Whatever follows a full grid, other than a row too many, is the next entry's to answer for.
                (true, false) => true,
                _ => self.ahead.frames_a_grid(),
            };
            if has_ended {
                break;
            }
            let Some(line) = self.ahead.take() else { break };
            rows.push(&line)?;
            doubts.see(&line);
        }
        self.place = Place::Between;
        rows.finish()
    }

    fn bare(&mut self, doubts: &mut Doubts) -> Result<Puzzle, ReadError> {
        let mut rows = Rows::default();
        while let Some(line) = self.ahead.take() {
            rows.push(&line)?;
            doubts.see(&line);
        }
        rows.finish()
    }
}
