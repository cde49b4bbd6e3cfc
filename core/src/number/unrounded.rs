//! A result of floats before it is rounded.

use core::cmp::Ordering;
use core::fmt;

use super::{Location, Outcome, ToF64};
use crate::Error;
use crate::arith::{Addend, Count, Frequency, Int, Limbs};
use crate::base::{Infinity, Ordered};

type Numerator = <f64 as Addend>::WideSquare;
type Denominator = <u64 as Frequency>::RoundingWork;

/// ±numerator / denominator · 2^exponent, or an infinity. It compares and prints as its nearest `f64`.
#[derive(Clone, Copy)]
pub struct Unrounded {
    nearest: f64,
    numerator: Numerator,
    /// Zero for an infinity.
    denominator: Denominator,
    exponent: i32,
}

impl Unrounded {
    /// Whether it is negative, the limbs of its two parts from the lowest up, and the exponent. An
    /// infinity has none.
    pub fn parts(&self) -> Option<(bool, [&[u32]; 2], i32)> {
        let parts = [&self.numerator[..], &self.denominator[..]];
        (self.denominator != Denominator::ZERO).then_some((
            self.nearest.is_sign_negative(),
            parts,
            self.exponent,
        ))
    }

    fn infinite(nearest: f64) -> Self {
        Self {
            nearest,
            denominator: Limbs::ZERO,
            ..Self::default()
        }
    }
}

impl Outcome for Unrounded {
    fn from_quotient<L: Limbs>(numerator: &mut Int<L>, denominator: &[u32], exponent: i32) -> Self {
        // This leaves the magnitude in `numerator`.
        let nearest = f64::from_quotient_in::<L, Denominator>(numerator, denominator, exponent);
        Self {
            nearest,
            numerator: Limbs::holding(numerator.0.as_ref()),
            denominator: Limbs::holding(denominator),
            exponent,
        }
    }

    fn from_infinity(infinity: Infinity) -> Result<Self, Error> {
        f64::from_infinity(infinity).map(Self::infinite)
    }
}

impl<T: Ordered<Key = u64> + Addend> Location<T> for Unrounded {
    fn from_sample(sample: T) -> Self {
        match sample.infinity() {
            Some(_) => Self::infinite(f64::from_key(sample.key())),
            None => Self::from_midpoint(sample, sample),
        }
    }

    fn from_midpoint(lower: T, upper: T) -> Self {
        let mut total = Int::<T::Linear>::ZERO;
        total.add_value(lower, 1_u32);
        total.add_value(upper, 1_u32);
        Self::from_quotient(&mut total, &[2], T::UNIT_EXPONENT)
    }

    fn from_mean<C: Count>(total: &mut Int<C::Linear<T>>, count: C) -> Self {
        Self::from_quotient(total, count.digits().as_ref(), T::UNIT_EXPONENT)
    }

    fn to_sample(self) -> T {
        T::from_key(self.nearest.key())
    }
}

impl ToF64 for Unrounded {
    fn to_f64(&self) -> f64 {
        self.nearest
    }
}

impl Default for Unrounded {
    fn default() -> Self {
        Self::from_quotient(&mut Int([0]), &[1], 0)
    }
}

impl PartialEq for Unrounded {
    fn eq(&self, other: &Self) -> bool {
        self.nearest == other.nearest
    }
}

impl PartialOrd for Unrounded {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.nearest.partial_cmp(&other.nearest)
    }
}

impl fmt::Display for Unrounded {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.nearest.fmt(formatter)
    }
}

impl fmt::Debug for Unrounded {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "about {self}")
    }
}
