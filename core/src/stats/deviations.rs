//! The exact middle deviations from the median, without storing the others.
//!
//! The samples nearest to the median are consecutive ranks, so a binary search finds them.

use core::hint::select_unpredictable;

use super::median;
use crate::arith::estimate::{filters, widened};
use crate::arith::{Count, Int};
use crate::base::{Infinity, Key, Kind};
use crate::number::Outcome;
use crate::sample::paired::{Mean, Paired};
use crate::select::distances;
use crate::source::{Arrangement, Pair, Ranks, majority};
use crate::{Error, Sample};

/// 1.4826, which makes the MAD estimate the standard deviation of normal data.
pub const NORMAL_FACTOR: (u32, u32) = (7413, 5000);

/// A finite median, and the two samples whose distances from it are the middle ones.
pub(crate) struct Deviations<T> {
    middle: Pair<T>,
    pub(super) typical: [T; 2],
}

impl<T: Sample> Deviations<T> {
    #[inline]
    pub fn of<C: Count>(ranks: &mut impl Ranks<T, C>) -> Result<Self, Error> {
        if let Some(found) = Self::by_distances(ranks) {
            return Ok(found);
        }
        let filters = filters::<T>();
        let low_is_farther = move |middle, low, high| {
            if filters {
                has_lower_midpoint(middle, low, high)
            } else {
                low_is_farther(middle, low, high)
            }
        };
        let (middle, first) = ranks.place_majority(low_is_farther);
        if middle
            .lower
            .infinity()
            .or(middle.upper.infinity())
            .is_some()
        {
            return Err(Error::Undefined);
        }
        // The farthest of the nearest majority has the upper middle deviation.
        let last = first + majority(ranks.count()) - C::ONE;
        let (mut low, mut high) = (ranks.at(first), ranks.at(last));
        let drops_low = low_is_farther(middle, low, high);
        let farthest = T::with_bits(select_unpredictable(drops_low, low.bits(), high.bits()));
        if ranks.count().is_odd() {
            let typical = [farthest; 2];
            return Ok(Self { middle, typical });
        }
        // The two middle samples are equally far away, so either may stand for the other.
        if drops_low {
            low = ranks.at(first + C::ONE).clamped(low, middle.lower);
        } else {
            high = ranks.at(last - C::ONE).clamped(middle.upper, high);
        }
        let next = if low_is_farther(middle, low, high) {
            low
        } else {
            high
        };
        Ok(Self {
            middle,
            typical: [farthest, next],
        })
    }

    /// Where each rank of the search would take a selection of its own.
    #[inline(always)]
    fn by_distances<C: Count>(ranks: &mut impl Ranks<T, C>) -> Option<Self> {
        if !distances::applies::<T>() || !matches!(ranks.arrangement(), Arrangement::Unordered(_)) {
            return None;
        }
        // Finding the middle of a few samples sorts them.
        let middle = ranks.middle();
        let is_finite = middle
            .lower
            .infinity()
            .or(middle.upper.infinity())
            .is_none();
        let (Arrangement::Unordered(run), true) = (ranks.arrangement(), is_finite) else {
            return None;
        };
        let typical = distances::middle_ones(run, [middle.lower, middle.upper])?;
        Some(Self { middle, typical })
    }

    #[inline(always)]
    pub fn median(&self) -> Result<T::Location, Error> {
        median::of_middle(self.middle)
    }

    #[inline(always)]
    pub fn mad_times(&self, factor: (u32, u32)) -> Result<T::Spread, Error> {
        if filters::<T>()
            && let Some(mad) = self.short_mad_times(factor)
        {
            return Ok(mad);
        }
        self.wide_mad_times(factor)
    }

    /// For floats. It is exact, as a sum of floats lies too often halfway between two for an estimate.
    #[inline(always)]
    fn short_mad_times(&self, (factor, per): (u32, u32)) -> Option<T::Spread> {
        let [lower, upper] = [self.middle.lower, self.middle.upper].map(widened);
        let [first, second] = self.typical.map(widened);
        // The two deviations add up to the distance between their samples, if those are on either side.
        let terms = match [first <= lower, second <= lower] {
            [true, true] => [lower, upper, -first, -second],
            [false, false] => [first, second, -lower, -upper],
            _ => [first.max(second), -first.min(second), 0.0, 0.0],
        };
        Outcome::from_short_sum(terms.map(|term| (term, factor.into())), (2 * per).into())
    }

    fn wide_mad_times(&self, (factor, per): (u32, u32)) -> Result<T::Spread, Error> {
        let Some(quadrupled) = self.quadrupled_mad() else {
            return Outcome::from_infinity(Infinity::Positive);
        };
        let numerator = &mut quadrupled.times(factor);
        Ok(Outcome::from_quotient(
            numerator,
            &[4 * per],
            T::UNIT_EXPONENT,
        ))
    }

    /// Twice the median.
    pub fn doubled_median(&self) -> Int<T::Linear> {
        let mut total = Int::ZERO;
        total.add_value(self.middle.lower, 1_u32);
        total.add_value(self.middle.upper, 1_u32);
        total
    }

    /// Twice the distance to `sample`, unless that is infinite.
    pub fn doubled_distance(&self, sample: T) -> Option<Int<T::Linear>> {
        sample.infinity().is_none().then(|| {
            let mut distance = Int::ZERO;
            distance.add_value(sample, 2_u32);
            distance.subtract_value(self.middle.lower, 1_u32);
            distance.subtract_value(self.middle.upper, 1_u32);
            distance.take_sign();
            distance
        })
    }

    /// Four times the MAD, unless it is infinite.
    pub fn quadrupled_mad(&self) -> Option<Int<T::Linear>> {
        let mut total = self.doubled_distance(self.typical[0])?;
        total.add(&self.doubled_distance(self.typical[1])?, 1_u32);
        Some(total)
    }
}

/// A filter for [`low_is_farther`] of floats. Rounding keeps the order of two sums, or makes them equal.
#[inline(always)]
fn has_lower_midpoint<T: Sample>(middle: Pair<T>, low: T, high: T) -> bool {
    let ends = widened(low) + widened(high);
    let centre = widened(middle.lower) + widened(middle.upper);
    // The difference is NaN for opposite infinities, and for equal ones.
    if (ends - centre).abs() > 0.0 {
        return ends < centre;
    }
    is_tied_midpoint_lower(middle, low, high)
}

/// Readings on a grid tie often, so even their close calls are spared the wide sums.
#[inline(never)]
fn is_tied_midpoint_lower<T: Sample>(middle: Pair<T>, low: T, high: T) -> bool {
    high.infinity().is_none() && Mean(low, high).is_less_than(Mean(middle.lower, middle.upper))
}

/// Whether `low`, at or below the middle, is farther away than `high`, at or above it.
fn low_is_farther<T: Sample>(middle: Pair<T>, low: T, high: T) -> bool {
    if low.infinity().is_some() || high.infinity().is_some() {
        return high.infinity().is_none();
    }
    if T::KIND != Kind::Float {
        return middle.lower.key().minus(low.key()) > high.key().minus(middle.upper.key());
    }
    let mut balance = Int::<T::Linear>::ZERO;
    balance.add_value(low, 1_u32);
    balance.subtract_value(middle.lower, 1_u32);
    balance.add_value(high, 1_u32);
    balance.subtract_value(middle.upper, 1_u32);
    balance.is_negative()
}
