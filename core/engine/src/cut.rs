//! Cuts and spike filters, with their least scale or their fixed limits in the unit of the data.

use std::{fmt, str::FromStr};

use winsor_core::{Cut, Error, Hampel, Method, weighted};

use crate::fixed::{Correction, CountOutside, FixedLimits};
use crate::number::Packed;
use crate::{Scaled, Value};

/// A cut, with its least scale or its fixed limits in the unit of the data.
#[derive(Clone, Copy, Debug)]
pub struct DataCut {
    /// The cut as it was spelled. Of fixed limits, it tells only what their kind of cut allows.
    pub cut: Cut,
    /// Only fences and sigma clipping have one.
    pub min_scale: Option<Packed>,
    pub(crate) fixed: Option<FixedLimits>,
}

impl DataCut {
    /// A cut with a scale takes `min_scale`, a finite number from zero, where its own is less.
    pub fn new(cut: Cut, min_scale: Option<Packed>) -> Self {
        let min_scale = min_scale.filter(|_| cut.has_scale());
        Self {
            cut,
            min_scale,
            fixed: None,
        }
    }

    /// The cut at a lower and an upper limit, unless the lower is above the upper. Neither is NaN.
    pub fn at(limits: [Packed; 2]) -> Option<Self> {
        FixedLimits::new(limits).map(Self::from)
    }

    /// Its lower and upper limit, if they are fixed. Either may be infinite.
    #[inline]
    pub fn fixed(&self) -> Option<[Packed; 2]> {
        self.fixed.map(|fixed| fixed.numbers)
    }

    /// The same cut, with any percentiles found by `method`.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        let cut = self.cut.with_method(method);
        Self { cut, ..self }
    }

    /// The same cut, with this least scale if it has a scale.
    #[must_use]
    pub fn with_min_scale(self, min_scale: Option<Packed>) -> Self {
        Self {
            fixed: self.fixed,
            ..Self::new(self.cut, min_scale)
        }
    }

    /// The cut for samples in units of ten to the `exponent`. Fixed limits that are no such samples
    /// move inwards, which suits trimming alone.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if no such sample equals the least scale, and [`Error::NothingLeft`] if
    /// none lies within the fixed limits.
    #[inline(always)]
    pub fn for_samples<T: Scaled>(&self, exponent: i32) -> Result<Cut, Error> {
        if let Some(fixed) = &self.fixed {
            return fixed.trimming::<T>(exponent);
        }
        self.min_scale.as_ref().map_or(Ok(self.cut), |least| {
            let least = T::from_number(least, exponent).ok_or(Error::Overflow)?;
            Ok(self.cut.with_min_scale(least))
        })
    }

    /// The cut by which to winsorize `count` such samples, and what the results then lack.
    #[inline(always)]
    pub(crate) fn winsorizing<T: Scaled>(
        &self,
        exponent: i32,
        count: u128,
        count_outside: CountOutside<'_, T>,
    ) -> Result<(Cut, Option<Correction>), Error> {
        match &self.fixed {
            Some(fixed) => fixed.winsorizing(exponent, count, count_outside),
            None => Ok((self.for_samples::<T>(exponent)?, None)),
        }
    }

    /// The winsorized mean of samples with weights, in units of ten to the `exponent`.
    ///
    /// # Errors
    ///
    /// Those of the core's `weighted::winsorized_mean`.
    pub fn weighted_winsorized_mean<T: Scaled>(
        &self,
        pairs: &mut [(T, u128)],
        exponent: i32,
    ) -> Result<Value, Error> {
        let total = pairs.iter().map(|&(_, weight)| weight).sum();
        let (cut, correction) = self.winsorizing(exponent, total, &mut |low, high| {
            weigh_outside(pairs, low, high)
        })?;
        let mean = T::location(weighted::winsorized_mean(pairs, cut)?, exponent);
        correction.map_or(Ok(mean.clone()), |correction| correction.mean(&mean))
    }
}

/// The weight of the samples that are less than `low`, and of those greater than `high`.
pub(crate) fn weigh_outside<T: Scaled>(
    pairs: &[(T, u128)],
    low: T,
    high: T,
) -> Result<[u128; 2], Error> {
    let below = pairs.iter().filter(|pair| pair.0 < low);
    let above = pairs.iter().filter(|pair| pair.0 > high);
    Ok([
        below.map(|pair| pair.1).sum(),
        above.map(|pair| pair.1).sum(),
    ])
}

impl From<FixedLimits> for DataCut {
    fn from(fixed: FixedLimits) -> Self {
        Self {
            fixed: Some(fixed),
            ..Self::new(Cut::at::<f64>(None, None), None)
        }
    }
}

/// Reads any cut of the core's, or fixed limits such as `at:2:8` and `at:-inf:0.5`.
impl FromStr for DataCut {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let (name, limits) = text.split_once(':').unwrap_or((text, ""));
        if name.eq_ignore_ascii_case("at") {
            return Ok(limits.parse::<FixedLimits>()?.into());
        }
        // The core's advice leaves out what only this parser reads.
        match (text.parse::<Cut>(), text.parse::<FixedLimits>()) {
            (Ok(cut), _) => Ok(Self::new(cut, None)),
            (Err(why), Ok(meant)) => Err(format!("{why}; fixed limits are at:{meant}").into()),
            (Err(why), _) if Err(why) == "no cut".parse::<Cut>() => {
                Err(format!("{why}; fixed limits are at:2:8").into())
            }
            (Err(why), _) => Err(why.into()),
        }
    }
}

/// The spelling that parses to it, as the core prints that. It leaves out the least scale.
impl fmt::Display for DataCut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.fixed {
            Some(fixed) => write!(f, "at:{fixed}"),
            None => self.cut.fmt(f),
        }
    }
}

/// Hampel's filter, which replaces a reading that is too far from its window's median.
#[derive(Clone, Copy, Debug)]
pub struct SpikeFilter {
    /// How many normal MADs are too far, as a numerator and a denominator.
    pub mads: (u32, u32),
    /// The least normal MAD that it uses, in the unit of the data.
    pub min_scale: Option<Packed>,
}

impl SpikeFilter {
    /// The filter for samples in units of ten to the `exponent`, if one equals the least scale.
    #[inline]
    pub(crate) fn for_samples<T: Scaled>(&self, exponent: i32) -> Option<Hampel<T>> {
        let least = match &self.min_scale {
            Some(least) => T::from_number(least, exponent)?,
            None => T::default(),
        };
        Some(Hampel::ratio(self.mads.0, self.mads.1).with_min_scale(least))
    }
}

/// Why a cut cannot winsorize.
#[derive(Debug)]
pub enum CannotWinsorize {
    /// Its limits would clamp most of the values to one of them, which nobody means.
    OneSided {
        /// The cut as it was spelled.
        cut: Cut,
        /// The percentiles that were probably meant.
        meant: Cut,
    },
    /// The limits of this sigma clipping hold a root, which no value could become exactly.
    OnlyTrims(Cut),
}

/// Checks that `cut` makes sense for winsorizing.
///
/// # Errors
///
/// Its shares or percentiles do not enclose the median, or it is sigma clipping.
pub fn check_winsorizes(cut: Cut) -> Result<(), CannotWinsorize> {
    if cut.check_winsorizes() == Err(Error::OnlyTrims) {
        return Err(CannotWinsorize::OnlyTrims(cut));
    }
    let cut = cut.with_method(Method::default());
    cut.check_encloses_median()
        .map_err(|meant| CannotWinsorize::OneSided { cut, meant })
}

impl fmt::Display for CannotWinsorize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OneSided { cut, meant } => write!(
                f,
                "the limits of {cut} do not enclose the median, so most values would be replaced; \
                 percentiles run from p0 to p100, as in {meant}"
            ),
            Self::OnlyTrims(cut) => write!(
                f,
                "{cut} cannot winsorize, since its limits hold a square root; \
                 trim with it, or winsorize with mad:3"
            ),
        }
    }
}

impl std::error::Error for CannotWinsorize {}
