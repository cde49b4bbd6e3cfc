//! Ranks of samples that must stay as they are.

use super::{Open, Ranks, Span, checked_count};
use crate::Error;
use crate::base::{Key, Ordered, Runs};
use crate::kernel::portable;
use crate::select::counting;

impl<T: Ordered> Open<T> for &[T] {
    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        Counted::new(*self, self.len())
    }
}

pub struct Counted<T: Ordered, R> {
    runs: R,
    count: u32,
    lowest: T::Key,
    highest: T::Key,
}

impl<T: Ordered, R: Runs<T>> Counted<T, R> {
    #[inline]
    pub fn new(runs: R, len: usize) -> Result<Self, Error> {
        let count = checked_count(len)?;
        let (mut lowest, mut highest) = (T::Key::MAX, T::Key::ZERO);
        runs.for_each_run(|run| {
            let (low, high) = portable::key_range(run);
            (lowest, highest) = (lowest.min(low), highest.max(high));
        });
        // NaN keys lie beyond those of the infinities.
        if T::from_key(lowest).is_not_a_number() || T::from_key(highest).is_not_a_number() {
            return Err(Error::Nan);
        }
        Ok(Self {
            runs,
            count,
            lowest,
            highest,
        })
    }
}

impl<T: Ordered, R: Runs<T>> Runs<T> for Counted<T, R> {
    #[inline(always)]
    fn for_each_run(&self, visit: impl FnMut(&[T])) {
        self.runs.for_each_run(visit);
    }
}

impl<T: Ordered, R: Runs<T>> Ranks<T> for Counted<T, R> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.count
    }

    #[inline]
    fn at(&mut self, rank: u32) -> T {
        match rank {
            0 => T::from_key(self.lowest),
            _ if rank == self.count - 1 => T::from_key(self.highest),
            _ => counting::select(&self.runs, self.count, self.lowest..=self.highest, rank),
        }
    }

    #[inline(always)]
    fn all(&mut self) -> Span<'_, T> {
        Span {
            low: T::from_key(self.lowest),
            high: T::from_key(self.highest),
            run: None,
        }
    }
}
