//! The course of a search: relaxed rounds, in which there may be several long loops, and then rounds with one.
//!
//! A change inside a window must join its ports in a way that suits the whole loop. Without that demand the large
//! features settle sooner and better, and the few loops that result can each be joined wherever it costs least.

use super::board::Board;
use super::join::joined;
use super::plan::{self, RELAXED};
use super::round::{Annealer, Loops};
use crate::Control;
use crate::control::Meter;
use std::cmp::Reverse;

/// A join takes about this many times as long as tracing the loop.
const TRACES_A_JOIN: u64 = 6;

/// A budget of fewer joins than this has no relaxed rounds.
const FEWEST_JOINS: f64 = 20.0;

/// The work between two joins, in joins. They only keep a good legal loop at hand.
const JOINS_APART: u64 = 100;

/// A race drops its worse half after so many rounds, or this share of the budget if that is sooner.
const HEAT_ROUNDS: usize = 48;
const HEAT_SHARE: f64 = 0.07;

pub struct Search {
    annealer: Annealer,
    /// The boards of the relaxed rounds, until those end. Several of them race, by successive halving.
    relaxed: Vec<Board>,
    halvings: usize,
    steps_a_join: u64,
    next_join: u64,
}

impl Search {
    pub fn new(mut starts: Vec<Board>, control: &Control, meter: &Meter) -> Self {
        let steps_a_join = TRACES_A_JOIN * plan::steps_to_trace(starts[0].colouring());
        if meter.steps_left() < FEWEST_JOINS * steps_a_join as f64 {
            starts.clear();
        }
        Self { annealer: Annealer::new(control), relaxed: starts, halvings: 0, steps_a_join, next_join: 0 }
    }

    /// Takes one round. `best` is one loop at all times, and its score never falls.
    pub fn round(&mut self, best: &mut Board, bound: usize, meter: &mut Meter) {
        if self.relaxed.is_empty() {
            return self.annealer.round(best, Loops::One, meter, |best, meter| {
                meter.report(best.satisfied(), Some(best.colouring()));
                best.satisfied() < bound && !meter.is_over()
            });
        }
        let turn = self.annealer.rounds % self.relaxed.len();
        let goes_on = |board: &Board, meter: &Meter| board.satisfied() < bound && meter.spent() < RELAXED;
        self.annealer.round(&mut self.relaxed[turn], Loops::Relaxed, meter, |board, meter| {
            meter.report(best.satisfied(), Some(best.colouring()));
            goes_on(board, meter) && !meter.is_over()
        });
        if !goes_on(&self.relaxed[turn], meter) {
            self.join_into(best, meter);
            self.relaxed.clear();
        } else if meter.steps() >= self.next_join {
            self.join_into(best, meter);
        }
        self.halve_if_due(meter);
    }

    /// Makes one loop of the best relaxed board, if there is one, and keeps it if it is no worse.
    pub fn join_into(&mut self, best: &mut Board, meter: &mut Meter) {
        let leader = self.relaxed.iter().max_by_key(|board| board.satisfied());
        if let Some(leader) = leader.filter(|leader| leader.satisfied() > best.satisfied()) {
            if let Some(board) = joined(leader.clone()).filter(|board| board.satisfied() >= best.satisfied()) {
                *best = board;
            }
            meter.charge(self.steps_a_join);
            self.next_join = meter.steps() + JOINS_APART * self.steps_a_join;
        }
    }

    fn halve_if_due(&mut self, meter: &Meter) {
        let heats = self.halvings + 1;
        let is_due = self.annealer.rounds >= heats * HEAT_ROUNDS || meter.spent() >= heats as f64 * HEAT_SHARE;
        if is_due && self.relaxed.len() > 1 {
            self.relaxed.sort_by_cached_key(|board| Reverse(joined(board.clone()).map(|board| board.satisfied())));
            self.relaxed.truncate(self.relaxed.len().div_ceil(2));
            self.halvings = heats;
        }
    }
}
