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

/// A register's worth of lanes. Only breeding mixes lanes, so logic is nearly all that a word does.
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

    /// Moves each lane up by 1 to 63 places, round its *limb* of 64.
    fn rotate(self, places: u32) -> Self;

    /// `yes` in the lanes that are set here, and `no` in the others.
    #[inline(always)]
    fn select(self, yes: Self, no: Self) -> Self {
        no ^ (self & (yes ^ no))
    }
}

/// Lanes in plain integers. Compilers turn two of them into an SSE2 or NEON register.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Limbs<const N: usize>([u64; N]);

pub type Portable = Limbs<2>;

macro_rules! limbwise {
    ($trait:ident, $method:ident) => {
        impl<const N: usize> $trait for Limbs<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|limb| self.0[limb].$method(other.0[limb])))
            }
        }
    };
}

limbwise!(BitAnd, bitand);
limbwise!(BitOr, bitor);
limbwise!(BitXor, bitxor);

impl<const N: usize> Not for Limbs<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; N])
    }
}

impl<const N: usize> Word for Limbs<N> {
    const BYTES: usize = 8 * N;

    #[inline(always)]
    fn zero() -> Self {
        Self([0; N])
    }

    #[inline(always)]
    fn load(bytes: &[u8]) -> Self {
        let (limbs, _) = bytes[..Self::BYTES].as_chunks();
        Self(std::array::from_fn(|limb| u64::from_le_bytes(limbs[limb])))
    }

    #[inline(always)]
    fn store(self, bytes: &mut [u8]) {
        bytes[..Self::BYTES].copy_from_slice(self.0.map(u64::to_le_bytes).as_flattened());
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; N]
    }

    #[inline(always)]
    fn rotate(self, places: u32) -> Self {
        Self(self.0.map(|limb| limb.rotate_left(places)))
    }
}
