//! Ranks of samples that are already in order.

use super::{Ascending, ByPasses, Open, Ranks, Sortable, Span, checked_count};
use crate::Error;
use crate::base::{Ordered, Runs, sample_at};
use crate::sample::Summable;

/// The samples of a window, borrowed. There may be none.
#[derive(Clone, Copy, Debug)]
pub struct Sorted<'a, T>(&'a [T]);

impl<'a, T> Sorted<'a, T> {
    /// For samples in ascending order, without NaN.
    #[inline(always)]
    pub(crate) fn new(samples: &'a [T]) -> Self {
        Self(samples)
    }

    /// For samples in the order of their keys, where NaN lies beyond the infinities.
    #[inline(always)]
    pub(crate) fn checking_for_nan(samples: &'a [T]) -> Result<Self, Error>
    where
        T: Ordered,
    {
        let is_nan = |end: Option<&T>| end.is_some_and(|sample| sample.is_not_a_number());
        if is_nan(samples.first()) || is_nan(samples.last()) {
            return Err(Error::Nan);
        }
        Ok(Self(samples))
    }

    #[inline(always)]
    pub(crate) fn into_ranks(self) -> Result<impl Ranks<T>, Error>
    where
        T: Summable,
    {
        checked_count(self.0.len()).map(|_| Indexed(self.0))
    }
}

impl<T: Summable> Open<T> for Sorted<'_, T> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        self.into_ranks()
    }
}

impl<T: Summable> Sortable<T> for Sorted<'_, T> {
    fn ascending<'a>(
        &'a mut self,
        _: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Ascending<T>, Error> {
        checked_count(self.0.len()).map(|_| self.0)
    }
}

struct Indexed<'a, T>(&'a [T]);

impl<T> Runs<T> for Indexed<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self.0);
    }
}

impl<T> ByPasses for Indexed<'_, T> {}

impl<T: Summable> Ranks<T> for Indexed<'_, T> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        sample_at(self.0, rank as usize)
    }

    #[inline(always)]
    fn span(&mut self, first: u32, last: u32) -> Span<'_, T> {
        Span::of_run(self.0, first, last)
    }
}
