//! Stands in for the AVX2 backend in builds that can never choose it.

use crate::sample::Encoding;

/// It has no values.
#[derive(Clone, Copy)]
pub enum Avx2 {}

impl Avx2 {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        None
    }

    pub fn vectorize<R>(self, _kernel: impl FnOnce() -> R) -> R {
        match self {}
    }

    pub fn partition<T: Encoding>(self, _samples: &mut [T], _bound: T::Key) -> usize {
        match self {}
    }
}
