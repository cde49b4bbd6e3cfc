//! From exact fractions to whole numbers, floats and decimal text.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Float, One, Signed, ToPrimitive, Zero};
use winsor_core::Rounding;

use super::{Real, fraction};

/// The whole number that `mode` chooses for `value`.
pub fn round_to_whole(value: &BigRational, mode: Rounding) -> BigInt {
    let toward_zero = value.numer() / value.denom();
    let remainder = (value.numer() % value.denom()).abs();
    let against_half = (&remainder * 2_u8).cmp(value.denom());
    let away = match mode {
        _ if remainder.is_zero() => false,
        Rounding::TowardZero => false,
        Rounding::Floor => value.is_negative(),
        Rounding::Ceil => value.is_positive(),
        Rounding::HalfEven if against_half == Ordering::Equal => toward_zero.bit(0),
        Rounding::HalfEven | Rounding::HalfAwayFromZero => against_half != Ordering::Less,
        _ => unimplemented!("the oracle does not define {mode:?}"),
    };
    toward_zero + value.numer().signum() * u8::from(away)
}

/// `value` times `base` to the power `exponent`, not in lowest terms.
fn scaled(value: &BigRational, base: u8, exponent: i64) -> BigRational {
    let power = |exponent: i64| BigInt::from(base).pow(exponent.max(0) as u32);
    BigRational::new_raw(
        value.numer() * power(exponent),
        value.denom() * power(-exponent),
    )
}

/// 10 to the power `exponent`.
pub fn ten_to(exponent: i32) -> BigRational {
    scaled(&BigRational::one(), 10, exponent.into())
}

/// The greatest `e` for which `base` to the power `e` is at most the size of `value`, not zero.
fn magnitude(value: &BigRational, base: u8) -> i64 {
    let digits = |whole: &BigInt| whole.magnitude().to_radix_le(base.into()).len() as i64;
    let at_most = digits(value.numer()) - digits(value.denom());
    let leading = scaled(value, base, -at_most);
    at_most - i64::from(leading.numer().magnitude() < leading.denom().magnitude())
}

/// The float nearest to `value`, ties going to the even mantissa. Zero itself is `+0.0`.
pub fn round_to_float<F: Float>(value: &Real) -> F {
    let value = match value {
        Real::NegInfinity => return F::neg_infinity(),
        Real::Infinity => return F::infinity(),
        Real::Finite(value) if value.is_zero() => return F::zero(),
        Real::Finite(value) => value,
    };
    let (leading_one, least_exponent, _) = F::min_positive_value().integer_decode();
    let fraction_bits = i64::from(leading_one.ilog2());
    let last_place = (magnitude(value, 2) - fraction_bits).max(least_exponent.into());
    let mantissa = round_to_whole(&scaled(&value.abs(), 2, -last_place), Rounding::HalfEven);

    // The result is a float or too large for one, so each doubling and halving is exact.
    let mantissa = mantissa
        .to_u64()
        .and_then(F::from)
        .expect("a mantissa fits");
    let two = F::one() + F::one();
    let step = if last_place < 0 { two.recip() } else { two };
    let size = (0..last_place.abs()).fold(mantissa, |size, _| size * step);
    if value.is_negative() { -size } else { size }
}

/// A fraction so close to the square root of `value` that both round to the same float.
pub fn square_root(value: &Real) -> Real {
    value.map(|value| {
        if value.is_zero() {
            return value.clone();
        }
        // About 100 bits of the root, and half a unit more if anything is left over.
        let shift = 100 - magnitude(value, 2) / 2;
        let square = scaled(value, 2, 2 * shift);
        let root = square.to_integer().sqrt();
        let inexact = &root * &root * square.denom() != *square.numer();
        scaled(&fraction(root * 2_u8 + u8::from(inexact), 2), 2, -shift)
    })
}

/// How many digits to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// Exactly so many after the point.
    Places(u32),
    /// At most so many from the first that is not zero, but all of the whole part.
    Significant(u32),
}

/// `value` in plain digits, rounded once. Zero has no sign.
pub fn print_decimal(value: &BigRational, digits: Digits, mode: Rounding) -> String {
    let places = match digits {
        Digits::Places(places) => i64::from(places),
        Digits::Significant(_) if value.is_zero() => 0,
        Digits::Significant(count) => (i64::from(count) - 1 - magnitude(value, 10)).max(0),
    };
    let units = round_to_whole(&scaled(value, 10, places), mode);
    let sign = if units.is_negative() { "-" } else { "" };
    let places = places as usize;
    let text = format!("{:0>width$}", units.magnitude(), width = places + 1);
    let (whole, decimals) = text.split_at(text.len() - places);
    let decimals = match digits {
        Digits::Places(_) => decimals,
        Digits::Significant(_) => decimals.trim_end_matches('0'),
    };
    let point = if decimals.is_empty() { "" } else { "." };
    format!("{sign}{whole}{point}{decimals}")
}

/// The exact value of text such as `-1.5`, `.5` or `2e-3`. Exponents are limited to four digits.
pub fn read_decimal(text: &str) -> Option<BigRational> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let exponent: i32 = exponent
        .parse()
        .ok()
        .filter(|e| (-9999..=9999).contains(e))?;
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let unsigned = whole.strip_prefix(['+', '-']).unwrap_or(whole);
    if !unsigned
        .chars()
        .chain(decimals.chars())
        .all(|c| c.is_ascii_digit())
    {
        return None;
    }
    let units: BigInt = format!("{whole}{decimals}").parse().ok()?;
    Some(ten_to(exponent - decimals.len() as i32) * units)
}
