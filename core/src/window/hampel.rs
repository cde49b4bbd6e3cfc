//! Hampel's spike filter, decided exactly.

use crate::arith::Int;
use crate::arith::estimate::filters;
use crate::base::Infinity;
use crate::number::Location;
use crate::source::Ranks;
use crate::stats::{Deviations, Enclosure, NORMAL_FACTOR, RoundedDeviations};
use crate::{Error, Sample};

/// With fewer, the median cannot tell which reading is the odd one.
const FEWEST_TO_JUDGE: u32 = 3;

/// A Hampel filter: a sample is a spike if it lies over k · max(1.4826 · MAD, least scale) from the
/// median of a window.
///
/// The window keeps the raw samples, so the output follows a real step after half a window.
///
/// Every filter has a least scale, which should be the standard deviation of the sensor's noise. The
/// MAD alone would not do: that of a quiet signal is zero, and that of a few samples often small by chance.
///
/// ```
/// use winsor_core::{Hampel, Window};
/// const FILTER: Hampel<u16> = Hampel::new(3).with_min_scale(1);
/// let mut window = Window::<u16, 5>::new();
/// for sample in [512, 512, 512, 512, 513] {
///     assert!(!window.despike(sample, FILTER)?.replaced());
/// }
/// let spike = window.despike(4095, FILTER)?;
/// assert_eq!((spike.value(), spike.replaced()), (512, true));
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// Without one it does not compile:
///
/// ```compile_fail
/// # use winsor_core::{Hampel, Window};
/// Window::<u16, 5>::new().despike(512, Hampel::new(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Hampel<T> {
    numerator: u32,
    denominator: u32,
    min_scale: T,
}

/// A [`Hampel`] filter that cannot be used until it has a [least scale](Self::with_min_scale).
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct NeedsMinScale<T>(Hampel<T>);

impl<T: Sample> NeedsMinScale<T> {
    /// The filter that uses `least` wherever 1.4826 · MAD is less. Give the standard deviation of the
    /// sensor's noise, and at least one count.
    ///
    /// Zero or less gives Hampel's plain definition, by which every sample but the median is a spike
    /// where most are equal. The call that uses a NaN reports [`Error::Nan`].
    #[must_use]
    pub const fn with_min_scale(self, least: T) -> Hampel<T> {
        self.0.with_min_scale(least)
    }
}

/// Only [`Hampel`]. A window takes this in its place so that the compiler can say what is missing.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a Hampel filter of `{T}` with a least scale",
    label = "add `.with_min_scale(noise)`",
    note = "give the standard deviation of the sensor's noise, and at least one count",
    note = "a quiet signal has a MAD of zero, so every change in it would count as a spike"
)]
pub trait HasMinScale<T> {
    fn filter(self) -> Hampel<T>;
}

impl<T> HasMinScale<T> for Hampel<T> {
    #[inline(always)]
    fn filter(self) -> Self {
        self
    }
}

impl<T: Sample> Hampel<T> {
    /// A threshold of `k` normal MADs. Three is usual.
    #[expect(
        clippy::new_ret_no_self,
        reason = "it is no filter until it has a least scale"
    )]
    pub const fn new(k: u32) -> NeedsMinScale<T> {
        Self::ratio(k, 1)
    }

    /// A threshold of `numerator` / `denominator` normal MADs. The call that uses a zero
    /// denominator reports [`Error::InvalidRatio`].
    pub const fn ratio(numerator: u32, denominator: u32) -> NeedsMinScale<T> {
        NeedsMinScale(Self {
            numerator,
            denominator,
            min_scale: T::NIL,
        })
    }

    /// The same threshold with another [least scale](NeedsMinScale::with_min_scale).
    #[must_use]
    pub const fn with_min_scale(self, least: T) -> Self {
        Self {
            min_scale: least,
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn check(&self) -> Result<(), Error> {
        match self.denominator {
            0 => Err(Error::InvalidRatio),
            _ if self.min_scale.is_not_a_number() => Err(Error::Nan),
            _ => Ok(()),
        }
    }

    pub(super) fn spike(
        &self,
        mut window: impl Ranks<T>,
        sample: T,
    ) -> Result<Option<T::Location>, Error> {
        if sample.is_not_a_number() {
            return Err(Error::Nan);
        }
        if filters::<T>()
            && let Some(rounded) = RoundedDeviations::of(&mut window)
            && let times = (self.numerator, self.denominator)
            && let Some(fences) = Enclosure::new(rounded.basis(), times, self.min_scale)
            && let Some(is_spike) = fences.excludes(sample)
        {
            return is_spike.then(|| rounded.median()).transpose();
        }
        let deviations = Deviations::of(&mut window)?;
        let is_spike = match (
            deviations.quadrupled_mad(),
            deviations.doubled_distance(sample),
        ) {
            (None, _) => false,
            _ if self.min_scale.infinity() == Some(Infinity::Positive) => false,
            (_, None) => true,
            (Some(mad), Some(distance)) => self.exceeds(&distance, &mad),
        };
        is_spike.then(|| deviations.median()).transpose()
    }

    /// Passes `sample` through unless there is a `window` with enough samples to judge it.
    pub(super) fn despike(&self, window: Option<impl Ranks<T>>, sample: T) -> Despiked<T> {
        let (value, verdict) = match window {
            Some(window) if window.count() >= FEWEST_TO_JUDGE => match self.spike(window, sample) {
                Ok(Some(median)) => (median.to_sample(), Verdict::Replaced),
                Ok(None) => (sample, Verdict::Kept),
                Err(_) => (sample, Verdict::NotJudged),
            },
            _ => (sample, Verdict::NotJudged),
        };
        Despiked { value, verdict }
    }

    /// Compares with both sides multiplied by 4 · 5000 and the threshold's denominator.
    fn exceeds(&self, doubled_distance: &Int<T::Linear>, quadrupled_mad: &Int<T::Linear>) -> bool {
        let (factor, factor_scale) = NORMAL_FACTOR;
        let distance =
            doubled_distance.times(u64::from(2 * factor_scale) * u64::from(self.denominator));
        let is_beyond = |scale: &Int<T::Linear>| {
            let mut room = scale.times(self.numerator);
            room.subtract(&distance, 1_u32);
            room.is_negative()
        };
        let mut floor = Int::ZERO;
        if self.min_scale.key() > T::NIL.key() {
            floor.add_value(self.min_scale, 4 * factor_scale);
        }
        is_beyond(&floor) && is_beyond(&quadrupled_mad.times(factor))
    }
}

/// A sample after the spike filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Despiked<T> {
    value: T,
    verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
enum Verdict {
    NotJudged,
    Kept,
    Replaced,
}

impl<T: Sample> Despiked<T> {
    /// The sample itself, or the window's median rounded to the sample type.
    pub const fn value(&self) -> T {
        self.value
    }

    /// Whether the sample was a spike.
    pub const fn replaced(&self) -> bool {
        matches!(self.verdict, Verdict::Replaced)
    }

    /// Whether the window could judge the sample. If not, the [`value`](Self::value) is the raw
    /// sample, and may be a spike.
    pub const fn judged(&self) -> bool {
        !matches!(self.verdict, Verdict::NotJudged)
    }
}
