//! `gridwise ships heatmap`.

use super::recorded;
use super::rules::RuleFlags;
use super::shaded::{self, OutputFlag};
use crate::cli::{self, Common, give_up};
use crate::draw::{Heat, Mark, Spot};
use crate::failure::{Exit, Failure};
use crate::input;
use crate::words::counted;
use gridwise_ships::{BoardReader, Control, Departure, Heatmap as Tally, OddsError, Position, Rules, odds};
use serde::Serialize;
use std::fmt::Display;
use std::path::PathBuf;
use std::time::Duration;

/// How often boards that are placed uniformly may have any square marked.
const LEVEL: f64 = 0.05;

/// Count, for every square, the recorded boards that hold a ship on it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridwise ships heatmap examples/boards.txt -o heat.png")]
pub struct Heatmap {
    /// Boards, one a line; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Mark the squares that depart from uniform placement by more than chance allows
    #[arg(long)]
    compare: bool,
    /// The time in which --compare must count the uniform layouts
    #[arg(long, default_value = "60s", value_parser = cli::duration)]
    time: Duration,
    /// The most memory for that count
    #[arg(long, value_name = "SIZE", default_value = "2GiB", value_parser = cli::memory)]
    memory: usize,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
pub struct Report<'a> {
    squares: Vec<&'a [u64]>,
    boards: u64,
    skipped: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    departures: Option<Vec<DepartureReport>>,
}

#[derive(Serialize)]
struct DepartureReport {
    square: String,
    count: u64,
    expected: f64,
    p_value: f64,
}

impl Heatmap {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let rules = self.rules.rules()?;
        let output = self.output.plan(&[&self.file])?;
        let input = input::open(&self.file)?;
        let control = Control::time(self.time).memory(self.memory);
        let chances = if self.compare { uniform(&rules, control)? } else { None };
        if self.compare && chances.is_none() {
            return Ok(give_up(cannot_compare(&"an exact count would pass --time or --memory"), common));
        }
        let tally = recorded::read(input, &rules, BoardReader::heatmap)?;
        recorded::note_skipped(tally.skipped());
        let unusable = || Failure::Other("the chances of uniform placement do not fit the grid".to_owned());
        let departures = chances.map(|chances| tally.departures(&chances, LEVEL).ok_or_else(unusable)).transpose()?;
        let departures = departures.as_deref();

        let report = report(&tally, departures);
        let text = || heat(&tally, departures, Labels::Counts).text();
        let shares = || heat(&tally, departures, Labels::Shares);
        shaded::answer(output, shares, text, &report, tally.squares(), common)?;
        Ok(Exit::Answered)
    }
}

/// The chance of a ship on each square, in reading order, when every legal board is as likely as any other.
/// Only an exact count will do: with enough boards, the error of a sample would itself pass for a departure.
fn uniform(rules: &Rules, control: Control) -> Result<Option<Vec<f64>>, Failure> {
    let position = Position::new(rules).map_err(|error| cannot_compare(&error))?;
    match odds(&position, &control) {
        Ok(found) => Ok(found.counts.map(|_| found.probabilities)),
        Err(OddsError::OutOfTime) => Ok(None),
        Err(error) => Err(cannot_compare(&error)),
    }
}

fn cannot_compare(cause: &dyn Display) -> Failure {
    Failure::Other(format!("cannot compare with uniform placement: {cause}"))
}

pub fn report<'a>(tally: &'a Tally, departures: Option<&[Departure]>) -> Report<'a> {
    let departure = |found: &Departure| DepartureReport {
        square: found.square.to_string(),
        count: found.count,
        expected: found.expected,
        p_value: found.p_value,
    };
    Report {
        squares: tally.squares().chunks(tally.grid().width() as usize).collect(),
        boards: tally.boards(),
        skipped: tally.skipped(),
        departures: departures.map(|departures| departures.iter().map(departure).collect()),
    }
}

/// Counts are exact, and shares are short enough for a drawing.
#[derive(Clone, Copy)]
enum Labels {
    Counts,
    Shares,
}

fn heat(tally: &Tally, departures: Option<&[Departure]>, labels: Labels) -> Heat {
    let most = tally.squares().iter().copied().fold(1, u64::max);
    let spot = |&count: &u64| {
        let label = match labels {
            Labels::Counts => count.to_string(),
            Labels::Shares => format!("{:.1}", 100.0 * count as f64 / tally.boards().max(1) as f64),
        };
        Spot { shade: count as f64 / most as f64, label, mark: None }
    };
    let mut spots: Vec<Spot> = tally.squares().iter().map(spot).collect();
    for Departure { square, count, expected, .. } in departures.unwrap_or_default() {
        let mark = if *count as f64 > *expected { Mark::More } else { Mark::Fewer };
        spots[(square.row * tally.grid().width() + square.column) as usize].mark = Some(mark);
    }

    let boards = counted(tally.boards(), "legal board");
    let mut caption = match labels {
        Labels::Counts => format!("boards with a ship on each square, of {boards}"),
        Labels::Shares => format!("% of {boards} with a ship on each square"),
    };
    if let Some(departures) = departures {
        let squares = counted(departures.len() as u64, "square");
        caption += &format!("\nunlike uniform placement, at the {:.0}% level: {squares}", 100.0 * LEVEL);
    }
    Heat { grid: tally.grid(), spots, caption }
}
