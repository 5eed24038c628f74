//! Different puzzles, made side by side and delivered in an order that depends only on the seed.

use crate::cli::fences::pipeline::{Pipeline, Turn};
use crate::failure::Failure;
use crate::interrupt::Watch;
use fastrand::Rng;
use gridwise_fences::{Control, GenerateError, Generated, Recipe, generate};
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

/// After so many old puzzles in a row, a small grid is taken to have no more.
const REPEATS: usize = 200;

pub struct Series {
    pub recipe: Recipe,
    pub seed: u64,
    pub count: usize,
    /// For each puzzle.
    pub time: Duration,
    pub threads: usize,
}

pub enum End {
    Complete,
    Interrupted,
    /// Only repeats are left.
    Exhausted,
    Failed(GenerateError),
    Undelivered(Failure),
}

impl Series {
    pub fn run(&self, mut deliver: impl FnMut(Generated) -> Result<(), Failure>) -> End {
        let (watch, hasher) = (Watch::start(), BuildHasherDefault::<DefaultHasher>::new());
        let (mut seen, mut repeats, mut seed) = (HashSet::new(), 0, self.seed);
        let make =
            |seed: u64, turn: Turn| generate(&self.recipe, &Control::time(self.time).seed(seed).cancel_on(turn.stop));
        // Each round makes up for the repeats of the last.
        while seen.len() < self.count {
            if watch.was_pressed() {
                return End::Interrupted;
            }
            let seeds = std::iter::successors(Some(seed), |&seed| Some(after(seed))).take(self.count - seen.len());
            let take = |result: Result<Generated, GenerateError>| {
                seed = after(seed);
                match result {
                    Ok(made) if seen.insert(hasher.hash_one(&made.puzzle)) => {
                        repeats = 0;
                        deliver(made).map_or_else(|failure| Break(End::Undelivered(failure)), Continue)
                    }
                    Ok(_) => {
                        repeats += 1;
                        if repeats < REPEATS { Continue(()) } else { Break(End::Exhausted) }
                    }
                    // Those after it may have been finished.
                    Err(GenerateError::Stopped) if watch.was_pressed() => Continue(()),
                    Err(error) => Break(End::Failed(error)),
                }
            };
            let pipeline = Pipeline { workers: self.threads, weight: |_| Recipe::SIDES.end().pow(2) };
            if let Break(end) = pipeline.run(move || seeds, make, take) {
                return end;
            }
        }
        End::Complete
    }
}

/// The next puzzle's seed. It is not the next number, or else nearby seeds would give the same puzzles.
fn after(seed: u64) -> u64 {
    Rng::with_seed(seed).u64(..)
}
