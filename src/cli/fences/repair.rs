//! `gridwise fences repair`.

use super::batch::Batch;
use super::job::{Job, Reply};
use crate::cli::{Common, duration};
use crate::draw::{Role, Scene};
use crate::failure::{Exit, Failure};
use crate::words::seconds;
use clap::Args;
use gridwise_fences::format::Target;
use gridwise_fences::{Control, Marks, Repaired};
use serde::Serialize;
use std::time::{Duration, Instant};

/// The most changes that are spelt out. The JSON has them all.
const LISTED: usize = 20;

/// The most changes of an alternative that is spelt out, so that it fits on a line.
const LISTED_ON_A_LINE: usize = 2;

/// Find the mistyped clues: the fewest changes that make a puzzle solvable
///
/// A clue is changed to another number, and never erased. Among the smallest repairs, one that leaves
/// one solution is preferred, and others that do are listed. A pipe gets the repaired puzzle as a
/// puzz.link address, and the changes go to standard error.
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences repair examples/mistyped.txt | gridwise fences convert --to text")]
pub struct Repair {
    /// Wall time for each puzzle
    #[arg(long, default_value = "10s", value_parser = duration)]
    time: Duration,
    /// Seeds the search for a good loop, which gives the repair if none is proven smallest in time
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct Change {
    row: usize,
    column: usize,
    from: u8,
    to: u8,
}

#[derive(Serialize)]
pub struct Report {
    changes: Vec<Change>,
    minimal: bool,
    bound: usize,
    unique: Option<bool>,
    alternatives: Vec<Vec<Change>>,
    answer: String,
    url: String,
    seconds: f64,
}

impl Report {
    pub fn new(repaired: &Repaired, time: Duration) -> Self {
        let change = |gridwise_fences::Change { row, column, from, to, .. }| Change { row, column, from, to };
        let listed = |changes: &Vec<gridwise_fences::Change>| changes.iter().copied().map(change).collect();
        Self {
            changes: listed(&repaired.changes),
            minimal: repaired.is_minimal(),
            bound: repaired.bound,
            unique: repaired.unique,
            alternatives: repaired.alternatives.iter().map(listed).collect(),
            answer: repaired.solution.to_string(),
            url: Target::Puzzlink.write(&repaired.puzzle, &Marks::new()),
            seconds: seconds(time),
        }
    }

    fn summary(&self) -> String {
        let changes = match self.changes.len() {
            0 => "no change is needed".to_owned(),
            1 if self.minimal => "1 change, the fewest possible".to_owned(),
            1 => "1 change, which may not be needed".to_owned(),
            count if self.minimal => format!("{count} changes, the fewest possible"),
            count if self.bound == 0 => format!("{count} changes, which may not be needed"),
            count => format!("{count} changes, and no repair has fewer than {}", self.bound),
        };
        let solutions = match self.unique {
            Some(true) => "one solution",
            Some(false) => "several solutions",
            None => "at least one solution",
        };
        format!("{changes}; {solutions}")
    }

    /// A line for each change, the summary, and the alternatives.
    fn account(&self) -> impl Iterator<Item = String> {
        let line =
            |Change { row, column, from, to }: &Change| format!("row {row}, column {column}: change {from} to {to}");
        let more = (self.changes.len() > LISTED)
            .then(|| format!("and {} more, which --json lists", self.changes.len() - LISTED));
        let instead =
            |changes: &Vec<Change>| format!("or instead, {}", Vec::from_iter(changes.iter().map(line)).join("; "));
        let alternatives = match self.alternatives.is_empty() || self.changes.len() <= LISTED_ON_A_LINE {
            true => self.alternatives.iter().map(instead).collect(),
            false => vec!["--json lists other repairs that are as good".to_owned()],
        };
        self.changes.iter().take(LISTED).map(line).chain(more).chain([self.summary()]).chain(alternatives)
    }
}

impl Repair {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        self.batch.plan(common).run(|job| {
            let began = Instant::now();
            let repaired = gridwise_fences::repair(job.puzzle, &job.control(Control::time(self.time).seed(self.seed)));
            Ok(reply(job, &repaired, &Report::new(&repaired, began.elapsed())))
        })
    }
}

fn reply(job: &Job, repaired: &Repaired, report: &Report) -> Reply {
    let cells = repaired.changes.iter().map(|change| (change.row, change.column));
    let scene = Scene::new(&repaired.puzzle).fence(&repaired.solution).titled(report.summary());
    let scene = scene.cells(Role::Result, cells).calling(Role::Result, "changed");
    let reply = job.reply(report).line(&report.url).scene(&scene);
    let is_piped = job.audience.columns.is_none() && !job.audience.json;
    report.account().fold(reply, if is_piped { Reply::note } else { Reply::remark })
}
