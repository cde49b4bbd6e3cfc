//! Sample types that wrap an integer: `Extended` and fixed-point numbers.

use winsor_core::Extended;

use super::{Subject, Whole};
use crate::oracle::Real;
use crate::patterns::{Rng, Synthetic};

/// Gives a type the patterns of the integer inside it.
macro_rules! patterns_of {
    ($outer:ty, $inner:ty, $wrap:expr, $unwrap:expr, $extremes:expr) => {
        impl Synthetic for $outer {
            const ENDS: [Self; 2] = [$wrap(<$inner>::MIN), $wrap(<$inner>::MAX)];
            const EXTREMES: &'static [Self] = $extremes;

            fn nearest(whole: i64) -> Self {
                $wrap(<$inner>::nearest(whole))
            }

            fn uniform(rng: &mut Rng) -> Self {
                $wrap(<$inner>::uniform(rng))
            }

            fn any_magnitude(rng: &mut Rng) -> Self {
                $wrap(<$inner>::any_magnitude(rng))
            }

            fn from_steps(steps: i64) -> Self {
                $wrap(<$inner>::from_steps(steps))
            }

            fn single_bit(bit: u32) -> Self {
                $wrap(<$inner>::single_bit(bit))
            }

            fn opposite(self) -> Self {
                $wrap($unwrap(self).opposite())
            }
        }
    };
}

const fn extended(units: i128) -> Extended {
    match Extended::new(units) {
        Some(finite) => finite,
        None if units < 0 => Extended::NEG_INFINITY,
        None => Extended::INFINITY,
    }
}

patterns_of!(
    Extended,
    i128,
    extended,
    |sample: Extended| sample.raw() as i128,
    &[
        extended(i128::MIN + 1),
        extended(-1),
        extended(0),
        extended(i128::MAX - 1)
    ]
);

impl Whole for Extended {
    fn from_units(units: i128) -> Self {
        extended(units)
    }

    fn units(self) -> Real<i128> {
        match self.finite() {
            Some(units) => Real::Finite(units),
            None if self == Self::INFINITY => Real::Infinity,
            None => Real::NegInfinity,
        }
    }
}

#[cfg(feature = "fixed")]
macro_rules! fixed_points {
    ($($fixed:ty: $int:ty),*) => {$(
        patterns_of!(
            $fixed, $int, <$fixed>::from_bits, <$fixed>::to_bits,
            &[Self::MIN, Self::ZERO, Self::DELTA, Self::MAX]
        );

        impl Whole for $fixed {
            const FRACTION_BITS: u32 = Self::FRAC_NBITS;

            fn from_units(units: i128) -> Self {
                Self::from_bits(units as $int)
            }

            fn units(self) -> Real<i128> {
                self.to_bits().units()
            }
        }
    )*};
}

#[cfg(feature = "fixed")]
fixed_points!(fixed::types::I12F4: i16, fixed::types::U0F64: u64);
