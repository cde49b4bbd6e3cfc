//! The exact difference of two results.

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use num_traits::ToPrimitive;
use winsor_core::{Fraction, unrounded::SmallRatio};

use super::Value;
use crate::number::POWERS;

impl Value {
    /// The exact difference, or else the float nearest to it. There is none if a side has none, or if
    /// both are the same infinity.
    ///
    /// It is a float if both sides come from floats, if one is [`Unrounded`](Self::Unrounded), or if it has
    /// over 140 digits. Beside a decimal, a float counts as its shortest decimal, as in [`compare`](Self::compare).
    #[inline]
    pub fn minus(&self, other: &Self) -> Self {
        if let (&Self::Ratio(left, power), &Self::Ratio(right, its_power)) = (self, other)
            && let Some(difference) = short_difference((left, power), (right, its_power))
        {
            return difference;
        }
        self.long_minus(other)
    }

    #[inline(never)]
    fn long_minus(&self, other: &Self) -> Self {
        let is_finite = |value: &Self| match value {
            Self::None => false,
            Self::Float(float) => float.is_finite(),
            _ => true,
        };
        match (self, other) {
            (Self::Float(left), Self::Float(right)) => return Self::of_float(left - right),
            _ if !(is_finite(self) && is_finite(other)) => {
                // A finite side changes nothing, even if it is too large for a float.
                let part = |value: &Self| {
                    if is_finite(value) {
                        0.0
                    } else {
                        value.to_f64()
                    }
                };
                return Self::of_float(part(self) - part(other));
            }
            (&Self::Float(float), Self::Ratio(..) | Self::Fraction(..) | Self::Count(_)) => {
                return Self::of_shortest(float).minus(other);
            }
            (Self::Ratio(..) | Self::Fraction(..) | Self::Count(_), &Self::Float(float)) => {
                return self.minus(&Self::of_shortest(float));
            }
            _ => {}
        }
        // Reducing these would take longer than all the rest.
        let in_units = |exponent| {
            let [(a, b), (c, d)] = [self, other]
                .map(|value| value.in_units(exponent).expect("it is finite").into_raw());
            match b == d {
                true => (a - c, b),
                false => (a * &d - c * &b, b * d),
            }
        };
        if let Some((left, right)) = self.power_of_ten().zip(other.power_of_ten()) {
            let (numerator, denominator) = in_units(left.min(right));
            let parts = [&numerator, &denominator].map(|part| part.magnitude().to_u32_digits());
            let negative = numerator.sign() == Sign::Minus;
            if let Ok(fraction) = Fraction::from_parts(negative, [&parts[0], &parts[1]]) {
                return Self::exact(fraction, left.min(right));
            }
        }
        let (numerator, denominator) = in_units(0);
        let nearest = BigRational::new_raw(numerator, denominator).to_f64();
        nearest.map_or(Self::None, Self::Float)
    }

    /// A finite value as a ratio of big integers, in lowest terms. A float counts with all its bits.
    pub fn to_rational(&self) -> Option<BigRational> {
        Some(self.in_units(0)?.reduced())
    }

    /// How many times 10^`exponent` it is, not in lowest terms.
    fn in_units(&self, exponent: i32) -> Option<BigRational> {
        let big = |negative, [numerator, denominator]: [&[u32]; 2]| {
            let sign = if negative { Sign::Minus } else { Sign::Plus };
            [(sign, numerator), (Sign::Plus, denominator)]
                .map(|(sign, limbs)| BigInt::from_slice(sign, limbs))
        };
        let mut parts = match self {
            Self::Count(count) => [BigInt::from(*count), BigInt::from(1)],
            Self::Float(float) => BigRational::from_float(*float)?.into_raw().into(),
            Self::Unrounded(result) => {
                let (negative, parts, twos) = result.parts()?;
                let mut parts = big(negative, parts);
                parts[usize::from(twos < 0)] <<= twos.unsigned_abs();
                parts
            }
            _ => {
                let (fraction, _) = self.to_fraction()?;
                let (negative, parts) = fraction.parts();
                big(negative, parts)
            }
        };
        let tens = self.power_of_ten().unwrap_or(0) - exponent;
        parts[usize::from(tens < 0)] *= BigInt::from(10).pow(tens.unsigned_abs());
        let [numerator, denominator] = parts;
        Some(BigRational::new_raw(numerator, denominator))
    }

    /// That of a result of decimals.
    fn power_of_ten(&self) -> Option<i32> {
        match *self {
            Self::Count(_) => Some(0),
            Self::Ratio(_, exponent) | Self::Fraction(_, exponent) => Some(exponent),
            _ => None,
        }
    }
}

/// The difference of two ratios with their powers of ten, if 128 bits hold its numerator.
#[inline]
fn short_difference(left: (SmallRatio, i32), right: (SmallRatio, i32)) -> Option<Value> {
    let exponent = left.1.min(right.1);
    let (below_left, below_right) = (left.0.denominator, right.0.denominator);
    let [left_factor, right_factor] = match below_left == below_right {
        true => [1, 1],
        false => [below_right, below_left],
    };
    let term = |(ratio, power): (SmallRatio, i32), factor: u32| {
        let tens = *POWERS.get(power.abs_diff(exponent) as usize)?;
        (i128::from(ratio.numerator) * i128::from(tens)).checked_mul(factor.into())
    };
    let numerator = term(left, left_factor)?.checked_sub(term(right, right_factor)?)?;
    if let (Ok(numerator), Some(denominator)) =
        (numerator.try_into(), below_left.checked_mul(left_factor))
    {
        let ratio = SmallRatio {
            numerator,
            denominator,
        };
        return Some(Value::Ratio(ratio, exponent));
    }
    let fraction = Fraction::from(numerator).scale(1, below_left).ok()?;
    Some(Value::exact(fraction.scale(1, left_factor).ok()?, exponent))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use winsor_core::unrounded::Dyadic;

    use super::*;

    fn ratio(numerator: i128, denominator: u32, exponent: i32) -> Value {
        let fraction = Fraction::from(numerator).scale(1, denominator).unwrap();
        Value::exact(fraction, exponent)
    }

    fn mean(floats: &[f64]) -> Value {
        let samples = Vec::from_iter(floats.iter().copied().map(Dyadic));
        Value::Unrounded(Box::new(winsor_core::mean(&samples).unwrap()))
    }

    #[test]
    fn each_kind_of_value_is_subtracted_from_each() {
        let (float, infinity) = (Value::Float, f64::INFINITY);
        for (left, right, text) in [
            (ratio(25, 1, -1), ratio(1, 3, 0), "2.1666666666666667"),
            (Value::Count(3), ratio(5, 1, -1), "2.5"),
            (ratio(1, 1, 30), ratio(1, 1, 0), &*"9".repeat(30)),
            (ratio(1, 1, 200), ratio(1, 1, -200), "1e200"),
            (ratio(3, 1, -1), float(0.1), "0.2"),
            (float(0.1), ratio(1, 1, -1), "0"),
            (float(0.3), float(0.1), "0.19999999999999998"),
            (float(infinity), ratio(1, 1, 600), "inf"),
            (mean(&[1.0]), float(infinity), "-inf"),
            (float(infinity), float(infinity), ""),
            (Value::None, ratio(1, 1, 0), ""),
            (float(1.0), Value::None, ""),
        ] {
            assert_eq!(left.minus(&right).text(None), text, "{left:?} {right:?}");
        }
    }

    #[test]
    fn unrounded_results_are_rounded_only_after_they_cancel() {
        let large = mean(&[1e16, 1e16, 1e16 + 2.0]);
        for other in [mean(&[1e16]), Value::Float(1e16), ratio(1, 1, 16)] {
            assert_eq!(large.minus(&other).to_f64(), 2.0 / 3.0);
            assert_eq!(other.minus(&large).to_f64(), -2.0 / 3.0);
        }
        let tiny = mean(&[5e-324, 0.0, 1e-323, 2e-323]).minus(&mean(&[0.0]));
        assert_eq!(tiny.to_f64(), 1e-323);
    }

    fn decimals() -> impl Strategy<Value = (i128, u32, i32)> {
        let numerator = (any::<i128>(), 0..128_u32).prop_map(|(bits, shift)| bits >> shift);
        let denominator =
            (any::<u32>(), 0..32_u32).prop_map(|(bits, shift)| (bits >> shift).max(1));
        (numerator, denominator, -25..25)
    }

    proptest! {
        #[test]
        fn a_difference_of_decimals_is_exact(left in decimals(), right in decimals()) {
            let exact = |(numerator, denominator, exponent): (i128, u32, i32)| {
                BigRational::new(numerator.into(), denominator.into())
                    * BigRational::from_integer(10.into()).pow(exponent)
            };
            let found = ratio(left.0, left.1, left.2).minus(&ratio(right.0, right.1, right.2));
            prop_assert_eq!(found.to_rational(), Some(exact(left) - exact(right)));
        }
    }
}
