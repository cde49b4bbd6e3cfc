//! Ranks of some of the samples of a chunk, whose places in sorted order are known.

use super::ascending::copy_in_order;
use super::{Ascending, ByPasses, Open, Ranks, Sortable, checked_count};
use crate::Error;
use crate::base::{Ordered, Runs, sample_at};
use crate::sample::Summable;
use crate::select::bit_set::BitSet;
use crate::select::places::index_at;

/// The samples of a window on an array, borrowed. There may be none.
#[derive(Clone, Copy)]
pub struct Placed<'a, T> {
    pub(crate) chunk: &'a [T],
    pub(crate) entries: &'a [u64],
    /// The part of the chunk that is in the window, NaN included.
    pub(crate) window: &'a [T],
    /// The places of those that are not NaN.
    pub(crate) held: &'a BitSet<'a>,
}

impl<T: Summable> Open<T> for Placed<'_, T> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        checked_count(self.held.count() as usize).map(|_| *self)
    }
}

impl<T: Summable> Sortable<T> for Placed<'_, T> {
    fn ascending<'a>(
        &'a mut self,
        room: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Ascending<T>, Error> {
        copy_in_order(self.ranks()?, room)
    }
}

impl<T: Ordered> Runs<T> for Placed<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        match self.as_one_run() {
            Some(run) => visit(run),
            None => (self.window.split(|sample| sample.is_not_a_number()))
                .filter(|run| !run.is_empty())
                .for_each(visit),
        }
    }

    #[inline(always)]
    fn as_one_run(&self) -> Option<&[T]> {
        (self.window.len() == self.held.count() as usize).then_some(self.window)
    }
}

impl<T> ByPasses for Placed<'_, T> {}

impl<T: Summable> Ranks<T> for Placed<'_, T> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.held.count()
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        sample_at(self.chunk, index_at(self.entries, self.held.select(rank)))
    }
}
