//! Plain decimals such as `2.5`, read and printed as exact ratios.

use core::fmt;

use super::Prob;
use crate::arith::division::div_rem;

/// Whether `text` is digits with at most one point.
pub fn is_decimal(text: &str) -> bool {
    let count = |is_wanted: fn(&u8) -> bool| text.bytes().filter(is_wanted).count();
    let (digits, points) = (count(u8::is_ascii_digit), count(|&byte| byte == b'.'));
    digits > 0 && points <= 1 && digits + points == text.len()
}

/// As `str::split_once`, whose search would link a panic.
pub fn split_once(text: &str, separator: u8) -> Option<(&str, &str)> {
    let position = text.bytes().position(|byte| byte == separator)?;
    Some((text.get(..position)?, text.get(position + 1..)?))
}

/// A ratio of zero or more.
#[derive(Clone, Copy, Debug, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Ratio {
    pub numerator: u32,
    pub denominator: u32,
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        Prob::ratio(self.numerator, self.denominator)
            == Prob::ratio(other.numerator, other.denominator)
    }
}

impl Ratio {
    /// The value of a `decimal` over `per`, in lowest terms, if those fit.
    pub fn of_decimal(decimal: &str, per: u32) -> Option<Self> {
        let (whole, fraction) = split_once(decimal, b'.').unwrap_or((decimal, ""));
        let mut fraction = fraction.as_bytes();
        while let [rest @ .., b'0'] = fraction {
            fraction = rest;
        }
        let append = |value: u128, digit: &u8| {
            value
                .checked_mul(10)?
                .checked_add(digit.wrapping_sub(b'0').into())
        };
        let mut digits = whole.as_bytes().iter().chain(fraction);
        let numerator = digits.try_fold(0, append)?;
        let denominator = fraction
            .iter()
            .try_fold(per.into(), |power: u128, _| power.checked_mul(10))?;
        let (numerator, denominator) = lowest_terms(numerator, denominator);
        Some(Self {
            numerator: numerator.try_into().ok()?,
            denominator: denominator.try_into().ok()?,
        })
    }

    /// Prints every digit of this times `factor`, or a ratio in brackets if the digits never end.
    pub fn times(self, factor: u32) -> impl fmt::Display {
        let numerator = u128::from(self.numerator) * u128::from(factor);
        let (numerator, denominator) = lowest_terms(numerator, self.denominator.into());
        AllDigits(numerator as u64, denominator as u64)
    }
}

fn lowest_terms(numerator: u128, denominator: u128) -> (u128, u128) {
    let (mut common, mut rest) = (numerator, denominator);
    while rest != 0 {
        (common, rest) = (rest, div_rem(common, rest).1);
    }
    let reduced = |part| div_rem(part, common.max(1)).0;
    (reduced(numerator), reduced(denominator))
}

/// A numerator, and a denominator of at most 32 bits, in lowest terms.
struct AllDigits(u64, u64);

impl fmt::Display for AllDigits {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// Every such denominator that has no prime factor but 2 and 5 divides this.
        const POWER_OF_TEN: u128 = 10_u128.pow(u32::BITS);

        let Self(numerator, denominator) = *self;
        if denominator == 0 || div_rem(POWER_OF_TEN, denominator.into()).1 != 0 {
            return write!(formatter, "({numerator}/{denominator})");
        }
        let mut remainder = numerator % denominator;
        let point = if remainder == 0 { "" } else { "." };
        write!(formatter, "{}{point}", numerator / denominator)?;
        while remainder != 0 {
            write!(formatter, "{}", remainder * 10 / denominator)?;
            remainder = remainder * 10 % denominator;
        }
        Ok(())
    }
}
