//! Random masks, drawn ahead.
//!
//! Drawing a biased bit for each lane would cost more than the flip that it decides. So each chance
//! has a pool of such bits, and a mask is read from it at a random byte.

use super::word::{LANES, Word};
use std::sync::OnceLock;

/// A larger pool holds rarer events, and a smaller one leaves more of the cache to the sheet.
const OFFSET_BITS: u32 = 12;
const OFFSETS: usize = 1 << OFFSET_BITS;

/// Chances are rounded to a ladder, so that anneals share their pools. Its foot has no bits set.
const RUNGS: usize = 56;
const RUNGS_A_HALVING: f64 = 4.0;

/// Bits that are each set with one chance. The start is repeated at the end, to read as a ring.
pub type Pool = [u8; OFFSETS + LANES / 8];

/// The pools, each drawn when it is first needed. They are the same in every search.
pub struct Noise([OnceLock<Box<Pool>>; RUNGS]);

impl Noise {
    pub const fn new() -> Self {
        Self([const { OnceLock::new() }; RUNGS])
    }

    pub fn pool(&self, chance: f64) -> &Pool {
        let rung = ((-chance.log2() * RUNGS_A_HALVING).round() as usize).min(RUNGS - 1);
        self.0[rung].get_or_init(|| draw(rung))
    }
}

/// A lane only ever sees one bit of each byte, so each of the eight gets exactly its share.
fn draw(rung: usize) -> Box<Pool> {
    let mut random = fastrand::Rng::with_seed(rung as u64);
    let mut pool = Box::new([0; size_of::<Pool>()]);
    let ones = (OFFSETS as f64 * (-(rung as f64) / RUNGS_A_HALVING).exp2()).round() as usize;
    for bit in (0..8).map(|place| 1 << place) {
        // Floyd's way to pick a subset.
        for last in OFFSETS - ones..OFFSETS {
            let drawn = random.u32(..=last as u32) as usize;
            let byte = if pool[drawn] & bit == 0 { drawn } else { last };
            pool[byte] |= bit;
        }
    }
    pool.copy_within(..LANES / 8, OFFSETS);
    pool
}

/// Four offsets into the pools at each roll, from the top bits of a linear congruential generator.
pub struct Dice {
    state: u64,
    /// Where this register's lanes lie among all of them. A lane's luck is the same in any register.
    byte: usize,
}

impl Dice {
    pub fn new(seed: u64, byte: usize) -> Self {
        Self { state: seed, byte }
    }

    #[inline(always)]
    pub fn roll(&mut self) {
        // Knuth's constants for MMIX.
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    }

    #[inline(always)]
    pub fn mask<W: Word>(&self, die: u32, pool: &Pool) -> W {
        let offset = (self.state >> (u64::BITS - OFFSET_BITS * (die + 1))) as usize % OFFSETS;
        W::load(&pool[(offset + self.byte) % OFFSETS..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lane_sees_the_chance_that_was_asked_for() {
        let noise = Noise::new();
        for (chance, ones) in [(1.0, 4096), (0.5, 2048), (1.0 / 64.0, 64), (0.0, 0)] {
            for place in 0..8 {
                assert_eq!(noise.pool(chance)[..OFFSETS].iter().filter(|&byte| byte >> place & 1 == 1).count(), ones);
            }
        }
    }
}
