//! A round of large neighbourhood search: windows are annealed in many copies, and the best go back on the board.

use super::batch;
use super::board::Board;
use super::kernel::{Job, Kernel, Outcome, Stage};
use super::plan::{self, Effort, Plan};
use super::tour::Tour;
use super::window::{Ends, Lattice};
use crate::Control;
use crate::control::Meter;
use crate::workers::Workers;
use fastrand::Rng;

/// The lanes tried for a window. The best is refused only if a neighbour has changed meanwhile.
const TRIES: usize = 3;

/// What carries out the rounds of a search.
pub struct Annealer {
    kernel: Kernel,
    workers: Workers,
    random: Rng,
    pub rounds: usize,
}

/// Whether a round keeps to one loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loops {
    One,
    /// Any number of long ones.
    Relaxed,
}

impl Annealer {
    pub fn new(control: &Control) -> Self {
        Self { kernel: control.kernel, workers: Workers::new(control), random: Rng::with_seed(control.seed), rounds: 0 }
    }

    /// Lays new windows over the board and anneals each once, in waves, for as long as `goes_on` says so after each.
    pub fn round(
        &mut self,
        board: &mut Board,
        loops: Loops,
        meter: &mut Meter,
        mut goes_on: impl FnMut(&Board, &mut Meter) -> bool,
    ) {
        let colouring = board.colouring();
        let effort = Effort::new(colouring, self.workers.count(), meter);
        let shape = effort.shape(colouring, meter, &mut self.random);
        let lattice = Lattice::random(colouring, shape, &mut self.random);
        let mut rule = match loops {
            Loops::One => Rule::Tour(Tour::trace(colouring, &lattice)),
            Loops::Relaxed => {
                Rule::Relaxed { long_stretch: effort.long_stretch(), temperature: effort.window_temperature(meter) }
            }
        };
        meter.charge(plan::steps_to_trace(colouring));

        let mut windows = lattice.on_the_border(colouring);
        if windows.is_empty() {
            return;
        }
        self.random.shuffle(&mut windows);

        let plan = Plan::new(board, shape, windows.len(), self.workers.count(), self.rounds, meter);
        self.rounds += 1;
        for wave in 0..plan.waves {
            let batches = self.share(part(&windows, wave, plan.waves));
            let outcomes = self.anneal(&batches, &lattice, &plan.stages, &rule, board, meter);
            // The results are taken in a fixed order, whichever thread ended first.
            for (&(windows, _), outcome) in batches.iter().zip(outcomes) {
                if let Some(outcome) = outcome {
                    rule.take(&outcome, windows, &lattice, board, &mut self.random);
                }
            }
            meter.charge(plan.steps_a_wave);
            if !goes_on(board, meter) {
                return;
            }
        }
    }

    /// A batch of windows for each worker, with its seed.
    fn share<'a>(&mut self, windows: &'a [usize]) -> Vec<(&'a [usize], u64)> {
        let workers = self.workers.count();
        (0..workers).map(|worker| (part(windows, worker, workers), self.random.u64(..))).collect()
    }

    fn anneal(
        &self,
        batches: &[(&[usize], u64)],
        lattice: &Lattice,
        stages: &[Stage],
        rule: &Rule,
        board: &Board,
        meter: &Meter,
    ) -> Vec<Option<Outcome>> {
        let kernel = self.kernel;
        let is_over = || meter.is_over();
        self.workers.map(batches, |&(windows, seed)| {
            if is_over() {
                return None;
            }
            let mut random = Rng::with_seed(seed);
            let stretches = rule.stretches(windows, lattice, board);
            let windows: Vec<_> = windows.iter().map(|&number| lattice.window(number)).zip(stretches).collect();
            let sheet = batch::load(board, &windows, &mut random);
            kernel.anneal(&Job { sheet: &sheet, stages, resamples: true, seed: random.u64(..), is_over: &is_over })
        })
    }
}

/// The `nth` of so many even parts. None is empty: where items are few, parts share one.
fn part(items: &[usize], nth: usize, parts: usize) -> &[usize] {
    let first = items.len() * nth / parts;
    &items[first..(items.len() * (nth + 1) / parts).max(first + 1)]
}

/// What a round asks of the new colours of a window.
enum Rule {
    /// They leave one loop, and score no worse. Equal scores move the loop along a plateau, to where a gain may be.
    Tour(Tour),
    /// They leave no short loop, and pass the Metropolis test.
    Relaxed { long_stretch: usize, temperature: f64 },
}

impl Rule {
    /// For each window, the stretches outside it that its anneal must take account of.
    fn stretches(&self, windows: &[usize], lattice: &Lattice, board: &Board) -> Vec<Vec<Ends>> {
        match *self {
            Self::Tour(ref tour) => tour.round_each(windows, lattice),
            Self::Relaxed { long_stretch, .. } => windows
                .iter()
                .map(|&number| lattice.window(number).short_stretches(board.colouring(), long_stretch))
                .collect(),
        }
    }

    /// Puts on the board, for each window of a batch, its best lane that keeps the rule.
    fn take(&mut self, outcome: &Outcome, windows: &[usize], lattice: &Lattice, board: &mut Board, random: &mut Rng) {
        let (mut batch_tour, temperature) = match self {
            Self::Tour(tour) => (Some(tour.among(lattice.member_of(windows))), 0.0),
            Self::Relaxed { temperature, .. } => (None, *temperature),
        };
        for (nth, &number) in windows.iter().enumerate() {
            let window = lattice.window(number);
            let allowance = (-temperature * (1.0 - random.f64()).ln()) as usize;
            let least = board.satisfied().saturating_sub(allowance);
            for lane in outcome.ranked(batch::bits_of(nth, windows.len())).take(TRIES) {
                let undo = board.paint(window, batch::colours(outcome, lane, window.shape));
                let is_too_bad = board.satisfied() < least;
                let exit_after = |entry| window.follow(board.colouring(), entry);
                if !is_too_bad && batch_tour.as_mut().is_none_or(|tour| tour.rewire(number, exit_after)) {
                    break;
                }
                board.undo(undo);
                if is_too_bad {
                    break;
                }
            }
        }
        if let (Self::Tour(tour), Some(batch_tour)) = (self, batch_tour) {
            tour.reorder_as(&batch_tour);
        }
    }
}
