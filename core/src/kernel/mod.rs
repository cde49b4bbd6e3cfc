//! The passes over samples, and the choice among them. Every backend gives the same bits.

#[cfg(all(target_arch = "x86_64", any(feature = "std", target_feature = "avx2")))]
mod avx2;
#[cfg(not(all(target_arch = "x86_64", any(feature = "std", target_feature = "avx2"))))]
#[path = "no_avx2.rs"]
mod avx2;
pub mod deviations;
pub mod float_sum;
pub mod portable;
mod replace;
mod replace_compact;
pub mod short_mean;
pub mod sieve;
pub mod single_sum;
pub mod sum;

pub use avx2::Avx2;
pub use replace::replace;

use crate::base::probe::{self, Family};
use crate::base::{Ordered, cpu};

/// A family of kernels that this CPU can run.
#[derive(Clone, Copy)]
pub enum Backend {
    /// Few instructions, little flash and stack, and no float or division instruction.
    Compact,
    /// Few branches, for CPUs that predict them.
    Portable,
    /// As `Portable`, with vectors of 256 bits, and in places of 512.
    Avx2(Avx2),
}

impl Backend {
    /// A constant on microcontrollers, so that the other backends are not linked.
    #[inline(always)]
    pub fn current() -> Self {
        if cpu::is_small() {
            Self::Compact
        } else if probe::forced_family() == Some(Family::Portable) {
            Self::Portable
        } else {
            Avx2::detect().map_or(Self::Portable, Self::Avx2)
        }
    }

    /// Moves the samples whose key is at most `bound` to the front, and counts them.
    #[inline]
    pub fn partition<T: Ordered>(self, samples: &mut [T], bound: T::Key) -> usize {
        probe::record_work(samples.len());
        match self.avx2() {
            Some(avx2) => avx2.partition(samples, bound),
            None => portable::partition(samples, bound),
        }
    }

    /// Whether the kernels take samples of `T` a vector at a time.
    #[inline(always)]
    pub fn has_vectors<T: Ordered>(self) -> bool {
        self.avx2().is_some() && matches!(size_of::<T>(), 2 | 4 | 8)
    }

    /// Writes for each sample how many are smaller, as the bits of a sample. It takes quadratic time.
    #[inline(always)]
    pub fn count_smaller<T: Ordered>(self, samples: &[T], counts: &mut [T]) {
        let vectorized = self
            .avx2()
            .and_then(|avx2| avx2.count_smaller(samples, counts));
        vectorized.unwrap_or_else(|| portable::count_smaller(samples, counts));
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        match self {
            Self::Avx2(avx2) => Some(avx2),
            _ => None,
        }
    }
}

/// Runs an `#[inline(always)]` closure, compiled for the current backend's instructions.
#[inline(always)]
pub fn vectorize<R>(kernel: impl FnOnce() -> R) -> R {
    match Backend::current() {
        Backend::Avx2(avx2) => avx2.vectorize(kernel),
        _ => kernel(),
    }
}

/// As [`vectorize`], but with AVX-512 if there is some and the kernel takes `len` samples enough to fill it.
#[inline(always)]
pub fn vectorize_long<R>(len: usize, kernel: impl FnOnce() -> R) -> R {
    match Backend::current() {
        Backend::Avx2(avx2) if len >= 256 => avx2.vectorize_widely(kernel),
        _ => vectorize(kernel),
    }
}
