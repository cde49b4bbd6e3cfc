//! Each statistic, written once over anything that can give its samples by rank.

pub mod mad;
pub mod means;
mod point;
pub mod quantile;
mod sources;
pub mod variance;

use core::ops::Range;

pub use point::Point;
pub use sources::{Counted, InPlace, Sorted};

use crate::backend::portable;
use crate::sample::Encoding;

/// Samples that can be read in slices, in any order.
pub trait Runs<T> {
    fn for_each_run(&self, visit: impl FnMut(&[T]));

    /// How many samples are less than `low`, and how many greater than `high`.
    fn count_outside(&self, low: T, high: T) -> (u32, u32)
    where
        T: Encoding,
    {
        let (mut below, mut above) = (0, 0);
        self.for_each_run(|run| {
            let counts = portable::count_outside(run, low, high);
            (below, above) = (below + counts.0, above + counts.1);
        });
        (below, above)
    }
}

/// Between one and `u32::MAX` samples, none of them NaN.
pub trait Ranks<T>: Runs<T> {
    fn count(&self) -> u32;

    /// The sample of a zero-based `rank` below the count.
    fn at(&mut self, rank: u32) -> T;

    /// The samples of the ranks `_first..=_last`, if they lie side by side once the last two
    /// searches have found those two ranks.
    #[inline(always)]
    fn together(&self, _first: u32, _last: u32) -> Option<&[T]> {
        None
    }

    /// Comes before any other search, if [`at_within`](Self::at_within) is to be used.
    #[inline(always)]
    fn prepare_to_narrow(&mut self) {}

    /// As [`at`](Self::at), given that earlier calls have found the ranks that border `_ranks`,
    /// and that none since has searched across those.
    #[inline(always)]
    fn at_within(&mut self, rank: u32, _ranks: Range<u32>) -> T {
        self.at(rank)
    }
}
