//! The search: guess, propagate, and learn a clause from each conflict.
//!
//! Assumptions all share level 1. Every learned clause holds whatever is assumed, so it outlives them.

use super::clauses::GIVEN;
use super::layout::{Kind, Layout};
use super::learn::Learner;
use super::literal::{Literal, Variable};
use super::lookout::{Lookout, Sight};
use super::restarts::Restarts;
use super::state::State;
use super::trail::{Conflict, Reason};
use crate::colouring::{Colouring, Step};
use crate::control::Meter;
use crate::{Edge, Loop, Puzzle};

/// The work that takes about as long as a step of the annealer.
const WORK_A_STEP: u64 = 200;

/// The steps between looks at the clock and the memory. More saves little, and overruns a deadline further.
const STEPS_A_LOOK: u64 = 16;

/// How a search ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This loop meets every constraint.
    Found(Loop),
    /// No loop does.
    Impossible,
    /// The budget or the memory ran out. A further search goes on from where this one stopped.
    Unknown,
}

impl Outcome {
    pub fn found(self) -> Option<Loop> {
        if let Self::Found(fence) = self { Some(fence) } else { None }
    }
}

pub struct Engine {
    state: State,
    learner: Learner,
    lookout: Lookout,
    assumptions: Vec<Literal>,
    /// Assumptions that cannot all hold, once that is known. If it is empty, there is no loop at all.
    core: Option<Vec<Literal>>,
    /// The work that a meter has been charged for.
    charged: u64,
    conflicts: u64,
    restarts: Restarts,
}

impl Engine {
    /// An engine in which no clue has to be met yet, or `None` if the grid does not fit in the memory.
    pub fn new(puzzle: &Puzzle, meter: &Meter) -> Option<Self> {
        let layout = Layout::new(puzzle.width(), puzzle.height());
        (State::bytes_for(layout) <= meter.memory() && !meter.is_over()).then(|| Self {
            state: State::new(puzzle, layout),
            learner: Learner::new(layout.variables()),
            assumptions: Vec::new(),
            core: None,
            charged: 0,
            conflicts: 0,
            restarts: Restarts::new(),
            lookout: Lookout::new(layout),
        })
    }

    pub fn layout(&self) -> Layout {
        self.state.layout
    }

    /// The literal that says that the clue of a cell is met.
    pub fn met(&self, row: usize, column: usize) -> Literal {
        Kind::Met.is(self.layout().site(row, column), true)
    }

    /// A new variable. It may be left without a value, so each clause must hold if all such are false.
    pub fn add_variable(&mut self) -> Variable {
        self.state.clauses.add_variable();
        self.state.order.add_variable();
        self.learner.add_variable();
        self.state.trail.add_variable()
    }

    /// Requires for good that one of these literals, which are of different variables, holds.
    pub fn require(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.state.undo_to(0);
        let (trail, clause) = (&mut self.state.trail, &mut self.learner.clause);
        clause.clear();
        clause.extend(literals.into_iter().filter(|&literal| !trail.holds(!literal)));
        match clause[..] {
            _ if clause.iter().any(|&literal| trail.holds(literal)) => {}
            [] => self.core = Some(Vec::new()),
            [only] => trail.push(only, Reason::Chosen),
            _ => _ = self.state.clauses.add(clause, GIVEN),
        }
    }

    /// Requires these literals, in place of the last assumptions.
    pub fn assume(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.state.undo_to(0);
        self.assumptions.clear();
        self.assumptions.extend(literals);
        self.core.take_if(|core| !core.is_empty());
    }

    /// After [`Outcome::Impossible`]: some of the assumptions, which cannot all hold.
    pub fn core(&self) -> &[Literal] {
        self.core.as_deref().unwrap_or_default()
    }

    /// Makes the guesses follow a colouring.
    pub fn prefer(&mut self, colouring: &Colouring) {
        self.state.undo_to(0);
        let (layout, cells) = (self.layout(), colouring.cells());
        for site in layout.dots() {
            let (row, column) = layout.place(site);
            let (own, above) = (colouring.index(row, column), colouring.index(row, column) - colouring.stride());
            let [a, b, c, d] = [above - 1, above, own - 1, own].map(|index| cells[index]);
            for (kind, value) in Kind::ALL.into_iter().zip([b != d, c != d, d, a != d, b != c, true]) {
                self.state.order.prefer(kind.is(site, value));
            }
        }
    }

    /// Rules out a loop for good.
    pub fn exclude(&mut self, fence: &Loop) {
        let layout = self.layout();
        self.require(fence.colouring().walk().map(|(dot, step)| {
            let (row, column) = dot.min(step.from(dot));
            layout.line(Edge { row, column, vertical: matches!(step, Step::Up | Step::Down) }, false)
        }));
    }

    /// Rules out for good the loop that the search has just found, and keeps the search's place if it can.
    pub fn pass(&mut self, found: &Loop) {
        if !self.assumptions.is_empty() {
            return self.exclude(found);
        }
        self.learner.clause.clear();
        self.learner.clause.extend(self.state.trail.choices().rev().map(|choice| !choice));
        self.jump_back(GIVEN);
    }

    /// Looks for a loop, for at most about so many steps.
    pub fn search(&mut self, meter: &mut Meter, steps: u64) -> Outcome {
        let end = self.state.work.saturating_add(steps.saturating_mul(WORK_A_STEP));
        let mut look = self.state.work;
        let outcome = loop {
            if self.core.is_some() {
                break Outcome::Impossible;
            }
            if self.state.work >= look {
                self.charge(meter);
                if self.state.work >= end || self.is_full(meter) || meter.is_over() {
                    break Outcome::Unknown;
                }
                look = end.min(self.state.work + STEPS_A_LOOK * WORK_A_STEP);
            }
            if let Err(conflict) = self.state.propagate(look) {
                self.explain(conflict);
                self.resolve();
            } else if self.state.is_settled()
                && let Some(fence) = self.advance()
            {
                break Outcome::Found(fence);
            }
        };
        self.charge(meter);
        outcome
    }

    /// Whether the assumptions clash without a guess. If so there is a core.
    pub fn clashes(&mut self, meter: &mut Meter) -> bool {
        while self.core.is_none() && !(self.state.is_settled() && self.state.trail.level() >= self.base()) {
            if self.state.is_settled() {
                self.place_assumptions();
            } else if let Err(conflict) = self.state.propagate(u64::MAX) {
                self.explain(conflict);
                self.resolve();
            }
        }
        self.charge(meter);
        self.core.is_some()
    }

    /// About the bytes that it holds.
    pub fn bytes(&self) -> usize {
        self.state.bytes()
    }

    /// Whether the memory has run out, so that no search can go on.
    pub fn is_full(&self, meter: &Meter) -> bool {
        self.bytes() > meter.memory() || self.state.clauses.is_full()
    }

    fn charge(&mut self, meter: &mut Meter) {
        let steps = self.state.work.saturating_sub(self.charged).div_ceil(WORK_A_STEP);
        meter.charge(steps);
        self.charged += steps * WORK_A_STEP;
    }

    /// The level that holds the assumptions, and no guess.
    fn base(&self) -> u32 {
        u32::from(!self.assumptions.is_empty())
    }

    /// Makes the next move when nothing more follows. Gives the loop if it is complete.
    fn advance(&mut self) -> Option<Loop> {
        if self.state.trail.level() < self.base() {
            self.place_assumptions();
        } else if let Some(sight) = self.lookout.look(&mut self.state, self.conflicts, &mut self.learner.causes) {
            match sight {
                Sight::Guess(guess) => self.state.guess(guess),
                Sight::Wall => self.resolve(),
            }
        } else if self.restarts.is_due(&self.state, self.conflicts) {
            let base = self.base();
            self.restarts.restart(&mut self.state, self.conflicts, base);
        } else if let Some(guess) = self.state.order.pick(&self.state.trail) {
            self.state.guess(guess);
        } else if self.state.paths.is_empty() {
            self.require(self.layout().cells().map(|cell| Kind::Inside.is(cell, true)));
        } else {
            let (layout, trail) = (self.layout(), &self.state.trail);
            let is_inside = |row, column| trail.holds(Kind::Inside.is(layout.site(row, column), true));
            return Some(Loop::around(Colouring::new(layout.width, layout.height, is_inside)));
        }
        None
    }

    fn place_assumptions(&mut self) {
        self.state.open_level();
        self.state.work += self.assumptions.len() as u64 / 2;
        let trail = &mut self.state.trail;
        let refused = self.assumptions.iter().find(|&&literal| trail.imply(literal, Reason::Chosen).is_err());
        self.core = refused.map(|&literal| vec![literal]);
    }

    /// Gives the learner the causes of a conflict.
    fn explain(&mut self, Conflict(literal, reason): Conflict) {
        if self.state.trail.level() > 0 {
            self.learner.causes.push(!literal);
            self.state.explain(literal, reason, &mut self.learner.causes);
        }
    }

    /// Learns from the learner's causes, and goes back to where that would have made a difference.
    fn resolve(&mut self) {
        self.conflicts += 1;
        let level = self.learner.causes.iter().map(|&cause| self.state.trail.level_of(cause)).max().unwrap_or(0);
        self.state.undo_to(level);
        if level <= self.base() {
            self.core = Some(self.learner.assumptions_behind(&mut self.state));
            self.state.undo_to(0);
        } else {
            let glue = self.learner.learn(&mut self.state);
            self.state.order.decay();
            self.jump_back(glue);
        }
    }

    /// Keeps the learner's clause, and goes back to the level at which it implies its first literal.
    fn jump_back(&mut self, glue: u32) {
        match self.learner.clause[..] {
            [] => self.core = Some(Vec::new()),
            [only] => {
                self.state.undo_to(0);
                self.state.trail.push(only, Reason::Chosen);
            }
            [first, second, ..] => {
                self.state.undo_to(self.state.trail.level_of(second));
                let clause = self.state.clauses.add(&self.learner.clause, glue);
                self.state.trail.push(first, Reason::Clause(clause));
            }
        }
    }
}
