//! All the samples in order, for the statistics that need more than a few ranks.

use core::ops::Range;

use super::{Ranks, Source};
use crate::Error;
use crate::base::{Ordered, cpu, sample_at};

/// A [`Source`] that can give all its samples in order.
pub trait Sortable<T>: Source<T> {
    /// Checks as a statistic does. A source that holds no such run asks `room` for so many samples.
    fn ascending<'a>(
        &'a mut self,
        room: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Ascending<T>, Error>
    where
        T: 'a;
}

/// The samples of a source that finds each rank quickly.
pub(super) fn copy_in_order<'a, T: 'a>(
    mut ranks: impl Ranks<T>,
    room: impl FnOnce(usize) -> &'a mut [T],
) -> Result<&'a [T], Error> {
    let len = ranks.count() as usize;
    let copy = room(len).get_mut(..len).ok_or(Error::InvalidLayout)?;
    for (rank, slot) in (0..).zip(&mut *copy) {
        *slot = ranks.at(rank);
    }
    Ok(copy)
}

/// At least one sample, in ascending order and without NaN. It is sealed.
///
/// There are only two kinds, so a statistic of them is not compiled anew for each source.
#[expect(private_bounds)]
pub trait Ascending<T>: Copy + Entries<T> {}

impl<T, E: Entries<T>> Ascending<T> for E {}

/// Values that each stand for one sample or more. Neighbours may be equal.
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
