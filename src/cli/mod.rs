//! The flags that every verb takes, and the choice of game.

pub mod fences;
mod outside;
mod serve;
pub mod ships;

use crate::failure::{Exit, Failure};
use crate::say;
use clap::{Args, Parser, Subcommand, builder::RangedU64ValueParser};
use gridwise_fences::Control;
use std::time::Duration;

/// An engine for Slitherlink and Battleship.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "Example:\n  gridwise fences random --seed 5 | gridwise fences optimize --time 1s"
)]
pub struct Cli {
    #[command(subcommand)]
    game: Game,
    #[command(flatten)]
    common: Common,
}

#[derive(Subcommand)]
enum Game {
    /// Slitherlink: one closed loop, with as many sides round each cell as its clue says
    #[command(subcommand)]
    Fences(fences::Verb),
    /// Battleship: recorded boards, a referee, and odds
    #[command(subcommand)]
    Ships(ships::Verb),
    Serve(serve::Serve),
}

#[derive(Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Common {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// Threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=Control::MAX_THREADS as u64))]
    threads: Option<usize>,
}

impl Cli {
    pub fn run(self) -> Result<Exit, Failure> {
        match self.game {
            Game::Fences(verb) => verb.run(&self.common),
            Game::Ships(verb) => verb.run(&self.common),
            Game::Serve(verb) => verb.run(&self.common),
        }
    }
}

impl Common {
    fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }
}

/// Reports bad input, and in JSON puts the error in the place of the result.
fn reject(failure: &Failure, common: &Common) -> Exit {
    if common.json {
        // The exit code is already the worst, whatever has become of the output.
        let _ = say::json(&failure.to_json());
    }
    failure.report()
}

/// Reports that the work ended with no answer.
fn give_up(cause: Failure, common: &Common) -> Exit {
    reject(&cause, common);
    Exit::CheckFailed
}

/// A size in bytes.
fn memory(text: &str) -> Result<usize, String> {
    let bytes = parse_size::parse_size(text).map_err(|error| format!("{error}; write a size as in 2GiB or 500MB"))?;
    Ok(usize::try_from(bytes).unwrap_or(usize::MAX))
}

pub fn duration(text: &str) -> Result<Duration, String> {
    humantime::parse_duration(text).map_err(|error| format!("{error}; write a time as in 10s, 1.5s or 500ms"))
}
