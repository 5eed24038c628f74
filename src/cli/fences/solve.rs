//! `gridwise fences solve`.

use super::batch::{Batch, Deadline};
use super::job::{Job, Reply};
use crate::cli::Common;
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::words::seconds;
use clap::Args;
use gridwise_fences::{Edge, Loop, Puzzle, Verdict};
use serde::Serialize;
use std::time::{Duration, Instant};

const STOPPED: &str = "the search was stopped, or ran out of time or memory";

/// Solve a puzzle, and decide whether it has one solution
///
/// Each puzzle gets a line that starts with unique, multiple, none or unknown. On a terminal the
/// loop is drawn too, and for multiple, where a second one differs.
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences solve examples/meadow.txt -o solution.svg")]
pub struct Solve {
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
pub struct Report {
    verdict: &'static str,
    answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<String>,
    seconds: f64,
}

impl Report {
    pub fn new(verdict: &Verdict, time: Duration) -> Self {
        let (name, second) = match verdict {
            Verdict::Unique(_) => ("unique", None),
            Verdict::Multiple(_, second) => ("multiple", Some(second.to_string())),
            Verdict::None => ("none", None),
            Verdict::Unknown(_) => ("unknown", None),
        };
        let answer = verdict.solution().map(Loop::to_string);
        Self { verdict: name, answer, second, seconds: seconds(time) }
    }
}

impl Solve {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        self.batch.plan(common).run(|job| {
            let began = Instant::now();
            let verdict = gridwise_fences::solve(job.puzzle, &job.control(self.deadline.control()));
            Ok(reply(job, &verdict, &Report::new(&verdict, began.elapsed())))
        })
    }
}

fn reply(job: &Job, verdict: &Verdict, report: &Report) -> Reply {
    let scene = Scene::new(job.puzzle);
    let (reply, name) = (job.reply(report), report.verdict);
    let (answer, other) = (report.answer.as_deref().unwrap_or_default(), report.second.as_deref().unwrap_or_default());
    match verdict {
        Verdict::Unique(fence) => reply
            .line(format_args!("{name}: {answer}"))
            .scene(&scene.fence(fence).titled("The only solution"))
            .remark("this is the only solution"),
        Verdict::Multiple(first, second) => reply
            .line(format_args!("{name}: {answer} or {other}"))
            .scene(&scene.fence(first).second(second).titled("Two solutions"))
            .remark(format_args!("two solutions {}", difference(job.puzzle, first, second)))
            .remark("`gridwise fences refine` finds clues to add, so that one is left"),
        Verdict::None => reply
            .line(format_args!("{name}: no loop meets every clue; `gridwise fences repair` finds the clues to change"))
            .picture(&scene.titled("No solution")),
        Verdict::Unknown(Some(fence)) => reply
            .line(format_args!("{name}: {answer} and perhaps others"))
            .scene(&scene.fence(fence).titled("A solution, perhaps not the only one"))
            .remark(format_args!("{STOPPED}, before it could rule out a second solution"))
            .exit(Exit::CheckFailed),
        Verdict::Unknown(None) => reply.line(format_args!("{name}: {STOPPED}")).exit(Exit::CheckFailed),
    }
}

/// How many sides two different loops differ on, and between which dots.
fn difference(puzzle: &Puzzle, first: &Loop, second: &Loop) -> String {
    let dots = (0..=puzzle.height()).flat_map(|row| (0..=puzzle.width()).map(move |column| (row, column)));
    let edges = dots.flat_map(|(row, column)| [Edge::horizontal(row, column), Edge::vertical(row, column)]);
    let (mut sides, mut from, mut to) = (0, (usize::MAX, usize::MAX), (0, 0));
    for Edge { row, column, .. } in edges.filter(|&edge| first.has(edge) != second.has(edge)) {
        (sides, from, to) = (sides + 1, (from.0.min(row), from.1.min(column)), (to.0.max(row), to.1.max(column)));
    }
    format!("differ on {sides} sides, from dot {from:?} to dot {to:?}")
}
