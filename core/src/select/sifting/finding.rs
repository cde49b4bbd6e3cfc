//! What a statistic asks of sifting, and what it gets.

use crate::arith::Int;
use crate::param::Position;
use crate::sample::Summable;

/// The one or two positions that a statistic needs.
#[derive(Clone, Copy)]
pub struct Aim {
    pub first: Position,
    /// At or above the first.
    pub last: Position,
    /// It also needs the sum of the samples, clamped to the outermost two between the positions.
    pub is_summed: bool,
}

impl Aim {
    #[inline(always)]
    pub fn at(position: Position) -> Self {
        Self {
            first: position,
            last: position,
            is_summed: false,
        }
    }
}

/// What sifting has found of an [`Aim`].
pub struct Finding<T: Summable> {
    /// By rank.
    pub(super) samples: [(u32, Option<T>); 4],
    pub(super) total: Option<ClampedTotal<T>>,
}

/// The keys of two limits, and the sum of the samples clamped to them.
pub(super) struct ClampedTotal<T: Summable>(pub [T::Key; 2], pub Int<T::Linear>);

impl<T: Summable> Finding<T> {
    pub const NOTHING: Self = Self {
        samples: [(0, None); 4],
        total: None,
    };

    pub(super) fn awaiting(Aim { first, last, .. }: Aim) -> Self {
        let ranks = [first.rank, first.ceil(), last.rank, last.ceil()];
        Self {
            samples: ranks.map(|rank| (rank, None)),
            total: None,
        }
    }

    #[inline]
    pub fn at(&self, rank: u32) -> Option<T> {
        (self.samples.iter()).find_map(|&(own, sample)| sample.filter(|_| own == rank))
    }

    #[inline]
    pub fn clamped_total(&self, low: T, high: T) -> Option<Int<T::Linear>> {
        let ClampedTotal(limits, total) = self.total.as_ref()?;
        (*limits == [low.key(), high.key()]).then_some(*total)
    }
}
