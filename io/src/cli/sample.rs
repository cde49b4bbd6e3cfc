//! The sample types that cells are held in, and the way back from their results to [`Value`]s.

use winsor_core::{Cut, Error, Exact, Extended, Fraction, Rounding, Sample};

use super::value::Value;
use crate::{
    gather::{Samples, Values},
    number::{Decimal, Number},
};

/// Evaluates `$body` with `$slice` bound to the `&mut [T]` inside a [`Samples`](crate::gather::Samples).
macro_rules! with_slice {
    ($samples:expr, $slice:ident => $body:expr) => {
        match $samples.values() {
            $crate::gather::Values::I16($slice) => $body,
            $crate::gather::Values::I32($slice) => $body,
            $crate::gather::Values::I64($slice) => $body,
            $crate::gather::Values::Extended($slice) => $body,
            $crate::gather::Values::F64($slice) => $body,
        }
    };
}
pub(super) use with_slice;

/// Whether the values span too many digits for integers.
pub fn is_float(samples: &mut Samples) -> bool {
    matches!(samples.values(), Values::F64(_))
}

/// A sample that stands for itself times 10^`exponent`. For floats the exponent is zero.
pub trait Scaled: Sample {
    /// The sample for `number`, unless that would lose digits that this type promises to keep.
    fn from_number(number: Number, exponent: i32) -> Option<Self>;
    fn number(self, exponent: i32) -> Number;
    fn location(location: Self::Location, exponent: i32) -> Value;
    fn spread(spread: Self::Spread, exponent: i32) -> Value;
    fn std_dev(samples: &[Self], exponent: i32) -> Result<f64, Error>;
    fn standard_error(samples: &mut [Self], cut: Cut, exponent: i32) -> Result<f64, Error>;
    /// The sample next to a limit of a cut, which may be infinite.
    fn beside(limit: Result<Self::Location, Error>, rounding: Rounding) -> Result<Self, Error>;
}

/// What the integer types do differently.
trait Units: Sized {
    fn from_units(units: i128) -> Option<Self>;
    fn infinite(negative: bool) -> Option<Self>;
    /// `None` for an infinity.
    fn units(self) -> Option<i128>;
}

macro_rules! finite_units {
    ($($integer:ty),*) => {$(
        impl Units for $integer {
            fn from_units(units: i128) -> Option<Self> {
                units.try_into().ok()
            }

            fn infinite(_: bool) -> Option<Self> {
                None
            }

            fn units(self) -> Option<i128> {
                Some(self.into())
            }
        }
    )*};
}
finite_units!(i16, i32, i64);

impl Units for Extended {
    fn from_units(units: i128) -> Option<Self> {
        Self::new(units)
    }

    fn infinite(negative: bool) -> Option<Self> {
        Some(if negative {
            Self::NEG_INFINITY
        } else {
            Self::INFINITY
        })
    }

    fn units(self) -> Option<i128> {
        self.finite()
    }
}

macro_rules! scaled_integers {
    ($($integer:ty),*) => {$(
        impl Scaled for $integer {
            fn from_number(number: Number, exponent: i32) -> Option<Self> {
                match number {
                    Number::Exact(decimal) if decimal.exponent() == exponent => Self::from_units(decimal.mantissa()),
                    Number::Exact(decimal) => Self::from_units(decimal.scaled_to(exponent)?),
                    Number::Infinite { negative } => Self::infinite(negative),
                    Number::Float(_) => None,
                }
            }

            fn number(self, exponent: i32) -> Number {
                match self.units() {
                    Some(units) => Number::Exact(Decimal::new(units, exponent)),
                    None => Number::Infinite { negative: self < Self::default() },
                }
            }

            #[inline]
            fn location(location: Exact<Self>, exponent: i32) -> Value {
                let floor = location.round_with(Rounding::Floor);
                if floor == location.round_with(Rounding::Ceil) {
                    floor.number(exponent).into()
                } else {
                    Value::Fraction(location.into(), exponent)
                }
            }

            fn spread(spread: Fraction, exponent: i32) -> Value {
                Value::Fraction(spread, exponent)
            }

            fn std_dev(samples: &[Self], exponent: i32) -> Result<f64, Error> {
                winsor_core::variance(samples)?.sqrt_times_ten_to(exponent)
            }

            fn standard_error(samples: &mut [Self], cut: Cut, exponent: i32) -> Result<f64, Error> {
                winsor_core::trimmed_mean_variance(samples, cut)?.sqrt_times_ten_to(exponent)
            }

            fn beside(limit: Result<Exact<Self>, Error>, rounding: Rounding) -> Result<Self, Error> {
                match limit {
                    Err(error @ Error::Infinite { negative }) => Self::infinite(negative).ok_or(error),
                    _ => Ok(limit?.round_with(rounding)),
                }
            }
        }
    )*};
}
scaled_integers!(i16, i32, i64, Extended);

impl Scaled for f64 {
    fn from_number(number: Number, _: i32) -> Option<Self> {
        Some(number.to_f64())
    }

    fn number(self, _: i32) -> Number {
        if self.is_finite() {
            Number::Float(self)
        } else {
            Number::Infinite {
                negative: self < 0.0,
            }
        }
    }

    fn location(location: f64, _: i32) -> Value {
        Value::Float(location)
    }

    fn spread(spread: f64, _: i32) -> Value {
        Value::Float(spread)
    }

    fn std_dev(samples: &[Self], _: i32) -> Result<f64, Error> {
        winsor_core::std_dev(samples)
    }

    fn standard_error(samples: &mut [Self], cut: Cut, _: i32) -> Result<f64, Error> {
        winsor_core::trimmed_mean_se(samples, cut)
    }

    fn beside(limit: Result<f64, Error>, _: Rounding) -> Result<Self, Error> {
        limit
    }
}
