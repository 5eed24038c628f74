//! An outside bot's seat: the referee's end of the protocol, and what follows a forfeit.

use super::answer;
use super::entrant::{Forfeit, Seat};
use super::link::Link;
use super::schedule::Schedule;
use crate::cli::ships::protocol;
use gridwise_ships::{Board, Position, referee_shots};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// After this many forfeits in a row, a bot is withdrawn from the rest of its sitting.
const MOST_IN_A_ROW: usize = 5;

/// After this many forfeits that each kept the arena waiting, it is withdrawn from the whole run.
const MOST_STALLS: usize = 3;
const STALL: Duration = Duration::from_secs(1);

/// How long a bot has to exit when its input ends.
const GRACE: Duration = Duration::from_secs(1);

pub struct Outside<'a> {
    schedule: &'a Schedule<'a>,
    command: &'a str,
    /// It is started when there is something to ask, and again after a forfeit.
    link: Option<Link<'a>>,
    /// The seed of a game that it has not been told of yet.
    new_game: Option<u64>,
    last_wait: Duration,
    in_a_row: usize,
    /// All its sittings share this.
    stalls: &'a AtomicUsize,
    cpu: Duration,
}

impl<'a> Outside<'a> {
    pub fn new(command: &'a str, stalls: &'a AtomicUsize, schedule: &'a Schedule<'a>) -> Self {
        let zero = Duration::ZERO;
        Self { schedule, command, link: None, new_game: None, last_wait: zero, in_a_row: 0, stalls, cpu: zero }
    }

    fn ask(&mut self, question: &str) -> Result<String, Forfeit> {
        let Schedule { rules, time, stop, .. } = *self.schedule;
        let is_out = self.in_a_row >= MOST_IN_A_ROW || self.stalls.load(Relaxed) >= MOST_STALLS;
        if self.schedule.is_stopped() || (is_out && self.new_game.is_some()) {
            return Err(Forfeit::Withdrawn);
        }
        let link = self.link.take().map_or_else(|| Link::open(self.command), Ok);
        let link = self.link.insert(link.map_err(|error| Forfeit::For(format!("could not start: {error}")))?);
        let lines = match self.new_game.take() {
            Some(seed) => {
                link.begin_game();
                format!("{}\n{question}\n", protocol::game_line(rules, seed))
            }
            None => format!("{question}\n"),
        };
        let began = Instant::now();
        let answer = link.ask(lines, time, stop);
        self.last_wait = began.elapsed();
        answer.map_err(Forfeit::For)
    }

    fn shoot_out(&mut self, board: &Board) -> Result<usize, Forfeit> {
        let reply = |position: &Position| position.shots().last().map_or(String::new(), |shot| format!("{}\n", shot.1));
        let position = referee_shots(board, self.schedule.rules, |position| {
            answer::square(&self.ask(&(reply(position) + "shoot"))?).map_err(Forfeit::For)
        })?;
        let link = self.link.as_ref().expect("it has just answered");
        link.tell(format!("{}end {board}\n", reply(&position))).map_err(Forfeit::For)?;
        self.in_a_row = 0;
        Ok(position.shots().len())
    }

    /// Nothing is known of the state of a bot that has failed, so the next game has a new one.
    fn dismiss(&mut self, forfeit: &Forfeit) {
        if matches!(forfeit, Forfeit::For(_)) {
            self.in_a_row += 1;
            self.stalls.fetch_add(usize::from(self.last_wait >= STALL.min(self.schedule.time)), Relaxed);
            self.close(Duration::ZERO);
        }
    }

    fn close(&mut self, grace: Duration) {
        self.cpu += self.link.take().map_or(Duration::ZERO, |link| link.close(grace, self.schedule.stop));
    }
}

impl Seat for Outside<'_> {
    fn begin(&mut self, seed: u64) {
        (self.new_game, self.last_wait) = (Some(seed), Duration::ZERO);
    }

    fn place(&mut self) -> Result<Board, Forfeit> {
        let placed = self.ask("place").and_then(|line| answer::board(&line, self.schedule.rules).map_err(Forfeit::For));
        placed.inspect_err(|forfeit| self.dismiss(forfeit))
    }

    fn sink(&mut self, board: &Board) -> Result<usize, Forfeit> {
        self.shoot_out(board).inspect_err(|forfeit| self.dismiss(forfeit))
    }

    fn leave(&mut self) -> Duration {
        self.close(GRACE);
        self.cpu
    }
}
