//! The form in which numbers go by in their millions.

use super::{Decimal, Number};

/// A [`Number`] in half the room, which in its usual form needs no 128-bit arithmetic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Packed {
    /// The mantissa and exponent of a decimal whose digits fit 64 bits.
    Short(i64, i32),
    /// The same for any other decimal.
    Long([u8; 16], i32),
    /// A float or an infinity.
    Float(f64),
}

impl Packed {
    /// How many decimals it was written with, if it is exact.
    #[inline]
    pub fn decimals(&self) -> Option<u32> {
        match *self {
            Self::Short(_, exponent) | Self::Long(_, exponent) => {
                Some(exponent.min(0).unsigned_abs())
            }
            Self::Float(_) => None,
        }
    }
}

impl From<Number> for Packed {
    #[inline]
    fn from(number: Number) -> Self {
        match number {
            Number::Exact(Decimal { mantissa, exponent }) => match mantissa.try_into() {
                Ok(short) => Self::Short(short, exponent),
                Err(_) => Self::Long(mantissa.to_le_bytes(), exponent),
            },
            _ => Self::Float(number.to_f64()),
        }
    }
}

impl From<Packed> for Number {
    #[inline]
    fn from(packed: Packed) -> Self {
        match packed {
            Packed::Short(mantissa, exponent) => {
                Self::Exact(Decimal::new(mantissa.into(), exponent))
            }
            Packed::Long(bytes, exponent) => {
                Self::Exact(Decimal::new(i128::from_le_bytes(bytes), exponent))
            }
            Packed::Float(float) if float.is_finite() => Self::Float(float),
            Packed::Float(float) => Self::Infinite {
                negative: float < 0.0,
            },
        }
    }
}
