//! Which cells are known to lie on the same side of the loop, and which on opposite sides.
//!
//! Cells whose sides are known relative to each other form a group. A cell's *tint* is its group's leader
//! and one bit for its side. When two groups join, the smaller is repainted, so that asking is one read
//! and the cells next to the repainted ones are the only ones with anything new to look at.

use super::board::{Board, Place, is_an_edge};
use super::clock::{Clock, Stopped};
use super::shape::{OUTSIDE, count, members};
use crate::Mark;

/// Why two cells are known to be alike, or to differ.
#[derive(Clone, Copy)]
pub struct Link {
    pub cells: [Place; 2],
    pub differ: bool,
    /// The marked edge between them, or the clue that they both touch.
    pub through: Place,
    /// For an untouched 2, the pair of its neighbours from which this follows.
    pub given: Option<[Place; 2]>,
}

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

#[derive(Clone)]
pub struct Colours {
    /// Whether clues link cells too, and not only marked edges.
    uses_clues: bool,
    /// By half a cell's place. Empty until first needed. The outside is led by place 0, and is never repainted.
    members: Vec<Member>,
    joins: Vec<Join>,
    /// The links through clues that joined two groups, oldest first.
    clue_links: Vec<Link>,
    /// How much of the board's trail has been taken in.
    read: usize,
    /// The cells whose clue may link its neighbours.
    unlinked: Vec<u32>,
    /// The cells at which colours may decide an edge. The caller empties it.
    pub touched: Vec<u32>,
}

/// A colouring to come back to.
#[derive(Clone, Copy)]
pub struct Shade {
    joins: usize,
    clue_links: usize,
    read: usize,
}

impl Colours {
    pub fn new(uses_clues: bool) -> Self {
        let (members, joins, clue_links, unlinked, touched) = Default::default();
        Self { uses_clues, members, joins, clue_links, read: 0, unlinked, touched }
    }

    /// Whether two cells are on opposite sides of the loop, if that is known.
    pub fn differ(&self, one: Place, other: Place) -> Option<bool> {
        let difference = self.members[one / 2].tint ^ self.members[other / 2].tint;
        (difference < 2).then_some(difference == 1)
    }

    pub fn is_inside(&self, cell: Place) -> Option<bool> {
        self.differ(cell, 0)
    }

    pub fn uses_clues(&self) -> bool {
        self.uses_clues
    }

    /// The events that have not been taken in. After a contradiction they start with its edge, if it has one.
    pub fn unread<'a>(&self, board: &'a Board) -> &'a [u32] {
        &board.trail()[self.read..]
    }

    pub fn clue_links(&self) -> &[Link] {
        &self.clue_links
    }

    /// An open side of a cell that its colour and its neighbour's decide.
    pub fn decided_side(&self, board: &Board, cell: Place) -> Option<(usize, Mark)> {
        members(board.sides(cell).open()).find_map(|side| {
            Some((side, if self.differ(cell, board.across(cell, side))? { Mark::Line } else { Mark::Cross }))
        })
    }

    /// The first two open sides of a cell whose neighbours are in one group, and whether those differ.
    pub fn related_sides(&self, board: &Board, cell: Place) -> Option<([usize; 2], bool)> {
        let open = board.sides(cell).open();
        members(open).find_map(|one| {
            members(open & !1 << one).find_map(|other| {
                Some(([one, other], self.differ(board.across(cell, one), board.across(cell, other))?))
            })
        })
    }

    /// Takes in what is new on the board. Gives a link that contradicts the others, if it meets one.
    pub fn catch_up(&mut self, board: &Board, clock: &mut Clock) -> Result<Option<Link>, Stopped> {
        self.make_members(board, clock)?;
        while let Some(&event) = board.trail().get(self.read) {
            clock.tick(1)?;
            let event = event as Place;
            if is_an_edge(event) {
                let cells = board.cells_of(event);
                let link = Link { cells, differ: board.mark(event) == Some(Mark::Line), through: event, given: None };
                if !self.join(board, link) {
                    return Ok(Some(link));
                }
                cells.into_iter().for_each(|cell| self.touch(board, cell));
            } else {
                self.touch(board, event);
            }
            self.read += 1;
        }
        while let Some(cell) = self.unlinked.pop() {
            clock.tick(1)?;
            if let Some(clash) = self.link_round(board, cell as Place) {
                return Ok(Some(clash));
            }
        }
        Ok(None)
    }

    pub fn now(&self) -> Shade {
        Shade { joins: self.joins.len(), clue_links: self.clue_links.len(), read: self.read }
    }

    /// Goes back to a colouring in which nothing was left to look at.
    pub fn go_back(&mut self, shade: Shade) {
        for nth in (shade.joins..self.joins.len()).rev() {
            let Join { small, large, repaint } = self.joins[nth];
            self.splice(small, large);
            self.members[large as usize].size -= self.members[small as usize].size;
            self.repaint(small, repaint, |_, _| ());
        }
        self.joins.truncate(shade.joins);
        self.clue_links.truncate(shade.clue_links);
        self.read = shade.read;
        self.unlinked.clear();
        self.touched.clear();
    }

    fn make_members(&mut self, board: &Board, clock: &mut Clock) -> Result<(), Stopped> {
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

    fn touch(&mut self, board: &Board, cell: Place) {
        if self.uses_clues && board.clue(cell).is_some() && board.sides(cell).open() != 0 {
            self.unlinked.push(cell as u32);
            self.touched.push(cell as u32);
        }
    }

    /// Links the neighbours of a clue, where it relates them without deciding an edge.
    fn link_round(&mut self, board: &Board, cell: Place) -> Option<Link> {
        let open = board.sides(cell).open();
        let neighbours = |set: u8| [set.trailing_zeros(), set.ilog2()].map(|side| board.across(cell, side as usize));
        let mut link = |cells, differ, given| {
            let link = Link { cells, differ, through: cell, given };
            (!self.join(board, link)).then_some(link)
        };
        if count(open) == 2 && board.kind(cell) == board.lines_at(cell) + 1 {
            return link(neighbours(open), true, None);
        }
        if open != 15 || board.kind(cell) != 2 {
            return None;
        }
        // A 2 has two neighbours of each colour.
        let ([one, other], differ) = self.related_sides(board, cell)?;
        let pair = 1 << one | 1 << other;
        let (given, rest) = (neighbours(pair), neighbours(15 ^ pair));
        let links =
            if differ { &[(rest, true)][..] } else { &[([given[0], rest[0]], true), ([given[0], rest[1]], true)] };
        let mut links = links.iter().map(|&(cells, differ)| Link { cells, differ, through: cell, given: Some(given) });
        links.find(|&link| !self.join(board, link))
    }

    /// Gives whether the link agrees with what is known.
    fn join(&mut self, board: &Board, link: Link) -> bool {
        let tints = link.cells.map(|cell| self.members[cell / 2].tint);
        let repaint = tints[0] ^ tints[1] ^ u32::from(link.differ);
        if repaint < 2 {
            return repaint == 0;
        }
        let [mut small, mut large] = tints.map(|tint| tint / 2);
        if self.members[small as usize].size > self.members[large as usize].size {
            (small, large) = (large, small);
        }
        self.repaint(small, repaint, |colours, cell| {
            for side in members(board.sides(cell).open()) {
                let neighbour = board.across(cell, side);
                colours.touch(board, neighbour);
                if colours.differ(cell, neighbour).is_some() {
                    colours.touched.push(cell as u32);
                }
            }
        });
        self.splice(small, large);
        self.members[large as usize].size += self.members[small as usize].size;
        self.joins.push(Join { small, large, repaint });
        if !is_an_edge(link.through) {
            self.clue_links.push(link);
        }
        true
    }

    fn repaint(&mut self, leader: u32, change: u32, mut then: impl FnMut(&mut Self, Place)) {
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
