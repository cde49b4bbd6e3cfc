//! How parameters are spelled: a second reading, with strings and big numbers.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use winsor_core::{Method, Rounding};

use super::{Cut, Ratio, fraction, ten_to};

/// The value of a plain decimal, if its lowest terms fit.
pub fn read_ratio(text: &str) -> Option<Ratio> {
    lowest_terms(decimal(text)?)
}

/// The probability that `text` spells, if any.
pub fn read_probability(text: &str) -> Option<Ratio> {
    let text = text.trim().to_ascii_lowercase();
    let plain = || probability(decimal(&text)?);
    percentage(&text).or(percentile(&text)).or_else(plain)
}

/// The valid cut that `text` spells, if any.
pub fn read_cut(text: &str) -> Option<Cut> {
    let text = text.trim().to_ascii_lowercase();
    let sides: Vec<&str> = text.split(':').collect();
    let (low, high) = match sides[..] {
        ["mad", k] => return read_ratio(k).map(Cut::MadFences),
        ["iqr", k] => return read_ratio(k).map(|k| Cut::IqrFences(k, Method::Linear)),
        ["sigma", k] => return Some(Cut::Sigma(read_ratio(k)?, 5.try_into().ok()?)),
        ["sigma", k, rounds] if !rounds.starts_with('+') => {
            return Some(Cut::Sigma(read_ratio(k)?, rounds.parse().ok()?));
        }
        [both] if !both.starts_with('p') => (both, both),
        [low, high] => (low, high),
        _ => return None,
    };
    let count = |side: &str| {
        let digits = side.strip_prefix('n')?;
        digits.parse().ok().filter(|_| !digits.starts_with('+'))
    };
    let share = |side: &str| {
        let plain = decimal(side).filter(|share| *share < fraction(1, 1));
        percentage(side).or(plain.and_then(probability))
    };
    let counts = || Some(Cut::Counts(count(low)?, count(high)?));
    let shares = || Some(Cut::Shares(share(low)?, share(high)?, Rounding::Floor));
    let limits = || {
        Some(Cut::Between(
            percentile(low)?,
            percentile(high)?,
            Method::Linear,
        ))
    };
    let cut = counts().or_else(shares).or_else(limits)?;
    cut.check().ok().map(|()| cut)
}

/// The method that `text` names or numbers, if any.
pub fn read_method(text: &str) -> Option<Method> {
    let text = text.trim().to_ascii_lowercase();
    let mut numbered = (1..).zip(Method::ALL);
    let found = numbered.find(|(number, method)| {
        text == method.name() || (*number <= 9 && text == number.to_string())
    });
    found.map(|(_, method)| *method)
}

fn percentage(text: &str) -> Option<Ratio> {
    probability(decimal(text.strip_suffix('%')?.trim_end())? * ten_to(-2))
}

fn percentile(text: &str) -> Option<Ratio> {
    probability(decimal(text.strip_prefix('p')?)? * ten_to(-2))
}

fn probability(value: BigRational) -> Option<Ratio> {
    lowest_terms(value).filter(|ratio| ratio.probability().is_ok())
}

fn lowest_terms(value: BigRational) -> Option<Ratio> {
    Some(Ratio(value.numer().to_u32()?, value.denom().to_u32()?))
}

fn decimal(text: &str) -> Option<BigRational> {
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let digits = format!("{whole}{places}");
    let is_plain = digits.chars().all(|digit| digit.is_ascii_digit());
    let number: BigInt = digits.parse().ok().filter(|_| is_plain)?;
    Some(fraction(number, 1) * ten_to(-(places.len() as i32)))
}
