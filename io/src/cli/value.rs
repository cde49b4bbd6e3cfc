//! A result, and its one rounding on the way to text.

use std::fmt::Write;

use winsor_core::Fraction;

use crate::number::{Decimal, Number};

const SIGNIFICANT_DIGITS: usize = 17;

/// The result of a statistic.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// There is none, as for the mean of no values.
    None,
    Count(u64),
    /// A result without a remainder, which is much quicker to print than a fraction.
    Decimal(Decimal),
    /// A fraction times a power of ten.
    Fraction(Fraction, i32),
    /// A root, an infinity, or the result of values that fell back to floats.
    Float(f64),
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        match number {
            Number::Exact(decimal) => Self::Decimal(decimal),
            _ => Self::Float(number.to_f64()),
        }
    }
}

impl Value {
    /// Appends the value with exactly `decimals` decimals, or else with 17 significant digits.
    pub fn write(&self, decimals: Option<u32>, out: &mut String) {
        match *self {
            Self::None => {}
            Self::Count(count) => out.push_str(itoa::Buffer::new().format(count)),
            Self::Decimal(decimal) => write_decimal(decimal, decimals, out),
            Self::Fraction(fraction, exponent) => write_rounded(fraction, exponent, decimals, out),
            Self::Float(float) => write_float(float, decimals, out),
        }
    }

    pub fn text(&self, decimals: Option<u32>) -> String {
        let mut text = String::new();
        self.write(decimals, &mut text);
        text
    }

    /// The product, which is exact if both factors are.
    pub fn times(self, factor: Self) -> Result<Self, winsor_core::Error> {
        if let (Some((left, left_power)), Some((right, right_power))) =
            (self.exact(), factor.exact())
        {
            return Ok(Self::Fraction(
                left.checked_mul(right)?,
                left_power + right_power,
            ));
        }
        let product = self.to_f64() * factor.to_f64();
        Ok(if product.is_nan() {
            Self::None
        } else {
            Self::Float(product)
        })
    }

    /// The nearest float, or NaN if there is no value.
    fn to_f64(self) -> f64 {
        /// Enough to write any midpoint between two floats in full.
        const DECISIVE_DIGITS: u32 = 800;
        let digits = match (self, self.exact()) {
            (Self::Float(float), _) => return float,
            (_, Some((fraction, power))) => fraction.decimal().times_ten_to(power),
            _ => return f64::NAN,
        };
        let text = digits.significant(DECISIVE_DIGITS).to_string();
        text.parse().expect("plain digits are a float")
    }

    pub fn exact(self) -> Option<(Fraction, i32)> {
        match self {
            Self::Decimal(decimal) => Some((decimal.mantissa().into(), decimal.exponent())),
            Self::Fraction(fraction, exponent) => Some((fraction, exponent)),
            _ => None,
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

fn write_float(float: f64, decimals: Option<u32>, out: &mut String) {
    let written = if float.is_finite() && decimals.is_some() {
        return write_decimal(shortest_decimal(float), decimals, out);
    } else if float == 0.0 {
        out.write_char('0')
    } else if (1e-7..1e21).contains(&float.abs()) {
        write!(out, "{float}")
    } else {
        write!(out, "{float:e}")
    };
    written.expect("a string takes any text");
}

fn write_rounded(fraction: Fraction, exponent: i32, decimals: Option<u32>, out: &mut String) {
    let digits = fraction.decimal().times_ten_to(exponent);
    let digits = decimals.map_or(digits, |places| digits.places(places));
    write!(out, "{digits}").expect("a string takes any text");
}

/// Copies the digits if none has to go, and leaves all rounding to the core.
fn write_decimal(decimal: Decimal, decimals: Option<u32>, out: &mut String) {
    let mut buffer = itoa::Buffer::new();
    let digits =
        u64::try_from(decimal.mantissa().unsigned_abs()).map(|digits| buffer.format(digits));
    let (digits, places) = match (digits, usize::try_from(-decimal.exponent()), decimals) {
        (Ok(digits), Ok(places), None) if digits.len() <= SIGNIFICANT_DIGITS => (digits, places),
        (Ok(digits), Ok(places), Some(wanted)) if places <= wanted as usize => (digits, places),
        _ => return write_rounded(decimal.mantissa().into(), decimal.exponent(), decimals, out),
    };
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(places));
    let zeros = |count| std::iter::repeat_n('0', count);
    if decimal.mantissa() < 0 {
        out.push('-');
    }
    out.push_str(if whole.is_empty() { "0" } else { whole });
    out.push('.');
    out.extend(zeros(places - fraction.len()));
    out.push_str(fraction);
    match decimals {
        Some(wanted) => out.extend(zeros(wanted as usize - places)),
        None => out.truncate(out.trim_end_matches('0').len()),
    }
    if out.ends_with('.') {
        out.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copied_digits_are_the_rounded_ones() {
        let long = 10_i128.pow(17);
        for mantissa in [
            0,
            1,
            5,
            10,
            100,
            105,
            1500,
            long - 1,
            long + 5,
            long.pow(2) + 1,
        ] {
            for (sign, exponent) in [1, -1]
                .into_iter()
                .flat_map(|sign| (-20..3).map(move |e| (sign, e)))
            {
                for decimals in [None, Some(0), Some(1), Some(2), Some(25)] {
                    let copied = Value::Decimal(Decimal::new(sign * mantissa, exponent));
                    let rounded = Value::Fraction((sign * mantissa).into(), exponent);
                    assert_eq!(copied.text(decimals), rounded.text(decimals));
                }
            }
        }
    }

    #[test]
    fn floats_are_short_and_round_halves_away() {
        for (float, decimals, text) in [
            (0.1, None, "0.1"),
            (-0.0, None, "0"),
            (1e300, None, "1e300"),
            (5e-324, None, "5e-324"),
            (5e-324, Some(1), "0.0"),
            (f64::MAX, None, "1.7976931348623157e308"),
            (f64::NEG_INFINITY, Some(2), "-inf"),
            (0.125, Some(2), "0.13"),
            (0.15, Some(1), "0.2"),
            (-2.5, Some(0), "-3"),
            (-0.001, Some(2), "0.00"),
        ] {
            assert_eq!(Value::Float(float).text(decimals), text);
        }
    }
}
