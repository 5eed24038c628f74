//! When the exact solver gets a turn beside the annealer.

use crate::control::Meter;
use crate::solve::Prover;
use crate::{Loop, Puzzle};

/// A proof is in reach while no more clues than this are known to break, or lie between those and the loop.
const FEW: usize = 10;

/// The solver gets its share of this many steps before they are spent, so that an easy puzzle is soon solved.
const ADVANCE: f64 = 20_000.0;

/// It takes this many steps of that at once, and then this share of the work, so that a good loop also comes soon.
const OPENING: f64 = 300.0;
const PACE: f64 = 0.5;

/// The most steps of a turn, which keeps progress reports coming.
const TURN: u64 = 10_000;

/// The shares of the budget that go to the solver.
#[derive(Clone, Copy)]
pub struct Shares {
    pub in_reach: f64,
    /// All that it can do then is tighten the bound.
    pub out_of_reach: f64,
}

/// The solver, with an account of its steps.
pub struct Proof<'a> {
    pub prover: Prover<'a>,
    shares: Shares,
    spent: u64,
}

impl<'a> Proof<'a> {
    pub fn new(puzzle: &'a Puzzle, shares: Shares) -> Self {
        Self { prover: Prover::new(puzzle), shares, spent: 0 }
    }

    /// The steps that are due to the solver, if any, when the best loop breaks so many clues.
    ///
    /// If the method for narrow grids is to come, at a known cost, the solver only tries to be much quicker.
    pub(super) fn turn(&self, broken: usize, narrow: Option<f64>, meter: &Meter) -> Option<u64> {
        let fewest = self.prover.fewest();
        let is_in_reach = fewest.min(broken - fewest) <= FEW;
        let share = if is_in_reach { self.shares.in_reach } else { self.shares.out_of_reach };
        let least = self.prover.least_steps()?;
        let earned = share * (meter.steps() as f64 + ADVANCE).min(meter.steps_in_all());
        let earned = earned.min(OPENING + share.max(PACE) * meter.steps() as f64);
        let due = (narrow.map_or(earned, |cost| earned.min(cost / 4.0)) as u64).saturating_sub(self.spent);
        (due > 0 && due >= least).then_some(due.min(TURN))
    }

    /// Takes a turn. A loop that it gives is the best.
    pub(super) fn advance(&mut self, steps: u64, meter: &mut Meter) -> Option<Loop> {
        let before = meter.steps();
        let found = self.prover.advance(meter, steps);
        if meter.steps() / TURN > before / TURN {
            meter.report(0, None);
        }
        self.spent += meter.steps() - before;
        found
    }
}
