//! A built-in player's seat. It is told just what `ships bot` would be, so the two play alike.

use super::entrant::{Forfeit, Seat};
use super::schedule::Schedule;
use crate::cli::ships::protocol;
use cpu_time::ThreadTime;
use gridwise_ships::{Board, Player, Strategy, referee_shots};
use std::time::Duration;

pub struct BuiltIn<'a> {
    schedule: &'a Schedule<'a>,
    player: Box<dyn Player>,
    seed: u64,
    cpu: Duration,
}

impl<'a> BuiltIn<'a> {
    pub fn new(strategy: Strategy, schedule: &'a Schedule<'a>) -> Self {
        let began = ThreadTime::now();
        let mut player = strategy.player();
        let cpu = began.elapsed();
        for board in schedule.lessons.iter().take_while(|_| !schedule.is_stopped()) {
            player.learn(schedule.rules, board);
        }
        Self { schedule, player, seed: 0, cpu }
    }

    fn timed<T>(&mut self, work: impl FnOnce(&mut dyn Player, &Schedule) -> T) -> T {
        let began = ThreadTime::now();
        let result = work(self.player.as_mut(), self.schedule);
        self.cpu += began.elapsed();
        result
    }
}

impl Seat for BuiltIn<'_> {
    fn begin(&mut self, seed: u64) {
        self.seed = seed;
        self.timed(|player, schedule| player.begin(schedule.rules, seed));
    }

    fn place(&mut self) -> Result<Board, Forfeit> {
        let seed = self.seed;
        self.timed(|player, schedule| protocol::place(player, schedule.rules, seed, schedule.stop))
            .map_err(|error| Forfeit::For(format!("placed no fleet: {error}")))
    }

    fn sink(&mut self, board: &Board) -> Result<usize, Forfeit> {
        self.timed(|player, schedule| {
            let position = referee_shots(board, schedule.rules, |position| {
                if schedule.is_stopped() { Err(Forfeit::Withdrawn) } else { Ok(player.shoot(position, &[])) }
            })?;
            player.learn(schedule.rules, board);
            Ok(position.shots().len())
        })
    }

    fn leave(&mut self) -> Duration {
        self.cpu
    }
}
