//! The contest's random cases.

use crate::Puzzle;
use sha1_smol::Sha1;

/// The case that the contest's tester draws for a seed: 15 to 100 cells a side, a tenth to all of
/// them filled, from a random mix of the clues 0 to 3.
///
/// ```
/// let puzzle = gridwise_fences::contest::case(5);
/// assert_eq!((puzzle.width(), puzzle.clue_count()), (17, 142));
/// ```
pub fn case(seed: u64) -> Puzzle {
    let mut random = Sha1Prng::new(seed);
    loop {
        let filled = random.next_double() * 0.9 + 0.1;
        let mut mix = [1.0, 1.0, 1.0, 0.5].map(|most: f64| random.next_double() * most);
        let total: f64 = mix.iter().sum();
        mix = mix.map(|weight| weight / total);
        let side = 15 + random.next_int(86) as usize;
        let clues: Vec<Option<u8>> = (0..side * side)
            .map(|_| (random.next_double() < filled).then(|| pick(&mix, random.next_double())))
            .collect();
        if clues.iter().any(Option::is_some) {
            return Puzzle::new(side, side, clues).expect("the side and the clues are in range");
        }
    }
}

/// The clue whose share of the mix holds `point`. The order of the subtractions fixes the rounding.
fn pick(mix: &[f64; 4], mut point: f64) -> u8 {
    let passed = mix[..3].iter().take_while(|&share| {
        point -= share;
        point > 0.0
    });
    passed.count() as u8
}

/// Java's `SecureRandom` with the SHA1PRNG algorithm, seeded by `setSeed(long)`.
struct Sha1Prng {
    state: [u8; 20],
    output: std::vec::IntoIter<u8>,
}

impl Sha1Prng {
    fn new(seed: u64) -> Self {
        Self { state: Sha1::from(seed.to_le_bytes()).digest().bytes(), output: Vec::new().into_iter() }
    }

    fn next_byte(&mut self) -> u8 {
        if let Some(byte) = self.output.next() {
            return byte;
        }
        let digest = Sha1::from(self.state).digest().bytes();
        let before = self.state;
        // The state grows by the digest plus one, added in Java's signed bytes.
        let mut sum = 1;
        for (byte, added) in self.state.iter_mut().zip(digest) {
            sum += i32::from(byte.cast_signed()) + i32::from(added.cast_signed());
            *byte = sum as u8;
            sum >>= 8;
        }
        if self.state == before {
            self.state[0] = self.state[0].wrapping_add(1);
        }
        self.output = Vec::from(&digest[1..]).into_iter();
        digest[0]
    }

    /// The top `bits` of four bytes, which is what Java takes for 25 bits or more.
    fn next(&mut self, bits: u32) -> u32 {
        u32::from_be_bytes(std::array::from_fn(|_| self.next_byte())) >> (32 - bits)
    }

    fn next_double(&mut self) -> f64 {
        let high = u64::from(self.next(26));
        (high << 27 | u64::from(self.next(27))) as f64 / (1u64 << 53) as f64
    }

    /// For a bound that is not a power of two. Draws from the last, partial block are redrawn.
    fn next_int(&mut self, bound: u32) -> u32 {
        let whole_blocks = (1 << 31) / bound * bound;
        loop {
            let drawn = self.next(31);
            if drawn < whole_blocks {
                return drawn % bound;
            }
        }
    }
}
