//! `gridwise fences bench`.

mod history;
mod outside;
mod seeds;
mod standings;
mod table;

use crate::cli::{Common, duration};
use crate::draw::{Curve, Curves};
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::output::{Kind, Output};
use crate::say;
use clap::Args;
use gridwise_fences::{Control, Loop, Progress, Puzzle, contest, optimize};
use history::History;
use indicatif::{ProgressBar, ProgressStyle};
use seeds::Seeds;
use standings::{Run, Standing, standings};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

const CONTEST_LIMIT: Duration = Duration::from_secs(10);

/// What an outside solver gets on top of `--time`, to start and to answer.
const GRACE: Duration = Duration::from_secs(1);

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
        let cases = self.run_all(solvers.len(), common, watch.flag())?;
        if watch.was_pressed() {
            say::note(format_args!("interrupted after {} of {} cases", cases.len(), self.seeds.0.len()));
        }
        if cases.is_empty() {
            return Ok(Exit::CheckFailed);
        }
        let standings = standings(&solvers, &cases);
        let plot = plot(&standings);
        let summary = |columns| format!("\n{}\n{}\n{}", plot.caption, plot.text(columns), table::summary(&standings));
        // The results are printed even if the file fails, since they may have taken hours.
        let saved = output.map_or(Ok(()), |mut output| {
            match output.kind() {
                Kind::Svg | Kind::Png => output.add_figure(&plot.figure())?,
                _ => output.add_lines(&format!("{}\n{}", table::cases(&cases), summary(None)), &standings)?,
            }
            output.save()
        });
        saved.and(match common.json {
            true => standings.iter().try_for_each(say::json),
            false => say::result(summary(say::columns())),
        })?;
        Ok(Exit::Answered)
    }

    /// Runs every solver on every case, and prints each case when it and all before it are done.
    fn run_all(&self, solvers: usize, common: &Common, stop: &AtomicBool) -> Result<Vec<Vec<Run>>, Failure> {
        let jobs = self.seeds.0.len() * solvers;
        let style = ProgressStyle::with_template("{bar:30} {pos} of {len} runs").expect("the template is good");
        let bar = ProgressBar::new(jobs as u64).with_style(style);
        bar.tick();
        let next_job = &AtomicUsize::new(0);
        let (sender, receiver) = mpsc::channel();
        let cases = std::thread::scope(|scope| {
            for sender in vec![sender; common.threads().min(jobs)] {
                scope.spawn(move || {
                    for job in std::iter::repeat_with(|| next_job.fetch_add(1, Ordering::Relaxed))
                        .take_while(|&job| job < jobs)
                    {
                        let run = self.run_one(self.seeds.0[job / solvers], job % solvers, stop);
                        // A run that was cut short says nothing of its solver.
                        if stop.load(Ordering::Relaxed) || sender.send((job, run)).is_err() {
                            return;
                        }
                    }
                });
            }
            let (mut cases, mut waiting) = (Vec::new(), BTreeMap::new());
            for (job, run) in receiver {
                bar.inc(1);
                waiting.insert(job, run);
                while waiting.range(..(cases.len() + 1) * solvers).count() == solvers {
                    let runs: Vec<Run> =
                        std::iter::from_fn(|| waiting.pop_first()).take(solvers).map(|(_, run)| run).collect();
                    if !common.json {
                        bar.suspend(|| say::result(table::case(&runs)))
                            .inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
                    }
                    cases.push(runs);
                }
            }
            Ok(cases)
        });
        bar.finish_and_clear();
        cases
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
                outside::run(&self.solver[nth], puzzle.to_string(), limit, stop)
                    .and_then(|lines| lines.try_map(|answer| judge(&puzzle, &answer)))
            }
        };
        let seconds = began.elapsed().as_millis() as f64 / 1e3;
        let fault = scored.as_ref().err().cloned();
        let history = scored.unwrap_or_default();
        let satisfied = history.last().copied();
        Run {
            seed,
            size: puzzle.width(),
            clues: puzzle.clue_count(),
            satisfied: satisfied.unwrap_or(0),
            seconds,
            fault: fault.or_else(|| satisfied.is_none().then(|| "printed no answer".to_owned())),
            history,
        }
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
        caption: format!("mean raw score against time, on {cases} case{}", if cases == 1 { "" } else { "s" }),
    }
}

fn judge(puzzle: &Puzzle, answer: &str) -> Result<usize, String> {
    let fence = Loop::from_answer(answer, puzzle).map_err(|error| format!("answered illegally: {error}"))?;
    if answer.contains(char::is_lowercase) {
        return Err("answered in lower case, which the contest refuses".to_owned());
    }
    Ok(puzzle.score(&fence))
}
