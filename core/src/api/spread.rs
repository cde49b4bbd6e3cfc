//! Measures of spread.

use crate::stats;
use crate::{Cut, Error, Method, Sample};

/// The interquartile range: the exact third quartile minus the exact first, both by `method`.
///
/// It reorders `samples`, in linear time at worst.
///
/// ```
/// use winsor_core::{Method, iqr};
/// assert_eq!(iqr(&mut [1.0, 2.0, 3.0, 4.0], Method::Linear), Ok(1.5));
/// ```
///
/// # Errors
///
/// No samples, a NaN, or quartiles that infinities leave without a difference.
pub fn iqr<T: Sample>(samples: &mut [T], method: Method) -> Result<T::Spread, Error> {
    stats::iqr(samples, method)
}

/// The raw median absolute deviation: the median of the exact distances from the median.
///
/// It reorders `samples`, in linear time at worst.
///
/// ```
/// assert_eq!(winsor_core::mad(&mut [1_i32, 2, 4, 8, 16])?.round::<i32>(), Ok(3));
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// No samples, a NaN, or an infinite median.
pub fn mad<T: Sample>(samples: &mut [T]) -> Result<T::Spread, Error> {
    stats::mad(samples)
}

/// Exactly 1.4826 times the [`mad`], which estimates the standard deviation of normal data.
///
/// ```
/// assert_eq!(winsor_core::mad_normal(&mut [1.0, 2.0, 4.0, 8.0, 16.0]), Ok(4.4478));
/// ```
///
/// # Errors
///
/// Those of [`mad`].
pub fn mad_normal<T: Sample>(samples: &mut [T]) -> Result<T::Spread, Error> {
    stats::mad_normal(samples)
}

/// The variance, dividing by n − 1.
///
/// It takes three passes.
///
/// ```
/// assert_eq!(winsor_core::variance(&[1e15 + 1.0, 1e15 + 2.0, 1e15 + 3.0]), Ok(1.0));
/// ```
///
/// # Errors
///
/// Fewer than two samples, a NaN, or an infinity.
pub fn variance<T: Sample>(samples: &[T]) -> Result<T::Spread, Error> {
    stats::variance(&mut &*samples)
}

/// The standard deviation: the float nearest to the square root of the exact [`variance`].
///
/// ```
/// assert_eq!(winsor_core::std_dev(&[1_u8, 3, 5]), Ok(2.0));
/// ```
///
/// # Errors
///
/// Those of [`variance`].
pub fn std_dev<T: Sample>(samples: &[T]) -> Result<T::Float, Error> {
    stats::std_dev(&mut &*samples)
}

/// The variance, dividing by n − 1, of the samples clamped to the exact limits of `cut`.
///
/// It reorders `samples`, in linear time at worst.
///
/// ```
/// use winsor_core::{Cut, winsorized_variance};
/// assert_eq!(winsorized_variance(&mut [0.0, 2.0, 3.0, 4.0, 99.0], Cut::count(1)), Ok(1.0));
/// ```
///
/// # Errors
///
/// Those of [`winsorized_mean`](crate::winsorized_mean), a single sample, or an infinite limit.
#[inline(always)]
pub fn winsorized_variance<T: Sample>(samples: &mut [T], cut: Cut) -> Result<T::Spread, Error> {
    stats::winsorized_variance(samples, cut)
}

/// The standard error of the trimmed mean: the winsorized standard deviation over (1 − s₁ − s₂)·√n.
///
/// s₁ and s₂ are the nominal shares, or k/n for a count. It reorders `samples`, in linear time at
/// worst.
///
/// ```
/// use winsor_core::{Cut, trimmed_mean_se};
/// let error = trimmed_mean_se(&mut [1_i32, 2, 4, 8, 100], Cut::count(1))?;
/// assert_eq!(format!("{error:.6}"), "2.260777");
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`winsorized_variance`], and [`Error::NoStandardError`] for percentile limits, fences
/// and 50% a side.
pub fn trimmed_mean_se<T: Sample>(samples: &mut [T], cut: Cut) -> Result<T::Float, Error> {
    stats::trimmed_mean_se(samples, cut)
}

/// The exact square of [`trimmed_mean_se`], for scaling before the root is taken.
///
/// ```
/// use winsor_core::{Cut, trimmed_mean_variance};
/// let square = trimmed_mean_variance(&mut [1_i32, 2, 4, 8, 100], Cut::count(1))?;
/// assert_eq!(square.scale(9, 1)?.to_string(), "46");
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`trimmed_mean_se`].
pub fn trimmed_mean_variance<T: Sample>(samples: &mut [T], cut: Cut) -> Result<T::Spread, Error> {
    stats::trimmed_mean_variance(samples, cut)
}
