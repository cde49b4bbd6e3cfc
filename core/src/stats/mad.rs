//! The median absolute deviation, without forming the deviations.
//!
//! The samples nearest to the median are consecutive ranks, so a binary search finds them.

use super::median;
use crate::arith::{Count, Int};
use crate::base::{Infinity, Key, Kind};
use crate::number::Outcome;
use crate::source::{Open, Pair, Ranks, SiftCache, majority};
use crate::{Error, Sample};

/// 1.4826, which makes the MAD estimate the standard deviation of normal data.
pub const NORMAL_FACTOR: (u32, u32) = (7413, 5000);

#[inline(always)]
pub fn mad<T: Sample>(source: &mut (impl Open<T> + ?Sized)) -> Result<T::Spread, Error> {
    Deviations::of(&mut source.ranks_for(|_| None, &mut SiftCache::new())?)?.mad_times((1, 1))
}

#[inline(always)]
pub fn mad_normal<T: Sample>(source: &mut (impl Open<T> + ?Sized)) -> Result<T::Spread, Error> {
    Deviations::of(&mut source.ranks_for(|_| None, &mut SiftCache::new())?)?
        .mad_times(NORMAL_FACTOR)
}

/// A finite median, and the two samples whose distances from it are the middle ones.
pub(crate) struct Deviations<T> {
    middle: Pair<T>,
    typical: [T; 2],
}

impl<T: Sample> Deviations<T> {
    #[inline]
    pub fn of<C: Count>(ranks: &mut impl Ranks<T, C>) -> Result<Self, Error> {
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
        let farthest = if drops_low { low } else { high };
        if !ranks.count().is_odd() {
            // The two middle samples are equally far away, so either may stand for the other.
            if drops_low {
                low = ranks.at(first + C::ONE).clamped(low, middle.lower);
            } else {
                high = ranks.at(last - C::ONE).clamped(middle.upper, high);
            }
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

    #[inline(always)]
    pub fn median(&self) -> Result<T::Location, Error> {
        median::of_middle(self.middle)
    }

    fn mad_times(&self, (factor, per): (u32, u32)) -> Result<T::Spread, Error> {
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
