//! Order statistics: a rank, the median, quantiles and their range.

use super::{Point, Ranks};
use crate::arith::Int;
use crate::number::{Location, Outcome};
use crate::sample::{Infinity, Kind};
use crate::{Error, Method, Prob, Sample};

#[inline(always)]
pub fn select<T: Sample>(ranks: &mut impl Ranks<T>, rank: usize) -> Result<T, Error> {
    match u32::try_from(rank) {
        Ok(rank) if rank < ranks.count() => Ok(ranks.at(rank)),
        _ => Err(Error::RankOutOfRange),
    }
}

#[inline(always)]
pub fn max<T: Sample>(ranks: &mut impl Ranks<T>) -> T {
    ranks.at(ranks.count() - 1)
}

/// The two middle samples, which are the same one for an odd count.
#[inline(always)]
pub fn middle_pair<T: Sample>(ranks: &mut impl Ranks<T>) -> (T, T) {
    let count = ranks.count();
    let lower = ranks.at((count - 1) / 2);
    (
        lower,
        if count % 2 == 1 {
            lower
        } else {
            ranks.at(count / 2)
        },
    )
}

#[inline(always)]
pub fn median<T: Sample>(ranks: &mut impl Ranks<T>) -> Result<T::Location, Error> {
    let (lower, upper) = middle_pair(ranks);
    if lower.bits() == upper.bits() && (T::KIND == Kind::Float || lower.infinity().is_none()) {
        return Ok(Location::from_sample(lower));
    }
    match Infinity::of_mean(lower.infinity(), upper.infinity())? {
        Some(infinity) => Outcome::from_infinity(infinity),
        None => Ok(Location::from_midpoint(lower, upper)),
    }
}

/// For a valid `prob`.
#[inline]
pub fn point<T: Sample>(ranks: &mut impl Ranks<T>, prob: Prob, method: Method) -> Point<T> {
    Point::at(ranks, method.position(prob, ranks.count()))
}

pub fn iqr<T: Sample>(ranks: &mut impl Ranks<T>, method: Method) -> Result<T::Spread, Error> {
    let [low, high] = [1, 3].map(|quarters| point(ranks, Prob::ratio(quarters, 4), method));
    match (low.infinity()?, high.infinity()?) {
        (None, None) => {
            let mut range: Int<T::Linear> = high.numerator().times(low.scale);
            range.subtract(&low.numerator().times(high.scale), 1);
            // Quartiles have scales of at most 32.
            Ok(Outcome::from_quotient(
                &mut range,
                &[(low.scale * high.scale) as u32],
                T::UNIT_EXPONENT,
            ))
        }
        (low, high) if low == high => Err(Error::Undefined),
        _ => Outcome::from_infinity(Infinity::Positive),
    }
}
