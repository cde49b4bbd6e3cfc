//! What a cut does, and doing it to the samples themselves.

use crate::stats;
use crate::{Cut, Error, Sample, Tails};

/// The limits of `cut` on these samples, and the sizes of its tails.
///
/// It reorders `samples`, in linear time at worst.
///
/// ```
/// use winsor_core::{Cut, Method, Prob, tails};
/// let quartiles = Cut::between(Prob::percent(25), Prob::percent(75), Method::Linear);
/// let tails = tails(&mut [1.0_f32, 1.0, 1.0, 2.0, 9.0], quartiles)?;
/// assert_eq!((tails.low_limit()?, tails.high_limit()?), (1.0, 2.0));
/// assert_eq!((tails.below(), tails.above()), (0, 1));
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// No samples, a NaN, or a cut that is invalid or leaves nothing.
#[inline(always)]
pub fn tails<T: Sample>(samples: &mut [T], cut: Cut) -> Result<Tails<T>, Error> {
    stats::tails(samples, cut)
}

/// Clamps the samples to the limits of `cut`, and keeps their order.
///
/// A limit that is no sample is first rounded to the sample type, halves away from zero for
/// integers. It takes linear time at worst, and no scratch buffer.
///
/// ```
/// use winsor_core::{Cut, winsorize};
/// let mut readings = [50, 10, 40, 20, 30];
/// winsorize(&mut readings, Cut::count(1))?;
/// assert_eq!(readings, [40, 20, 40, 20, 30]);
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`tails`], and [`Error::OnlyTrims`]. The samples then stay as they were.
#[inline(always)]
pub fn winsorize<T: Sample>(samples: &mut [T], cut: Cut) -> Result<Tails<T>, Error> {
    cut.check_winsorizes()?;
    let tails = stats::tails(&mut &*samples, cut)?;
    tails.clamp(samples).map(|()| tails)
}
