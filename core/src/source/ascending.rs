//! All the samples in order, for the statistics that need more than a few ranks.

use core::ops::Range;

use super::Open;
use crate::base::{Ordered, cpu, sample_at};
use crate::sample::Summable;
use crate::{Error, select};

/// Checks `samples` as a statistic does, and puts them in order.
pub(crate) fn sort<T: Summable>(samples: &mut [T]) -> Result<&[T], Error> {
    samples.ranks()?;
    // Several statistics of the same samples sort them once.
    if !samples.is_sorted_by_key(|sample| sample.key()) {
        select::sort(samples);
    }
    Ok(samples)
}

/// Ascending values that each stand for one sample or more. There is at least one, none is NaN, and
/// neighbours may be equal.
pub(crate) trait Entries<T>: Copy {
    /// How many there are.
    fn entries(self) -> usize;

    fn value(self, index: usize) -> T;

    /// How many samples come before the entry at `index`, which may be the end.
    fn rank_of(self, index: usize) -> u64;

    /// The entry that holds the sample of `rank`.
    fn index_of(self, rank: u64) -> usize;

    /// How many samples the entries in `range` stand for.
    #[inline(always)]
    fn count_in(self, range: Range<usize>) -> u64 {
        self.rank_of(range.end) - self.rank_of(range.start)
    }

    #[inline(always)]
    fn times(self, index: usize) -> u64 {
        self.count_in(index..index + 1)
    }

    #[inline(always)]
    fn count(self) -> u64 {
        // Each of these statistics starts here, and goes on to count pairs in 128 bits.
        const {
            assert!(
                !cpu::MISADDS_WIDE_CONSTANTS,
                "robust estimators are miscompiled for this CPU"
            )
        };
        self.rank_of(self.entries())
    }

    /// The first index in `range` whose value is not `is_before`, which holds up to some place.
    #[inline]
    fn search(self, mut range: Range<usize>, is_before: impl Fn(T) -> bool) -> usize {
        while range.start < range.end {
            let middle = range.start + range.len() / 2;
            if is_before(self.value(middle)) {
                range.start = middle + 1;
            } else {
                range.end = middle;
            }
        }
        range.start
    }
}

impl<T: Ordered> Entries<T> for &[T] {
    #[inline(always)]
    fn entries(self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn value(self, index: usize) -> T {
        sample_at(self, index)
    }

    #[inline(always)]
    fn rank_of(self, index: usize) -> u64 {
        index as u64
    }

    #[inline(always)]
    fn index_of(self, rank: u64) -> usize {
        rank as usize
    }
}

/// Each value comes with the rank that follows its last.
impl<T: Ordered> Entries<T> for &[(T, u64)] {
    #[inline(always)]
    fn entries(self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn value(self, index: usize) -> T {
        debug_assert!(index < self.len());
        self.get(index).map_or(T::NIL, |&(value, _)| value)
    }

    #[inline(always)]
    fn rank_of(self, index: usize) -> u64 {
        debug_assert!(index <= self.len());
        self.get(index.wrapping_sub(1)).map_or(0, |&(_, end)| end)
    }

    #[inline(always)]
    fn index_of(self, rank: u64) -> usize {
        self.partition_point(|&(_, end)| end <= rank)
    }
}
