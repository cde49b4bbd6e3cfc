//! Ranks and quantiles.

use crate::stats;
use crate::{Error, Method, Prob, Sample};

/// The sample that sorting would put at the zero-based `rank`.
///
/// Ties each take a rank, and −0.0 comes before +0.0. It reorders `samples`, in no promised way, in
/// linear time at worst.
///
/// ```
/// assert_eq!(winsor_core::select(&mut [30, 10, 20, 10], 2), Ok(20));
/// ```
///
/// # Errors
///
/// No samples, a NaN, or a rank that is not below their number.
#[inline]
pub fn select<T: Sample>(samples: &mut [T], rank: usize) -> Result<T, Error> {
    stats::select(samples, rank)
}

/// The lowest sample; of the two zeros, −0.0.
///
/// It takes one pass.
///
/// ```
/// assert_eq!(winsor_core::min(&[2.5, -1.0, 7.0]), Ok(-1.0));
/// ```
///
/// # Errors
///
/// [`Error::Empty`] for no samples, and [`Error::Nan`] for a NaN.
pub fn min<T: Sample>(samples: &[T]) -> Result<T, Error> {
    stats::min(&mut &*samples)
}

/// The highest sample; of the two zeros, +0.0.
///
/// It takes one pass.
///
/// ```
/// assert_eq!(winsor_core::max(&[2.5, -1.0, 7.0]), Ok(7.0));
/// ```
///
/// # Errors
///
/// [`Error::Empty`] for no samples, and [`Error::Nan`] for a NaN.
pub fn max<T: Sample>(samples: &[T]) -> Result<T, Error> {
    stats::max(&mut &*samples)
}

/// The middle sample, or the midpoint of the middle two. Ties each take a rank.
///
/// It reorders `samples`, in linear time at worst.
///
/// ```
/// assert_eq!(winsor_core::median(&mut [4_u8, 1, 255, 3])?.to_f32(), 3.5);
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// No samples, a NaN, or a midpoint of the two infinities.
#[inline(always)]
pub fn median<T: Sample>(samples: &mut [T]) -> Result<T::Location, Error> {
    stats::median(samples)
}

/// The quantile at `prob`, as `method` defines it. Ties each take a rank.
///
/// It reorders `samples`, in linear time at worst.
///
/// ```
/// use winsor_core::{Method, Prob, quantile};
/// let mut samples = [15.0, 20.0, 35.0, 40.0, 50.0];
/// assert_eq!(quantile(&mut samples, Prob::percent(40), Method::Linear), Ok(29.0));
/// assert_eq!(quantile(&mut samples, Prob::percent(40), Method::Lower), Ok(20.0));
/// ```
///
/// # Errors
///
/// No samples, a NaN, an invalid `prob`, or a position between the two infinities.
#[inline]
pub fn quantile<T: Sample>(
    samples: &mut [T],
    prob: Prob,
    method: Method,
) -> Result<T::Location, Error> {
    stats::quantile(samples, prob, method)
}

/// Several [`quantile`]s, in the order of `probs`.
///
/// k of them take n·log k steps. On a microcontroller each takes a search, which starts from the
/// order that the one before left, so ascending or descending `probs` are the cheapest there.
///
/// ```
/// use winsor_core::{Method, Prob, quantiles};
/// let quartiles = [25, 50, 75].map(Prob::percent);
/// let found = quantiles(&mut [5.0, 1.0, 4.0, 2.0, 3.0], quartiles, Method::Linear);
/// assert_eq!(found, Ok([2.0, 3.0, 4.0]));
/// ```
///
/// # Errors
///
/// The first that [`quantile`] would give for any of them.
pub fn quantiles<T: Sample, const K: usize>(
    samples: &mut [T],
    probs: [Prob; K],
    method: Method,
) -> Result<[T::Location; K], Error> {
    stats::quantiles(samples, probs, method)
}

/// Writes the [`quantile`] at each of `probs` to `results`. Unlike [`quantiles`], it takes a number
/// of them that is known only at run time.
///
/// ```
/// use winsor_core::{Method, Prob, quantiles_into};
/// let probs: Vec<Prob> = (0..=2).map(|halves| Prob::ratio(halves, 2)).collect();
/// let mut results = vec![0.0; probs.len()];
/// quantiles_into(&mut [8.0, 1.0, 2.0, 4.0], &probs, Method::Linear, &mut results)?;
/// assert_eq!(results, [1.0, 3.0, 8.0]);
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`quantiles`], and [`Error::InvalidLayout`] unless `results` is as long as `probs`.
pub fn quantiles_into<T: Sample>(
    samples: &mut [T],
    probs: &[Prob],
    method: Method,
    results: &mut [T::Location],
) -> Result<(), Error> {
    stats::quantiles_into(samples, probs, method, results)
}
