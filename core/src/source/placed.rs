//! Ranks of some of the samples of a chunk, whose places in sorted order are known.

use super::{ByPasses, Ranks};
use crate::base::{Ordered, Runs, sample_at};
use crate::sample::Summable;
use crate::select::bit_set::BitSet;
use crate::select::places::index_at;

/// The samples of a window on an array, of which there is at least one.
pub struct Placed<'a, T> {
    pub chunk: &'a [T],
    pub entries: &'a [u64],
    /// The part of the chunk that is in the window, NaN included.
    pub window: &'a [T],
    /// The places of those that are not NaN.
    pub held: &'a BitSet<'a>,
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
