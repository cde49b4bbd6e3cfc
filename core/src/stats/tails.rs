//! Where a cut falls.

use core::fmt;

use super::aim;
use super::kept::Kept;
use super::point::Point;
use crate::param::Bounds;
use crate::source::{Notes, Ranks, Source};
use crate::{Cut, Error, Sample};

/// As [`tails`](fn@crate::tails).
#[inline(always)]
pub fn tails<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    cut: Cut,
) -> Result<Tails<T>, Error> {
    cut.check()?;
    Tails::new(
        &mut source.ranks_for(aim::limits(cut), &mut Notes::new())?,
        cut,
    )
}

/// What a cut did: its two limits, and how many samples it touched on each side.
#[derive(Clone, Copy)]
pub struct Tails<T> {
    low: Point<T>,
    high: Point<T>,
    below: u32,
    above: u32,
}

impl<T: Sample> Tails<T> {
    fn new(ranks: &mut impl Ranks<T>, cut: Cut) -> Result<Self, Error> {
        let bounds = cut.bounds(ranks.count())?;
        let (low, high) = bounds.positions();
        let (low, high) = (Point::at(ranks, low), Point::at(ranks, high));
        let (below, above) = match bounds {
            Bounds::Ranks(first, last) => (first, ranks.count() - 1 - last),
            Bounds::Limits(..) => {
                Kept::between(&low, &high, ranks).map(|kept| (kept.below, kept.above))?
            }
        };
        Ok(Self {
            low,
            high,
            below,
            above,
        })
    }

    /// Both limits, each as the nearest value of the sample type.
    #[inline(always)]
    pub(crate) fn rounded_limits(&self) -> Result<(T, T), Error> {
        Ok((self.low.rounded()?, self.high.rounded()?))
    }

    /// The lowest kept sample, or the lower percentile. Only an infinite
    /// [`Extended`](crate::Extended) limit is an error.
    pub fn low_limit(&self) -> Result<T::Location, Error> {
        self.low.location()
    }

    /// The highest kept sample, or the upper percentile. Only an infinite
    /// [`Extended`](crate::Extended) limit is an error.
    pub fn high_limit(&self) -> Result<T::Location, Error> {
        self.high.location()
    }

    /// The size of the lower tail: the ranks cut, or the samples strictly below the percentile.
    pub fn below(&self) -> usize {
        self.below as usize
    }

    /// The size of the upper tail: the ranks cut, or the samples strictly above the percentile.
    pub fn above(&self) -> usize {
        self.above as usize
    }
}

impl<T: Sample> fmt::Debug for Tails<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Tails")
            .field("low_limit", &self.low_limit())
            .field("high_limit", &self.high_limit())
            .field("below", &self.below)
            .field("above", &self.above)
            .finish()
    }
}
