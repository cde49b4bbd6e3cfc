//! Exact numbers, with the two infinities.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Float, One, Zero};
use winsor_core::Error;

use super::Answer;

/// `numerator / denominator`, exactly.
pub fn fraction(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> BigRational {
    BigRational::new(numerator.into(), denominator.into())
}

/// A number or an infinity, in their natural order. There is one zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Real<T = BigRational> {
    /// Less than every number.
    NegInfinity,
    /// A number.
    Finite(T),
    /// Greater than every number.
    Infinity,
}

impl<T> Real<T> {
    /// The number, unless it is infinite.
    pub fn finite(&self) -> Option<&T> {
        match self {
            Self::Finite(value) => Some(value),
            _ => None,
        }
    }

    /// Changes a number and keeps an infinity, as multiplying by a positive factor does.
    pub fn map<U>(&self, change: impl FnOnce(&T) -> U) -> Real<U> {
        match self {
            Self::NegInfinity => Real::NegInfinity,
            Self::Finite(value) => Real::Finite(change(value)),
            Self::Infinity => Real::Infinity,
        }
    }
}

impl Real {
    /// An integer.
    pub fn whole(value: impl Into<BigInt>) -> Self {
        Self::Finite(BigRational::from_integer(value.into()))
    }

    /// A float's exact value, or `None` for NaN.
    pub fn from_float(value: f64) -> Option<Self> {
        match value {
            _ if value.is_nan() => None,
            f64::NEG_INFINITY => Some(Self::NegInfinity),
            f64::INFINITY => Some(Self::Infinity),
            0.0 => Some(Self::whole(0)),
            _ => {
                // Taking out the twos by hand spares a greatest common divisor for each sample.
                let (mantissa, exponent, sign) = value.integer_decode();
                let twos = mantissa.trailing_zeros();
                let odd = BigInt::from(mantissa >> twos) * sign;
                let exponent = i32::from(exponent) + twos as i32;
                let (up, down) = (exponent.max(0), (-exponent).max(0));
                let exact = BigRational::new_raw(odd << up, BigInt::one() << down);
                Some(Self::Finite(exact))
            }
        }
    }

    /// The sum, which has no value for opposite infinities.
    pub fn plus(&self, other: &Self) -> Answer {
        match (self, other) {
            (Self::Finite(a), Self::Finite(b)) => Ok(Self::Finite(a + b)),
            (infinity, Self::Finite(_)) | (Self::Finite(_), infinity) => Ok(infinity.clone()),
            (a, b) if a == b => Ok(a.clone()),
            _ => Err(Error::Undefined),
        }
    }

    /// The difference, which has no value for equal infinities.
    pub fn minus(&self, other: &Self) -> Answer {
        self.plus(&match other {
            Self::NegInfinity => Self::Infinity,
            Self::Finite(value) => Self::Finite(-value),
            Self::Infinity => Self::NegInfinity,
        })
    }

    /// The product with a weight that is not negative. No weight makes even an infinity zero.
    pub fn weighted(&self, weight: &BigRational) -> Self {
        if weight.is_zero() {
            Self::whole(0)
        } else {
            self.map(|value| value * weight)
        }
    }
}
