//! The types of results, and how an exact quotient becomes each of them.

mod calibration;
mod decimal;
mod digits;
mod exact;
mod fraction;
mod plain;
mod ratio;
mod small;
mod sum;
mod surd;
mod to_f64;
mod unrounded;

pub use calibration::Calibration;
pub use decimal::Decimal;
pub(crate) use exact::Denominator;
pub use exact::Exact;
pub use fraction::Fraction;
pub use small::SmallRatio;
pub use surd::Surd;
pub use to_f64::ToF64;
pub use unrounded::Unrounded;

use crate::Error;
use crate::arith::binary::{self, Binary, Quotient};
use crate::arith::estimate::Estimate;
use crate::arith::{Addend, Count, Frequency, Int, Limbs};
use crate::base::{Infinity, Ordered, cpu};
use crate::kernel::{float_sum, short_mean};

/// Room to round over any denominator but that of a tally's variance.
type RoundingWork = <u32 as Frequency>::RoundingWork;

/// A result that any exact quotient can become.
pub(crate) trait Outcome: Sized {
    /// `numerator` / `denominator` · 2^`exponent`.
    fn from_quotient<L: Limbs>(numerator: &mut Int<L>, denominator: &[u32], exponent: i32) -> Self;

    /// A quotient that may lie beyond the samples, and so be [`Error::Overflow`].
    #[inline(always)]
    fn from_any_quotient<L: Limbs>(
        numerator: &mut Int<L>,
        denominator: &[u32],
        exponent: i32,
    ) -> Result<Self, Error> {
        Ok(Self::from_quotient(numerator, denominator, exponent))
    }

    /// A quotient that is rounded in `Work`, which has room for the denominator and 56 bits more.
    #[inline(always)]
    fn from_quotient_in<L: Limbs, Work: Limbs>(
        numerator: &mut Int<L>,
        denominator: &[u32],
        exponent: i32,
    ) -> Self {
        Self::from_quotient(numerator, denominator, exponent)
    }

    /// The [`binary::short_sum`] of `terms` over the `denominator`, if they are finite and this type is a float.
    #[inline(always)]
    fn from_short_sum<const N: usize>(_terms: [(f64, u64); N], _denominator: u64) -> Option<Self> {
        None
    }

    /// The distance between two samples, as `f64` rounds it, if this type is their own float. Rounding
    /// that again to `f32` is harmless, since `f64` has over twice its bits and two more.
    #[inline(always)]
    fn from_difference(_rounded: f64) -> Option<Self> {
        None
    }

    /// The value that `estimate` stands for, if this type is a float and the rounding is sure.
    #[inline(always)]
    fn from_estimate(_estimate: Estimate) -> Option<Self> {
        None
    }

    #[inline(always)]
    fn from_infinity(infinity: Infinity) -> Result<Self, Error> {
        Err(Error::Infinite {
            negative: infinity == Infinity::Negative,
        })
    }
}

/// A result that lies within the range of the sample type `T`.
pub(crate) trait Location<T: Addend>: Outcome {
    /// The value of a finite sample.
    fn from_sample(sample: T) -> Self;

    /// The mean of two finite samples. They may be out of order, if an interrupt wrote between reading them.
    fn from_midpoint(lower: T, upper: T) -> Self;

    /// Apart from `from_quotient` so that firmware need not link long division.
    fn from_mean<C: Count>(total: &mut Int<C::Linear<T>>, count: C) -> Self;

    /// The mean of `count` samples that are integers of up to 32 bits: a `run` from `low` to `high`,
    /// so many more of `high`, and the rest of `low`.
    #[inline(always)]
    fn from_narrow(_run: &[T], _low: T, _high: (T, u32), _count: u32) -> Option<Self> {
        None
    }

    /// The mean of `count` floats, from a short `run` of them as [`float_sum::of_short`] takes it.
    #[inline(always)]
    fn from_short(_run: &[T], _limits: [(T, i64); 2], _count: u32) -> Option<Self> {
        None
    }

    /// The mean of two floats with weights, if they have a [`binary::short_sum`].
    #[inline(always)]
    fn from_short_pair(_pairs: [(T, u64); 2]) -> Option<Self> {
        None
    }

    /// The nearest value of the sample type.
    fn to_sample(self) -> T;
}

impl<F: Binary> Outcome for F {
    #[inline(always)]
    fn from_quotient<L: Limbs>(numerator: &mut Int<L>, denominator: &[u32], exponent: i32) -> Self {
        Self::from_quotient_in::<L, RoundingWork>(numerator, denominator, exponent)
    }

    fn from_quotient_in<L: Limbs, Work: Limbs>(
        numerator: &mut Int<L>,
        denominator: &[u32],
        exponent: i32,
    ) -> Self {
        let negative = numerator.take_sign();
        Quotient {
            numerator: numerator.0.as_ref(),
            denominator,
            exponent,
        }
        .round::<F, Work>(negative)
    }

    #[inline(always)]
    fn from_short_sum<const N: usize>(terms: [(f64, u64); N], denominator: u64) -> Option<Self> {
        let is_finite = terms.iter().all(|(term, _)| term.is_finite());
        let (total, exponent) = binary::short_sum(terms).filter(|_| is_finite)?;
        Some(binary::short_mean(total, denominator, exponent))
    }

    #[inline(always)]
    fn from_difference(rounded: f64) -> Option<Self> {
        Some(F::narrow(rounded.abs()))
    }

    #[inline(always)]
    fn from_estimate(estimate: Estimate) -> Option<Self> {
        estimate.nearest()
    }

    #[inline(always)]
    fn from_infinity(infinity: Infinity) -> Result<Self, Error> {
        Ok(F::assemble(
            infinity == Infinity::Negative,
            F::INFINITY_BITS,
        ))
    }
}

impl<F: Binary + Ordered + Addend> Location<F> for F {
    #[inline(always)]
    fn from_sample(sample: F) -> Self {
        F::from_key(sample.value_key())
    }

    #[inline(never)]
    fn from_midpoint(lower: F, upper: F) -> Self {
        if !cpu::is_small()
            && let Some(midpoint) = lower.normal_midpoint(upper)
        {
            return midpoint;
        }
        binary::midpoint(lower, upper)
    }

    #[inline]
    fn from_mean<C: Count>(total: &mut Int<C::Linear<F>>, count: C) -> Self {
        Self::from_quotient(total, count.digits().as_ref(), F::UNIT_EXPONENT)
    }

    #[inline(always)]
    fn from_short(run: &[F], limits: [(F, i64); 2], count: u32) -> Option<Self> {
        if F::PRECISION <= <f32 as Binary>::PRECISION
            && let Some(mean) = short_mean::filtered(run, limits, count)
        {
            return Some(mean);
        }
        let (total, exponent) = float_sum::of_short(run, limits)?;
        Some(binary::short_mean(total, count.into(), exponent))
    }

    #[inline(always)]
    fn from_short_pair(pairs: [(F, u64); 2]) -> Option<Self> {
        let (total, exponent) = binary::short_sum(pairs)?;
        Some(binary::short_mean(total, pairs[0].1 + pairs[1].1, exponent))
    }

    #[inline(always)]
    fn to_sample(self) -> F {
        self
    }
}
