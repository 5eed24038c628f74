//! A whole anneal of a sheet, for any kind of word.

use super::breed::{breed, rival};
use super::flood::flood;
use super::noise::{Dice, Noise};
use super::sheet::Sheet;
use super::sweep::{Odds, sweep};
use super::word::{LANES, Lanes, NO_LANES, Word, has_lane};

/// The share of flips that rest. Anything from 0.03 to 0.3 scores the same.
const REST: f64 = 0.06;

/// The cycles between looks at the clock: some tens of microseconds each.
const CYCLES_A_LOOK: usize = 8;

/// Binary digits enough to count the sites of any window.
const DIGITS: usize = 12;

/// Some cycles at one temperature. A cycle is a flood, a sweep that rewires, and sweeps that bend.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// In clues: a flip that loses one is made with the chance exp(-1 / temperature).
    pub temperature: f64,
    /// The clues that each extra loop costs, from 1 to 2. With `None`, no loop is born or cut off,
    /// and any that can be joined is.
    pub price: Option<f64>,
    pub cycles: usize,
    pub bends: usize,
    /// The share of the cycles that end in breeding.
    pub breeding: f64,
}

/// Everything that an anneal depends on.
pub struct Job<'a> {
    pub sheet: &'a Sheet<Lanes>,
    pub stages: &'a [Stage],
    pub noise: &'a Noise,
    pub seed: u64,
    /// The lanes of a window.
    pub copies: usize,
    pub is_over: &'a dyn Fn() -> bool,
}

/// How the lanes ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// For each site, whether its colour differs from that of the site on its left.
    pub west: Vec<Lanes>,
    one_loop: Lanes,
    /// The clues met, lowest binary digit first.
    satisfied: [Lanes; DIGITS],
}

impl Outcome {
    /// The clues that a lane meets in its window and frame, if it leaves the grid with one loop.
    pub fn score(&self, lane: usize) -> Option<usize> {
        let digits = self.satisfied.iter().rev();
        has_lane(&self.one_loop, lane)
            .then(|| digits.fold(0, |sum, digit| 2 * sum + usize::from(has_lane(digit, lane))))
    }
}

impl Stage {
    pub(super) fn odds(self, noise: &Noise) -> Odds<'_> {
        let at_cost = |clues: f64| noise.pool((-clues / self.temperature).exp());
        let price = self.price.unwrap_or(2.0);
        Odds {
            uphill: at_cost(1.0),
            rest: noise.pool(REST),
            discount: at_cost(price - 1.0),
            bonus: at_cost(2.0 - price),
            force: self.price.is_none(),
        }
    }
}

/// Anneals the lanes, a register's worth at a time. Gives `None` if the work is called off.
///
/// This and all that it calls on words is inlined, so that it takes on its caller's instructions.
/// For the same reason no closure here touches a word.
#[inline(always)]
pub fn run<W: Word>(job: &Job) -> Option<Outcome> {
    let sites = job.sheet.cells.len();
    let mut outcome = Outcome { west: vec![NO_LANES; sites], one_loop: NO_LANES, satisfied: [NO_LANES; DIGITS] };
    for byte in (0..LANES / 8).step_by(W::BYTES) {
        let mut sheet = job.sheet.part::<W>(byte);
        let mut main = sheet.roots.clone();
        let mut dice = Dice::new(job.seed, byte);
        flood(&sheet.edges, &sheet.links, sheet.stride, &mut main);
        let (mut due, mut rivals) = (0.0, fastrand::Rng::with_seed(job.seed));
        for stage in job.stages {
            let odds = stage.odds(job.noise);
            for cycle in 0..stage.cycles {
                if cycle % CYCLES_A_LOOK == 0 && (job.is_over)() {
                    return None;
                }
                sweep::<W, true>(&mut sheet, &mut main, &odds, &mut dice);
                for _ in 0..stage.bends {
                    sweep::<W, false>(&mut sheet, &mut main, &odds, &mut dice);
                }
                main.copy_from_slice(&sheet.roots);
                flood(&sheet.edges, &sheet.links, sheet.stride, &mut main);
                due += stage.breeding;
                if due >= 1.0 {
                    due -= 1.0;
                    breed(&mut sheet, &mut main, rival(job.copies, &mut rivals));
                }
            }
        }
        record(&sheet, &main, &mut outcome, byte);
    }
    Some(outcome)
}

#[inline(always)]
fn record<W: Word>(sheet: &Sheet<W>, main: &[W], outcome: &mut Outcome, byte: usize) {
    let mut one_loop = !W::zero();
    let mut satisfied = [W::zero(); DIGITS];
    for (site, cell) in sheet.cells.iter().enumerate() {
        one_loop = one_loop & main[site];
        sheet.edges[site].west.store(&mut outcome.west[site][byte..]);
        let mut carry = !(cell.low | cell.high);
        for digit in &mut satisfied {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
    }
    one_loop.store(&mut outcome.one_loop[byte..]);
    for (digit, bytes) in satisfied.iter().zip(&mut outcome.satisfied) {
        digit.store(&mut bytes[byte..]);
    }
}
