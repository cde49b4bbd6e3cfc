//! The median absolute deviation, without forming the deviations.
//!
//! The samples nearest to the median are consecutive ranks, so a binary search finds them.

use super::{Ranks, quantile};
use crate::arith::Int;
use crate::number::Outcome;
use crate::sample::{Infinity, Key, Kind};
use crate::{Error, Sample};

/// 1.4826, which makes the MAD estimate the standard deviation of normal data.
pub const NORMAL_FACTOR: (u32, u32) = (7413, 5000);

/// A finite median, as the two middle samples.
#[derive(Clone, Copy)]
pub struct Center<T> {
    pub lower: T,
    pub upper: T,
}

impl<T: Sample> Center<T> {
    #[inline]
    pub fn of(ranks: &mut impl Ranks<T>) -> Result<Self, Error> {
        ranks.prepare_to_narrow();
        let (lower, upper) = quantile::middle_pair(ranks);
        match lower.infinity().or(upper.infinity()) {
            Some(_) => Err(Error::Undefined),
            None => Ok(Self { lower, upper }),
        }
    }

    /// Twice the distance to `sample`, unless that is infinite.
    pub fn doubled_distance(self, sample: T) -> Option<Int<T::Linear>> {
        sample.infinity().is_none().then(|| {
            let mut distance = Int::ZERO;
            distance.add_sample(sample, 2);
            distance.subtract_sample(self.lower, 1);
            distance.subtract_sample(self.upper, 1);
            distance.take_sign();
            distance
        })
    }

    /// Whether `low`, at or below the middle, is farther away than `high`, at or above it.
    fn low_is_farther(self, low: T, high: T) -> bool {
        if low.infinity().is_some() || high.infinity().is_some() {
            return high.infinity().is_none();
        }
        if T::KIND != Kind::Float {
            return self.lower.key().minus(low.key()) > high.key().minus(self.upper.key());
        }
        let mut balance = Int::<T::Linear>::ZERO;
        balance.add_sample(low, 1);
        balance.subtract_sample(self.lower, 1);
        balance.add_sample(high, 1);
        balance.subtract_sample(self.upper, 1);
        balance.is_negative()
    }

    /// Four times the MAD, unless it is infinite. `ranks` is as [`of`](Self::of) left it.
    pub fn quadrupled_mad(self, ranks: &mut impl Ranks<T>) -> Option<Int<T::Linear>> {
        let count = ranks.count();
        // The farthest of this many nearest samples has the upper middle deviation.
        let nearest = count / 2 + 1;
        let (mut first, mut end) = (0, count - nearest);
        while first < end {
            let middle = first + (end - first) / 2;
            let low = ranks.at_within(middle, first..end);
            let high = ranks.at_within(middle + nearest, first + nearest..end + nearest);
            if self.low_is_farther(low, high) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        let last = first + nearest - 1;
        let (mut low, mut high) = (ranks.at(first), ranks.at(last));
        let drops_low = self.low_is_farther(low, high);
        let mut total = self.doubled_distance(if drops_low { low } else { high })?;
        if count % 2 == 0 {
            // The two middle samples are equally far away, so either may stand for the other.
            if drops_low {
                low = ranks.at(first + 1).clamped(low, self.lower);
            } else {
                high = ranks.at(last - 1).clamped(self.upper, high);
            }
        }
        total.add(
            &self.doubled_distance(if self.low_is_farther(low, high) {
                low
            } else {
                high
            })?,
            1,
        );
        Some(total)
    }
}

/// The MAD times the ratio `factor`.
pub fn mad<T: Sample>(ranks: &mut impl Ranks<T>, factor: (u32, u32)) -> Result<T::Spread, Error> {
    match Center::of(ranks)?.quadrupled_mad(ranks) {
        Some(quadrupled) => {
            let mut numerator = quadrupled.times(factor.0.into());
            Ok(Outcome::from_quotient(
                &mut numerator,
                &[4 * factor.1],
                T::UNIT_EXPONENT,
            ))
        }
        None => Outcome::from_infinity(Infinity::Positive),
    }
}
