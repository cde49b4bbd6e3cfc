//! A result, and its one rounding on the way to text.

use std::{cmp::Ordering, io::Write};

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
    /// The exact result of floats. The programs never ask for one.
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

/// Whether an error only says that these samples have no such result.
pub fn is_no_result(error: Error) -> bool {
    matches!(
        error,
        Error::Empty | Error::NothingLeft | Error::TooFewSamples | Error::Undefined
    )
}

impl Value {
    pub fn exact(fraction: Fraction, exponent: i32) -> Self {
        match SmallRatio::of_fraction(&fraction) {
            Some(ratio) => Self::Ratio(ratio, exponent),
            None => Self::Fraction(Box::new(fraction), exponent),
        }
    }

    /// Turns the errors that are answers into values: none, or an infinity.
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
                None => Ordering::Equal,
            },
        }
    }

    fn of_shortest(float: f64) -> Self {
        Packed::from(Number::Exact(shortest_decimal(float))).into()
    }

    pub fn is_zero(&self) -> bool {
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
    pub fn times(&self, factor: &Self) -> Result<Self, Error> {
        if let Some(((left, left_power), (right, right_power))) =
            self.to_fraction().zip(factor.to_fraction())
        {
            return Ok(Self::exact(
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

    /// Appends the value with exactly `decimals` decimals, or else with 17 significant digits.
    #[inline(always)]
    pub fn write(&self, decimals: Option<u32>, out: &mut Vec<u8>) {
        let rounded = match (self, decimals) {
            (Self::Ratio(ratio, exponent), None) => ratio.significant(*exponent),
            (Self::Ratio(ratio, exponent), Some(places)) => ratio.places(*exponent, places),
            _ => None,
        };
        match rounded {
            Some((mantissa @ -99_999_999..=99_999_999, exponent @ -7..=0))
                if decimals <= Some(8) =>
            {
                write_word(mantissa, exponent.unsigned_abs(), decimals, out);
            }
            Some((mantissa, exponent)) => write_digits(mantissa, exponent, decimals, out),
            None => self.write_any(decimals, out),
        }
    }

    #[inline(never)]
    fn write_any(&self, decimals: Option<u32>, out: &mut Vec<u8>) {
        let written = match (self, self.to_fraction()) {
            (_, Some((fraction, exponent))) => {
                let digits = fraction.decimal().times_ten_to(exponent);
                write!(
                    out,
                    "{}",
                    decimals.map_or(digits, |places| digits.places(places))
                )
            }
            (Self::Count(count), _) => out.write_all(itoa::Buffer::new().format(*count).as_bytes()),
            (&Self::Float(float), _) if float.is_finite() && decimals.is_some() => {
                return Self::of_shortest(float).write(decimals, out);
            }
            (Self::Float(0.0), _) => out.write_all(b"0"),
            (Self::Float(float), _) if (1e-7..1e21).contains(&float.abs()) => {
                write!(out, "{float}")
            }
            (Self::Float(float), _) => write!(out, "{float:e}"),
            _ => Ok(()),
        };
        written.expect("a Vec takes any bytes");
    }

    pub fn text(&self, decimals: Option<u32>) -> String {
        let mut text = Vec::new();
        self.write(decimals, &mut text);
        String::from_utf8(text).expect("a number is ASCII")
    }
}

/// The shortest decimal that reads back as the finite `float`.
pub fn shortest_decimal(float: f64) -> Decimal {
    match format!("{float:e}").parse() {
        Ok(Number::Exact(decimal)) => decimal,
        _ => unreachable!("a finite float has at most 17 digits"),
    }
}

/// Writes digits that need no more rounding: padded to `decimals`, or else without trailing zeros.
#[inline(never)]
fn write_digits(mantissa: i64, exponent: i32, decimals: Option<u32>, out: &mut Vec<u8>) {
    let (mut size, mut places) = (
        mantissa.unsigned_abs(),
        exponent.min(0).unsigned_abs() as usize,
    );
    while decimals.is_none() && places > 0 && size.is_multiple_of(10) {
        (size, places) = (size / 10, places - 1);
    }
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(size).as_bytes();
    let (whole, fraction) = digits.split_at(digits.len().saturating_sub(places));
    let zeros = |count| std::iter::repeat_n(b'0', count);
    if mantissa < 0 {
        out.push(b'-');
    }
    out.extend_from_slice(if whole.is_empty() { b"0" } else { whole });
    out.extend(zeros(if size == 0 {
        0
    } else {
        exponent.max(0) as usize
    }));
    let wanted = decimals.map_or(places, |wanted| wanted as usize);
    if wanted > 0 {
        out.push(b'.');
        out.extend(zeros(places - fraction.len()));
        out.extend_from_slice(fraction);
        out.extend(zeros(wanted - places));
    }
}

/// The same for up to eight digits, one of them before the point. It has no branch on their
/// number, their sign or their zeros, which differ from row to row.
#[inline(always)]
fn write_word(mantissa: i64, places: u32, decimals: Option<u32>, out: &mut Vec<u8>) {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    // Each step splits every lane in two, with the leading digits in the lower bytes.
    let size = mantissa.unsigned_abs();
    let fours = (size / 10_000) | (size % 10_000) << 32;
    let high = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = high | (fours - 100 * high) << 16;
    let high = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    let digits = high | (pairs - 10 * high) << 8;

    let skipped = (digits.trailing_zeros() / 8).min(7 - places);
    let kept = decimals.unwrap_or(places.saturating_sub(digits.leading_zeros() / 8)) as usize;
    let (start, sign) = (out.len(), usize::from(mantissa < 0));
    let point = sign + (8 - skipped - places) as usize;
    out.extend_from_slice(&[b'-'; 32]);
    let room = &mut out[start..];
    room[sign..][..8].copy_from_slice(&(digits >> (8 * skipped) | ZEROS).to_le_bytes());
    room[point] = b'.';
    room[point + 1..][..8]
        .copy_from_slice(&(digits >> 8 >> (8 * (7 - places)) | ZEROS).to_le_bytes());
    out.truncate(start + point + usize::from(kept > 0) + kept);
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
            10_203_040,
            99_999_999,
            100_000_000,
            long - 1,
            long + 5,
            long.pow(2) + 1,
        ] {
            for (sign, exponent) in [1, -1]
                .into_iter()
                .flat_map(|sign| (-20..3).map(move |e| (sign, e)))
            {
                for decimals in [None, Some(0), Some(1), Some(2), Some(8), Some(9), Some(25)] {
                    let copied = Value::from(Packed::from(Number::Exact(Decimal::new(
                        sign * mantissa,
                        exponent,
                    ))));
                    let rounded = Value::Fraction(Box::new((sign * mantissa).into()), exponent);
                    assert_eq!(copied.text(decimals), rounded.text(decimals));
                }
            }
        }
    }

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
