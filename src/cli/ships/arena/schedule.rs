//! Which games are played, by whom, and on which thread.
//!
//! The games are cut into sittings. Each sitting has new players, who play its games in order and learn as they go.
//! Threads take whole sittings, so no result depends on how many there are.

use super::built_in::BuiltIn;
use super::entrant::{Entrant, Forfeit, Seat};
use super::outside::Outside;
use super::tally::Tally;
use crate::cli::ships::protocol;
use crate::say;
use gridwise_ships::{Board, Rules, Strategy};
use indicatif::ProgressBar;
use siphasher::sip::SipHasher;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

pub struct Schedule<'a> {
    pub rules: &'a Rules,
    pub entrants: &'a [Entrant],
    pub games: usize,
    /// One for each game, or in a match just one, which shows that the fleet fits.
    pub boards: &'a [Board],
    /// What built-in players are shown at the start of each sitting.
    pub lessons: &'a [Board],
    pub is_match: bool,
    pub sitting: usize,
    pub seed: u64,
    /// For one answer of an outside bot.
    pub time: Duration,
    pub stop: &'a AtomicBool,
}

impl Schedule<'_> {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub fn play(&self, threads: usize) -> Tally {
        let games = self.games;
        let bar = say::bar(games as u64, "{bar:30} {pos} of {len} games, {eta} left");
        let tally = Mutex::new(Tally::new(self.entrants.len(), self.rules.grid().squares().count()));
        let stalls: Vec<AtomicUsize> = self.entrants.iter().map(|_| AtomicUsize::new(0)).collect();
        let next = AtomicUsize::new(0);
        std::thread::scope(|scope| {
            for _ in 0..threads.min(games.div_ceil(self.sitting)) {
                scope.spawn(|| {
                    std::iter::repeat_with(|| next.fetch_add(self.sitting, Relaxed))
                        .take_while(|&first| first < games && !self.is_stopped())
                        .for_each(|first| self.sit(first..games.min(first + self.sitting), &stalls, &tally, &bar));
                });
            }
        });
        bar.finish_and_clear();
        tally.into_inner().expect("no thread has panicked")
    }

    fn sit(&self, games: Range<usize>, stalls: &[AtomicUsize], tally: &Mutex<Tally>, bar: &ProgressBar) {
        let tally = || tally.lock().expect("no thread has panicked");
        let mut seats: Vec<_> =
            self.entrants.iter().zip(stalls).map(|(entrant, stalls)| self.seat(entrant, stalls)).collect();
        for game in games {
            let results = if self.is_match { self.duel(game, &mut seats) } else { self.trial(game, &mut seats) };
            // A game that was cut short says nothing of its players.
            if self.is_stopped() {
                break;
            }
            tally().add(game, results);
            bar.inc(1);
        }
        for (player, seat) in seats.iter_mut().enumerate() {
            let cpu = seat.leave();
            tally().records[player].cpu += cpu;
        }
    }

    fn seat<'s>(&'s self, entrant: &'s Entrant, stalls: &'s AtomicUsize) -> Box<dyn Seat + 's> {
        match entrant {
            Entrant::BuiltIn(strategy) => Box::new(BuiltIn::new(*strategy, self)),
            Entrant::Command(command) => Box::new(Outside::new(command, stalls, self)),
        }
    }

    /// All shoot at one board, with one seed.
    fn trial(&self, game: usize, seats: &mut [Box<dyn Seat + '_>]) -> Vec<Result<usize, Forfeit>> {
        let results = seats.iter_mut().map(|seat| {
            seat.begin(self.seed_of(game, 0));
            seat.sink(&self.boards[game])
        });
        results.collect()
    }

    /// Neither side's shots bear on the other's, so each plays to its end, and the counts say who would have won.
    fn duel(&self, game: usize, seats: &mut [Box<dyn Seat + '_>]) -> Vec<Result<usize, Forfeit>> {
        let fleets = [0, 1].map(|side| {
            seats[side].begin(self.seed_of(game, side));
            seats[side].place()
        });
        let targets = [1, 0].map(|other| fleets[other].as_ref().map_or_else(|_| self.stand_in(game), Board::clone));
        let sides = seats.iter_mut().zip(fleets).zip(targets);
        sides.map(|((seat, fleet), target)| fleet.and_then(|_| seat.sink(&target))).collect()
    }

    /// The board that takes the place of a fleet that was not placed.
    fn stand_in(&self, game: usize) -> Board {
        let placed = protocol::place(&mut *Strategy::Random.player(), self.rules, self.seed_of(game, 2), self.stop);
        placed.unwrap_or_else(|_| self.boards[0].clone())
    }

    /// A keyed hash, which gives away neither the boards nor the other side's seed. It fits any language's `int`.
    fn seed_of(&self, game: usize, side: usize) -> u64 {
        SipHasher::new_with_keys(self.seed, side as u64).hash(&(game as u64).to_le_bytes()) >> 33
    }
}
