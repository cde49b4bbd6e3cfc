//! Cuts and spike filters, with their least scale in the unit of the data.

use std::fmt;

use winsor_core::{Cut, Error, Hampel, Method};

use crate::Scaled;
use crate::number::Packed;

/// A cut, and its least scale in the unit of the data.
#[derive(Clone, Copy, Debug)]
pub struct DataCut {
    /// The cut as it was spelled.
    pub cut: Cut,
    /// Only fences and sigma clipping have one.
    pub min_scale: Option<Packed>,
}

impl DataCut {
    /// A cut with a scale takes `min_scale`, a finite number from zero, where its own is less.
    pub fn new(cut: Cut, min_scale: Option<Packed>) -> Self {
        let min_scale = min_scale.filter(|_| cut.has_scale());
        Self { cut, min_scale }
    }

    /// The cut for samples in units of ten to the `exponent`.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if no such sample equals the least scale.
    #[inline]
    pub fn for_samples<T: Scaled>(&self, exponent: i32) -> Result<Cut, Error> {
        self.min_scale.as_ref().map_or(Ok(self.cut), |least| {
            let least = T::from_number(least, exponent).ok_or(Error::Overflow)?;
            Ok(self.cut.with_min_scale(least))
        })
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
