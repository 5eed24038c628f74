//! `gridwise fences bench`.

mod history;
mod outside;
mod seeds;
mod standings;
mod table;

use super::pipeline::{Pipeline, Turn};
use crate::cli::{self, Common, duration};
use crate::draw::{Curve, Curves};
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::output::Output;
use crate::say;
use crate::words::counted;
use clap::Args;
use gridwise_fences::{Control, Progress, contest, optimize};
use history::History;
use seeds::Seeds;
use standings::{Run, Standing, standings};
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const CONTEST_LIMIT: Duration = Duration::from_secs(10);

/// What an outside solver gets on top of `--time`, to start and to answer.
const GRACE: Duration = Duration::from_secs(1);

/// About the cells of the largest case.
const WEIGHT: usize = 10_000;

/// Compare solvers on the contest's cases, by the contest's scoring
///
/// Solver A is our own search, on one thread a case. --threads cases run at a time. A solver that
/// crashes, is late or answers illegally scores 0 on that case. Ctrl-C scores the cases so far.
#[derive(Args)]
#[command(after_help = "Example:\n  gridwise fences bench --seeds 1-4 --time 1s --solver 'echo 0 0 RDLU'")]
pub struct Bench {
    /// The cases, as in 1-30 or 3,7,10-12
    #[arg(long, default_value = "1-10")]
    seeds: Seeds,
    /// A shell command that reads a case, prints `Row Column Path` once or as it improves, and exits; may be repeated
    #[arg(long, value_name = "CMD")]
    solver: Vec<String>,
    /// Wall time of our search on each case [default: 10s]
    #[arg(long, value_parser = duration)]
    time: Option<Duration>,
    /// Wall time after which an outside solver scores 0 [default: 10s, or --time and 1s more]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    limit: Option<Duration>,
    /// Seed of our search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Also write the plot of score against time (.svg, .png), the table (.txt) or the JSON (.json)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Bench {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let solvers: Vec<&str> = std::iter::once("gridwise").chain(self.solver.iter().map(String::as_str)).collect();
        if solvers.len() > table::MOST_SOLVERS {
            return Err(Failure::Other(format!(
                "that is past the limit of {} outside solvers",
                table::MOST_SOLVERS - 1
            )));
        }
        let output = self.output.as_ref().map(|path| Output::plan(path, &[])).transpose()?;
        if !common.json {
            say::result(table::heading(solvers.len()))?;
        }
        let watch = Watch::start();
        let cases = self.run_all(solvers.len(), common)?;
        if watch.was_pressed() {
            say::note(format_args!("interrupted after {} of {} cases", cases.len(), self.seeds.0.len()));
        }
        if cases.is_empty() {
            return Ok(Exit::CheckFailed);
        }
        let standings = standings(&solvers, &cases);
        let plot = plot(&standings);
        let summary = |columns| format!("\n{}\n{}\n{}", plot.caption, plot.text(columns), table::summary(&standings));
        let filed = format!("{}\n{}", table::cases(&cases), summary(None));
        cli::conclude(output, &plot.figure(), &filed, &summary(say::columns()), &standings, common)?;
        Ok(Exit::Answered)
    }

    /// Runs every solver on every case, and prints each case when it and all before it are done.
    fn run_all(&self, solvers: usize, common: &Common) -> Result<Vec<Vec<Run>>, Failure> {
        let jobs = self.seeds.0.len() * solvers;
        let bar = say::bar(jobs as u64, "{bar:30} {pos} of {len} runs");
        let (mut cases, mut runs) = (Vec::new(), Vec::new());
        let work = |job: usize, turn: Turn| {
            let run = self.run_one(self.seeds.0[job / solvers], job % solvers, turn.stop);
            bar.inc(1);
            // A run that was cut short says nothing of its solver.
            (!turn.stop.load(Ordering::Relaxed)).then_some(run)
        };
        let deliver = |run: Option<Run>| {
            runs.push(run.map_or(Break(Ok(())), Continue)?);
            if runs.len() < solvers {
                return Continue(());
            }
            let printed = if common.json { Ok(()) } else { bar.suspend(|| say::result(table::case(&runs))) };
            cases.push(std::mem::take(&mut runs));
            if printed.is_ok() { Continue(()) } else { Break(printed) }
        };
        let ended = Pipeline { workers: common.threads(), weight: |_| WEIGHT }.run(move || 0..jobs, work, deliver);
        bar.finish_and_clear();
        ended.break_value().unwrap_or(Ok(())).map(|()| cases)
    }

    fn run_one(&self, seed: u64, solver: usize, stop: &AtomicBool) -> Run {
        let puzzle = contest::case(seed);
        let began = Instant::now();
        let scored = match solver.checked_sub(1) {
            None => {
                let history = Mutex::new(History::default());
                let note =
                    |now: &Progress| history.lock().expect("it has one user").note(began.elapsed(), now.satisfied);
                let control = Control::time(self.time.unwrap_or(CONTEST_LIMIT)).seed(self.seed).cancel_on(stop);
                optimize(&puzzle, &control.on_progress(&note));
                Ok(history.into_inner().expect("it has one user"))
            }
            Some(nth) => {
                let limit = self.limit.or(self.time.map(|time| time.saturating_add(GRACE))).unwrap_or(CONTEST_LIMIT);
                outside::run(&self.solver[nth], &puzzle, limit, stop)
            }
        };
        let seconds = began.elapsed().as_millis() as f64 / 1e3;
        let fault = scored.as_ref().err().cloned();
        let history = scored.unwrap_or_default();
        let satisfied = history.last().unwrap_or(0);
        Run { seed, size: puzzle.width(), clues: puzzle.clue_count(), satisfied, seconds, fault, history }
    }
}

fn plot<'a>(standings: &'a [Standing]) -> Curves<'a> {
    let curve = |(nth, Standing { solver, curve, .. }): (usize, &'a Standing)| Curve {
        letter: table::letter(nth),
        name: solver,
        points: curve,
    };
    let cases = standings[0].cases.len();
    Curves {
        curves: standings.iter().enumerate().map(curve).collect(),
        caption: format!("mean raw score against time, on {}", counted(cases as u64, "case")),
    }
}
