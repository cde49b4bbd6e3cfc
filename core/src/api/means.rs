//! Sums and means.

use crate::stats;
use crate::{Cut, Error, Sample};

/// The mean of the samples that `cut` keeps.
///
/// Counts and shares drop by rank, so of tied samples some may go and some stay; percentile limits
/// keep all their ties. It reorders `samples`, in linear time at worst.
///
/// ```
/// use winsor_core::{Cut, trimmed_mean};
/// assert_eq!(trimmed_mean(&mut [8_u8, 8, 6, 4, 4, 3], Cut::count(1))?.to_string(), "5.5");
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// No samples, a NaN, a cut that is invalid or leaves nothing, or both infinities among the kept
/// samples.
#[inline(always)]
pub fn trimmed_mean<T: Sample>(samples: &mut [T], cut: Cut) -> Result<T::Location, Error> {
    stats::trimmed_mean(samples, cut)
}

/// The mean of all the samples, with the tails clamped to the exact limits of `cut`.
///
/// Ties at a limit keep their value. It reorders `samples`, in linear time at worst.
///
/// ```
/// use winsor_core::{Cut, winsorized_mean};
/// assert_eq!(winsorized_mean(&mut [1.0, 2.0, 3.0, 100.0], Cut::percent(25)), Ok(2.5));
/// ```
///
/// # Errors
///
/// No samples, a NaN, an invalid cut, counts or shares that leave nothing, or both infinities after
/// clamping. It is [`Error::Overflow`] if a fence takes the mean past the finite values of
/// [`Extended`](crate::Extended).
#[inline(always)]
pub fn winsorized_mean<T: Sample>(samples: &mut [T], cut: Cut) -> Result<T::Location, Error> {
    stats::winsorized_mean(samples, cut)
}

/// The plain mean, which for floats is rounded once and so does not depend on their order.
///
/// It takes two passes.
///
/// ```
/// assert_eq!(winsor_core::mean(&[1e16, 1.5, -1e16]), Ok(0.5));
/// ```
///
/// # Errors
///
/// No samples, a NaN, or both infinities.
pub fn mean<T: Sample>(samples: &[T]) -> Result<T::Location, Error> {
    stats::mean(&mut &*samples)
}

/// The sum, which cannot overflow for integers and is rounded once for floats.
///
/// It takes two passes.
///
/// ```
/// assert_eq!(winsor_core::sum(&[200_u8, 100])?.round::<u16>(), Ok(300));
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// No samples, a NaN, or both infinities.
pub fn sum<T: Sample>(samples: &[T]) -> Result<T::Spread, Error> {
    stats::sum(&mut &*samples)
}
