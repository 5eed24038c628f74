//! `gridwise ships arena`.

mod answer;
mod built_in;
mod entrant;
mod link;
mod outside;
mod report;
mod schedule;
mod table;
mod tally;

use super::budget::Budget;
use super::learn::{self, MOST_BOARDS};
use super::rules::RuleFlags;
use crate::cli::{self, Common};
use crate::draw::Lengths;
use crate::failure::{Exit, Failure};
use crate::interrupt::Watch;
use crate::output::Output;
use crate::words::counted;
use crate::{input, say};
use clap::builder::RangedU64ValueParser;
use entrant::Entrant;
use gridwise_ships::{Board, Position, RandomError, Rules, Strategy, random_boards};
use report::Report;
use schedule::Schedule;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

const GAMES: usize = 1000;

/// By default a run is cut into this many sittings, so that it can keep as many cores busy, ...
const SITTINGS: usize = 16;
/// ... though none is so short that starting up outweighs it, or that an opponent's habits cannot be learned, ...
const SHORTEST_SITTING: usize = 25;
const SHORTEST_WITH_AN_OPPONENT: usize = 200;
/// ... and a long run has more.
const LONGEST_SITTING: usize = 1000;

/// The time for drawing the boards, which matters only to a crowded fleet: this, and more for each.
const DRAWING: Duration = Duration::from_secs(60);
const DRAWING_EACH: Duration = Duration::from_millis(1);

/// Compare players on the same boards, or in a match
///
/// A bot that crashes, hangs, floods its output or moves illegally forfeits that game, which counts
/// as a shot at every square. Ctrl-C gives the results so far.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  gridwise ships arena --games 500 --player density --player 'python3 examples/bot.py'"
)]
pub struct Arena {
    /// How many games each player plays [default: 1000, or all of --boards]
    #[arg(long, value_name = "N", value_parser = games())]
    games: Option<usize>,
    /// random, hunter, density, greedy, strongest, or a shell command that runs a bot; may be repeated [default: strongest]
    #[arg(long, value_name = "NAME|CMD")]
    player: Vec<Entrant>,
    /// Have two players place their fleets and shoot at each other's; one alone meets the strongest
    #[arg(long = "match", conflicts_with = "boards", requires = "player")]
    is_match: bool,
    /// Play on these recorded boards, in order, instead of uniform ones
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    /// First show the built-in players these boards of their opponent's
    #[arg(long, value_name = "FILE")]
    learn: Option<PathBuf>,
    /// The games in a row that a player plays and learns from before it starts afresh [default: by --games]
    #[arg(long, value_name = "N", value_parser = games())]
    sitting: Option<usize>,
    /// Wall time that an outside bot has for one answer
    #[arg(long, default_value = "5s", value_parser = cli::duration)]
    time: Duration,
    #[command(flatten)]
    budget: Budget,
    /// Also write the plot (.svg, .png), or what a pipe would get (.txt, .json)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleFlags,
}

fn games() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MOST_BOARDS as u64)
}

impl Arena {
    pub(super) fn run(&self, common: &Common) -> Result<Exit, Failure> {
        let (rules, entrants, seed) = (self.rules.rules()?, self.entrants()?, self.budget.seed());
        Position::new(&rules).map_err(|error| Failure::Other(error.to_string()))?;
        let files: Vec<&Path> = self.boards.iter().chain(&self.learn).map(PathBuf::as_path).collect();
        if files.len() > 1 && files.iter().all(|path| input::is_standard(path)) {
            return Err(Failure::Other("--boards and --learn cannot both read standard input".to_owned()));
        }
        let output = self.output.as_ref().map(|path| Output::plan(path, &files)).transpose()?;
        let read = |path: &PathBuf| learn::boards(input::open(path)?, &rules);
        let lessons = self.learn.as_ref().map(read).transpose()?.unwrap_or_default();
        let recorded = self.boards.as_ref().map(|path| self.first_boards(read(path)?)).transpose()?;

        let watch = Watch::start();
        let boards = match recorded.map_or_else(|| self.draw(&rules, seed, watch.flag()), Ok) {
            Ok(boards) => boards,
            Err(error @ RandomError::CannotFit) => return Err(Failure::Other(error.to_string())),
            Err(_) if watch.was_pressed() => return Ok(stopped_early(common)),
            Err(error) => return Ok(cli::give_up(Failure::Other(format!("no boards were drawn: {error}")), common)),
        };
        let games = if self.is_match { self.games.unwrap_or(GAMES) } else { boards.len() };
        let schedule = Schedule {
            games,
            rules: &rules,
            entrants: &entrants,
            boards: &boards,
            lessons: &lessons,
            is_match: self.is_match,
            sitting: self.sitting.unwrap_or_else(|| self.usual_sitting(games)),
            seed,
            time: self.time,
            stop: watch.flag(),
        };
        let tally = schedule.play(common.threads());
        if tally.games == 0 {
            return Ok(stopped_early(common));
        }
        if tally.games < games as u64 {
            say::note(format_args!("interrupted after {} of {games} games", tally.games));
        }
        let reports = Report::of_each(&entrants, &tally, self.is_match, seed);
        let caption = table::caption(&rules, &self.setting(tally.games), seed);
        answer(&reports, &table::plot(&reports, caption), output, common)?;
        Ok(Exit::Answered)
    }

    fn entrants(&self) -> Result<Vec<Entrant>, Failure> {
        let mut entrants = self.player.clone();
        if entrants.len() < 1 + usize::from(self.is_match) {
            entrants.push(Entrant::BuiltIn(Strategy::default()));
        }
        if self.is_match && entrants.len() > 2 {
            return Err(Failure::Other(format!("a match is for two players, not {}", entrants.len())));
        }
        if entrants.len() > table::MOST_PLAYERS {
            return Err(Failure::Other(format!("that is past the limit of {} players", table::MOST_PLAYERS)));
        }
        Ok(entrants)
    }

    /// No board is played twice: a player could remember it, and the standard errors would be too small.
    fn first_boards(&self, mut boards: Vec<Board>) -> Result<Vec<Board>, Failure> {
        let games = self.games.unwrap_or(boards.len());
        if games > boards.len() {
            let boards = counted(boards.len() as u64, "legal board");
            return Err(Failure::Other(format!("--games is {games}, but --boards has only {boards}")));
        }
        boards.truncate(games);
        Ok(boards)
    }

    fn draw(&self, rules: &Rules, seed: u64, stop: &AtomicBool) -> Result<Vec<Board>, RandomError> {
        if self.is_match {
            return super::protocol::place(&mut *Strategy::Random.player(), rules, seed, stop).map(|board| vec![board]);
        }
        let games = self.games.unwrap_or(GAMES);
        let control = self.budget.control(DRAWING + DRAWING_EACH * games as u32).seed(seed).cancel_on(stop);
        random_boards(rules, &control).take(games).collect()
    }

    /// It does not depend on the threads, so that results do not.
    fn usual_sitting(&self, games: usize) -> usize {
        let has_an_opponent = self.is_match || self.boards.is_some();
        let shortest = if has_an_opponent { SHORTEST_WITH_AN_OPPONENT } else { SHORTEST_SITTING };
        games.div_ceil(SITTINGS).clamp(shortest, LONGEST_SITTING)
    }

    fn setting(&self, games: u64) -> String {
        let games = counted(games, "game");
        match (self.is_match, &self.boards) {
            (true, _) => format!("a match of {games}"),
            (_, Some(_)) => format!("{games} on recorded boards"),
            _ => format!("{games} on uniform boards"),
        }
    }
}

fn stopped_early(common: &Common) -> Exit {
    cli::give_up(Failure::Other("stopped before any game was over".to_owned()), common)
}

fn answer(reports: &[Report], plot: &Lengths, output: Option<Output>, common: &Common) -> Result<(), Failure> {
    let text = |columns| format!("{}\n\n{}\n\n{}", plot.caption, table::standings(reports), plot.text(columns));
    cli::conclude(output, &plot.figure(), &text(None), &text(say::columns()), reports, common)
}
