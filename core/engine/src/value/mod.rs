//! The result of a statistic, before it is rounded.

mod difference;
mod print;

use std::cmp::Ordering;

use winsor_core::{
    Error, Fraction, Rounding, convert::ToF64, unrounded::SmallRatio, unrounded::Unrounded,
};

use crate::number::{Decimal, Number, Packed};

/// The result of a statistic.
#[derive(Clone, Debug)]
pub enum Value {
    /// There is none, as for the mean of no values.
    None,
    /// A number of values.
    Count(u64),
    /// A ratio of machine words, times a power of ten.
    Ratio(SmallRatio, i32),
    /// Any other fraction, times a power of ten.
    Fraction(Box<Fraction>, i32),
    /// A root, an infinity, or the result of values that fell back to floats.
    Float(f64),
    /// The exact result of floats. It does not print.
    Unrounded(Box<Unrounded>),
}

impl From<Packed> for Value {
    #[inline]
    fn from(number: Packed) -> Self {
        match number {
            Packed::Short(numerator, exponent) => Self::Ratio(
                SmallRatio {
                    numerator,
                    denominator: 1,
                },
                exponent,
            ),
            Packed::Long(bytes, exponent) => {
                Self::exact(i128::from_le_bytes(bytes).into(), exponent)
            }
            Packed::Float(float) => Self::Float(float),
        }
    }
}

impl From<Unrounded> for Value {
    fn from(result: Unrounded) -> Self {
        match result.parts() {
            Some(_) => Self::Unrounded(Box::new(result)),
            None => Self::Float(result.to_f64()),
        }
    }
}

/// Whether an error only says that these samples have no such result.
#[inline]
pub fn is_no_result(error: Error) -> bool {
    matches!(
        error,
        Error::Empty | Error::NothingLeft | Error::TooFewSamples | Error::Undefined
    )
}

impl Value {
    /// `fraction` times ten to the `exponent`, in machine words if it fits them.
    #[inline]
    pub fn exact(fraction: Fraction, exponent: i32) -> Self {
        match SmallRatio::of_fraction(&fraction) {
            Some(ratio) => Self::Ratio(ratio, exponent),
            None => Self::Fraction(Box::new(fraction), exponent),
        }
    }

    /// Turns the errors that are answers into values: none, or an infinity.
    ///
    /// # Errors
    ///
    /// Any other error of `result`.
    #[inline(always)]
    pub fn or_none(result: Result<Self, Error>) -> Result<Self, Error> {
        match result {
            Err(error) if is_no_result(error) => Ok(Self::None),
            Err(Error::Infinite { negative }) => {
                Ok(Packed::from(Number::Infinite { negative }).into())
            }
            _ => result,
        }
    }

    /// The fraction and the power of ten of an exact value.
    pub fn to_fraction(&self) -> Option<(Fraction, i32)> {
        match self {
            Self::Ratio(ratio, exponent) => Some(((*ratio).into(), *exponent)),
            Self::Fraction(fraction, exponent) => Some((**fraction, *exponent)),
            _ => None,
        }
    }

    /// The nearest float, or NaN if there is no value.
    #[inline]
    pub fn to_f64(&self) -> f64 {
        match *self {
            Self::None => f64::NAN,
            Self::Count(count) => count as f64,
            // Both parts are floats as they stand, so only the division rounds.
            Self::Ratio(ratio, 0)
                if ratio.numerator.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS =>
            {
                ratio.numerator as f64 / f64::from(ratio.denominator)
            }
            Self::Ratio(ratio, power) => Fraction::from(ratio).to_f64_times_ten_to(power),
            Self::Fraction(ref fraction, power) => fraction.to_f64_times_ten_to(power),
            Self::Float(float) => float,
            Self::Unrounded(ref result) => result.to_f64(),
        }
    }

    /// The exact order of two values that are not `None`. A float counts as its shortest decimal.
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Count(left), Self::Count(right)) => left.cmp(right),
            (Self::Float(left), Self::Float(right)) => (left + 0.0).total_cmp(&(right + 0.0)),
            (Self::Ratio(left, power), Self::Ratio(right, same)) if power == same => {
                let cross = |a: &SmallRatio, b: &SmallRatio| {
                    i128::from(a.numerator) * i128::from(b.denominator)
                };
                cross(left, right).cmp(&cross(right, left))
            }
            (&Self::Float(float), _) if float.is_infinite() => float.total_cmp(&0.0),
            (&Self::Float(float), _) => Self::of_shortest(float).compare(other),
            (_, Self::Float(_)) => other.compare(self).reverse(),
            _ => match self.to_fraction().zip(other.to_fraction()) {
                Some(((left, left_power), (right, right_power))) => {
                    left.compare_times_ten_to(left_power - right_power, &right)
                }
                None => self.to_rational().cmp(&other.to_rational()),
            },
        }
    }

    /// The nearest float in place of an unrounded result, which is what plain floats would have given.
    pub(crate) fn rounded(&self) -> Self {
        match self {
            Self::Unrounded(result) => Self::Float(result.to_f64()),
            _ => self.clone(),
        }
    }

    /// The values that lie `reach` below and above it.
    pub(crate) fn plus_and_minus(&self, reach: f64) -> [Self; 2] {
        [reach, -reach].map(|reach| self.minus(&Self::Float(reach)))
    }

    fn of_shortest(float: f64) -> Self {
        Packed::from(Number::Exact(shortest_decimal(float))).into()
    }

    pub(crate) fn is_zero(&self) -> bool {
        match self {
            Self::Ratio(ratio, _) => ratio.numerator == 0,
            _ => self.to_f64() == 0.0,
        }
    }

    /// The whole multiple of its power of ten that `rounding` chooses, or else its float.
    pub fn beside(&self, rounding: Rounding) -> Number {
        let Some((fraction, exponent)) = self.to_fraction() else {
            return Packed::Float(self.to_f64()).into();
        };
        let negative = fraction < Fraction::default();
        (fraction.round_with(rounding)).map_or(Number::Infinite { negative }, |units| {
            Number::Exact(Decimal::new(units, exponent))
        })
    }

    /// The product, which is exact if both factors are.
    ///
    /// # Errors
    ///
    /// An exact product has too many digits.
    pub fn times(&self, factor: &Self) -> Result<Self, Error> {
        if let Some(((left, left_power), (right, right_power))) =
            self.to_fraction().zip(factor.to_fraction())
        {
            return Ok(Self::exact(
                left.checked_mul(right)?,
                left_power + right_power,
            ));
        }
        Ok(Self::of_float(self.to_f64() * factor.to_f64()))
    }

    fn of_float(float: f64) -> Self {
        if float.is_nan() {
            Self::None
        } else {
            Self::Float(float)
        }
    }
}

/// The shortest decimal that reads back as the finite `float`.
pub fn shortest_decimal(float: f64) -> Decimal {
    match format!("{float:e}").parse() {
        Ok(Number::Exact(decimal)) => decimal,
        _ => unreachable!("a finite float has at most 17 digits"),
    }
}

/// A finite `number` as a decimal. A float counts as its shortest one.
pub(crate) fn decimal_of(number: &Packed) -> Option<Decimal> {
    match (*number).into() {
        Number::Exact(decimal) => Some(decimal),
        Number::Float(float) => Some(shortest_decimal(float)),
        Number::Infinite { .. } => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_ordered_exactly_across_scales_and_floats() {
        let ratio = |numerator: i128, denominator, exponent| {
            Value::exact(
                Fraction::from(numerator).scale(1, denominator).unwrap(),
                exponent,
            )
        };
        let threes = (10_i128.pow(38) - 1) / 3;
        let ascending = [
            vec![Value::Float(f64::NEG_INFINITY)],
            vec![ratio(-1, 1, 600)],
            vec![ratio(-1, 3, 0), ratio(-10, 3, -1)],
            vec![ratio(-threes, 1, -38)],
            vec![
                ratio(0, 1, 600),
                ratio(0, 7, -600),
                Value::Float(-0.0),
                Value::Float(0.0),
            ],
            vec![ratio(1, 1, -600)],
            vec![ratio(3, 1, -1), ratio(30, 100, 0), Value::Float(0.3)],
            vec![ratio(threes, 1, -38)],
            vec![ratio(1, 3, 0), ratio(2, 6, 0)],
            vec![ratio(threes + 1, 1, -38)],
            vec![Value::Float(f64::MAX)],
            vec![ratio(1, 1, 600)],
            vec![Value::Float(f64::INFINITY)],
        ];
        let all = || {
            let ranked = ascending.iter().enumerate();
            ranked.flat_map(|(rank, equals)| equals.iter().map(move |value| (rank, value)))
        };
        for (left_rank, left) in all() {
            for (right_rank, right) in all() {
                assert_eq!(
                    left.compare(right),
                    left_rank.cmp(&right_rank),
                    "{left:?} {right:?}"
                );
            }
        }
    }
}
