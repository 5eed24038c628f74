//! Rounds of windows, each annealed in many copies, of which the best goes back on the board.
//!
//! The board is one legal loop at all times, and its score never falls.

use super::batch;
use super::board::Board;
use super::kernel::{Job, Kernel, LANES, Noise, Outcome};
use super::plan::{self, Plan};
use super::tour::Tour;
use super::window::Lattice;
use crate::Control;
use crate::control::Meter;
use crate::workers::Workers;
use fastrand::Rng;

/// The lanes tried for a window. The best is refused only if a neighbour has changed meanwhile.
const TRIES: usize = 3;

static NOISE: Noise = Noise::new();

pub struct Search {
    kernel: Kernel,
    workers: Workers,
    random: Rng,
    rounds: usize,
}

/// What stays the same through a round.
struct Round {
    lattice: Lattice,
    plan: Plan,
}

impl Search {
    pub fn new(control: &Control) -> Self {
        Self { kernel: control.kernel, workers: Workers::new(control), random: Rng::with_seed(control.seed), rounds: 0 }
    }

    /// Lays new windows over the board and anneals each once, unless the work ends or a bound is reached first.
    pub fn round(&mut self, board: &mut Board, bound: usize, meter: &mut Meter) {
        let colouring = board.colouring();
        let shape = plan::shape(colouring, meter, &mut self.random);
        let lattice = Lattice::random(colouring, shape, &mut self.random);
        let mut tour = Tour::trace(colouring, &lattice);
        meter.charge(plan::steps_to_trace(colouring));

        let mut windows = tour.windows(colouring, &lattice);
        if windows.is_empty() {
            return;
        }
        self.random.shuffle(&mut windows);

        let plan = Plan::new(board, shape, windows.len(), self.workers.count(), self.rounds, meter);
        let round = Round { lattice, plan };
        self.rounds += 1;
        for wave in 0..round.plan.waves {
            let batches = self.share(part(&windows, wave, round.plan.waves));
            let outcomes = self.anneal(&batches, &round, &tour, board, meter);
            // The results are taken in a fixed order, whichever thread ended first.
            for (&(windows, _), outcome) in batches.iter().zip(outcomes) {
                if let Some(outcome) = outcome {
                    take(&outcome, windows, &round.lattice, &mut tour, board);
                }
            }
            meter.charge(round.plan.steps_a_wave);
            meter.report(board.satisfied(), Some(board.colouring()));
            if board.satisfied() >= bound || meter.is_over() {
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
        round: &Round,
        tour: &Tour,
        board: &Board,
        meter: &Meter,
    ) -> Vec<Option<Outcome>> {
        let (kernel, Round { lattice, plan }) = (self.kernel, round);
        let is_over = || meter.is_over();
        self.workers.map(batches, |&(windows, seed)| {
            if is_over() {
                return None;
            }
            let mut random = Rng::with_seed(seed);
            let tour = tour.among(lattice.member_of(windows));
            let own_tour = |number: usize| tour.among(|other| other == number);
            let windows: Vec<_> = windows.iter().map(|&number| (lattice.window(number), own_tour(number))).collect();
            let sheet = batch::load(board, &windows, &mut random);
            kernel.anneal(&Job {
                sheet: &sheet,
                stages: &plan.stages,
                noise: &NOISE,
                seed: random.u64(..),
                copies: LANES / windows.len(),
                is_over: &is_over,
            })
        })
    }
}

/// The `nth` of so many even parts. None is empty: where items are few, parts share one.
fn part(items: &[usize], nth: usize, parts: usize) -> &[usize] {
    let first = items.len() * nth / parts;
    &items[first..(items.len() * (nth + 1) / parts).max(first + 1)]
}

/// Puts on the board, for each window of a batch, its best lane that scores no worse and leaves one loop.
///
/// Equal scores are taken too: they move the loop along a plateau, to where a gain may be.
fn take(outcome: &Outcome, windows: &[usize], lattice: &Lattice, tour: &mut Tour, board: &mut Board) {
    let mut batch_tour = tour.among(lattice.member_of(windows));
    for (nth, &number) in windows.iter().enumerate() {
        let window = lattice.window(number);
        let before = board.satisfied();
        for lane in batch::best_lanes(outcome, batch::lanes_of(nth, windows.len()), TRIES) {
            let flips = batch::flips(outcome, lane, board, window);
            board.flip(window, &flips);
            let is_worse = board.satisfied() < before;
            if !is_worse && batch_tour.rewire(number, |entry| window.follow(board.colouring(), entry)) {
                break;
            }
            board.flip(window, &flips);
            if is_worse {
                break;
            }
        }
    }
    tour.reorder_as(&batch_tour);
}
