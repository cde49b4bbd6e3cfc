//! Hampel's spike filter, decided exactly.

use crate::arith::Int;
use crate::base::Infinity;
use crate::number::Location;
use crate::source::Source;
use crate::stats::{Deviations, NORMAL_FACTOR, calls};
use crate::{Error, Sample};

/// A Hampel filter: a sample is a spike if it lies over k · max(1.4826 · MAD, floor) from the
/// median of a window.
///
/// The window keeps the raw samples, so the output follows a real step after half a window.
///
/// The MAD of a few samples is often small by chance, so without a [floor](Self::with_min_scale) a
/// narrow window replaces several per cent of clean readings.
///
/// ```
/// use winsor_core::{Hampel, Window};
/// // Quiet ADC data has a MAD of zero; the floor spares a count or two of noise.
/// const FILTER: Hampel<u16> = Hampel::new(3).with_min_scale(1);
/// let mut window = Window::<u16, 5>::new();
/// for sample in [512, 512, 512, 512, 513] {
///     assert!(!window.despike(sample, FILTER)?.replaced());
/// }
/// let spike = window.despike(4095, FILTER)?;
/// assert_eq!((spike.value(), spike.replaced()), (512, true));
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Hampel<T> {
    numerator: u32,
    denominator: u32,
    min_scale: T,
}

impl<T: Sample> Hampel<T> {
    /// A threshold of `k` normal MADs, with no floor. Three is usual.
    pub const fn new(k: u32) -> Self {
        Self::ratio(k, 1)
    }

    /// A threshold of `numerator` / `denominator` normal MADs. The call that uses a zero
    /// denominator reports [`Error::InvalidRatio`].
    pub const fn ratio(numerator: u32, denominator: u32) -> Self {
        Self {
            numerator,
            denominator,
            min_scale: T::NIL,
        }
    }

    /// Uses `floor` wherever 1.4826 · MAD is less, so a floor below zero does nothing. The call that
    /// uses a NaN reports [`Error::Nan`].
    #[must_use]
    pub const fn with_min_scale(self, floor: T) -> Self {
        Self {
            min_scale: floor,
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
        mut window: impl Source<T> + Copy,
        sample: T,
    ) -> Result<Option<T::Location>, Error> {
        let mut same_window = window;
        let mut ranks = same_window.ranks()?;
        if sample.is_not_a_number() {
            return Err(Error::Nan);
        }
        let deviations = Deviations::of(&mut ranks)?;
        let is_spike = match (
            deviations.quadrupled_mad(),
            deviations.doubled_distance(sample),
        ) {
            (None, _) => false,
            _ if self.min_scale.infinity() == Some(Infinity::Positive) => false,
            (_, None) => true,
            (Some(mad), Some(distance)) => self.exceeds(&distance, &mad),
        };
        is_spike.then(|| calls::median(&mut window)).transpose()
    }

    /// Passes `sample` through wherever there is no window that can judge it.
    pub(super) fn despike(&self, window: Option<impl Source<T> + Copy>, sample: T) -> Despiked<T> {
        match window.map(|window| self.spike(window, sample)) {
            Some(Ok(Some(median))) => Despiked {
                value: median.to_sample(),
                replaced: true,
            },
            _ => Despiked {
                value: sample,
                replaced: false,
            },
        }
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
    replaced: bool,
}

impl<T: Sample> Despiked<T> {
    /// The sample itself, or the window's median rounded to the sample type.
    pub const fn value(&self) -> T {
        self.value
    }

    /// Whether the sample was a spike.
    pub const fn replaced(&self) -> bool {
        self.replaced
    }
}
