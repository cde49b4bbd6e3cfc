//! Totals of samples that each stand for many.

use super::{Span, Totals};
use crate::Error;
use crate::arith::{Count, Int};
use crate::base::Key;
use crate::sample::Summable;

/// Samples with their counts, in any order. One whose count is zero may be anything, even NaN.
pub(crate) trait Pairs<T, C> {
    fn pairs(&self) -> impl Iterator<Item = (T, C)>;
}

/// Samples beside their weights.
impl<T: Copy> Pairs<T, u64> for (&[T], &[u32]) {
    fn pairs(&self) -> impl Iterator<Item = (T, u64)> {
        let pairs = self.0.iter().zip(self.1);
        pairs.map(|(&sample, &weight)| (sample, weight.into()))
    }
}

/// [`Pairs`] as the samples that they stand for. How to find a rank is up to each kind of them.
pub(crate) struct Repeated<P>(pub P);

impl<P> Repeated<P> {
    /// The lowest and the highest sample that has a count.
    pub fn ends<T: Summable, C: Count>(&self) -> Span<'_, T>
    where
        P: Pairs<T, C>,
    {
        let present = self.0.pairs().filter(|pair| pair.1 != C::ZERO);
        let (low, high) = present.fold((T::Key::MAX, T::Key::ZERO), |(low, high), (sample, _)| {
            (low.min(sample.key()), high.max(sample.key()))
        });
        Span {
            low: T::from_key(low),
            high: T::from_key(high),
            run: None,
        }
    }

    fn clamped<T: Summable, C: Count>(&self, low: T, high: T) -> impl Iterator<Item = (T, C)>
    where
        P: Pairs<T, C>,
    {
        let present = self.0.pairs().filter(|pair| pair.1 != C::ZERO);
        present.map(move |(sample, count)| (sample.clamped(low, high), count))
    }
}

impl<T: Summable, C: Count, P: Pairs<T, C>> Totals<T, C> for Repeated<P> {
    fn clamped_total(&self, low: T, high: T) -> Int<C::Linear<T>> {
        let mut total = Int::ZERO;
        self.clamped(low, high)
            .for_each(|(sample, count)| total.add_value(sample, count));
        total
    }

    fn clamped_squares(&self, low: T, high: T) -> Int<C::Square<T>> {
        let mut squares = Int::ZERO;
        self.clamped(low, high)
            .for_each(|(sample, count)| squares.add_term(&sample.square_term(), count));
        squares
    }

    fn count_outside(&self, low: T, high: T) -> (C, C) {
        let (mut below, mut above) = (C::ZERO, C::ZERO);
        for (sample, count) in self.0.pairs() {
            if sample.value_key() < low.value_key() {
                below = below + count;
            }
            if sample.value_key() > high.value_key() {
                above = above + count;
            }
        }
        (below, above)
    }
}

/// `total` and `more` together, unless that reaches the top bit, for which sums have no room.
pub(crate) fn grown<C: Count>(total: C, more: C) -> Result<C, Error> {
    if more <= C::MAX.half() - total {
        Ok(total + more)
    } else {
        Err(Error::TotalTooLarge)
    }
}

/// The total of the counts, which it checks before it looks for NaN.
pub(crate) fn checked_total<T: Summable, C: Count>(
    pairs: impl Iterator<Item = (T, C)>,
) -> Result<C, Error> {
    let (mut total, mut has_nan) = (C::ZERO, false);
    for (sample, count) in pairs {
        total = grown(total, count)?;
        has_nan |= sample.is_not_a_number() && count != C::ZERO;
    }
    if has_nan { Err(Error::Nan) } else { Ok(total) }
}
