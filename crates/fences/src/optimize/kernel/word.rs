//! The one layer between the kernel and a processor's registers.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The lanes of a batch. It is the same on every processor, so that results are too.
pub const LANES: usize = 512;

/// One bit for each lane of a batch, lane 0 lowest in byte 0.
pub type Lanes = [u8; LANES / 8];

pub const NO_LANES: Lanes = [0; LANES / 8];

pub fn has_lane(lanes: &Lanes, lane: usize) -> bool {
    lanes[lane / 8] >> (lane % 8) & 1 == 1
}

/// A register's worth of lanes. Lanes never mix, so logic is all that a word has to do.
pub trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    const BYTES: usize;

    fn zero() -> Self;

    /// Reads the first [`Self::BYTES`] bytes.
    fn load(bytes: &[u8]) -> Self;

    /// Writes the first [`Self::BYTES`] bytes.
    fn store(self, bytes: &mut [u8]);

    fn is_zero(self) -> bool;

    /// `yes` in the lanes that are set here, and `no` in the others.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        no ^ (self & (yes ^ no))
    }
}

/// 128 lanes in plain integers, which compilers turn into SSE2 or NEON.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Portable([u64; 2]);

macro_rules! limbwise {
    ($trait:ident, $method:ident) => {
        impl $trait for Portable {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    };
}

limbwise!(BitAnd, bitand);
limbwise!(BitOr, bitor);
limbwise!(BitXor, bitxor);

impl Not for Portable {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}

impl Word for Portable {
    const BYTES: usize = 16;

    #[inline(always)]
    fn zero() -> Self {
        Self([0; 2])
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        let (limbs, _) = bytes[..Self::BYTES].as_chunks();
        Self([u64::from_ne_bytes(limbs[0]), u64::from_ne_bytes(limbs[1])])
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        bytes[..Self::BYTES].copy_from_slice(self.0.map(u64::to_ne_bytes).as_flattened());
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; 2]
    }
}
