//! Where a cut falls among some samples.

use std::cmp::Ordering;

use winsor_core::{Error, Statistics};

use crate::fixed::{CountOutside, FixedLimits};
use crate::number::{Number, Packed};
use crate::{DataCut, Scaled, Value};

/// Where a cut falls among some samples. Each pair has the lower side first.
pub struct Limits {
    /// The limits themselves.
    pub values: [Value; 2],
    /// The sizes of the tails.
    pub tails: [u128; 2],
    /// The lowest sample that is not under the lower limit, and the highest not over the upper.
    /// Fixed limits stand here themselves.
    pub(crate) within: [Packed; 2],
}

impl Limits {
    #[inline(never)]
    pub(crate) fn of<T: Scaled>(
        samples: &mut (impl Statistics<T> + ?Sized),
        count: u64,
        cut: DataCut,
        exponent: i32,
    ) -> Result<Self, Error> {
        if let Some(fixed) = &cut.fixed {
            let outside = &mut |low, high| Ok(samples.count_outside(low, high)?.map(u128::from));
            return Self::fixed(fixed, exponent, count.into(), outside);
        }
        let (limits, sizes) = samples.limits(cut.for_samples::<T>(exponent)?)?;
        Self::new(&limits, sizes.map(u128::from), exponent)
    }

    pub(crate) fn fixed<T: Scaled>(
        fixed: &FixedLimits,
        exponent: i32,
        count: u128,
        count_outside: CountOutside<'_, T>,
    ) -> Result<Self, Error> {
        Ok(Self {
            values: fixed.numbers.map(Value::from),
            tails: fixed.tails(exponent, count, count_outside)?,
            within: fixed.numbers,
        })
    }

    pub(crate) fn new<T: Scaled>(
        limits: &winsor_core::Limits<T>,
        tails: [u128; 2],
        exponent: i32,
    ) -> Result<Self, Error> {
        let value = |side: usize| match &limits.fences {
            Some(fences) => Ok(T::spread(fences[side], exponent)),
            None => {
                Value::or_none(limits.locations[side].map(|limit| T::location(limit, exponent)))
            }
        };
        Ok(Self {
            values: [value(0)?, value(1)?],
            tails,
            within: limits.within.map(|end| end.number(exponent)),
        })
    }

    /// Whether a limit that replaces a value, once rounded to `decimals`, lies beyond one that is kept.
    pub fn round_past_kept(&self, decimals: u32) -> bool {
        let within = self.within.map(Number::from);
        let is_past = |side: usize, inwards: Ordering| {
            let rounded = self.values[side].text(Some(decimals)).parse::<Number>();
            self.tails[side] > 0
                && rounded.is_ok_and(|limit| limit.compare(within[side]) == inwards)
        };
        within[0].compare(within[1]).is_le()
            && (is_past(0, Ordering::Greater) || is_past(1, Ordering::Less))
    }
}
