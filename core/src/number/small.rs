//! Results that fit machine words, which are much quicker to store and to round.

use crate::base::{Leftover, saturating_usize};
use crate::{Exact, Fraction, Integer, Rounding};

use super::decimal::DEFAULT_DIGITS;

/// Every power of ten that fits a `u128`.
#[expect(clippy::indexing_slicing, reason = "it runs at compile time only")]
static POWERS_OF_TEN: [u128; 39] = {
    let (mut powers, mut index) = ([1; 39], 1);
    while index < powers.len() {
        powers[index] = powers[index - 1] * 10;
        index += 1;
    }
    powers
};

/// An exact result in 16 bytes, not in lowest terms. It is much quicker to store and to round than a
/// [`Fraction`].
///
/// Rounding gives a mantissa and an exponent of ten, which together are exactly the value that
/// [`Decimal`](crate::Decimal) prints, or `None` if they do not fit. The mantissa may end in zeros.
#[derive(Clone, Copy, Debug)]
pub struct SmallRatio {
    /// It carries the sign.
    pub numerator: i64,
    /// Never zero.
    pub denominator: u32,
}

impl SmallRatio {
    /// The value of `exact`, if its parts fit without being reduced.
    #[inline(always)]
    pub fn of_exact<T: Integer>(exact: &Exact<T>) -> Option<Self> {
        if T::UNIT_EXPONENT != 0 {
            return Self::of_fraction(&Fraction::from(*exact));
        }
        let (negative, magnitude, denominator) = exact.in_words()?;
        Self::signed(negative, magnitude, denominator)
    }

    /// The value of `fraction`, if its parts fit without being reduced.
    #[inline]
    pub fn of_fraction(fraction: &Fraction) -> Option<Self> {
        let [low, high, ref beyond_numerator @ ..] = fraction.numerator;
        let [denominator, ref beyond_denominator @ ..] = fraction.denominator;
        // Without an early exit, this takes a few vector instructions.
        let ones = |limbs: &[u32]| limbs.iter().fold(0, |ones, limb| ones | limb);
        if ones(beyond_numerator) | ones(beyond_denominator) != 0 {
            return None;
        }
        let magnitude = u64::from(high) << 32 | u64::from(low);
        Self::signed(fraction.negative, magnitude, denominator)
    }

    /// This times 10^`exponent`, rounded to `places` decimals. The exponent that it gives is at
    /// least −`places`.
    #[inline]
    pub fn places(self, exponent: i32, places: u32) -> Option<(i64, i32)> {
        let shift = exponent.checked_add_unsigned(places)?;
        match self.short_decimal() {
            Some((mantissa, decimals)) if decimals <= shift => {
                Some((mantissa, exponent.checked_sub(decimals)?))
            }
            _ => self.rounded(exponent, shift),
        }
    }

    /// This times 10^`exponent`, rounded to 17 significant digits or to a whole number, whichever
    /// keeps more.
    #[inline]
    pub fn significant(self, exponent: i32) -> Option<(i64, i32)> {
        match self.short_decimal() {
            Some((mantissa, decimals)) if mantissa.unsigned_abs() < 10_u64.pow(DEFAULT_DIGITS) => {
                Some((mantissa, exponent.checked_sub(decimals)?))
            }
            _ => self.rounded(
                exponent,
                exponent.max(DEFAULT_DIGITS as i32 - self.point()?),
            ),
        }
    }

    #[inline(always)]
    fn signed(negative: bool, magnitude: u64, denominator: u32) -> Option<Self> {
        let magnitude = i64::try_from(magnitude).ok()?;
        Some(Self {
            numerator: if negative { -magnitude } else { magnitude },
            denominator,
        })
    }

    /// The mantissa and the number of decimals, for the denominators of medians and of small
    /// panels, which need no division.
    #[inline(always)]
    fn short_decimal(self) -> Option<(i64, i32)> {
        let (factor, decimals) = match self.denominator {
            1 => (1, 0),
            2 => (5, 1),
            4 => (25, 2),
            5 => (2, 1),
            _ => return None,
        };
        Some((self.numerator.checked_mul(factor)?, decimals))
    }

    /// The power of ten that is just above the magnitude.
    #[inline]
    fn point(self) -> Option<i32> {
        let magnitude = self.numerator.unsigned_abs().max(1);
        let at_least = magnitude.ilog10() as i32 - self.denominator.checked_ilog10()? as i32;
        let (numerator, denominator) = self.shifted(-at_least)?;
        Some(at_least + i32::from(numerator >= denominator))
    }

    /// The magnitude times 10^`shift`, as a numerator and a denominator.
    #[inline(always)]
    fn shifted(self, shift: i32) -> Option<(u128, u128)> {
        let power = *POWERS_OF_TEN.get(saturating_usize(shift.unsigned_abs()))?;
        let (numerator, denominator) = (self.numerator.unsigned_abs(), self.denominator);
        Some(if shift < 0 {
            (numerator.into(), power.checked_mul(denominator.into())?)
        } else {
            (power.checked_mul(numerator.into())?, denominator.into())
        })
    }

    /// Keeps `shift` decimals of the ratio itself.
    #[inline]
    fn rounded(self, exponent: i32, shift: i32) -> Option<(i64, i32)> {
        let (numerator, denominator) = self.shifted(shift)?;
        let whole = numerator.checked_div(denominator)?;
        let leftover = Leftover::of(numerator - whole * denominator, denominator);
        let negative = self.numerator < 0;
        let away = Rounding::default().steps_away(negative, whole % 2 == 1, leftover);
        let magnitude = i64::try_from(whole).ok()?.checked_add(away.into())?;
        let mantissa = if negative { -magnitude } else { magnitude };
        Some((mantissa, exponent.checked_sub(shift)?))
    }
}

impl From<SmallRatio> for Fraction {
    fn from(ratio: SmallRatio) -> Self {
        let magnitude = crate::arith::limbs::from_u64(ratio.numerator.unsigned_abs());
        Self::new(ratio.numerator < 0, &magnitude, &[ratio.denominator], 0)
    }
}
