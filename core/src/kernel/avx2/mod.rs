//! The AVX2 backend, for 16-, 32- and 64-bit samples. Its longest passes take AVX-512 where there is some.
#![allow(unsafe_code)]

mod avx512;
mod lanes;
mod members;
mod partition;
mod rewrite;
mod sieve;
mod smaller;

use super::sieve::{Catch, Sieve};
use crate::base::Ordered;
use crate::base::probe::{self, Family};

/// Holding one proves that the CPU has AVX2, BMI1 and POPCNT.
#[derive(Clone, Copy)]
pub struct Avx2 {
    /// With VBMI2, which leaves out the early CPUs that wide vectors slow down.
    has_avx512: bool,
}

/// A kernel that gives `None`, for what it does not handle, leaves the samples as they were.
impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        let (has_avx2, has_avx512) = features();
        has_avx2.then_some(Self {
            has_avx512: has_avx512 && probe::forced_family() != Some(Family::Avx2),
        })
    }

    #[cfg(feature = "internals")]
    pub fn is_avx512_present() -> bool {
        features().1
    }

    /// As [`vectorize`](Self::vectorize), with the widest vectors that the CPU has.
    #[inline(always)]
    pub fn vectorize_widely<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512vbmi2,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
        fn with_avx512<R>(kernel: impl FnOnce() -> R) -> R {
            kernel()
        }
        if self.has_avx512 {
            // SAFETY: `self` proves the features.
            unsafe { with_avx512(kernel) }
        } else {
            self.vectorize(kernel)
        }
    }

    #[inline(always)]
    pub fn vectorize<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
            kernel()
        }
        // SAFETY: `self` proves the features.
        unsafe { with_avx2(kernel) }
    }

    #[inline(always)]
    pub fn partition<T: Ordered>(self, samples: &mut [T], bound: T::Key) -> usize {
        // SAFETY: `self` proves the features.
        unsafe { partition::partition(self, samples, bound) }
    }

    #[inline(always)]
    pub fn sift<T: Ordered>(
        self,
        sieve: &mut Sieve<T::Key>,
        stretch: &[T],
        room: &mut [T],
        catch: &mut Catch,
    ) -> Option<usize> {
        // AVX-512 lists members for each vector, and with eight lanes that is slower than for each block.
        let is_wide = self.has_avx512 && (size_of::<T>() < 8 || room.len() >= stretch.len());
        // SAFETY: `self` proves the features.
        has_lanes::<T>().then(|| unsafe {
            if is_wide {
                avx512::sift(sieve, stretch, room, catch)
            } else {
                sieve::sift(sieve, stretch, room, catch)
            }
        })
    }

    #[inline(always)]
    pub fn count_smaller<T: Ordered>(self, samples: &[T], counts: &mut [T]) -> Option<()> {
        // SAFETY: `self` proves the features.
        has_lanes::<T>()
            .then(|| unsafe { smaller::count(samples, counts) })
            .flatten()
    }

    #[inline(always)]
    pub fn rewrite<T: Ordered>(self, sorted: &mut [T], old: T, new: T) -> Option<()> {
        // SAFETY: `self` proves the features.
        has_lanes::<T>()
            .then(|| unsafe { rewrite::replace(sorted, old, new) })
            .flatten()
    }
}

/// Whether the CPU has AVX2, and AVX-512.
#[cfg(not(feature = "std"))]
const fn features() -> (bool, bool) {
    (
        cfg!(all(
            target_feature = "avx2",
            target_feature = "bmi1",
            target_feature = "popcnt"
        )),
        cfg!(all(
            target_feature = "avx512vbmi2",
            target_feature = "avx512dq",
            target_feature = "avx512vl",
            target_feature = "bmi2"
        )),
    )
}

/// Whether the CPU has AVX2, and AVX-512. It takes one load, where asking `std` for each feature would
/// show in the time of a window's push.
#[cfg(feature = "std")]
#[inline(always)]
fn features() -> (bool, bool) {
    use core::sync::atomic::{AtomicU8, Ordering::Relaxed};
    use std::is_x86_feature_detected as has;
    static KNOWN_PRESENT: AtomicU8 = AtomicU8::new(0);

    #[cold]
    fn ask() -> u8 {
        let avx2 = has!("avx2") && has!("bmi1") && has!("popcnt");
        let avx512 = has!("avx512vbmi2") && has!("avx512dq") && has!("avx512vl") && has!("bmi2");
        let level = u8::from(avx2) + u8::from(avx2 && avx512);
        if avx2 {
            KNOWN_PRESENT.store(level, Relaxed);
        }
        level
    }
    let level = match KNOWN_PRESENT.load(Relaxed) {
        0 => ask(),
        known => known,
    };
    (level > 0, level > 1)
}

const fn has_lanes<T>() -> bool {
    matches!(size_of::<T>(), 2 | 4 | 8)
}
