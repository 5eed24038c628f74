//! Players that are kept between requests, since one is slow to make its first shot under new rules.

use gridwise_ships::{Player, Rules, Strategy};
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The most that are kept.
const KEPT: usize = 4;

struct Idle {
    rules: Rules,
    strategy: Strategy,
    /// That of its last game.
    seed: u64,
    player: Box<dyn Player + Send>,
}

#[derive(Default)]
pub struct Engines(Mutex<VecDeque<Idle>>);

impl Engines {
    /// Lends a player that has begun the game with this seed.
    pub fn with<T>(&self, rules: &Rules, strategy: Strategy, seed: u64, work: impl FnOnce(&mut dyn Player) -> T) -> T {
        let found = {
            let mut idle = self.idle();
            idle.iter().position(|one| one.rules == *rules && one.strategy == strategy).and_then(|nth| idle.remove(nth))
        };
        let has_begun = found.as_ref().is_some_and(|found| found.seed == seed);
        let mut player = found.map_or_else(|| strategy.player(), |found| found.player);
        if !has_begun {
            player.begin(rules, seed);
        }
        let result = work(player.as_mut());
        let mut idle = self.idle();
        idle.push_front(Idle { rules: rules.clone(), strategy, seed, player });
        idle.truncate(KEPT);
        result
    }

    fn idle(&self) -> MutexGuard<'_, VecDeque<Idle>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
