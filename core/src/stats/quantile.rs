//! Quantiles.

use super::aim;
use super::point::Point;
use crate::param::Share;
use crate::source::{Open, Ranks, SiftCache};
use crate::{Error, Method, Prob, Sample};

#[inline(always)]
pub fn quantile<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    prob: impl Share,
    method: Method,
) -> Result<T::Location, Error> {
    prob.check()?;
    Point::quantile(
        &mut source.ranks_for(aim::quantile(prob, method), &mut SiftCache::new())?,
        prob,
        method,
    )
    .location()
}

#[inline(always)]
pub fn quantiles<T: Sample, const K: usize>(
    source: &mut (impl Open<T> + ?Sized),
    probs: [Prob; K],
    method: Method,
) -> Result<[T::Location; K], Error> {
    let mut results = [T::Location::default(); K];
    quantiles_into(source, &probs, method, &mut results)?;
    Ok(results)
}

#[inline(always)]
pub fn quantiles_into<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    probs: &[Prob],
    method: Method,
    results: &mut [T::Location],
) -> Result<(), Error> {
    if probs.len() != results.len() {
        return Err(Error::InvalidLayout);
    }
    let mut places = results.iter_mut();
    for_each_quantile(source, probs, method, |result| {
        let result = result?;
        places.next().into_iter().for_each(|place| *place = result);
        Ok(())
    })
}

#[inline(always)]
pub fn for_each_quantile<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    probs: &[impl Share],
    method: Method,
    mut visit: impl FnMut(Result<T::Location, Error>) -> Result<(), Error>,
) -> Result<(), Error> {
    probs.iter().try_for_each(|prob| prob.check())?;
    let cache = &mut SiftCache::new();
    let mut ranks = source.ranks_for(|_| None, cache)?;
    let count = ranks.count();
    let positions = probs.iter().map(|&prob| method.position(prob, count));
    ranks.around_each(positions, |position, pair| {
        visit(Point::new(position, pair).location())
    })
}
