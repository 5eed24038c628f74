//! A request about one puzzle.

use crate::cli::fences::convert::To;
use crate::cli::fences::source::{self, FormatName, Reading};
use crate::serve::Refusal;
use crate::serve::job::{self, Job, MEMORY};
use crate::serve::refusal::named;
use gridwise_fences::format::{self, Entry};
use gridwise_fences::{Control, Edge, Mark, ReadError};
use serde::Deserialize;
use std::time::Duration;

/// Its keys are named for the command's flags. A route passes over those that it has no use for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asked {
    puzzle: String,
    from: Option<FormatName>,
    size: Option<String>,
    marks: Option<Vec<Marked>>,
    time: Option<String>,
    pub seed: Option<u64>,
    #[serde(default)]
    pub line: bool,
    pub to: Option<To>,
    pub answer: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Marked {
    row: usize,
    column: usize,
    vertical: bool,
    mark: String,
}

impl Asked {
    /// The puzzle, with the request's marks in place of its own if there are any.
    pub fn entry(&self) -> Result<Entry, Refusal> {
        let size = self.size.as_deref().map(source::size).transpose()?;
        let format = Reading::new(self.from, size).format();
        let format = format.map_err(|_| Refusal::bad("a size is only for a task string of puzzle-loop.com"))?;
        let mut entry = format::only(format::read(self.puzzle.as_bytes(), format)).map_err(unread)?;
        let Some(marks) = &self.marks else { return Ok(entry) };
        entry.marks.clear();
        for &Marked { row, column, vertical, ref mark } in marks {
            let last = (entry.puzzle.height() - usize::from(vertical), entry.puzzle.width() - usize::from(!vertical));
            if row > last.0 || column > last.1 {
                return Err(Refusal::bad(format!("the mark at dot ({row}, {column}) is off the grid")));
            }
            let mark = named("a mark", mark, [("line", Mark::Line), ("cross", Mark::Cross)])?;
            entry.marks.insert(Edge { row, column, vertical }, mark);
        }
        Ok(entry)
    }

    /// The time that is asked for, or else so many seconds.
    pub fn time(&self, seconds: u64) -> Result<Duration, Refusal> {
        job::time(self.time.as_deref(), seconds)
    }
}

pub fn control(time: Duration, job: &Job) -> Control<'_> {
    Control::time(time).memory(MEMORY).cancel_on(&job.stop)
}

fn unread(error: ReadError) -> Refusal {
    let advice = match (error.is_ambiguous(), error.needs_a_size()) {
        (true, _) => ": read it as contest if it is the size, or as text if it is a row",
        (_, true) => ": give its size, as in 10x10",
        _ => "",
    };
    Refusal::bad(format!("{error}{advice}"))
}
