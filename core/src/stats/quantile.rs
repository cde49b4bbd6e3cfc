//! Quantiles.

use super::point::Point;
use crate::source::Source;
use crate::{Error, Method, Prob, Sample};

/// As [`quantile`](fn@crate::quantile).
#[inline(always)]
pub fn quantile<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    prob: Prob,
    method: Method,
) -> Result<T::Location, Error> {
    prob.check()?;
    Point::quantile(&mut source.ranks()?, prob, method).location()
}

/// As [`quantiles_into`](fn@crate::quantiles_into).
#[inline(always)]
pub fn quantiles_into<T: Sample>(
    source: &mut (impl Source<T> + ?Sized),
    probs: &[Prob],
    method: Method,
    results: &mut [T::Location],
) -> Result<(), Error> {
    if probs.len() != results.len() {
        return Err(Error::InvalidLayout);
    }
    probs.iter().try_for_each(|prob| prob.check())?;
    let mut ranks = source.ranks()?;
    for (result, &prob) in results.iter_mut().zip(probs) {
        *result = Point::quantile(&mut ranks, prob, method).location()?;
    }
    Ok(())
}
