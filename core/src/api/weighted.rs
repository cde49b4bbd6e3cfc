//! Exact statistics of pairs of a sample and its weight.
//!
//! Weights are unsigned integers, and only their proportions matter, so scale decimal weights to
//! whole numbers. Below, W is their total, which may reach 2¹²⁷ − 1. A pair of weight zero is left
//! out, whatever its sample. Results and infinities are as without weights. Where each sample really
//! came so many times, a [`SparseTally`](crate::SparseTally) has every statistic and every method.
//!
//! Each call may reorder the pairs. It selects, so it takes linear time at worst.
//!
//! ```
//! use winsor_core::{Cut, weighted};
//! // Price changes in tenths of a per cent, and each one's per cent of the basket.
//! let mut basket = [(-10_i16, 10_u8), (0, 15), (3, 20), (8, 25), (9, 15), (20, 15)];
//! assert_eq!(weighted::mean(&mut basket)?.to_string(), "5.95");
//! assert_eq!(weighted::trimmed_mean(&mut basket, Cut::percent(25))?.to_string(), "6.1");
//! assert_eq!(weighted::median(&mut basket)?.round(), 8);
//! # Ok::<(), winsor_core::Error>(())
//! ```
//!
//! # Errors
//!
//! No weight at all is [`Error::Empty`], too much is [`Error::TotalTooLarge`], and a NaN that has
//! weight is [`Error::Nan`].

use crate::source::Weighted;
use crate::stats;
pub use crate::stats::weighted::WeightedTails;
use crate::{Cut, Error, LongProb, Method, Prob, Sample, Unsigned};

/// The sum of each sample times its weight, over W.
///
/// ```
/// assert_eq!(winsor_core::weighted::mean(&mut [(10.0, 1_u32), (40.0, 2)]), Ok(30.0));
/// ```
///
/// # Errors
///
/// Those of [every call](self#errors), and both infinities.
pub fn mean<T: Sample, W: Unsigned>(pairs: &mut [(T, W)]) -> Result<T::Location, Error> {
    stats::mean(&mut Weighted(pairs))
}

/// The [`mean`] for the C library, whose samples and weights lie in two read-only arrays of one length.
/// W may reach only 2⁶³ − 1, so this compiles for an AVR too.
///
/// # Errors
///
/// Those of [`mean`].
#[doc(hidden)]
pub fn mean_of_arrays<T: Sample>(samples: &[T], weights: &[u32]) -> Result<T::Location, Error> {
    stats::weighted::read_mean((samples, weights))
}

/// The lowest sample at which the weight so far reaches `prob`·W.
///
/// If it reaches that exactly, [`Method::AveragedInvertedCdf`] gives the midpoint with the next
/// sample, and [`Method::InvertedCdf`] does not.
///
/// ```
/// use winsor_core::{Method, Prob, weighted::quantile};
/// let (mut pairs, p25) = ([(1.0, 1_u8), (2.0, 3)], Prob::percent(25));
/// assert_eq!(quantile(&mut pairs, p25, Method::AveragedInvertedCdf), Ok(1.5));
/// assert_eq!(quantile(&mut pairs, p25, Method::InvertedCdf), Ok(1.0));
/// ```
///
/// # Errors
///
/// Those of [every call](self#errors), an invalid `prob`, and [`Error::NotForWeights`] for any
/// other method.
pub fn quantile<T: Sample, W: Unsigned>(
    pairs: &mut [(T, W)],
    prob: Prob,
    method: Method,
) -> Result<T::Location, Error> {
    stats::weighted::quantile(&mut Weighted(pairs), prob, method)
}

/// The [`quantile`] at a probability with more digits than a [`Prob`] holds.
///
/// # Errors
///
/// Those of [`quantile`].
pub fn long_quantile<T: Sample, W: Unsigned>(
    pairs: &mut [(T, W)],
    prob: LongProb,
    method: Method,
) -> Result<T::Location, Error> {
    stats::weighted::quantile(&mut Weighted(pairs), prob, method)
}

/// The [`quantile`] of one half, with the midpoint.
///
/// ```
/// let mut pairs = [(1.0, 1_u8), (2.0, 2), (100.0, 0), (4.0, 3)];
/// assert_eq!(winsor_core::weighted::median(&mut pairs), Ok(3.0));
/// ```
///
/// # Errors
///
/// Those of [every call](self#errors).
pub fn median<T: Sample, W: Unsigned>(pairs: &mut [(T, W)]) -> Result<T::Location, Error> {
    stats::median(&mut Weighted(pairs))
}

/// The exact third quartile minus the exact first, each as [`quantile`] finds it.
///
/// ```
/// use winsor_core::{Method, weighted::iqr};
/// assert_eq!(iqr(&mut [(1.0, 2_u8), (2.0, 1), (8.0, 2)], Method::InvertedCdf), Ok(7.0));
/// ```
///
/// # Errors
///
/// Those of [`quantile`].
pub fn iqr<T: Sample, W: Unsigned>(
    pairs: &mut [(T, W)],
    method: Method,
) -> Result<T::Spread, Error> {
    method.check_takes_weights()?;
    stats::iqr(&mut Weighted(pairs), method)
}

/// The weighted [`median`] of the exact distances from the weighted median.
///
/// ```
/// assert_eq!(winsor_core::weighted::mad(&mut [(1.0, 2_u8), (2.0, 1), (8.0, 2)]), Ok(1.0));
/// ```
///
/// # Errors
///
/// Those of [every call](self#errors), and an infinite median.
pub fn mad<T: Sample, W: Unsigned>(pairs: &mut [(T, W)]) -> Result<T::Spread, Error> {
    stats::mad(&mut Weighted(pairs))
}

/// Exactly 1.4826 times the [`mad`].
///
/// ```
/// let mut pairs = [(1.0, 2_u8), (2.0, 1), (8.0, 2)];
/// assert_eq!(winsor_core::weighted::mad_normal(&mut pairs), Ok(1.4826));
/// ```
///
/// # Errors
///
/// Those of [`mad`].
pub fn mad_normal<T: Sample, W: Unsigned>(pairs: &mut [(T, W)]) -> Result<T::Spread, Error> {
    stats::mad_normal(&mut Weighted(pairs))
}

/// The weighted mean of what `cut` keeps.
///
/// A share removes exactly that share of W, and splits the weight of the sample at the boundary, so
/// [`Cut::with_rounding`] has nothing to round. 50% a side gives the [`median`]. Percentile limits
/// are [quantiles](quantile), and fences come from those or the [`mad`]; both keep every sample
/// within them.
///
/// ```
/// use winsor_core::{Cut, weighted::trimmed_mean};
/// // Of a weight of 5, 1.25 goes on each side: 0.75 × 1 + 1 × 2 + 0.75 × 8 is left, over 2.5.
/// assert_eq!(trimmed_mean(&mut [(1.0, 2_u8), (2.0, 1), (8.0, 2)], Cut::percent(25)), Ok(3.5));
/// ```
///
/// # Errors
///
/// Those of [every call](self#errors), and a cut that is invalid, leaves nothing, or is
/// [not for weights](Cut::check_takes_weights).
pub fn trimmed_mean<T: Sample, W: Unsigned>(
    pairs: &mut [(T, W)],
    cut: Cut,
) -> Result<T::Location, Error> {
    stats::weighted::trimmed_mean(&mut Weighted(pairs), cut)
}

/// The weighted mean, once the weight that [`trimmed_mean`] removes has moved to the nearest sample
/// that keeps some, or to the percentile or fence.
///
/// ```
/// use winsor_core::{Cut, weighted::winsorized_mean};
/// let mut pairs = [(-50.0, 1_u8), (2.0, 6), (4.0, 2), (90.0, 1)];
/// assert_eq!(winsorized_mean(&mut pairs, Cut::percent(10)), Ok(2.6));
/// ```
///
/// # Errors
///
/// Those of [every call](self#errors), and a cut that is invalid or
/// [not for weights](Cut::check_takes_weights).
pub fn winsorized_mean<T: Sample, W: Unsigned>(
    pairs: &mut [(T, W)],
    cut: Cut,
) -> Result<T::Location, Error> {
    stats::winsorized_mean(&mut Weighted(pairs), cut.for_weights()?)
}

/// The limits of `cut`, and the weights of its tails.
///
/// ```
/// use winsor_core::{Cut, weighted::tails};
/// let tails = tails(&mut [(1.0, 2_u8), (2.0, 1), (8.0, 2)], Cut::percent(25))?;
/// assert_eq!(tails.weights[0].to_string(), "1.25");
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`trimmed_mean`].
pub fn tails<T: Sample, W: Unsigned>(
    pairs: &mut [(T, W)],
    cut: Cut,
) -> Result<WeightedTails<T>, Error> {
    stats::weighted::tails(&mut Weighted(pairs), cut)
}
