//! Ranks of samples that are already in order.

use super::{Arrangement, ByPasses, Ranks, Span, checked_count};
use crate::Error;
use crate::base::{Ordered, Runs, sample_at};
use crate::sample::Summable;

/// At least one sample, in ascending order and without NaN.
pub struct Sorted<'a, T>(pub &'a [T]);

impl<'a, T: Ordered> Sorted<'a, T> {
    /// For samples in ascending order, without NaN.
    #[inline(always)]
    pub fn open(samples: &'a [T]) -> Result<Self, Error> {
        checked_count(samples.len()).map(|_| Self(samples))
    }

    /// For samples in the order of their keys, where NaN lies beyond the infinities.
    #[inline(always)]
    pub fn checking_for_nan(samples: &'a [T]) -> Result<Self, Error> {
        let is_nan = |end: Option<&T>| end.is_some_and(|sample| sample.is_not_a_number());
        if is_nan(samples.first()) || is_nan(samples.last()) {
            return Err(Error::Nan);
        }
        Self::open(samples)
    }
}

impl<T> Runs<T> for Sorted<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self.0);
    }

    #[inline(always)]
    fn as_one_run(&self) -> Option<&[T]> {
        Some(self.0)
    }
}

impl<T> ByPasses for Sorted<'_, T> {}

impl<T: Summable> Ranks<T> for Sorted<'_, T> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        sample_at(self.0, rank as usize)
    }

    #[inline(always)]
    fn arrangement(&self) -> Arrangement<'_, T> {
        Arrangement::Sorted(self.0)
    }

    #[inline(always)]
    fn span(&mut self, first: u32, last: u32) -> Span<'_, T> {
        Span::of_run(self.0, first, last)
    }
}
