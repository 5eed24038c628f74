//! Where the grids of a text begin and end.

use super::ahead::Ahead;
use super::{Entry, Format};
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
    /// After a good grid.
    Between,
    /// Somewhere in a bad grid that had a size line, so that others may follow.
    Lost,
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
        match self.place {
            Place::Start => true,
            Place::Between => self.ahead.peek(0).is_some(),
            Place::Lost => loop {
                if self.is_at_a_size(None) {
                    return true;
                }
                if self.ahead.take().is_none() {
                    return false;
                }
            },
            Place::End => false,
        }
    }

    fn entry(&mut self) -> Result<Entry, ReadError> {
        let is_first = std::mem::replace(&mut self.place, Place::End) == Place::Start;
        let mut notes = Vec::new();
        for _ in 0..self.title_lines() {
            let title = self.ahead.take().expect("it was looked at");
            let words: String = title.text().chars().take(60).collect();
            notes.push(format!("line {} is taken as a title: {words:?}", title.number));
        }
        let Some(line) = self.ahead.peek(0).map(|first| first.number) else {
            return Err(ReadError::new(1, 1, "there is no grid"));
        };
        let puzzle = if !is_first || self.starts_with_a_size()? { self.sized()? } else { self.bare(&mut notes)? };
        Ok(Entry { puzzle, line, notes })
    }

    /// How many lines of words come next. They count only above a row or a size.
    fn title_lines(&mut self) -> usize {
        let words =
            (0..TITLE_LINES).take_while(|&at| self.ahead.peek(at).is_some_and(|line| line.is_title(None))).count();
        if self.ahead.peek(words).is_none() {
            return 0;
        }
        // The last of them may be rows with slips in them, unless a size comes between.
        let width = self.ahead.width(words);
        if self.ahead.is_size(words)
            && (width != self.ahead.width(words + 1) || width.is_none())
            && self.ahead.peek(words + 1).is_some()
        {
            return words;
        }
        (0..words).take_while(|&at| self.ahead.peek(at).is_some_and(|line| line.is_title(width))).count()
    }

    fn starts_with_a_size(&mut self) -> Result<bool, ReadError> {
        if self.format == Some(Format::Contest) {
            return Ok(true);
        }
        if !self.ahead.is_size(0) {
            return Ok(false);
        }
        let width = self.ahead.width(0);
        let second = self.ahead.peek(1).map(Line::cell_count);
        if second.is_none() {
            return Ok(width.is_none());
        }
        if width != second {
            // Digits alone are a row, with a slip in it, when they are as many as the next row's.
            let cells = self.ahead.peek(0).map(Line::cell_count);
            return Ok(cells != second || self.ahead.end_of_sized_grid(0).is_some());
        }
        if !self.ahead.is_all_one_grid() {
            return Ok(self.ahead.end_of_sized_grid(0).is_some_and(|end| self.is_a_boundary(end)));
        }
        if self.format.is_none() && self.ahead.is_all_sized_grids() {
            let first = self.ahead.take().expect("it was looked at");
            return Err(first.fault_at(0, "this line could be the size of the grid, or its first row").ambiguous());
        }
        Ok(false)
    }

    /// Whether the text ends here, or could go on with another puzzle.
    fn is_a_boundary(&mut self, at: usize) -> bool {
        self.ahead.peek(at).is_none_or(|line| line.is_title(None)) || self.ahead.is_size(at)
    }

    /// Whether the next line is a size, and not digits that make a row of this width, or a broken one.
    fn is_at_a_size(&mut self, width: Option<usize>) -> bool {
        if !self.ahead.is_size(0) {
            return false;
        }
        let cells = self.ahead.peek(0).map(Line::cell_count);
        let next = self.ahead.peek(1).map(Line::cell_count);
        let is_unlike_the_rows = next.is_some() && cells != next && (width.is_none() || cells != width);
        let is_short = cells.is_some_and(|cells| cells <= 4);
        (is_unlike_the_rows && is_short) || self.ahead.end_of_sized_grid(0).is_some()
    }

    fn sized(&mut self) -> Result<Puzzle, ReadError> {
        self.place = Place::Lost;
        let mut rows = Rows::under(self.ahead.take().expect("it was looked at"))?;
        while !rows.is_full() {
            // A grid that is short of rows ends where the next one starts.
            let is_a_row = rows.width().is_none() || rows.width() == self.ahead.width(0);
            if !is_a_row && self.ahead.end_of_sized_grid(0).is_some_and(|end| self.is_a_boundary(end)) {
                break;
            }
            let Some(line) = self.ahead.take() else { break };
            rows.push(&line)?;
        }
        if rows.is_full()
            && !self.is_another_next(rows.width())
            && let Some(line) = self.ahead.take()
        {
            rows.push(&line)?;
        }
        let puzzle = rows.finish()?;
        self.place = Place::Between;
        Ok(puzzle)
    }

    fn is_another_next(&mut self, width: Option<usize>) -> bool {
        match self.title_lines() {
            0 => self.is_at_a_size(width),
            titles => self.ahead.is_size(titles),
        }
    }

    fn bare(&mut self, notes: &mut Vec<String>) -> Result<Puzzle, ReadError> {
        let mut rows = Rows::default();
        let mut numbers = Vec::new();
        let (mut first_offsets, mut lined_up) = (None, true);
        while let Some(line) = self.ahead.take() {
            rows.push(&line)?;
            numbers.push(line.number);
            let offsets: Vec<usize> = line.offsets().collect();
            lined_up &= *first_offsets.get_or_insert_with(|| offsets.clone()) == offsets;
        }
        let puzzle = rows.finish()?;
        let gaps: Vec<usize> =
            numbers.windows(2).filter(|pair| pair[1] > pair[0] + 1).map(|pair| pair[0] + 1).collect();
        if let Some(gap) = gaps.first().filter(|_| gaps.len() < numbers.len() - 1) {
            notes.push(format!("line {gap} is blank, and is skipped; several grids would each need a size line"));
        }
        if !lined_up && puzzle.clue_count() == puzzle.width() * puzzle.height() {
            notes.push("the cells do not line up, and spaces are not read as blanks; write - for a blank".to_owned());
        }
        Ok(puzzle)
    }
}
