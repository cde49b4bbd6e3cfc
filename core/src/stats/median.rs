//! The median.

use super::aim;
use crate::base::{Infinity, Kind};
use crate::number::{Location, Outcome};
use crate::source::{Open, Pair, Ranks, SiftCache};
use crate::{Error, Sample};

#[inline(always)]
pub fn median<T: Sample>(source: &mut (impl Open<T> + ?Sized)) -> Result<T::Location, Error> {
    of_middle(
        source
            .ranks_for(aim::middle, &mut SiftCache::new())?
            .middle(),
    )
}

/// The median, given the two middle samples.
#[inline(always)]
pub fn of_middle<T: Sample>(Pair { lower, upper }: Pair<T>) -> Result<T::Location, Error> {
    if lower.bits() == upper.bits() && (T::KIND == Kind::Float || lower.infinity().is_none()) {
        return Ok(Location::from_sample(lower));
    }
    match Infinity::of_mean(lower.infinity(), upper.infinity())? {
        Some(infinity) => Outcome::from_infinity(infinity),
        None => Ok(Location::from_midpoint(lower, upper)),
    }
}
