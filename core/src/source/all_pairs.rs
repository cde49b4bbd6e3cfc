//! Ranks among the distances, or the means, of all pairs of samples.
//!
//! The pairs form a triangle. Each row ascends, and none lies above the one before it, so the
//! places at which a row enters and leaves a bracket only move on. A survey takes linear time.

use core::ops::Range;

use super::Entries;
use crate::arith::division::div_rem;
use crate::base::Ordered;
use crate::sample::paired::{Code, Distance, Mean, Paired};
use crate::select::unlisted::{Survey, Unlisted};

/// Which pairs there are, and what each is worth.
pub trait Pairing<T: Ordered>: Paired<T> {
    /// How many pairs so many samples make.
    fn pairs_among(samples: u64) -> u128;

    /// The entry of the `nth` of `len` rows, and the other entries that it meets.
    fn row(nth: usize, len: usize) -> (usize, Range<usize>);

    fn of(row: T, other: T) -> Self;
}

/// Every two samples, once.
impl<T: Ordered> Pairing<T> for Distance<T> {
    #[inline(always)]
    fn pairs_among(samples: u64) -> u128 {
        u128::from(samples) * u128::from(samples - 1) / 2
    }

    #[inline(always)]
    fn row(nth: usize, len: usize) -> (usize, Range<usize>) {
        (nth, nth + 1..len)
    }

    #[inline(always)]
    fn of(row: T, other: T) -> Self {
        Self::new(row, other)
    }
}

/// Every pair of two samples, and also each sample with itself.
impl<T: Ordered> Pairing<T> for Mean<T> {
    #[inline(always)]
    fn pairs_among(samples: u64) -> u128 {
        u128::from(samples) * u128::from(samples + 1) / 2
    }

    #[inline(always)]
    fn row(nth: usize, len: usize) -> (usize, Range<usize>) {
        (len - 1 - nth, 0..len - 1 - nth)
    }

    #[inline(always)]
    fn of(row: T, other: T) -> Self {
        Self(other, row)
    }
}

/// The values of `N` zero-based ranks in a row, from `first`, which must all be there.
pub fn select<T: Ordered, P: Pairing<T>, const N: usize>(
    samples: impl Entries<T>,
    first: u128,
) -> [Code<T::Key>; N] {
    let pairs = Unlisted {
        count: P::pairs_among(samples.count()),
        steps: samples.entries(),
        has_fine: P::HAS_FINE,
        go_through: &|survey| go_through::<T, P>(samples, survey),
    };
    pairs.select(first)
}

fn go_through<T: Ordered, P: Pairing<T>>(samples: impl Entries<T>, survey: &mut Survey<'_, T>) {
    let (low, high) = (survey.low, survey.high);
    let (mut start, mut end) = (0, 0);
    for nth in 0..samples.entries() {
        let (row, others) = P::row(nth, samples.entries());
        let (own, times) = (samples.value(row), samples.times(row));
        start = start.max(others.start).min(others.end);
        while start < others.end && P::of(own, samples.value(start)).is_below(low) {
            start += 1;
        }
        end = end.max(start).min(others.end);
        while end < others.end && !P::of(own, samples.value(end)).is_above(high) {
            end += 1;
        }
        let pairs_with = |range| u128::from(times) * u128::from(samples.count_in(range));
        survey.below += pairs_with(others.start..start);
        survey.add_inside(pairs_with(start..end), |nth| {
            let rank = samples.rank_of(start) + div_rem(nth, times.max(1).into()).0 as u64;
            P::of(own, samples.value(samples.index_of(rank)))
        });
        if let among_ties @ 1.. = P::pairs_among(times) {
            survey.add(P::of(own, own), among_ties);
        }
    }
}
