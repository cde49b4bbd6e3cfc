//! What `winsor-io` needs beyond the public calls. It is outside the compatibility promise.

pub use crate::number::{SmallRatio, to_f64_times_ten_to};
pub use crate::param::{fewest_to_cut, is_decimal, parse_ratio};
pub use crate::sample::NarrowExtended;
pub use crate::source::{Sorted, Source};
pub use crate::stats::DropRule;
use crate::{BufferedWindow, Cut, Error, Sample, WideWindow, WindowBlock};

/// Every statistic, over any [`Source`]. Each is the public function of the same name.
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
) -> impl Source<T> {
    window.source()
}

/// The error that a standard error would give for `cut`, whatever the samples.
pub fn check_has_standard_error(cut: Cut) -> Result<(), Error> {
    cut.check_has_standard_error()
}

/// Whether a valid `cut` leaves none of `count` samples, whatever they are.
pub fn leaves_nothing(cut: Cut, count: u32) -> bool {
    count == 0 || cut.bounds(count).is_err()
}
