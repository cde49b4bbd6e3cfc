//! Finds samples whose scale is zero.

use winsor_core::{Error, FenceScale, Method, Prob};

use crate::{DataCut, Statistic, Value};

/// Finds samples whose scale is zero although they differ. Fences then leave out every value but
/// the median, however near it lies.
pub struct ZeroScale {
    scale: Statistic,
    /// What people call the scale.
    pub name: &'static str,
}

impl ZeroScale {
    /// For the scale of Hampel's filter, and the one from which Algorithm A starts.
    pub const MAD: Self = Self {
        scale: Statistic::Mad,
        name: "MAD",
    };

    /// There is nothing to find unless `cut` has fences, and no least scale.
    pub fn of(cut: &DataCut) -> Option<Self> {
        let scale = cut.cut.fence_scale().filter(|_| cut.min_scale.is_none())?;
        Some(match scale {
            FenceScale::Mad => Self::MAD,
            FenceScale::Iqr(method) => Self {
                scale: Statistic::Iqr(method),
                name: "interquartile range",
            },
        })
    }

    /// Whether the samples that `answer` speaks for have a scale of zero, even if all are equal.
    pub fn is_zero(&self, answer: impl FnOnce(&Statistic) -> Result<Value, Error>) -> bool {
        answer(&self.scale).is_ok_and(|scale| scale.is_zero())
    }

    /// Whether those samples have a scale of zero, and yet are not all equal.
    pub fn is_in(&self, mut answer: impl FnMut(&Statistic) -> Result<Value, Error>) -> bool {
        // Unlike `Min` and `Max`, these leave out values without weight, which no fence sees.
        let end = |percent| Statistic::Percentile(Prob::percent(percent), Method::InvertedCdf);
        self.is_zero(&mut answer)
            && matches!(
                [0, 100].map(|percent| Value::or_none(answer(&end(percent)))),
                [Ok(least), Ok(greatest)] if least.compare(&greatest).is_lt()
            )
    }
}
