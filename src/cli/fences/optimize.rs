//! `gridwise fences optimize`.

use super::{Shared, accept, show};
use crate::cli::{self, Common, duration};
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::output::Output;
use crate::{input, say};
use clap::Args;
use gridwise_fences::{Control, Kernel, Optimized, Progress, Puzzle, ReadError, format, format::Entry};
use indicatif::{ProgressBar, ProgressStyle};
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
    /// A grid, or several that each start with a size; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Wall time for each grid
    #[arg(long, default_value = "10s", value_parser = duration)]
    time: Duration,
    /// Steps on each thread in place of a time, about 150,000 a second; with --seed and --threads it repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "time")]
    steps: Option<u64>,
    /// Seed of the search [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    shared: Shared,
    /// avx512, avx2 or portable; they differ only in speed [default: the fastest here]
    #[arg(long, value_name = "NAME", value_parser = kernel)]
    kernel: Option<Kernel>,
}

#[derive(Serialize)]
struct Report {
    satisfied: usize,
    clues: usize,
    answer: String,
    optimal: bool,
    bound: usize,
    seconds: f64,
}

impl Report {
    fn new(found: &Optimized, time: Duration) -> Self {
        Self {
            satisfied: found.satisfied,
            clues: found.clues,
            answer: found.best.to_string(),
            optimal: found.is_optimal(),
            bound: found.bound,
            seconds: time.as_micros() as f64 / 1e6,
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
        let mut output = self.shared.output(&[&self.file])?;
        // Reading a file never waits, so Ctrl-C can keep the results then too.
        let _watch = self.file.is_file().then(Watch::start);
        let ended = self.each_puzzle(common, &mut output);
        // The file gets what there is, even if standard output has failed.
        let _watch = Watch::start();
        output.map_or(Ok(()), Output::save)?;
        ended
    }

    fn each_puzzle(&self, common: &Common, output: &mut Option<Output>) -> Result<Exit, Failure> {
        let input = input::open(&self.file)?;
        let mut entries = format::read(input.text, self.shared.format());
        if output.as_ref().is_some_and(Output::is_a_picture) {
            self.each_entry([format::only(&mut entries)], &input.name, common, output)
        } else {
            self.each_entry(entries, &input.name, common, output)
        }
    }

    fn each_entry(
        &self,
        entries: impl IntoIterator<Item = Result<Entry, ReadError>>,
        name: &str,
        common: &Common,
        output: &mut Option<Output>,
    ) -> Result<Exit, Failure> {
        let mut exit = Exit::Answered;
        for entry in entries {
            let puzzle = match accept(entry, name) {
                Ok(puzzle) => puzzle,
                Err(failure) => {
                    exit = cli::reject(&failure, common);
                    output.iter_mut().try_for_each(|output| output.add(None, &failure.to_json(), None))?;
                    continue;
                }
            };
            let (watch, began) = (Watch::start(), Instant::now());
            let found = self.search(&puzzle, common.threads(), &watch);
            let report = Report::new(&found, began.elapsed());
            let scene = Scene { puzzle: &puzzle, fence: Some(&found.best) };
            let printed = self.print(&report, &scene, common);
            output.iter_mut().try_for_each(|output| output.add(Some(&report.answer), &report, Some(&scene)))?;
            match printed {
                // The file still wants the rest.
                Err(Failure::ClosedPipe) if output.is_some() => {}
                Err(Failure::ClosedPipe) => break,
                printed => printed?,
            }
            if watch.was_pressed() {
                say::note("interrupted, with the best loop so far; any later grids are left out");
                break;
            }
        }
        Ok(exit)
    }

    fn print(&self, report: &Report, scene: &Scene, common: &Common) -> Result<(), Failure> {
        if common.json {
            return say::json(report);
        }
        // The answer comes first, since a long one would push the drawing off the screen.
        say::result(&report.answer)?;
        if self.shared.draws() {
            show(scene)?;
            let proof = if report.optimal { ", which no loop beats," } else { "" };
            say::result(format_args!("{}{proof} in {:.2} s", scene.caption(), report.seconds))?;
        }
        Ok(())
    }

    fn search(&self, puzzle: &Puzzle, threads: usize, watch: &Watch) -> Optimized {
        const TICKS: u64 = 1000;
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {msg}").expect("the template is good");
        let bar = ProgressBar::new(TICKS).with_style(style);
        let clues = puzzle.clue_count();
        let advance = |now: &Progress| {
            bar.set_position((now.spent * TICKS as f64) as u64);
            bar.set_message(format!("{} of {clues} clues met", now.satisfied));
        };
        let control = self.steps.map_or(Control::time(self.time), Control::steps);
        let control = self.kernel.map_or(control, |kernel| control.kernel(kernel));
        let control = control.seed(self.seed.unwrap_or_else(|| fastrand::u64(..))).threads(threads);
        let found = gridwise_fences::optimize(puzzle, &control.cancel_on(watch.flag()).on_progress(&advance));
        bar.finish_and_clear();
        found
    }
}
