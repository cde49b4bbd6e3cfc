//! Where each quantile method looks in the sorted samples.

use super::Share;
use crate::arith::Count;
use crate::base::Key;
use crate::{Error, Rounding};

/// How a quantile is read from the sorted samples: Hyndman and Fan's nine types and NumPy's four
/// variants of the seventh, with NumPy's names.
///
/// Below, `n` is the number of samples, `p` the probability, and positions count from 1. A
/// position outside 1 to `n` means the nearest end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Method {
    /// Type 1, nearest rank: the sample at ⌈n·p⌉.
    InvertedCdf,
    /// Type 2: as type 1, but the midpoint with the next sample when n·p is whole.
    AveragedInvertedCdf,
    /// Type 3: the sample nearest to n·p, the even one on a tie.
    ClosestObservation,
    /// Type 4: interpolates at n·p.
    InterpolatedInvertedCdf,
    /// Type 5: interpolates at n·p + 1/2.
    Hazen,
    /// Type 6: interpolates at (n + 1)·p. Excel's `PERCENTILE.EXC` agrees from position 1 to `n`,
    /// but gives an error outside, where this gives the nearest end.
    Weibull,
    /// Type 7: interpolates at (n − 1)·p + 1. The default of NumPy, R and Excel.
    #[default]
    Linear,
    /// Type 8: interpolates at (n + 1/3)·p + 1/3.
    MedianUnbiased,
    /// Type 9: interpolates at (n + 1/4)·p + 3/8.
    NormalUnbiased,
    /// The sample at or below the linear position.
    Lower,
    /// The sample at or above the linear position.
    Higher,
    /// The sample nearest to the linear position; on a tie, the even zero-based rank.
    Nearest,
    /// The midpoint of lower and higher.
    Midpoint,
}

/// The zero-based `rank`, plus `weight / scale` of the way to the next sample.
#[derive(Clone, Copy)]
pub(crate) struct Position<C = u32> {
    pub rank: C,
    /// Below `scale`, and zero at the last rank.
    pub weight: u64,
    /// Below 2³⁵, but for a fence or a [`LongProb`](super::LongProb).
    pub scale: u64,
}

impl<C: Count> Position<C> {
    #[inline(always)]
    pub fn at(rank: C) -> Self {
        Self {
            rank,
            weight: 0,
            scale: 1,
        }
    }

    #[inline(always)]
    pub fn halfway_after(rank: C) -> Self {
        Self {
            rank,
            weight: 1,
            scale: 2,
        }
    }

    /// The lowest rank at or above this position.
    #[inline(always)]
    pub fn ceil(self) -> C {
        self.rank + C::from(self.weight != 0)
    }

    /// The one-based position n·p + (`slope`·p + `offset`) / `parts`.
    fn interpolating(prob: impl Share, count: C, slope: u64, offset: u64, parts: u64) -> Self {
        let (whole, remainder) = prob.of(count);
        let [numerator, denominator] = prob.parts();
        let (numerator, denominator): (u64, u64) = (numerator.into(), denominator.into());
        let scale = parts * denominator;
        let weight = parts * remainder.into() + slope * numerator + offset * denominator;
        // Every method adds at most one, so there is at most one carry.
        let (whole, weight) = match weight.checked_sub(scale) {
            Some(weight) => (whole + C::from(whole < count), weight),
            None => (whole, weight),
        };
        match whole {
            _ if whole == C::ZERO => Self::at(C::ZERO),
            _ if whole >= count => Self::at(count - C::ONE),
            _ => Self {
                rank: whole - C::ONE,
                weight,
                scale,
            },
        }
    }
}

impl Method {
    /// Every method: types 1 to 9 in order, then lower, higher, nearest and midpoint.
    pub const ALL: &[Self] = &[
        Self::InvertedCdf,
        Self::AveragedInvertedCdf,
        Self::ClosestObservation,
        Self::InterpolatedInvertedCdf,
        Self::Hazen,
        Self::Weibull,
        Self::Linear,
        Self::MedianUnbiased,
        Self::NormalUnbiased,
        Self::Lower,
        Self::Higher,
        Self::Nearest,
        Self::Midpoint,
    ];

    /// NumPy's name for the method, such as `"inverted_cdf"`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::InvertedCdf => "inverted_cdf",
            Self::AveragedInvertedCdf => "averaged_inverted_cdf",
            Self::ClosestObservation => "closest_observation",
            Self::InterpolatedInvertedCdf => "interpolated_inverted_cdf",
            Self::Hazen => "hazen",
            Self::Weibull => "weibull",
            Self::Linear => "linear",
            Self::MedianUnbiased => "median_unbiased",
            Self::NormalUnbiased => "normal_unbiased",
            Self::Lower => "lower",
            Self::Higher => "higher",
            Self::Nearest => "nearest",
            Self::Midpoint => "midpoint",
        }
    }

    /// Checks that the method applies to [weighted](crate::weighted) samples.
    ///
    /// # Errors
    ///
    /// [`Error::NotForWeights`] for all but types 1 and 2. The others count samples, so their
    /// quantiles would move if all the weights were doubled.
    pub fn check_takes_weights(self) -> Result<(), Error> {
        match self {
            Self::InvertedCdf | Self::AveragedInvertedCdf => Ok(()),
            _ => Err(Error::NotForWeights),
        }
    }

    /// For a valid `prob` and at least one sample.
    pub(crate) fn position<C: Count>(self, prob: impl Share, count: C) -> Position<C> {
        let last = count - C::ONE;
        let zero_based = |rounding| Position::at(prob.rounded_of(last, rounding));
        let one_based =
            |rounding| Position::at(prob.rounded_of(count, rounding).max(C::ONE) - C::ONE);
        match self {
            Self::InvertedCdf => one_based(Rounding::Ceil),
            Self::AveragedInvertedCdf => match prob.of(count) {
                (whole, rest) if rest == Key::ZERO && C::ZERO < whole && whole < count => {
                    Position::halfway_after(whole - C::ONE)
                }
                _ => one_based(Rounding::Ceil),
            },
            Self::ClosestObservation => one_based(Rounding::HalfEven),
            Self::InterpolatedInvertedCdf => Position::interpolating(prob, count, 0, 0, 1),
            Self::Hazen => Position::interpolating(prob, count, 0, 1, 2),
            Self::Weibull => Position::interpolating(prob, count, 1, 0, 1),
            Self::Linear => {
                let (rank, weight) = prob.of(last);
                Position {
                    rank,
                    weight: weight.into(),
                    scale: prob.parts()[1].into(),
                }
            }
            Self::MedianUnbiased => Position::interpolating(prob, count, 1, 1, 3),
            Self::NormalUnbiased => Position::interpolating(prob, count, 2, 3, 8),
            Self::Lower => zero_based(Rounding::Floor),
            Self::Higher => zero_based(Rounding::Ceil),
            Self::Nearest => zero_based(Rounding::HalfEven),
            Self::Midpoint => match prob.of(last) {
                (rank, rest) if rest == Key::ZERO => Position::at(rank),
                (rank, _) => Position::halfway_after(rank),
            },
        }
    }
}
