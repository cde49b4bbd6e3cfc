//! Stands in for the AVX2 backend in builds that can never choose it.

use super::sieve::{Catch, Sieve};
use crate::base::Ordered;

/// It has no values.
#[derive(Clone, Copy)]
pub enum Avx2 {}

impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        None
    }

    pub fn vectorize<R>(self, _: impl FnOnce() -> R) -> R {
        match self {}
    }

    pub fn vectorize_widely<R>(self, _: impl FnOnce() -> R) -> R {
        match self {}
    }

    #[cfg(feature = "internals")]
    pub fn is_avx512_present() -> bool {
        false
    }

    pub fn partition<T: Ordered>(self, _: &mut [T], _: T::Key) -> usize {
        match self {}
    }

    pub fn sift<T: Ordered>(
        self,
        _: &mut Sieve<T::Key>,
        _: &[T],
        _: &mut [T],
        _: &mut Catch,
    ) -> Option<usize> {
        match self {}
    }

    pub fn rewrite<T: Ordered>(self, _: &mut [T], _: T, _: T) -> Option<()> {
        match self {}
    }

    pub fn count_smaller<T: Ordered>(self, _: &[T], _: &mut [T]) -> Option<()> {
        match self {}
    }
}
