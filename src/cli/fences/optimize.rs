//! `gridwise fences optimize`.

use super::batch::Batch;
use super::job::Job;
use crate::cli::{Common, duration};
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::say;
use crate::words::seconds;
use clap::Args;
use gridwise_fences::{Control, Kernel, Loop, Optimized, Progress};
use serde::Serialize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Find the loop that satisfies the most clues
///
/// On a terminal it draws the loop. Into a pipe it writes only the answer, as `Row Column Path`.
/// Ctrl-C ends the search with the best loop so far.
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences optimize examples/garden.txt --time 2s -o loop.svg")]
pub struct Optimize {
    /// Wall time for each grid
    #[arg(long, default_value = "10s", value_parser = duration)]
    time: Duration,
    /// Steps on each thread in place of a time; with --seed and --threads it repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "time")]
    steps: Option<u64>,
    /// Seed of the search [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on from this loop, and give none that is worse: `Row Column Path` in quotes, or a file that holds it
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true)]
    start: Option<PathBuf>,
    #[command(flatten)]
    batch: Batch,
    /// avx512, avx2 or portable; they differ only in speed [default: the fastest here]
    #[arg(long, value_name = "NAME", value_parser = kernel)]
    kernel: Option<Kernel>,
}

#[derive(Serialize)]
pub struct Report {
    satisfied: usize,
    clues: usize,
    answer: String,
    optimal: bool,
    bound: usize,
    seconds: f64,
}

impl Report {
    pub fn new(found: &Optimized, time: Duration) -> Self {
        Self {
            satisfied: found.satisfied,
            clues: found.clues,
            answer: found.best.to_string(),
            optimal: found.is_optimal(),
            bound: found.bound,
            seconds: seconds(time),
        }
    }
}

fn kernel(name: &str) -> Result<Kernel, String> {
    Kernel::available().find(|kernel| kernel.name() == name).ok_or_else(|| {
        format!("this processor has {}", Kernel::available().map(Kernel::name).collect::<Vec<_>>().join(" and "))
    })
}

impl Optimize {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let start = self.start.as_ref().map(|answer| super::answer::read(answer, self.batch.file())).transpose()?;
        // `-o` may replace the start's file, since the new loop is no worse.
        let plan = self.batch.plan(common).in_turn();
        if start.is_some() { plan.one_puzzle() } else { plan }.run(|job| {
            let start = start.as_ref().map(|(name, answer)| {
                Loop::from_answer(answer, job.puzzle).map_err(|error| Failure::Other(format!("{name}: {error}")))
            });
            let began = Instant::now();
            let found = self.search(job, start.transpose()?.as_ref());
            let report = Report::new(&found, began.elapsed());
            let scene = Scene::new(job.puzzle).fence(&found.best);
            let summary = match report.optimal {
                true => format!("{}, which no loop beats, in {:.2} s", scene.caption(), report.seconds),
                false => {
                    format!("{} in {:.2} s; no loop meets more than {}", scene.caption(), report.seconds, report.bound)
                }
            };
            // The answer comes first, since a long one would push the drawing off the screen.
            Ok(job.reply(&report).line(&report.answer).scene(&scene).remark(summary))
        })
    }

    fn search(&self, job: &Job, start: Option<&Loop>) -> Optimized {
        const TICKS: u64 = 1000;
        let bar = say::bar(TICKS, "{bar:30} {percent:>3}%  {msg}");
        let clues = job.puzzle.clue_count();
        let advance = |now: &Progress| {
            bar.set_position((now.spent * TICKS as f64) as u64);
            bar.set_message(format!("{} of {clues} clues met", now.satisfied));
        };
        let control = self.steps.map_or(Control::time(self.time), Control::steps);
        let control = self.kernel.map_or(control, |kernel| control.kernel(kernel));
        let control = control.seed(self.seed.unwrap_or_else(|| fastrand::u64(..)));
        let control = job.control(control).on_progress(&advance);
        let found = match start {
            Some(start) => {
                gridwise_fences::optimize_from(job.puzzle, start, &control).expect("it was read on this grid")
            }
            None => gridwise_fences::optimize(job.puzzle, &control),
        };
        bar.finish_and_clear();
        found
    }
}
