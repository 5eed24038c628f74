//! Cells whose sides of the loop are known relative to each other.
//!
//! A cell's *tint* is its group's leader and one bit for its side. When two groups join, the smaller is repainted, so
//! that asking is one read and the cells next to the repainted ones are the only ones with anything new to look at.

use super::board::{Board, Place};
use super::clock::{Clock, Stopped};
use super::shape::OUTSIDE;

#[derive(Clone, Copy)]
struct Member {
    tint: u32,
    /// The next of the group, in a ring.
    next: u32,
    /// For a leader, the size of its group.
    size: u32,
}

#[derive(Clone, Copy)]
struct Join {
    small: u32,
    large: u32,
    /// What the small group's tints were changed by.
    repaint: u32,
}

#[derive(Clone, Default)]
pub struct Groups {
    /// By half a cell's place. Empty until first needed. The outside is led by place 0, and is never repainted.
    members: Vec<Member>,
    joins: Vec<Join>,
}

impl Groups {
    /// Gives each cell a group of its own, unless that has been done.
    pub fn fill(&mut self, board: &Board, clock: &mut Clock) -> Result<(), Stopped> {
        /// How many are made between looks at the clock.
        const BATCH: usize = 4096;
        let all = board.places().div_ceil(2);
        self.members.reserve(all - self.members.len());
        while self.members.len() < all {
            clock.tick(BATCH.min(all) / 16)?;
            let made = self.members.len();
            self.members.extend((made..all.min(made + BATCH)).map(|half| match board.kind(2 * half) {
                OUTSIDE => Member { tint: 0, next: half as u32, size: u32::MAX / 2 },
                _ => Member { tint: 2 * half as u32, next: half as u32, size: 1 },
            }));
        }
        Ok(())
    }

    /// Whether two cells are on opposite sides of the loop, if that is known.
    pub fn differ(&self, one: Place, other: Place) -> Option<bool> {
        let difference = self.members[one / 2].tint ^ self.members[other / 2].tint;
        (difference < 2).then_some(difference == 1)
    }

    /// Joins the groups of two cells that are in different ones, and calls `then` with each cell once it is repainted.
    pub fn join(&mut self, cells: [Place; 2], differ: bool, then: impl FnMut(&Self, Place)) {
        let tints = cells.map(|cell| self.members[cell / 2].tint);
        let repaint = tints[0] ^ tints[1] ^ u32::from(differ);
        let [mut small, mut large] = tints.map(|tint| tint / 2);
        if self.members[small as usize].size > self.members[large as usize].size {
            (small, large) = (large, small);
        }
        self.repaint(small, repaint, then);
        self.splice(small, large);
        self.members[large as usize].size += self.members[small as usize].size;
        self.joins.push(Join { small, large, repaint });
    }

    /// How many joins there have been.
    pub fn now(&self) -> usize {
        self.joins.len()
    }

    /// Undoes all but so many joins.
    pub fn go_back(&mut self, joins: usize) {
        for nth in (joins..self.joins.len()).rev() {
            let Join { small, large, repaint } = self.joins[nth];
            self.splice(small, large);
            self.members[large as usize].size -= self.members[small as usize].size;
            self.repaint(small, repaint, |_, _| ());
        }
        self.joins.truncate(joins);
    }

    fn repaint(&mut self, leader: u32, change: u32, mut then: impl FnMut(&Self, Place)) {
        let mut member = leader as usize;
        loop {
            self.members[member].tint ^= change;
            then(self, 2 * member);
            member = self.members[member].next as usize;
            if member == leader as usize {
                return;
            }
        }
    }

    /// Makes one ring of two, or undoes that.
    fn splice(&mut self, one: u32, other: u32) {
        let next = self.members[one as usize].next;
        self.members[one as usize].next = std::mem::replace(&mut self.members[other as usize].next, next);
    }
}
