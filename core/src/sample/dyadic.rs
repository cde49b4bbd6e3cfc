//! An `f64` whose statistics are not rounded.

use super::{Sample, Summable};
use crate::arith::{Addend, Int, Term};
use crate::base::{Kind, Ordered};
use crate::number::{Location, Unrounded};

/// A float as the fraction that it is. Its results are [`Unrounded`], but for roots.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(transparent)]
pub struct Dyadic(pub f64);

#[allow(unsafe_code)]
// SAFETY: it is transparent, and has the key of what it wraps.
unsafe impl Ordered for Dyadic {
    type Key = u64;

    const KIND: Kind = Kind::Float;
    const NIL: Self = Self(0.0);
    const INFINITIES: Option<(Self, Self)> = Some((Self(f64::NEG_INFINITY), Self(f64::INFINITY)));

    #[inline(always)]
    fn key(self) -> u64 {
        self.0.key()
    }

    #[inline(always)]
    fn from_key(key: u64) -> Self {
        Self(f64::from_key(key))
    }

    #[inline(always)]
    fn bits(self) -> u64 {
        self.0.to_bits()
    }

    #[inline(always)]
    fn with_bits(bits: u64) -> Self {
        Self(f64::from_bits(bits))
    }

    #[inline(always)]
    fn is_not_a_number(self) -> bool {
        self.0.is_not_a_number()
    }
}

impl Addend for Dyadic {
    super::widths_of!(f64);

    const UNIT_EXPONENT: i32 = f64::UNIT_EXPONENT;

    #[inline(always)]
    fn term(self) -> Term<Self::Digits> {
        self.0.term()
    }
}

impl Summable for Dyadic {
    fn add_clamped(total: &mut Int<Self::Linear>, run: &[Self], low: Self, high: Self) {
        for sample in run {
            total.add_value(sample.clamped(low, high), 1_u32);
        }
    }
}

impl From<Dyadic> for Unrounded {
    fn from(sample: Dyadic) -> Self {
        Self::from_sample(sample)
    }
}

impl Sample for Dyadic {
    type Location = Unrounded;
    type Spread = Unrounded;
    type Float = f64;
}
