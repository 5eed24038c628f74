//! `gridwise ships odds`.

use super::budget::Budget;
use super::recorded;
use super::rules::RuleFlags;
use super::shaded::{self, OutputFlag};
use crate::cli::{self, Common};
use crate::draw::{Heat, Mark, Spot};
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::{input, say};
use gridwise_ships::{Odds as Found, OddsError, Position, Square, odds};
use serde::Serialize;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

/// Ctrl-C during a count leaves only a few samples. Above this standard error, more are drawn for a moment.
const ROUGH: f64 = 0.02;
const AFTER_A_STOP: Duration = Duration::from_millis(100);

/// Give the chance of a ship on each square, after the shots so far
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwise ships odds --shots 'E5 hit, E6 sunk 2, A1 miss' -o odds.png")]
pub struct Odds {
    /// Shots in the order fired, one a line; - is standard input [default: a pipe if there is one, or no shots]
    file: Option<PathBuf>,
    /// The shots in the order fired, as in "E5 hit, E6 sunk 2, A1 miss"
    #[arg(long, value_name = "LIST", conflicts_with = "file")]
    shots: Option<String>,
    /// Sample if an exact count would take longer than this
    #[arg(long, default_value = "10s", value_parser = cli::duration)]
    time: Duration,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
pub struct Report<'a> {
    exact: bool,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layouts: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standard_error: Option<f64>,
    probabilities: Vec<&'a [f64]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<Vec<Vec<String>>>,
}

impl Odds {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let mut position = Position::new(&self.rules.rules()?).map_err(|error| Failure::Other(error.to_string()))?;
        let is_piped = self.shots.is_none() && !io::stdin().is_terminal();
        let file = self.file.as_deref().or(is_piped.then_some(Path::new("-")));
        let output = self.output.plan(file.as_slice())?;
        match file {
            Some(path) => {
                let _reminder = self.file.is_none().then(remind_of_the_pipe);
                read_file(path, &mut position)?;
            }
            None => read(self.shots.as_deref().unwrap_or_default(), "--shots", &mut position)?,
        }

        let watch = Watch::start();
        let mut found = odds(&position, &self.budget.control(self.time).cancel_on(watch.flag()));
        let was_stopped = watch.was_pressed();
        if was_stopped && found.as_ref().is_ok_and(|found| found.standard_error > ROUGH) {
            found = odds(&position, &self.budget.control(AFTER_A_STOP).memory(0)).or(found);
        }
        let found = match found {
            Ok(found) => found,
            Err(error @ OddsError::OutOfTime) => {
                return Ok(cli::give_up(Failure::Other(format!("{error}; a longer --time may find one")), common));
            }
            Err(error) => return Err(Failure::Other(error.to_string())),
        };
        drop(watch);
        if found.counts.is_none() {
            let cause =
                if was_stopped { "the work was stopped" } else { "an exact count would pass --time or --memory" };
            say::note(format_args!("these odds are sampled, since {cause}"));
        }

        let (report, heat) = (report(&position, &found), || heat(&position, &found));
        shaded::answer(output, heat, || heat().text(), &report, &found.probabilities, common)?;
        Ok(Exit::Answered)
    }
}

/// An inherited pipe may never end. Says what is being waited for, unless the result is dropped within a second.
fn remind_of_the_pipe() -> mpsc::Sender<()> {
    let (reminder, waiting) = mpsc::channel();
    std::thread::spawn(move || {
        if waiting.recv_timeout(Duration::from_secs(1)) == Err(mpsc::RecvTimeoutError::Timeout) {
            say::note("waiting for shots on standard input; --shots '' gives the empty board");
        }
    });
    reminder
}

fn read_file(path: &Path, position: &mut Position) -> Result<(), Failure> {
    let mut input = input::open(path)?;
    read(&input.read_all()?, &input.name, position)
}

fn read(text: &str, name: &str, position: &mut Position) -> Result<(), Failure> {
    let titles = position.read_shots(text).map_err(|error| Failure::At {
        name: name.to_owned(),
        line: error.line,
        column: error.column,
        cause: error.cause,
        text: error.text,
    })?;
    recorded::note_titles(&titles, name);
    Ok(())
}

pub fn report<'a>(position: &Position, found: &'a Found) -> Report<'a> {
    let (width, counts) = (position.rules().grid().width() as usize, found.counts.as_ref());
    let decimals = |row: &[_]| row.iter().map(ToString::to_string).collect();
    Report {
        exact: counts.is_some(),
        best: found.best.map(|square| square.to_string()),
        layouts: counts.map(|counts| counts.layouts.to_string()),
        standard_error: counts.is_none().then_some(found.standard_error),
        probabilities: found.probabilities.chunks(width).collect(),
        squares: counts.map(|counts| counts.squares.chunks(width).map(decimals).collect()),
    }
}

pub fn heat(position: &Position, found: &Found) -> Heat {
    let grid = position.rules().grid();
    let at = |square: Square| (square.row * grid.width() + square.column) as usize;
    let highest = found.best.map_or(1.0, |best| found.probabilities[at(best)]);
    let label = |chance| percent(chance, found.counts.is_some());
    let spot = |&chance: &f64| Spot { shade: chance / highest, label: label(chance), mark: None };
    let mut spots: Vec<Spot> = found.probabilities.iter().map(spot).collect();
    for &(square, reply) in position.shots() {
        spots[at(square)].mark = Some(reply.into());
    }
    let basis = match &found.counts {
        Some(counts) if counts.layouts.bits() == 1 => "exact over 1 layout".to_owned(),
        Some(counts) => format!("exact over {} layouts", counts.layouts),
        None => format!("sampled, standard error {:.2} points or less", (1e4 * found.standard_error).ceil() / 100.0),
    };
    let advice = found.best.map_or("every ship is sunk".to_owned(), |best| {
        spots[at(best)].mark = Some(Mark::Best);
        format!("the likeliest square is {best}, at {}%", label(highest))
    });
    Heat { grid, spots, caption: format!("% chance of a ship, {basis}\n{advice}") }
}

/// Neither rounding nor sampling makes a square look impossible or certain.
pub fn percent(chance: f64, is_exact: bool) -> String {
    let about = if is_exact { "" } else { "~" };
    match 100.0 * chance {
        ..=0.0 => format!("{about}0"),
        ..0.05 => "<0.1".to_owned(),
        100.0.. => format!("{about}100"),
        99.95.. => ">99.9".to_owned(),
        percent => format!("{percent:.1}"),
    }
}
