//! Several selections among the same samples, each starting from the order that the last one left.

use core::ops::Range;

use super::{Settled, settle};
use crate::base::{Ordered, cpu, part, sample_at};

const NOTHING_SETTLED: Settled = Settled {
    sorted: 0..0,
    nearby: 0..0,
};

pub struct Selector<'a, T> {
    samples: &'a mut [T],
    settled: Settled,
}

impl<'a, T: Ordered> Selector<'a, T> {
    #[inline(always)]
    pub fn new(samples: &'a mut [T]) -> Self {
        Self {
            samples,
            settled: NOTHING_SETTLED,
        }
    }

    #[inline(always)]
    pub fn samples(&self) -> &[T] {
        self.samples
    }

    /// Whether the selections so far have left all the samples in order.
    #[inline(always)]
    pub fn is_sorted(&self) -> bool {
        self.settled.sorted.len() == self.samples.len()
    }

    /// The samples, to be put in another order.
    #[inline(always)]
    pub fn unsettled(&mut self) -> &mut [T] {
        self.settled = NOTHING_SETTLED;
        self.samples
    }

    /// Puts the sample of `rank`, which must be in range, at that position.
    #[inline(always)]
    pub fn select(&mut self, rank: usize) -> T {
        let Settled { sorted, nearby } = &self.settled;
        let range = match rank {
            _ if rank >= nearby.end => nearby.end..self.samples.len(),
            _ if rank >= sorted.end => sorted.end..nearby.end,
            _ if rank >= sorted.start => return sample_at(self.samples, rank),
            _ if rank >= nearby.start => nearby.start..sorted.start,
            _ => 0..nearby.start,
        };
        self.select_within(rank, range)
    }

    /// The sample that sorting `range` would put at `position`.
    #[inline(always)]
    pub fn select_within(&mut self, position: usize, range: Range<usize>) -> T {
        if !cpu::is_small() && self.settled.sorted.contains(&position) {
            return sample_at(self.samples, position);
        }
        let start = range.start;
        let Settled { sorted, nearby } = settle(part(self.samples, range), position - start);
        let shifted = |range: Range<usize>| start + range.start..start + range.end;
        self.settled = Settled {
            sorted: shifted(sorted),
            nearby: shifted(nearby),
        };
        sample_at(self.samples, position)
    }
}
