//! Which samples count as tails.

use core::num::NonZeroU32;

use super::ratio::Ratio;
use super::{Position, Share};
use crate::arith::Count;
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
}

/// Sigma clipping: so many `times` the standard deviation, in at most so many `rounds`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Sigma {
    pub times: Ratio,
    pub rounds: NonZeroU32,
    /// As in [`Reach`].
    #[cfg(feature = "std")]
    min_scale: Option<[u32; 4]>,
}

impl Sigma {
    /// As in astropy.
    pub const USUAL_ROUNDS: NonZeroU32 = NonZeroU32::MIN.saturating_add(4);

    /// What stands in for any smaller standard deviation.
    #[inline(always)]
    pub fn min_scale<T: Sample>(&self) -> T {
        #[cfg(feature = "std")]
        if let Some(key) = &self.min_scale {
            return T::from_key(crate::base::Key::from_limbs(key));
        }
        T::NIL
    }
}

/// A cut that firmware can make prints the same there as on a host.
impl core::fmt::Debug for Sigma {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut fields = formatter.debug_struct("Sigma");
        fields
            .field("times", &self.times)
            .field("rounds", &self.rounds);
        #[cfg(feature = "std")]
        if let Some(key) = &self.min_scale {
            fields.field("min_scale", key);
        }
        fields.finish()
    }
}

/// How far the fences lie: so many `times` a measure of the samples' spread.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Reach {
    pub times: Ratio,
    pub scale: FenceScale,
    /// The key of the sample that stands in for any smaller spread. It is left out without `std`,
    /// so that a cut in firmware stays small.
    #[cfg(feature = "std")]
    pub min_scale: Option<[u32; 4]>,
}

/// A cut that firmware can make prints the same there as on a host.
impl core::fmt::Debug for Reach {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        let mut fields = formatter.debug_struct("Reach");
        fields
            .field("times", &self.times)
            .field("scale", &self.scale);
        #[cfg(feature = "std")]
        if let Some(key) = &self.min_scale {
            fields.field("min_scale", key);
        }
        fields.finish()
    }
}

/// The measure of spread that places fences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum FenceScale {
    /// The normal MAD, from the median.
    Mad,
    /// The interquartile range, from the quartiles.
    Iqr(Method),
}

/// The numbers of a cut, each as a numerator and a denominator.
#[cfg(feature = "std")]
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutRatios {
    /// The low and the high share.
    Shares([(u32, u32); 2]),
    /// The probabilities of the two limits.
    Percentiles([(u32, u32); 2], Method),
    /// How many times the scale the fences reach.
    Fences((u32, u32), FenceScale),
    /// How many standard deviations sigma clipping reaches, and its most rounds.
    Sigma((u32, u32), NonZeroU32),
}

/// A cut applied to a number of samples.
#[derive(Clone, Copy)]
pub(crate) enum Bounds<C = u32> {
    /// The first and last kept rank.
    Ranks(C, C),
    /// Where the lower and upper limit lie.
    Limits(Position<C>, Position<C>),
    /// Only the samples can tell.
    Fences(Reach),
}

impl<C: Count> Bounds<C> {
    /// Fences have none, and give their reach instead.
    #[inline(always)]
    pub fn positions(self) -> Result<(Position<C>, Position<C>), Reach> {
        match self {
            Self::Ranks(first, last) => Ok((Position::at(first), Position::at(last))),
            Self::Limits(low, high) => Ok((low, high)),
            Self::Fences(reach) => Err(reach),
        }
    }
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
    pub fn fewest_to_cut(self) -> Option<usize> {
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

    /// Its numbers, for a caller that applies it in arithmetic of its own. A cut by count has none.
    #[cfg(feature = "std")]
    #[doc(hidden)]
    pub fn ratios(self) -> Option<CutRatios> {
        let both = |probs: [Prob; 2]| probs.map(|prob| (prob.numerator, prob.denominator));
        match self.0 {
            Rule::Shares(low, high, _) => Some(CutRatios::Shares(both([low, high]))),
            Rule::Between(low, high, method) => {
                Some(CutRatios::Percentiles(both([low, high]), method))
            }
            Rule::Fences(Reach { times, scale, .. }) => Some(CutRatios::Fences(
                (times.numerator, times.denominator),
                scale,
            )),
            Rule::Sigma(Sigma { times, rounds, .. }) => Some(CutRatios::Sigma(
                (times.numerator, times.denominator),
                rounds,
            )),
            Rule::Counts(..) => None,
        }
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

    /// Whether a valid cut leaves none of `count` samples, whatever they are.
    pub fn leaves_nothing_of(self, count: u32) -> bool {
        count == 0 || matches!(self.bounds(count), Err(Error::NothingLeft))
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

    /// For a valid cut and at least one sample. [Sigma clipping](Self::sigma) has none that a count could tell.
    #[inline(always)]
    pub(crate) fn bounds<C: Count>(self, count: C) -> Result<Bounds<C>, Error> {
        let last = count - C::ONE;
        let (below, above) = match self.0 {
            Rule::Counts(low, high) => (saturate(low), saturate(high)),
            Rule::Shares(low, high, _) if low.is_half() && high.is_half() => {
                (last.half(), last.half())
            }
            Rule::Shares(low, high, rounding) => (
                low.rounded_of(count, rounding),
                high.rounded_of(count, rounding),
            ),
            Rule::Between(low, high, method) => {
                let limit = |prob| method.position(prob, count);
                return Ok(Bounds::Limits(limit(low), limit(high)));
            }
            Rule::Fences(reach) => return Ok(Bounds::Fences(reach)),
            Rule::Sigma(_) => return Err(Error::OnlyTrims),
        };
        let (first, last) = ranks_without(count, below, above)?;
        Ok(Bounds::Ranks(first, last))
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

    /// How many of `count` samples a valid cut keeps, unless that depends on their values.
    pub fn kept_count(self, count: u64) -> Option<u64> {
        match self.bounds(count.max(1)) {
            Ok(Bounds::Ranks(first, last)) => Some(count.min(last - first + 1)),
            Err(Error::NothingLeft) => Some(0),
            _ => None,
        }
    }

    /// The 1 − s₁ − s₂ of a valid cut's [standard error](crate::trimmed_mean_se), as a numerator and a
    /// denominator, with k/n for a count.
    ///
    /// # Errors
    ///
    /// [`Error::NoStandardError`].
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

/// The first and the last rank that two tails leave of at least one sample.
#[inline(always)]
pub(crate) fn ranks_without<C: Count>(count: C, below: C, above: C) -> Result<(C, C), Error> {
    let last = count - C::ONE;
    if above <= last && below <= last - above {
        Ok((below, last - above))
    } else {
        Err(Error::NothingLeft)
    }
}

#[inline(always)]
fn saturate<C: Count>(count: usize) -> C {
    C::saturating(count as u64)
}
