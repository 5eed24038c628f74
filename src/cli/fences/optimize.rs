//! `gridwise fences optimize`.

use super::{FormatName, accept, reject, show};
use crate::cli::{Common, duration};
use crate::draw::Scene;
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::output::{Forms, Output};
use crate::{input, say};
use clap::Args;
use gridwise_fences::{Control, Kernel, Optimized, Progress, Puzzle, format};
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
    /// Also write a picture (.svg, .png), the answer (.txt) or the result (.json)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the loop even into a pipe
    #[arg(long)]
    draw: bool,
    /// How to read a grid that could be read in two ways
    #[arg(long, value_name = "FORMAT")]
    from: Option<FormatName>,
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

fn kernel(name: &str) -> Result<Kernel, String> {
    Kernel::available().find(|kernel| kernel.name() == name).ok_or_else(|| {
        format!("this processor has {}", Kernel::available().map(Kernel::name).collect::<Vec<_>>().join(" and "))
    })
}

impl Optimize {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let mut output = self.output.as_ref().map(|path| Output::plan(path, &[&self.file])).transpose()?;
        let ended = self.each_puzzle(common, &mut output);
        // The file gets what there is, even if standard output has failed.
        let _watch = Watch::start();
        output.as_ref().map_or(Ok(()), Output::save)?;
        ended
    }

    fn each_puzzle(&self, common: &Common, output: &mut Option<Output>) -> Result<Exit, Failure> {
        let input = input::open(&self.file)?;
        let mut entries = format::read(input.text, self.from.map(Into::into));
        let is_a_picture = output.as_ref().is_some_and(Output::is_a_picture);
        let only = is_a_picture.then(|| format::only(&mut entries));
        let mut exit = Exit::Answered;
        for entry in only.into_iter().chain(entries.take_while(|_| !is_a_picture)) {
            match accept(entry, &input.name) {
                Ok(puzzle) => {
                    let watch = Watch::start();
                    self.answer(&puzzle, common, &watch, output)?;
                    if watch.was_pressed() {
                        say::note("interrupted: that is the best loop so far, and no later grid was read");
                        break;
                    }
                }
                Err(failure) => exit = reject(&failure, common),
            }
        }
        Ok(exit)
    }

    fn answer(
        &self,
        puzzle: &Puzzle,
        common: &Common,
        watch: &Watch,
        output: &mut Option<Output>,
    ) -> Result<(), Failure> {
        let began = Instant::now();
        let found = self.search(puzzle, common.threads(), watch);
        let report = Report {
            seconds: began.elapsed().as_micros() as f64 / 1e6,
            satisfied: found.satisfied,
            clues: found.clues,
            answer: found.best.to_string(),
            optimal: found.is_optimal(),
            bound: found.bound,
        };
        let scene = Scene { puzzle, fence: Some(&found.best) };
        let shown = if common.json {
            say::json(&report)
        } else if self.draw || say::is_to_a_terminal() {
            let proof = if report.optimal { ", which no loop beats," } else { "" };
            show(&scene)
                .and_then(|()| say::result(format_args!("{}{proof} in {:.2} s", scene.caption(), report.seconds)))
                .and_then(|()| say::result(&report.answer))
        } else {
            say::result(&report.answer)
        };
        if let Some(output) = output {
            output.add(&Forms { text: &report.answer, json: &|| serde_json::to_string(&report), scene })?;
        }
        shown
    }

    fn search(&self, puzzle: &Puzzle, threads: usize, watch: &Watch) -> Optimized {
        const TICKS: u64 = 1000;
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {msg}").expect("the template is good");
        let bar = ProgressBar::new(TICKS).with_style(style);
        let clues = puzzle.clue_count();
        let advance = |now: Progress| {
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
