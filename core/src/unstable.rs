//! What `winsor-io` and the Python package need beyond the public calls.
//! It is outside the compatibility promise.

pub use crate::number::{SmallRatio, Surd, Unrounded, compare_times_ten_to, to_f64_times_ten_to};
#[cfg(feature = "std")]
pub use crate::param::with_min_scale;
pub use crate::param::{
    LongProb, Scale, check_encloses_median, fewest_to_cut, is_decimal, parse_ratio, scale_of,
};
pub use crate::sample::{Dyadic, NarrowExtended};
use crate::source::Weighted;
pub use crate::source::{Ascending, Cumulative, ReadOnly, Sortable, Sorted, Source};
pub use crate::stats::weighted::WeightedTails;
pub use crate::stats::{DropRule, Limits};
use crate::{
    ArrayWindow, BufferedWindow, Cut, Error, Method, Sample, Unsigned, WideWindow, WindowBlock,
};

/// Every statistic, over any [`Source`] or over [`Ascending`] samples. Each is the public function
/// of the same name, if there is one.
pub mod stats {
    pub use crate::stats::calls::*;
}

/// The samples of `window` as a [`Source`].
#[inline(always)]
pub fn sorted<T: Sample, B: AsRef<[T]> + AsMut<[T]>>(
    window: &BufferedWindow<T, B>,
) -> Sorted<'_, T> {
    window.source()
}

/// The same for a wide window.
#[inline(always)]
pub fn tree<T: Sample, B: AsRef<[WindowBlock<T>]> + AsMut<[WindowBlock<T>]>>(
    window: &WideWindow<T, B>,
) -> impl Sortable<T> {
    window.source()
}

/// The same for a window on an array.
#[inline(always)]
pub fn placed<T: Sample>(window: &ArrayWindow<'_, T>) -> impl Sortable<T> {
    window.source()
}

/// The error that a standard error would give for `cut`, whatever the samples.
pub fn check_has_standard_error(cut: Cut) -> Result<(), Error> {
    cut.check_has_standard_error()
}

/// The error that weighted samples would give for `cut`, whatever they are.
pub fn check_cut_takes_weights(cut: Cut) -> Result<(), Error> {
    cut.for_weights().map(drop)
}

/// The same for `method`.
pub fn check_method_takes_weights(method: Method) -> Result<(), Error> {
    method.check_takes_weights()
}

/// As [`tails`](crate::tails), for the cuts of [`weighted::trimmed_mean`](crate::weighted::trimmed_mean).
pub fn weighted_tails<T: Sample, W: Unsigned>(
    pairs: &mut [(T, W)],
    cut: Cut,
) -> Result<WeightedTails<T>, Error> {
    crate::stats::weighted::tails(&mut Weighted(pairs), cut)
}

/// As [`weighted::quantile`](crate::weighted::quantile).
pub fn weighted_quantile<T: Sample>(
    pairs: &mut [(T, u128)],
    prob: LongProb,
    method: Method,
) -> Result<T::Location, Error> {
    crate::stats::weighted::quantile(&mut Weighted(pairs), prob, method)
}

/// The second half of [`winsorize`](crate::winsorize), for a caller who looks at the `tails` first.
pub fn clamp<T: Sample>(samples: &mut [T], tails: &crate::Tails<T>) -> Result<(), Error> {
    tails.clamp(samples)
}

/// Whether a valid `cut` leaves none of `count` samples, whatever they are.
pub fn leaves_nothing(cut: Cut, count: u32) -> bool {
    count == 0 || cut.bounds(count).is_err()
}
