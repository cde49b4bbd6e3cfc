//! The three ways to get a sample by its rank: reorder, count, or look it up.

use core::ops::Range;

use super::{Ranks, Runs};
use crate::Error;
use crate::backend::{Backend, portable};
use crate::sample::{Encoding, Key};
use crate::select::{self, Selector, counting};

#[inline(always)]
fn checked_count(len: usize) -> Result<u32, Error> {
    match u32::try_from(len) {
        Ok(0) => Err(Error::Empty),
        Ok(count) => Ok(count),
        Err(_) => Err(Error::TooManySamples),
    }
}

#[inline(always)]
fn span<T>(samples: &[T], first: u32, last: u32) -> &[T] {
    samples
        .get(first as usize..last as usize + 1)
        .unwrap_or_default()
}

/// Samples that may be reordered.
pub struct InPlace<'a, T>(Selector<'a, T>);

impl<'a, T: Encoding> InPlace<'a, T> {
    #[inline(always)]
    pub fn new(samples: &'a mut [T]) -> Result<Self, Error> {
        checked_count(samples.len())?;
        if portable::has_nan(samples) {
            return Err(Error::Nan);
        }
        Ok(Self(Selector::new(samples)))
    }

    /// Quicker than [`new`](Self::new), if the first search will be for `rank`.
    #[inline(always)]
    pub fn heading_for(samples: &'a mut [T], rank: usize) -> Result<Self, Error> {
        checked_count(samples.len())?;
        let mut selector = Selector::new(samples);
        if selector.finds_nan_on_the_way_to(rank) {
            return Err(Error::Nan);
        }
        Ok(Self(selector))
    }
}

impl<T: Encoding> Runs<T> for InPlace<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self.0.samples());
    }
}

impl<T: Encoding> Ranks<T> for InPlace<'_, T> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.0.samples().len() as u32
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        self.0.at(rank as usize)
    }

    #[inline(always)]
    fn prepare_to_narrow(&mut self) {
        self.0.keep_partitioned();
    }

    #[inline(always)]
    fn together(&self, first: u32, last: u32) -> Option<&[T]> {
        // The other backends may find a rank without putting it in its place.
        Backend::current()
            .is_compact()
            .then(|| span(self.0.samples(), first, last))
    }

    fn at_within(&mut self, rank: u32, ranks: Range<u32>) -> T {
        self.0
            .at_within(rank as usize, ranks.start as usize..ranks.end as usize)
    }
}

/// Samples that must stay as they are.
pub struct Counted<T: Encoding, S> {
    source: S,
    count: u32,
    lowest: T::Key,
    highest: T::Key,
}

impl<T: Encoding, S: Runs<T>> Counted<T, S> {
    #[inline]
    pub fn new(source: S, len: usize) -> Result<Self, Error> {
        let count = checked_count(len)?;
        let (mut lowest, mut highest) = (T::Key::MAX, T::Key::ZERO);
        source.for_each_run(|run| {
            let (low, high) = portable::key_range(run);
            (lowest, highest) = (lowest.min(low), highest.max(high));
        });
        // NaN keys lie beyond those of the infinities.
        if T::from_key(lowest).is_not_a_number() || T::from_key(highest).is_not_a_number() {
            return Err(Error::Nan);
        }
        Ok(Self {
            source,
            count,
            lowest,
            highest,
        })
    }

    /// The lowest and the highest sample.
    #[inline(always)]
    pub fn extremes(&self) -> (T, T) {
        (T::from_key(self.lowest), T::from_key(self.highest))
    }
}

impl<'a, T: Encoding> Counted<T, &'a [T]> {
    #[inline(always)]
    pub fn of_slice(samples: &'a [T]) -> Result<Self, Error> {
        Self::new(samples, samples.len())
    }
}

impl<T> Runs<T> for &[T] {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self);
    }
}

impl<T: Encoding, S: Runs<T>> Runs<T> for Counted<T, S> {
    #[inline(always)]
    fn for_each_run(&self, visit: impl FnMut(&[T])) {
        self.source.for_each_run(visit);
    }
}

impl<T: Encoding, S: Runs<T>> Ranks<T> for Counted<T, S> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.count
    }

    #[inline]
    fn at(&mut self, rank: u32) -> T {
        match rank {
            0 => T::from_key(self.lowest),
            _ if rank == self.count - 1 => T::from_key(self.highest),
            _ => counting::select(&self.source, self.count, self.lowest..=self.highest, rank),
        }
    }
}

/// Samples in ascending order, without NaN.
pub struct Sorted<'a, T>(&'a [T]);

impl<'a, T> Sorted<'a, T> {
    #[inline(always)]
    pub fn new(samples: &'a [T]) -> Result<Self, Error> {
        checked_count(samples.len()).map(|_| Self(samples))
    }
}

impl<T> Runs<T> for Sorted<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self.0);
    }
}

impl<T: Encoding> Ranks<T> for Sorted<'_, T> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.0.len() as u32
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        select::sample_at(self.0, rank as usize)
    }

    #[inline(always)]
    fn together(&self, first: u32, last: u32) -> Option<&[T]> {
        Some(span(self.0, first, last))
    }
}
