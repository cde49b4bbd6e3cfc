//! The AVX2 backend, for 16-, 32- and 64-bit samples.
#![allow(unsafe_code)]

mod lanes;
mod members;
mod partition;
mod rewrite;
mod sieve;
mod smaller;

use super::sieve::{Catch, Sieve};
use crate::base::Ordered;

/// Holding one proves that the CPU has AVX2, BMI1 and POPCNT.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// A kernel that gives `None`, for what it does not handle, leaves the samples as they were.
impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        #[cfg(feature = "std")]
        let found = is_detected();
        #[cfg(not(feature = "std"))]
        let found = cfg!(all(
            target_feature = "avx2",
            target_feature = "bmi1",
            target_feature = "popcnt"
        ));
        found.then_some(Self(()))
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
        unsafe { partition::partition(samples, bound) }
    }

    #[inline(always)]
    pub fn sift<T: Ordered>(
        self,
        sieve: &mut Sieve<T::Key>,
        stretch: &[T],
        room: &mut [T],
        catch: &mut Catch,
    ) -> Option<usize> {
        // SAFETY: `self` proves the features.
        has_lanes::<T>().then(|| unsafe { sieve::sift(sieve, stretch, room, catch) })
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

/// One load, where asking `std` for three features would show in the time of a window's push.
#[cfg(feature = "std")]
#[inline(always)]
fn is_detected() -> bool {
    use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
    static IS_KNOWN_PRESENT: AtomicBool = AtomicBool::new(false);

    #[cold]
    fn ask() -> bool {
        let found = std::is_x86_feature_detected!("avx2")
            && std::is_x86_feature_detected!("bmi1")
            && std::is_x86_feature_detected!("popcnt");
        if found {
            IS_KNOWN_PRESENT.store(true, Relaxed);
        }
        found
    }
    IS_KNOWN_PRESENT.load(Relaxed) || ask()
}

const fn has_lanes<T>() -> bool {
    matches!(size_of::<T>(), 2 | 4 | 8)
}
