//! The median absolute deviation.

use super::aim;
use super::deviations::{Deviations, NORMAL_FACTOR};
use super::mad_filter::RoundedDeviations;
use crate::arith::Count;
use crate::arith::estimate::filters;
use crate::number::Outcome;
use crate::source::{Open, Ranks, SiftCache};
use crate::{Error, Sample};

#[inline(always)]
pub fn mad<T: Sample>(source: &mut (impl Open<T> + ?Sized)) -> Result<T::Spread, Error> {
    let cache = &mut SiftCache::new();
    let ranks = &mut source.ranks_for(aim::middle, cache)?;
    // For an odd count, it is the distance between two samples.
    if filters::<T>()
        && ranks.count().is_odd()
        && let Some(rounded) = RoundedDeviations::of(ranks)
        && let Some(mad) = Outcome::from_difference(rounded.distances[0])
    {
        return Ok(mad);
    }
    Deviations::of(ranks)?.mad_times((1, 1))
}

#[inline(always)]
pub fn mad_normal<T: Sample>(source: &mut (impl Open<T> + ?Sized)) -> Result<T::Spread, Error> {
    Deviations::of(&mut source.ranks_for(aim::middle, &mut SiftCache::new())?)?
        .mad_times(NORMAL_FACTOR)
}
