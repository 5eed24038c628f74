//! `gridwise fences explain`.

mod page;
pub mod report;
pub mod show;

use super::batch::{Batch, Deadline};
use super::job::{Job, Reply};
use crate::cli::Common;
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::output::Kind;
use clap::Args;
use gridwise_fences::{Explanation, Marks, Unexplained};
use report::{MistakeReport, StepReport, verdict};
use serde::Serialize;
use show::Told;

/// Solve a puzzle as a person would, with the reason for each step
///
/// With -o FILE.html it writes one page to step through, in place of the list.
/// Places are (row, column), counted from 0.
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences explain examples/techniques/what-if.txt -o steps.html")]
pub struct Explain {
    /// Start from the lines and crosses in the input, and not from the bare clues
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    deadline: Deadline,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
pub struct Report {
    verdict: &'static str,
    complete: bool,
    answer: Option<String>,
    steps: Vec<StepReport>,
    mistakes: Vec<MistakeReport>,
}

impl Report {
    pub fn new(result: &Result<Explanation, Unexplained>) -> Self {
        let found = result.as_ref().ok();
        Self {
            verdict: verdict(result),
            complete: found.is_some_and(|found| found.is_complete),
            answer: found.map(|found| found.solution.to_string()),
            steps: found.iter().flat_map(|found| &found.steps).map(StepReport::new).collect(),
            mistakes: found.iter().flat_map(|found| &found.mistakes).map(MistakeReport::new).collect(),
        }
    }
}

impl Explain {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        self.batch.plan(common).with_a_page().run(|job| {
            let marks = if self.resume { job.marks } else { &Marks::new() };
            let result = gridwise_fences::explain(job.puzzle, marks, &job.control(self.deadline.control()));
            let report = Report::new(&result);
            let mut reply = job.reply(&report);
            let found = match result {
                Ok(found) => found,
                Err(why) => return Ok(show::unexplained(reply, why)),
            };
            if marks.len() < job.marks.len() {
                reply = reply.note("the steps start from the bare clues; --resume starts from the lines and crosses");
            }
            if !found.is_complete {
                reply = reply.note(show::STOPPED).exit(Exit::CheckFailed);
            }
            Ok(list(job, reply, &found).page(|| page::page(job.puzzle, marks, &report)))
        })
    }
}

fn list(job: &Job, reply: Reply, found: &Explanation) -> Reply {
    let mut reply = found.mistakes.iter().fold(reply, |reply, mistake| reply.line(&mistake.sentence));
    let summary = summary(found);
    if job.audience.file == Some(Kind::Html) {
        return reply.line(summary);
    }
    for (nth, step) in found.steps.iter().enumerate() {
        reply = reply.line(format_args!("{}. {}", nth + 1, Told(step)));
    }
    reply.scene(&Scene::new(job.puzzle).fence(&found.solution).titled(&summary)).line(summary)
}

fn summary(found: &Explanation) -> String {
    let outcome = if found.is_complete { "Solved in" } else { "Stopped after" };
    match (found.steps.len(), found.steps.iter().map(|step| step.technique).max()) {
        (_, None) => format!("{outcome} no steps."),
        (1, Some(_)) => format!("{outcome} one step."),
        (steps, Some(hardest)) => format!("{outcome} {steps} steps; the hardest technique is {hardest}."),
    }
}
