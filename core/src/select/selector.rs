//! Several selections among the same samples, each starting from the order that the last one left.

use core::ops::Range;

use super::{Settled, aimed, settle};
use crate::base::{Kind, Ordered, part, sample_at};
use crate::kernel::{Backend, Band, portable};

/// Below this, a sample is too small to predict a narrow band.
const GATHERING_FROM: usize = 2048;

const NOTHING_SETTLED: Settled = Settled {
    sorted: 0..0,
    nearby: 0..0,
};

pub struct Selector<'a, T> {
    samples: &'a mut [T],
    /// The ranks known to lie at the front. If that is all of them, nothing is gathered any more.
    band: Band,
    /// Positions within the band.
    settled: Settled,
}

impl<'a, T: Ordered> Selector<'a, T> {
    #[inline(always)]
    pub fn new(samples: &'a mut [T]) -> Self {
        let len = if samples.len() < GATHERING_FROM {
            samples.len()
        } else {
            0
        };
        Self {
            samples,
            band: Band { below: 0, len },
            settled: NOTHING_SETTLED,
        }
    }

    /// From now on, each rank that is asked for is left at its own position.
    #[inline(always)]
    pub fn stop_gathering(&mut self) {
        if self.band.len != self.samples.len() {
            (self.band, self.settled) = (self.everything(), NOTHING_SETTLED);
        }
    }

    #[inline(always)]
    pub fn samples(&self) -> &[T] {
        self.samples
    }

    /// The sample of `rank`, which must be in range.
    #[inline]
    pub fn select(&mut self, rank: usize) -> T {
        let band = self.band_holding(rank);
        let (position, Settled { sorted, nearby }) = (rank - band.below, &self.settled);
        let range = match position {
            _ if position >= nearby.end => nearby.end..band.len,
            _ if position >= sorted.end => sorted.end..nearby.end,
            _ if position >= sorted.start => return sample_at(self.samples, position),
            _ if position >= nearby.start => nearby.start..sorted.start,
            _ => 0..nearby.start,
        };
        self.select_within(position, range)
    }

    /// The sample that sorting `range` would put at `position`.
    #[inline(always)]
    pub fn select_within(&mut self, position: usize, range: Range<usize>) -> T {
        let start = range.start;
        let Settled { sorted, nearby } = settle(part(self.samples, range), position - start);
        let shifted = |range: Range<usize>| start + range.start..start + range.end;
        self.settled = Settled {
            sorted: shifted(sorted),
            nearby: shifted(nearby),
        };
        sample_at(self.samples, position)
    }

    /// Whether a sample is NaN. Where a band around `rank` is to be gathered, one pass does both.
    #[inline(always)]
    pub fn finds_nan_on_the_way_to(&mut self, rank: usize) -> bool {
        if T::KIND == Kind::Float
            && Backend::current().gathers::<T>()
            && rank < self.samples.len()
            && !self.band.holds(rank)
            && let Some(has_nan) = self.gather_around(rank)
        {
            return has_nan;
        }
        portable::has_nan(self.samples)
    }

    #[inline(always)]
    fn band_holding(&mut self, rank: usize) -> Band {
        if !Backend::current().gathers::<T>() {
            return self.everything();
        }
        if !self.band.holds(rank) {
            self.gather_around(rank);
        }
        self.band
    }

    /// Says whether a sample is NaN, unless no band was found.
    #[inline(always)]
    fn gather_around(&mut self, rank: usize) -> Option<bool> {
        (self.band, self.settled) = (self.everything(), NOTHING_SETTLED);
        let gathered = aimed::gather_around(Backend::current(), self.samples, rank)?;
        self.band = gathered.band;
        Some(gathered.has_nan)
    }

    #[inline(always)]
    fn everything(&self) -> Band {
        Band {
            below: 0,
            len: self.samples.len(),
        }
    }
}
