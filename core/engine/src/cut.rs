//! What the commands and Python ask of a cut, beyond its definition in the core.

use std::fmt;

use winsor_core::FenceScale;
use winsor_core::{Cut, Error, Method};

use super::{Samples, Scaled, Stat, Value, with_values};
use crate::number::Packed;

/// A cut, and the least scale of its fences in the unit of the data.
#[derive(Clone, Copy, Debug)]
pub struct DataCut {
    /// The cut as it was spelled.
    pub cut: Cut,
    pub(super) min_scale: Option<Packed>,
}

impl DataCut {
    /// Fences take `min_scale`, a finite number from zero, where their own scale is less.
    pub fn new(cut: Cut, min_scale: Option<Packed>) -> Self {
        let min_scale = min_scale.filter(|_| cut.fence_scale().is_some());
        Self { cut, min_scale }
    }

    /// The cut for samples in units of ten to the `exponent`, which must suit the least scale too.
    #[inline]
    pub fn for_samples<T: Scaled>(&self, exponent: i32) -> Result<Cut, Error> {
        self.min_scale.as_ref().map_or(Ok(self.cut), |least| {
            let least = T::from_number(least, exponent).ok_or(Error::Overflow)?;
            Ok(self.cut.with_min_scale(least))
        })
    }
}

impl Samples {
    /// Moves to a type and a unit that hold the least scale of `cut` too.
    #[inline]
    pub fn suit(&mut self, cut: &DataCut) {
        if let Some(least) = &cut.min_scale {
            self.push(least);
            with_values!(&mut self.values, values => values.truncate(values.len() - 1));
        }
    }
}

/// Finds samples whose scale is zero although they differ. Fences then leave out every value but
/// the median, however near it lies.
pub struct ZeroScale {
    scale: Stat,
    ends: [Stat; 2],
    /// What people call the scale.
    pub name: &'static str,
}

impl ZeroScale {
    /// There is nothing to find unless `cut` has fences, and no least scale.
    pub fn of(cut: &DataCut) -> Option<Self> {
        let scale = cut.cut.fence_scale().filter(|_| cut.min_scale.is_none())?;
        Some(Self::new(scale))
    }

    /// For the scale of Hampel's filter.
    pub fn of_mad() -> Self {
        Self::new(FenceScale::Mad)
    }

    fn new(scale: FenceScale) -> Self {
        let stat = |name: &str| name.parse::<Stat>().expect("it is in the table");
        let (scale, method, name) = match scale {
            FenceScale::Mad => ("mad", Method::default(), "MAD"),
            FenceScale::Iqr(method) => ("iqr", method, "interquartile range"),
        };
        Self {
            scale: stat(scale).with_method(method),
            ends: ["min", "max"].map(stat),
            name,
        }
    }

    /// Whether their scale is zero, even if they are all equal.
    pub fn is_zero(&self, evaluate: impl FnOnce(&Stat) -> Result<Value, Error>) -> bool {
        evaluate(&self.scale).is_ok_and(|scale| scale.is_zero())
    }

    /// Whether the samples that `evaluate` answers for are such.
    pub fn is_in(&self, mut evaluate: impl FnMut(&Stat) -> Result<Value, Error>) -> bool {
        self.is_zero(&mut evaluate)
            && matches!(
                self.ends.each_ref().map(evaluate),
                [Ok(least), Ok(greatest)] if least.compare(&greatest).is_lt()
            )
    }
}

/// Limits that would clamp most of the values to one of them, which nobody means.
#[derive(Debug)]
pub struct OneSided {
    cut: Cut,
    meant: Cut,
}

/// Refuses to winsorize by shares or percentiles that do not enclose the median.
pub fn check_winsorizes(cut: Cut) -> Result<(), OneSided> {
    let cut = cut.with_method(Method::default());
    cut.check_encloses_median()
        .map_err(|meant| OneSided { cut, meant })
}

impl fmt::Display for OneSided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cut, meant } = self;
        write!(
            f,
            "the limits of {cut} do not enclose the median, so most values would be replaced; \
             percentiles run from p0 to p100, as in {meant}"
        )
    }
}

impl std::error::Error for OneSided {}
