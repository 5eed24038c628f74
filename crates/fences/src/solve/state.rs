//! A partial loop with all that follows from it: the trail, and the constraints that draw conclusions.

use super::clauses::Clauses;
use super::layout::{KINDS, Kind, Layout};
use super::literal::Literal;
use super::local::Local;
use super::order::Order;
use super::paths::Paths;
use super::trail::{Conflict, Reason, Trail};
use crate::Puzzle;

/// How things stood before a level was opened.
#[derive(Clone, Copy)]
struct Marks {
    local: u32,
    paths: u32,
    next_cell: u32,
}

pub struct State {
    pub layout: Layout,
    pub trail: Trail,
    pub clauses: Clauses,
    pub order: Order,
    pub paths: Paths,
    local: Local,
    marks: Vec<Marks>,
    /// How many literals of the trail the constraints have taken in.
    propagated: usize,
    /// A tally of the work so far, in which propagating a literal counts 1.
    pub work: u64,
}

impl State {
    pub fn new(puzzle: &Puzzle, layout: Layout) -> Self {
        let mut trail = Trail::new(layout.variables());
        layout.rim().for_each(|cell| trail.push(Kind::Inside.is(cell, false), Reason::Chosen));
        Self {
            layout,
            trail,
            clauses: Clauses::new(layout.variables()),
            order: Order::new(layout),
            paths: Paths::new(layout),
            local: Local::new(puzzle, layout),
            marks: Vec::new(),
            propagated: 0,
            // Setting up a site takes about as long as propagating a literal.
            work: layout.sites() as u64,
        }
    }

    /// The bytes that a grid needs before any search.
    pub fn bytes_for(layout: Layout) -> usize {
        /// Its truth, origin, place on the trail, watch lists, activity, rank, last value and mark.
        const A_VARIABLE: usize = 2 + 8 + 4 + 8 + 4 + 4 + 1 + 1;
        layout.variables() * A_VARIABLE
            + Local::bytes_for(layout)
            + Paths::bytes_for(layout)
            + super::regions::bytes_for(layout)
    }

    pub fn bytes(&self) -> usize {
        Self::bytes_for(self.layout) + self.local.bytes() + self.clauses.bytes() + self.marks.len() * size_of::<Marks>()
    }

    /// Whether everything that follows from the trail is on it.
    pub fn is_settled(&self) -> bool {
        self.propagated == self.trail.literals().len()
    }

    /// Draws conclusions until there are no more, or the tally of work has come to a limit.
    pub fn propagate(&mut self, until: u64) -> Result<(), Conflict> {
        let on_the_grid = self.layout.variables() as u32;
        while let Some(&literal) = self.trail.literals().get(self.propagated).filter(|_| self.work < until) {
            self.propagated += 1;
            self.work += 1;
            let variable = literal.variable();
            if variable < on_the_grid {
                let (site, kind) = (variable / KINDS, variable % KINDS);
                self.local.propagate(site, kind as usize, literal.value(), &mut self.trail)?;
                if literal.value() && kind <= Kind::Down as u32 {
                    let other = site + if kind == Kind::Down as u32 { self.layout.stride } else { 1 };
                    self.paths.join(variable, [site, other], &mut self.trail)?;
                }
            }
            self.clauses.propagate(literal, &mut self.trail, &mut self.work)?;
        }
        Ok(())
    }

    /// Adds the literals that imply this one for this reason. Those of the root may be left out.
    #[inline]
    pub fn explain(&mut self, implied: Literal, reason: Reason, causes: &mut Vec<Literal>) {
        let before = causes.len();
        match reason {
            Reason::Chosen => {}
            Reason::Local(narrowing) => self.local.explain(implied, narrowing, causes),
            Reason::Path(join) => self.paths.explain(join, &self.trail, causes),
            Reason::Clause(clause) => self.clauses.explain(implied, clause, causes),
        }
        self.work += 1 + (causes.len() - before) as u64 / 4;
    }

    pub fn open_level(&mut self) {
        self.marks.push(Marks { local: self.local.mark(), paths: self.paths.mark(), next_cell: self.order.next_cell });
        self.trail.open_level();
    }

    pub fn guess(&mut self, literal: Literal) {
        self.open_level();
        self.trail.push(literal, Reason::Chosen);
    }

    /// Takes back every level above this one.
    pub fn undo_to(&mut self, level: u32) {
        let Some(&marks) = self.marks.get(level as usize) else { return };
        self.marks.truncate(level as usize);
        self.local.undo_to(marks.local);
        self.paths.undo_to(marks.paths);
        self.order.next_cell = marks.next_cell;
        self.trail.undo_to(level, |literal| self.order.release(literal));
        self.propagated = self.trail.literals().len();
    }
}
