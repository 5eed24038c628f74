//! Words in AVX2 and AVX-512 registers.
//!
//! The word types are private, and are named only by functions that run after their instructions
//! have been detected. That is what makes each intrinsic here safe to call.

#![allow(unsafe_code)]

use super::anneal::{self, Job, Outcome};
use super::word::Word;
use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, BitXor, Not};

macro_rules! operator {
    ($word:ident, $trait:ident, $method:ident, $intrinsic:ident) => {
        impl $trait for $word {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the instructions were detected, as the module comment says.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}

macro_rules! vector_path {
    (
        $module:ident, $feature:tt, $register:ty,
        $and:ident, $or:ident, $xor:ident, $splat:ident, $load:ident, $store:ident, $up:ident, $down:ident, $test:ident == $none:literal,
        $($own_method:item)*
    ) => {
        pub mod $module {
            use super::*;

            pub fn is_detected() -> bool {
                is_x86_feature_detected!($feature)
            }

            pub fn run(job: &Job) -> Option<Outcome> {
                #[target_feature(enable = $feature)]
                fn compiled(job: &Job) -> Option<Outcome> {
                    anneal::run::<Vector>(job)
                }
                assert!(is_detected());
                // SAFETY: the instructions were detected on the line above.
                unsafe { compiled(job) }
            }

            #[derive(Clone, Copy)]
            struct Vector($register);

            operator!(Vector, BitAnd, bitand, $and);
            operator!(Vector, BitOr, bitor, $or);
            operator!(Vector, BitXor, bitxor, $xor);

            impl Not for Vector {
                type Output = Self;

                #[inline(always)]
                fn not(self) -> Self {
                    self ^ Self::splat(u64::MAX)
                }
            }

            impl Word for Vector {
                const LIMBS: usize = size_of::<$register>() / size_of::<u64>();

                #[inline(always)]
                fn splat(limb: u64) -> Self {
                    // SAFETY: the instructions were detected, as the module comment says.
                    Self(unsafe { $splat(limb.cast_signed()) })
                }

                #[inline(always)]
                fn load(limbs: &[u64]) -> Self {
                    // SAFETY: the slice is cut to a register's size, and the load needs no alignment.
                    Self(unsafe { $load(limbs[..Self::LIMBS].as_ptr().cast()) })
                }

                #[inline(always)]
                fn store(self, limbs: &mut [u64]) {
                    // SAFETY: the slice is cut to a register's size, and the store needs no alignment.
                    unsafe { $store(limbs[..Self::LIMBS].as_mut_ptr().cast(), self.0) }
                }

                #[inline(always)]
                fn is_zero(self) -> bool {
                    // SAFETY: the instructions were detected, as the module comment says.
                    unsafe { $test(self.0, self.0) == $none }
                }

                #[inline(always)]
                fn rotate(self, places: u32) -> Self {
                    let places = i64::from(places);
                    // SAFETY: the instructions were detected, as the module comment says.
                    Self(unsafe { $or($up(self.0, $splat(places)), $down(self.0, $splat(64 - places))) })
                }

                $(#[inline(always)] $own_method)*
            }
        }
    };
}

vector_path! {
    avx2, "avx2", __m256i,
    _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256, _mm256_set1_epi64x,
    _mm256_loadu_si256, _mm256_storeu_si256, _mm256_sllv_epi64, _mm256_srlv_epi64, _mm256_testz_si256 == 1,

    fn swap_limbs(self, distance: usize) -> Self {
        // SAFETY: the instructions were detected, as the module comment says.
        Self(unsafe {
            let halves = _mm256_xor_si256(_mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7), _mm256_set1_epi32(2 * distance as i32));
            _mm256_permutevar8x32_epi32(self.0, halves)
        })
    }
}

// The compiler fuses other pairs of operations into AVX-512's three-input logic by itself.
vector_path! {
    avx512, "avx512f", __m512i,
    _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512, _mm512_set1_epi64,
    _mm512_loadu_si512, _mm512_storeu_si512, _mm512_sllv_epi64, _mm512_srlv_epi64, _mm512_test_epi64_mask == 0,

    fn swap_limbs(self, distance: usize) -> Self {
        let limbs = Self::load(&[0, 1, 2, 3, 4, 5, 6, 7]) ^ Self::splat(distance as u64);
        // SAFETY: the instructions were detected, as the module comment says.
        Self(unsafe { _mm512_permutexvar_epi64(limbs.0, self.0) })
    }

    fn select(self, yes: Self, no: Self) -> Self {
        // SAFETY: the instructions were detected, as the module comment says.
        Self(unsafe { _mm512_ternarylogic_epi64::<0b1100_1010>(self.0, yes.0, no.0) })
    }

    fn mixed(Self(a): Self, Self(b): Self, Self(c): Self) -> Self {
        // SAFETY: the instructions were detected, as the module comment says.
        Self(unsafe { _mm512_ternarylogic_epi64::<0b0111_1110>(a, b, c) })
    }

    fn add(Self(a): Self, Self(b): Self, Self(c): Self) -> (Self, Self) {
        // SAFETY: the instructions were detected, as the module comment says.
        unsafe {
            (Self(_mm512_ternarylogic_epi64::<0b1001_0110>(a, b, c)), Self(_mm512_ternarylogic_epi64::<0b1110_1000>(a, b, c)))
        }
    }
}
