//! The anneal of one lane, a cell at a time on the whole grid. Tests hold the kernels to it.
//!
//! It shares only the random masks with them: gains come from counting clues again, and regions
//! from a search of the grid, with no frame or links.

use super::anneal::Job;
use super::noise::{Dice, Pool};
use super::sweep::Odds;
use super::word::{Portable, Word, has_lane};
use crate::colouring::Colouring;
use crate::optimize::board::Board;
use crate::optimize::window::Window;

struct Lane<'a> {
    board: &'a Board,
    colouring: Colouring,
    /// The indices of the cells that may flip, with whether they are pinned.
    cells: Vec<(usize, bool)>,
    roots: Vec<usize>,
    dice: Dice,
    bit: usize,
}

pub fn anneal_one_lane(job: &Job, lane: usize, board: &Board, window: Window) -> Colouring {
    let sites: Vec<usize> = window.sites(board.colouring()).collect();
    let stride = window.shape.stride();
    let is_free =
        |site: &usize| (1..stride - 1).contains(&(site % stride)) && (stride..sites.len() - stride).contains(site);
    let mut this = Lane {
        board,
        colouring: board.colouring().clone(),
        cells: (0..sites.len())
            .filter(is_free)
            .map(|site| (sites[site], has_lane(&job.sheet.cells[site].pinned, lane)))
            .collect(),
        roots: (0..sites.len())
            .filter(|&site| has_lane(&job.sheet.roots[site], lane))
            .map(|site| sites[site])
            .collect(),
        dice: Dice::new(job.seed, lane / 8),
        bit: lane % 8,
    };
    for stage in job.stages {
        for _ in 0..stage.cycles {
            for sweep in 0..=stage.bends {
                this.sweep(sweep == 0, &stage.odds(job.noise));
            }
        }
    }
    this.colouring
}

impl Lane<'_> {
    fn luck(&self, die: u32, pool: &Pool) -> bool {
        let mut bytes = [0; Portable::BYTES];
        self.dice.mask::<Portable>(die, pool).store(&mut bytes);
        bytes[0] >> self.bit & 1 == 1
    }

    fn neighbours(&self, index: usize) -> [usize; 4] {
        let stride = self.colouring.stride();
        [index.wrapping_sub(stride), index + 1, index + stride, index.wrapping_sub(1)]
    }

    fn main_regions(&self) -> Vec<bool> {
        let inside = self.colouring.cells();
        let (mut main, mut stack) = (vec![false; inside.len()], self.roots.clone());
        while let Some(index) = stack.pop() {
            if !std::mem::replace(&mut main[index], true) {
                stack.extend(
                    self.neighbours(index).into_iter().filter(|&next| inside.get(next) == Some(&inside[index])),
                );
            }
        }
        main
    }

    /// Sweeps that only bend count sides modulo 4.
    fn met_around(&self, index: usize, rewire: bool) -> i32 {
        let modulus = if rewire { 5 } else { 4 };
        let is_met = |&cell: &usize| {
            self.board.clue(cell).is_some_and(|clue| clue < 4 && self.colouring.sides(cell) % modulus == clue)
        };
        self.neighbours(index).into_iter().chain([index]).filter(is_met).count() as i32
    }

    fn has_a_checkerboard_at(&self, index: usize) -> bool {
        let (inside, stride) = (self.colouring.cells(), self.colouring.stride());
        [index, index - 1, index - stride, index - stride - 1].into_iter().any(|at| {
            inside[at] != inside[at + 1] && inside[at] != inside[at + stride] && inside[at] == inside[at + stride + 1]
        })
    }

    fn sweep(&mut self, rewire: bool, odds: &Odds) {
        let mut main = self.main_regions();
        let mut joined = false;
        for (index, pinned) in self.cells.clone() {
            self.dice.roll();
            let inside = self.colouring.cells();
            let across: Vec<usize> =
                self.neighbours(index).into_iter().filter(|&next| inside[next] != inside[index]).collect();
            let opposite = across.len() == 2 && across[0] + across[1] == 2 * index;
            let bend = !opposite && !matches!(across.len(), 0 | 4);
            let join = !bend && across.iter().any(|&next| main[next] != main[2 * index - next]);
            let fewer = join || across.len() == 4;

            let before = self.met_around(index, rewire);
            self.colouring.flip(index);
            let gain = self.met_around(index, rewire) - before;
            let allowance = if self.luck(0, odds.uphill) { 1 + i32::from(self.luck(1, odds.uphill)) } else { 0 };
            let price = match (bend, fewer) {
                (true, _) => 0,
                (false, true) => -1 - i32::from(self.luck(3, odds.bonus)),
                (false, false) => 2 - i32::from(self.luck(3, odds.discount)),
            };
            let wanted =
                if odds.force && !bend { fewer } else { gain + allowance >= price && !self.luck(2, odds.rest) };
            if wanted && (bend || rewire) && !pinned && !(join && joined) && !self.has_a_checkerboard_at(index) {
                joined |= join;
                main[index] = across.iter().any(|&next| main[next]);
            } else {
                self.colouring.flip(index);
            }
        }
    }
}
