//! Robust estimators that need all the samples in order.

use crate::number::Surd;
use crate::source::sort;
use crate::stats;
use crate::{Error, Sample};

/// Rousseeuw and Croux's Qn, raw: the k-th smallest of the distances between two samples, where
/// h = ⌊n/2⌋ + 1 and k = h(h − 1)/2.
///
/// Equal samples are no distance apart, even infinite ones. It reorders `samples`, in n·log n time
/// at worst, and never lists the pairs.
///
/// ```
/// assert_eq!(winsor_core::qn(&mut [1.0, 2.0, 4.0, 8.0, 1000.0]), Ok(3.0));
/// ```
///
/// # Errors
///
/// Fewer than two samples, or a NaN.
pub fn qn<T: Sample>(samples: &mut [T]) -> Result<T::Spread, Error> {
    stats::qn(sort(samples)?)
}

/// Exactly 2.21914 times [`qn`], times the correction for n samples that R's robustbase and GSL use.
/// It estimates the standard deviation of normal data.
///
/// ```
/// let scale = winsor_core::qn_normal(&mut [1_u16, 2, 4, 8, 1000])?;
/// assert_eq!(scale.to_string(), "5.6189290542"); // 3 × 2.21914 × 0.84401
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`qn`].
pub fn qn_normal<T: Sample>(samples: &mut [T]) -> Result<T::Spread, Error> {
    stats::qn_normal(sort(samples)?)
}

/// Rousseeuw and Croux's Sn, raw. Each sample has a (⌊n/2⌋ + 1)-th smallest distance to all n, itself
/// included, and Sn is the ⌊(n + 1)/2⌋-th smallest of those.
///
/// Its ties and cost are those of [`qn`].
///
/// ```
/// assert_eq!(winsor_core::sn(&mut [1.0, 2.0, 4.0, 8.0, 1000.0]), Ok(3.0));
/// ```
///
/// # Errors
///
/// Fewer than two samples, or a NaN.
pub fn sn<T: Sample>(samples: &mut [T]) -> Result<T::Spread, Error> {
    stats::sn(sort(samples)?)
}

/// Exactly 1.1926 times [`sn`], times the correction for n samples that R's robustbase and GSL use.
/// It estimates the standard deviation of normal data.
///
/// ```
/// let scale = winsor_core::sn_normal(&mut [1_u16, 2, 4, 8, 1000])?;
/// assert_eq!(scale.to_string(), "4.8336078"); // 3 × 1.1926 × 1.351
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`sn`].
pub fn sn_normal<T: Sample>(samples: &mut [T]) -> Result<T::Spread, Error> {
    stats::sn_normal(sort(samples)?)
}

/// The Hodges-Lehmann estimator: the median of the exact means of all pairs of samples, each sample
/// with itself included.
///
/// It reorders `samples`, in n·log n time at worst, and never lists the pairs.
///
/// ```
/// assert_eq!(winsor_core::hodges_lehmann(&mut [1.0, 2.0, 4.0, 8.0, 1000.0]), Ok(5.0));
/// ```
///
/// # Errors
///
/// No samples, a NaN, or infinities of both signs.
pub fn hodges_lehmann<T: Sample>(samples: &mut [T]) -> Result<T::Location, Error> {
    stats::hodges_lehmann(sort(samples)?)
}

/// The robust mean x of ISO 13528's Algorithm A, which repeats one step: clamp the samples to
/// x ± 1.5·s, then take their mean for x, and 1.134 times their standard deviation for s.
///
/// The result is the float nearest to the exact limit, so there is no tolerance. It reorders
/// `samples`, in n·log n time at worst.
///
/// ```
/// let mut results = [96_i32, 98, 99, 100, 100, 101, 102, 104, -999, 999];
/// assert_eq!(winsor_core::algorithm_a(&mut results), Ok(100.0));
/// ```
///
/// # Errors
///
/// No samples or a NaN. It is [`Error::Undefined`] if the MAD is zero, or if so many samples are
/// infinite that s grows without end.
pub fn algorithm_a<T: Sample>(samples: &mut [T]) -> Result<T::Float, Error> {
    stats::algorithm_a(sort(samples)?).map(Surd::round)
}

/// The robust standard deviation s of [`algorithm_a`], with the same rounding and cost.
///
/// ```
/// assert_eq!(winsor_core::algorithm_a_sd(&mut [1_u8, 2, 3]), Ok(1.134));
/// ```
///
/// # Errors
///
/// Those of [`algorithm_a`].
pub fn algorithm_a_sd<T: Sample>(samples: &mut [T]) -> Result<T::Float, Error> {
    stats::algorithm_a_sd(sort(samples)?).map(Surd::round)
}

/// The standard uncertainty that ISO 13528 gives the mean of [`algorithm_a`]: 1.25·s / √n, with the
/// same rounding and cost.
///
/// ```
/// let u = winsor_core::algorithm_a_u(&mut [1_u8, 2, 3])?;
/// assert_eq!(format!("{u:.4}"), "0.8184");
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`algorithm_a`].
pub fn algorithm_a_u<T: Sample>(samples: &mut [T]) -> Result<T::Float, Error> {
    stats::algorithm_a_u(sort(samples)?).map(Surd::round)
}
