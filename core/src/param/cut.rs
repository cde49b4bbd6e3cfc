//! Which samples count as tails.

use core::num::NonZeroU32;

#[cfg(feature = "fixed-limits")]
use super::fixed::Fixed;
use super::ratio::Ratio;
use super::{FenceScale, Reach, Sigma};
use crate::base::saturating_usize;
use crate::{Error, Method, Prob, Rounding, Sample};

/// Which samples count as tails. The two tails may differ.
///
/// | Cut | Trimming | Winsorizing |
/// |---|---|---|
/// | [`count`](Self::count) k | drops k samples a side, by rank | replaces them with the nearest kept sample |
/// | [`share`](Self::share) s | k = ⌊n·s⌋ a side, as SciPy and R | likewise |
/// | [`between`](Self::between) two percentiles | keeps every sample within the limits, ties included | clamps every sample to the limits |
/// | [`mad_fences`](Self::mad_fences), [`iqr_fences`](Self::iqr_fences) | likewise | likewise |
/// | `at` two fixed limits, with the feature `fixed-limits` | likewise | likewise |
/// | [`sigma_clip`](Self::sigma_clip) | likewise | is refused |
///
/// An impossible cut is reported by the call that uses it, or by [`check`](Self::check).
///
/// ```
/// use winsor_core::{Cut, Rounding, trimmed_mean};
/// let mut marks = [1_u8, 2, 3, 4, 100];
/// assert_eq!(trimmed_mean(&mut marks, Cut::percent(10))?.round(), 22); // 10% of 5 is no sample
/// let at_least = Cut::percent(10).with_rounding(Rounding::Ceil);
/// assert_eq!(trimmed_mean(&mut marks, at_least)?.round(), 3);
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cut(pub(super) Rule);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Rule {
    Counts(usize, usize),
    Shares(Prob, Prob, Rounding),
    Between(Prob, Prob, Method),
    Fences(Reach),
    Sigma(Sigma),
    #[cfg(feature = "fixed-limits")]
    At(Fixed),
}

// These are always inlined, so that firmware with a constant cut links that kind of cut alone.
impl Cut {
    /// `count` samples on each side.
    #[inline(always)]
    pub const fn count(count: usize) -> Self {
        Self::counts(count, count)
    }

    /// The `low` lowest and the `high` highest samples.
    #[inline(always)]
    pub const fn counts(low: usize, high: usize) -> Self {
        Self(Rule::Counts(low, high))
    }

    /// `percent` of the samples on each side, as [`share`](Self::share).
    #[inline(always)]
    pub const fn percent(percent: u32) -> Self {
        Self::share(Prob::percent(percent))
    }

    /// ⌊n·`share`⌋ samples on each side. One half means ⌊(n − 1)/2⌋, which gives the median.
    #[inline(always)]
    pub const fn share(share: Prob) -> Self {
        Self::shares(share, share)
    }

    /// A share for each side. They must total less than one, unless both are one half.
    #[inline(always)]
    pub const fn shares(low: Prob, high: Prob) -> Self {
        Self(Rule::Shares(low, high, Rounding::Floor))
    }

    /// Everything outside two quantiles, which `method` defines.
    #[inline(always)]
    pub const fn between(low: Prob, high: Prob, method: Method) -> Self {
        Self(Rule::Between(low, high, method))
    }

    /// Everything over k normal MADs from the median, where k is `numerator` / `denominator`. Three
    /// is usual.
    ///
    /// A sample on a fence is inside, and nothing lies beyond an infinite MAD. Where most samples are
    /// equal the MAD is zero, and every other sample is in a tail.
    ///
    /// ```
    /// use winsor_core::{Cut, trimmed_mean};
    /// let mut readings = [510_u16, 512, 4095, 514, 512];
    /// assert_eq!(trimmed_mean(&mut readings, Cut::mad_fences(3, 1))?.round(), 512);
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    #[inline(always)]
    pub const fn mad_fences(numerator: u32, denominator: u32) -> Self {
        Self::fences(numerator, denominator, FenceScale::Mad)
    }

    /// Tukey's fences: everything over k interquartile ranges beyond the quartiles that `method`
    /// defines, where k is `numerator` / `denominator`. 3 / 2 is usual.
    ///
    /// A sample on a fence is inside, and nothing lies beyond an infinite range.
    ///
    /// ```
    /// use winsor_core::{Cut, Method, tails};
    /// let tails = tails(&mut [1.0, 2.0, 3.0, 4.0, 9.0], Cut::iqr_fences(3, 2, Method::Linear))?;
    /// assert_eq!((tails.low_limit()?, tails.high_limit()?), (-1.0, 7.0));
    /// assert_eq!((tails.below(), tails.above()), (0, 1));
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    #[inline(always)]
    pub const fn iqr_fences(numerator: u32, denominator: u32, method: Method) -> Self {
        Self::fences(numerator, denominator, FenceScale::Iqr(method))
    }

    #[inline(always)]
    pub(super) const fn fences(numerator: u32, denominator: u32, scale: FenceScale) -> Self {
        let times = Ratio {
            numerator,
            denominator,
        };
        Self(Rule::Fences(Reach {
            times,
            scale,
            #[cfg(feature = "std")]
            min_scale: None,
        }))
    }

    /// Sigma clipping with astropy's defaults, where k is `numerator` / `denominator`. Three is usual.
    ///
    /// A round drops what lies over k standard deviations (dividing by n) from the median of the
    /// samples still kept. Rounds repeat until none is dropped, [at most](Self::with_rounds) five
    /// times, and the last limits then apply to all the samples. A sample on a limit is inside, and an
    /// infinite one is always in a tail. A round takes O(n) steps, or O(n log n) where it needs
    /// wide integers: for a sample very near a limit, and always for weights or on a small CPU.
    ///
    /// The limits hold a root, so winsorizing gives [`Error::OnlyTrims`], and [`tails`](fn@crate::tails)
    /// gives the lowest and the highest kept sample in their place.
    ///
    /// ```
    /// use winsor_core::{Cut, trimmed_mean};
    /// let mut pixel = [100_u16, 102, 98, 101, 99, 100, 103, 97, 4000];
    /// assert_eq!(trimmed_mean(&mut pixel, Cut::sigma_clip(3, 1))?.round(), 100);
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    #[inline(always)]
    pub const fn sigma_clip(numerator: u32, denominator: u32) -> Self {
        let times = Ratio {
            numerator,
            denominator,
        };
        Self(Rule::Sigma(Sigma {
            times,
            rounds: Sigma::USUAL_ROUNDS,
            #[cfg(feature = "std")]
            min_scale: None,
        }))
    }

    /// Everything outside two fixed limits, where `None` is no limit. It needs the feature
    /// `fixed-limits`, which `std` includes.
    ///
    /// A sample on a limit is inside. A mean takes two or three passes, and moves no sample. Samples
    /// of another type than the limits give [`Error::LimitsOfOtherType`].
    ///
    /// ```
    /// use winsor_core::{Cut, winsorized_mean};
    /// let at_most_ten = Cut::at(None, Some(10.0));
    /// assert_eq!(winsorized_mean(&mut [-4.0, 0.0, 2.0, 50.0], at_most_ten), Ok(2.0));
    /// ```
    #[cfg(feature = "fixed-limits")]
    #[inline(always)]
    pub fn at<T: Sample>(low: Option<T>, high: Option<T>) -> Self {
        Self(Rule::At(Fixed::new(low, high)))
    }

    /// Allows sigma clipping this many rounds. Other kinds of cut have none.
    #[inline(always)]
    #[must_use]
    pub const fn with_rounds(mut self, rounds: NonZeroU32) -> Self {
        if let Rule::Sigma(sigma) = &mut self.0 {
            sigma.rounds = rounds;
        }
        self
    }

    /// Rounds n·share this way instead of down. Other kinds of cut have nothing to round.
    #[inline(always)]
    #[must_use]
    pub const fn with_rounding(self, rounding: Rounding) -> Self {
        match self.0 {
            Rule::Shares(low, high, _) => Self(Rule::Shares(low, high, rounding)),
            _ => self,
        }
    }

    /// Defines the two quantiles by `method`. Other kinds of cut have no quantiles.
    ///
    /// ```
    /// use winsor_core::{Cut, Method, Prob};
    /// let parsed = "p5:p95".parse::<Cut>()?.with_method(Method::Lower);
    /// assert_eq!(parsed, Cut::between(Prob::percent(5), Prob::percent(95), Method::Lower));
    /// # Ok::<(), winsor_core::ParseError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn with_method(self, method: Method) -> Self {
        match self.0 {
            Rule::Between(low, high, _) => Self::between(low, high, method),
            Rule::Fences(mut reach) if matches!(reach.scale, FenceScale::Iqr(_)) => {
                reach.scale = FenceScale::Iqr(method);
                Self(Rule::Fences(reach))
            }
            _ => self,
        }
    }

    /// Reports a cut that no data could make valid.
    ///
    /// ```
    /// use winsor_core::{Cut, Error, Prob};
    /// const _: () = assert!(Cut::percent(10).check().is_ok());
    /// let mistaken = Cut::shares(Prob::percent(5), Prob::percent(95));
    /// assert_eq!(mistaken.check(), Err(Error::InvalidCut));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::InvalidProb`], [`Error::InvalidCut`] if the tails overlap, or
    /// [`Error::InvalidRatio`] for a k with a zero denominator.
    #[inline(always)]
    pub const fn check(self) -> Result<(), Error> {
        let (low, high) = match self.0 {
            Rule::Shares(low, high, _) | Rule::Between(low, high, _) => (low, high),
            Rule::Fences(Reach { times, .. }) | Rule::Sigma(Sigma { times, .. })
                if times.denominator == 0 =>
            {
                return Err(Error::InvalidRatio);
            }
            #[cfg(feature = "fixed-limits")]
            Rule::At(fixed) if !fixed.is_valid => return Err(Error::InvalidCut),
            _ => return Ok(()),
        };
        if !(low.is_valid() && high.is_valid()) {
            return Err(Error::InvalidProb);
        }
        let (low_part, high_part, whole) = low.over_common_denominator(high);
        let tails_are_apart = match self.0 {
            Rule::Between(..) => low_part <= high_part,
            _ => low_part < whole - high_part || (low.is_half() && high.is_half()),
        };
        if tails_are_apart {
            Ok(())
        } else {
            Err(Error::InvalidCut)
        }
    }

    /// For shares that are rounded down, the fewest samples of which each share above zero cuts one.
    /// With fewer, a trimmed mean silently leaves that tail in.
    ///
    /// For sigma clipping, the fewest of which it can cut a finite one: 8 for three standard deviations.
    pub fn fewest_to_cut(self) -> Option<usize> {
        if let Rule::Sigma(Sigma { times, .. }) = self.0 {
            return fewest_to_clip(times);
        }
        let Rule::Shares(low, high, Rounding::Floor) = self.0 else {
            return None;
        };
        let of_side = |share: Prob| match share.numerator {
            0 => 0,
            numerator => saturating_usize(share.denominator.div_ceil(numerator)),
        };
        // 50% a side always keeps the middle one or two.
        let is_median = low.is_half() && high.is_half();
        Some(of_side(low).max(of_side(high)) + usize::from(is_median))
    }

    /// Makes a cut that [has a scale](Self::has_scale) take `least` wherever its normal MAD,
    /// interquartile range or standard deviation is less. It needs the feature `std`.
    ///
    /// `least` must be finite and not negative, and the cut then suits only samples of its type.
    #[cfg(feature = "std")]
    #[must_use]
    pub fn with_min_scale<T: Sample>(mut self, least: T) -> Self {
        use crate::base::Key;

        if let Rule::Fences(Reach { min_scale, .. }) | Rule::Sigma(Sigma { min_scale, .. }) =
            &mut self.0
        {
            *min_scale = Some([0, 1, 2, 3].map(|index| least.key().limb(index)));
        }
        self
    }

    /// Checks that the median lies within the limits of a valid cut. Winsorizing by any other would
    /// replace most samples.
    ///
    /// # Errors
    ///
    /// The percentiles that were probably meant, such as `p0:p99` for `0%:99%`.
    pub fn check_encloses_median(self) -> Result<(), Cut> {
        let doubled = |prob: Prob| (2 * u64::from(prob.numerator)).cmp(&prob.denominator.into());
        let encloses = |&(low, high): &(Prob, Prob)| doubled(low).is_le() && doubled(high).is_ge();
        let rest = |prob: Prob| Prob::ratio(prob.denominator - prob.numerator, prob.denominator);
        let hundredfold = |prob: Prob| {
            Some(Prob::ratio(
                prob.numerator.checked_mul(100)?,
                prob.denominator,
            ))
            .filter(|prob| prob.is_valid())
        };
        let (limits, meant) = match self.0 {
            Rule::Shares(low, high, _) => ((low, rest(high)), [Some((low, high)), None]),
            Rule::Between(low, high, _) => {
                let as_fractions = hundredfold(low).zip(hundredfold(high));
                ((low, high), [as_fractions, Some((low, rest(high)))])
            }
            _ => return Ok(()),
        };
        if encloses(&limits) {
            return Ok(());
        }
        let usual = (Prob::percent(1), Prob::percent(99));
        let (low, high) = meant.into_iter().flatten().find(encloses).unwrap_or(usual);
        Err(Cut::between(low, high, Method::default()))
    }

    /// What places the fences, if the cut has any.
    #[inline(always)]
    pub fn fence_scale(self) -> Option<FenceScale> {
        match self.0 {
            Rule::Fences(reach) => Some(reach.scale),
            _ => None,
        }
    }

    /// Whether its limits lie a multiple of the samples' spread away: fences, and sigma clipping.
    #[inline(always)]
    pub fn has_scale(self) -> bool {
        matches!(self.0, Rule::Fences(_) | Rule::Sigma(_))
    }

    /// Checks that samples can be clamped to its limits.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check), and [`Error::OnlyTrims`].
    #[inline(always)]
    pub const fn check_winsorizes(self) -> Result<(), Error> {
        match self.check() {
            Ok(()) if matches!(self.0, Rule::Sigma(_)) => Err(Error::OnlyTrims),
            checked => checked,
        }
    }

    /// Checks that the cut applies to [weighted](crate::weighted) samples.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check), and [`Error::NotForWeights`] for counts, or for a
    /// [method](Method::check_takes_weights) that counts samples.
    pub fn check_takes_weights(self) -> Result<(), Error> {
        self.for_weights().map(drop)
    }

    /// Checks that a mean trimmed by the cut has a [standard error](crate::trimmed_mean_se).
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check), and [`Error::NoStandardError`].
    pub fn check_has_standard_error(self) -> Result<(), Error> {
        self.check()?;
        self.nominal_kept_share(1).map(drop)
    }

    #[inline(always)]
    pub(crate) fn sigma(self) -> Option<Sigma> {
        match self.0 {
            Rule::Sigma(sigma) => Some(sigma),
            _ => None,
        }
    }

    /// Its limits, if they are fixed.
    #[inline(always)]
    pub(crate) fn fixed<T: Sample>(self) -> Result<Option<[T; 2]>, Error> {
        #[cfg(feature = "fixed-limits")]
        if let Rule::At(fixed) = &self.0 {
            return fixed.limits().map(Some);
        }
        Ok(None)
    }

    /// The cut as it applies to weights, where a share is taken exactly: the lowest value that keeps
    /// some weight is then that of the rank ⌊W·share⌋.
    pub(crate) fn for_weights(self) -> Result<Self, Error> {
        self.check()?;
        match self.0 {
            Rule::Counts(..) => Err(Error::NotForWeights),
            Rule::Shares(..) => Ok(self.with_rounding(Rounding::Floor)),
            Rule::Between(.., method)
            | Rule::Fences(Reach {
                scale: FenceScale::Iqr(method),
                ..
            }) => method.check_takes_weights().map(|()| self),
            _ => Ok(self),
        }
    }

    /// The two shares as numerators over one denominator, if it is a cut by shares.
    pub(crate) fn share_parts(self) -> Option<(u64, u64, u64)> {
        match self.0 {
            Rule::Shares(low, high, _) => Some(low.over_common_denominator(high)),
            _ => None,
        }
    }

    /// The 1 − s₁ − s₂ of a valid cut's [standard error](crate::trimmed_mean_se), as a numerator and a
    /// denominator, with k/n for a count.
    ///
    /// # Errors
    ///
    /// [`Error::NoStandardError`].
    #[doc(hidden)]
    pub fn nominal_kept_share(self, count: u64) -> Result<(u64, u64), Error> {
        match self.0 {
            Rule::Counts(low, high) => {
                let kept = count.saturating_sub(low as u64).saturating_sub(high as u64);
                Ok((kept, count))
            }
            Rule::Shares(low, high, _) if !(low.is_half() && high.is_half()) => {
                let (low_part, high_part, whole) = low.over_common_denominator(high);
                Ok((whole - low_part - high_part, whole))
            }
            _ => Err(Error::NoStandardError),
        }
    }
}

/// The fewest samples of which one can lie over `times` standard deviations from their median.
///
/// Of two samples, each lies one away. Of n > 2, a sample lies furthest when h = ⌊n/2⌋ + 1 others
/// are at the median and the rest at the mean. The square of its distance is then n(h + 1)/h,
/// which grows with n and is under n + 2.
fn fewest_to_clip(times: Ratio) -> Option<usize> {
    let [top, bottom] = [times.numerator, times.denominator].map(|part| u128::from(part).pow(2));
    let square = top.checked_div(bottom)?;
    if square == 0 {
        return Some(2);
    }
    let can_clip = |&count: &u128| count * bottom * (count / 2 + 2) > top * (count / 2 + 1);
    let fewest = ((square - 1).max(3)..).find(can_clip)?;
    Some(fewest.try_into().unwrap_or(usize::MAX))
}
