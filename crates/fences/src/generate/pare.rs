//! Takes away the clues that a level's techniques can do without.
//!
//! Solving from the start for each clue would repeat nearly all of the work each time. So the clues on trial are
//! halved: with one half written in and followed up, the other is pared in the same way, and then they change places.
//! Each trial starts where the reasoning stuck without a few clues close together, and has only that hole to fill.
//! The result is the same as that of trying them one by one.

use super::recipe::{Cell, Recipe};
use crate::explain::board::Outcome;
use crate::explain::clock::{Clock, Stopped};
use crate::explain::engine::Engine;
use crate::{Level, Loop};

/// The clues are tried in so many sweeps of the grid, each of a random share of them. Fewer are quicker, but a clue
/// that is tried early goes more often, so that one sweep would leave bare patches.
const ROUNDS: usize = 4;

/// Each clue here stands for its images too.
pub struct Parer<'a> {
    recipe: &'a Recipe,
    solution: &'a Loop,
    engine: Engine,
}

impl<'a> Parer<'a> {
    pub fn new(recipe: &'a Recipe, solution: &'a Loop) -> Self {
        let mut engine = Engine::blank(recipe.width, recipe.height);
        engine.aim_at(solution);
        Self { recipe, solution, engine }
    }

    /// Tries the first so many clues, and takes away those that can go. All of the clues together must be enough.
    pub fn thin(
        &mut self,
        clues: &mut Vec<Cell>,
        trials: usize,
        level: Level,
        clock: &mut Clock,
    ) -> Result<(), Stopped> {
        for round in 0..ROUNDS {
            let mut on_trial: Vec<Cell> = clues.drain(..(trials + round) / ROUNDS).collect();
            on_trial.sort_by_cached_key(|&cell| curve(cell));
            let needed = self.needed(clues, &on_trial, level, clock)?;
            clues.extend(needed);
        }
        Ok(())
    }

    /// Those of the clues on trial that are needed beside the fixed ones, when they are tried in order.
    pub fn needed(
        &mut self,
        fixed: &[Cell],
        on_trial: &[Cell],
        level: Level,
        clock: &mut Clock,
    ) -> Result<Vec<Cell>, Stopped> {
        let start = self.engine.checkpoint();
        let needed = if on_trial.is_empty() || self.finishes_with(fixed, level, clock)? {
            Vec::new()
        } else if on_trial.len() == 1 {
            on_trial.to_vec()
        } else {
            let (first, second) = on_trial.split_at(on_trial.len() / 2);
            let mut needed = self.needed(second, first, level, clock)?;
            needed.extend(self.needed(&needed, second, level, clock)?);
            needed
        };
        self.engine.undo(start);
        Ok(needed)
    }

    pub fn are_enough(&mut self, clues: &[Cell], level: Level, clock: &mut Clock) -> Result<bool, Stopped> {
        let start = self.engine.checkpoint();
        let are_enough = self.finishes_with(clues, level, clock)?;
        self.engine.undo(start);
        Ok(are_enough)
    }

    fn finishes_with(&mut self, clues: &[Cell], level: Level, clock: &mut Clock) -> Result<bool, Stopped> {
        for (row, column) in clues.iter().flat_map(|&cell| self.recipe.images(cell)) {
            self.engine.add_clue(row, column, self.solution.sides(row, column));
        }
        Ok(self.engine.settle(level, clock)? == Outcome::Finished)
    }
}

/// A cell's place along a Z-shaped curve, on which each run of cells is close together.
fn curve((row, column): Cell) -> usize {
    (0..8).map(|bit| (row >> bit & 1) << (2 * bit + 1) | (column >> bit & 1) << (2 * bit)).sum()
}
