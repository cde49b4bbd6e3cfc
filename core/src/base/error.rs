//! Why a statistic has no result.

use core::fmt;

/// Why a statistic has no result.
///
/// A call checks its parameters first, then the number of samples, then for NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// There are no samples.
    Empty,
    /// A sample is NaN. [`without_nan`](crate::without_nan) sets those aside.
    Nan,
    /// There are more than `u32::MAX` samples.
    TooManySamples,
    /// The zero-based rank is not below the number of samples.
    RankOutOfRange,
    /// A probability or share is above one, or its denominator is zero.
    InvalidProb,
    /// The shares total 100% or more, the lower limit is above the upper, or a limit is NaN.
    InvalidCut,
    /// The cut leaves no sample.
    NothingLeft,
    /// A variance, Qn and Sn need two samples.
    TooFewSamples,
    /// The result has no value, like the mean of both infinities.
    Undefined,
    /// Percentile and fixed limits, fences, sigma clipping and 50% a side have no standard error.
    NoStandardError,
    /// The result is infinite, which a fraction cannot hold. Only [`Extended`](crate::Extended)
    /// samples give this; floats give the infinity itself.
    Infinite {
        /// Whether it is minus infinity.
        negative: bool,
    },
    /// The value does not fit the type asked for.
    Overflow,
    /// A ratio has a zero denominator.
    InvalidRatio,
    /// A buffer, window size or channel number does not fit the other arguments.
    InvalidLayout,
    /// A [`DenseTally`](crate::DenseTally) has no counter for the value.
    ValueOutOfRange,
    /// A tally's counter cannot go so high, or its buffer has no room for another value.
    TallyFull,
    /// The counts total more than 2⁶³ − 1, or the weights more than 2¹²⁷ − 1.
    TotalTooLarge,
    /// The cut or the method counts samples, so it has no meaning for [weights](crate::weighted).
    NotForWeights,
    /// The limits of [sigma clipping](crate::Cut::sigma_clip) hold a root, so nothing can be clamped
    /// to them exactly.
    OnlyTrims,
    /// The [fixed limits](crate::Cut::at) of the cut are of another type than the samples.
    #[cfg(feature = "fixed-limits")]
    LimitsOfOtherType,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Empty => "there are no samples",
            Self::Nan => "a sample is NaN",
            Self::TooManySamples => "there are more than 4,294,967,295 samples",
            Self::RankOutOfRange => "the rank is not below the number of samples",
            Self::InvalidProb => "a probability or share is not between 0 and 1",
            Self::InvalidCut => "the two tails of the cut overlap",
            Self::NothingLeft => "the cut leaves no sample",
            Self::TooFewSamples => "a variance needs at least two samples, as do Qn and Sn",
            Self::Undefined => "the result has no value",
            Self::NoStandardError => {
                "percentile limits, fences, sigma clipping and 50% a side have no standard error"
            }
            Self::Infinite { negative: true } => "the result is minus infinity",
            Self::Infinite { negative: false } => "the result is infinity",
            Self::Overflow => "the value does not fit the type",
            Self::InvalidRatio => "a ratio has a zero denominator",
            Self::InvalidLayout => "a buffer, size or channel does not fit the other arguments",
            Self::ValueOutOfRange => "the value is outside the range of the tally",
            Self::TallyFull => "a counter or the buffer of the tally is full",
            Self::TotalTooLarge => "the total of the counts or weights is too large",
            Self::NotForWeights => "the cut or the method has no meaning for weights",
            Self::OnlyTrims => "sigma clipping can trim, but not winsorize",
            #[cfg(feature = "fixed-limits")]
            Self::LimitsOfOtherType => "the limits are of another type than the samples",
        })
    }
}

impl core::error::Error for Error {}
