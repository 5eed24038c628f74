//! `gridwise fences generate`.

pub mod outlet;
mod series;

use super::batch::Deadline;
use super::convert::To;
use super::source;
use crate::booklet::{Paper, Title};
use crate::cli::{self, Common};
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::say;
use clap::Args;
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use gridwise_fences::{GenerateError, Level, Recipe, Symmetry};
use outlet::Outlet;
use series::{End, Series};
use std::path::PathBuf;
use std::time::Duration;

/// Make new puzzles, each with one solution
///
/// On a terminal it draws them. Into a pipe it writes only their links, one a line.
/// Ctrl-C keeps the puzzles that are made.
#[derive(Args)]
#[command(after_help = "Examples:\n  gridwise fences generate --size 10x10 --level hard\n  \
                        gridwise fences generate --size 7x7 --level easy --count 24 -o booklet.pdf")]
pub struct Generate {
    /// Columns and rows, from 3x3 to 100x100
    #[arg(long, value_name = "WxH", default_value = "10x10", value_parser = size)]
    size: (usize, usize),
    /// The level that `grade` gives each
    #[arg(long, default_value = "medium", ignore_case = true, value_parser = named(&Level::ALL, Level::name))]
    level: Level,
    /// How the clues are placed; alone, it means half-turn
    #[arg(long, default_value = "none", num_args = 0..=1, default_missing_value = "half-turn")]
    #[arg(value_name = "KIND", ignore_case = true, value_parser = named(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// How many puzzles, all different
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    count: usize,
    /// The same seed gives the same puzzles, on any number of threads [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    deadline: Deadline,
    /// The format to write [default: told from the name of -o, or else puzzlink]
    #[arg(long, value_name = "FORMAT")]
    to: Option<To>,
    /// Write to a file instead: a booklet to print (.pdf), a list (.txt, .json), or one puzzle (.svg, .png, .sav, ...)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the puzzles even into a pipe
    #[arg(long)]
    draw: bool,
    /// The booklet's heading [default: Slitherlink]
    #[arg(long, value_name = "TEXT")]
    title: Option<Title>,
    /// The booklet's paper [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let (least, most) = Recipe::SIDES.into_inner();
    let size =
        source::size(text).ok().filter(|&(width, height)| width.min(height) >= least && width.max(height) <= most);
    size.ok_or(format!("write a size as in 25x30, with sides from {least} to {most}"))
}

/// Reads one of a library's values by its name.
fn named<T: Copy + Send + Sync>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).map(move |text| {
        *all.iter().find(|&&value| name(value).eq_ignore_ascii_case(&text)).expect("it is a possible value")
    })
}

impl Generate {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let recipe = Recipe::new(self.size.0, self.size.1, self.level, self.symmetry);
        let recipe = recipe.map_err(|error| Failure::Other(error.to_string()))?;
        let mut outlet = Outlet::plan(self, common)?;
        let seed = super::seed_or_new(self.seed);
        // It lasts until the file is saved.
        let _watch = Watch::start();
        let (bar, mut made) = (say::bar(self.count as u64, "{spinner} {bar:30} {pos} of {len} made, {elapsed}"), 0);
        bar.enable_steady_tick(Duration::from_millis(100));
        let series = Series { recipe, seed, count: self.count, time: self.deadline.time, threads: common.threads() };
        let end = series.run(|new| {
            made += 1;
            bar.inc(1);
            outlet.take(new, &bar)
        });
        bar.finish_and_clear();
        outlet.finish()?;
        self.conclude(end, made, common)
    }

    fn conclude(&self, end: End, made: usize, common: &Common) -> Result<Exit, Failure> {
        let so_far = format!("after {made} of {}", self.count);
        let (kind, remedy) = match (self.size, self.level, self.symmetry) {
            ((width, height), level, Symmetry::None) => (format!("{level} {width}x{height} puzzle"), "a larger grid"),
            ((width, height), level, symmetry) => (
                format!("{level} {width}x{height} puzzle with {} symmetry", symmetry.name()),
                "a larger grid, or no symmetry",
            ),
        };
        let cause = match end {
            End::Complete => return Ok(Exit::Answered),
            End::Undelivered(failure) => return Err(failure),
            End::Interrupted if made > 0 => {
                say::note(format_args!("interrupted {so_far}"));
                return Ok(Exit::Answered);
            }
            End::Interrupted => "interrupted before a puzzle was made".to_owned(),
            End::Exhausted => format!("{so_far}, no other {kind} turns up; try {remedy}"),
            End::Failed(GenerateError::Stopped) => format!("--time ran out {so_far}"),
            End::Failed(error) => return Err(Failure::Other(format!("no {kind} turns up: {error}; try {remedy}"))),
        };
        Ok(cli::give_up(Failure::Other(cause), common))
    }
}
