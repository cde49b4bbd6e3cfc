//! The decimal digits of a fraction, by long division.

use super::Fraction;
use super::fraction::Part;
use crate::arith::limbs;
use crate::rounding::Leftover;

/// The digits of a magnitude from the first that is not zero, then zeros for ever.
#[derive(Clone, Copy)]
pub struct Digits {
    remainder: Part,
    divisor: Part,
    /// Limbs in use: enough for ten times the divisor.
    len: usize,
}

impl Digits {
    /// The digits d₁d₂…, and the power of ten by which 0.d₁d₂… is the magnitude.
    pub fn of(fraction: &Fraction) -> (Self, i64) {
        let bits = limbs::bit_len(&fraction.numerator).max(limbs::bit_len(&fraction.denominator));
        let len = (bits as usize + 7).div_ceil(32).max(2);
        let mut digits = Self {
            remainder: fraction.numerator,
            divisor: fraction.denominator,
            len,
        };
        let mut point = 0;
        if digits.are_spent() {
            return (digits, point);
        }
        let (remainder, divisor) = digits.parts();
        while limbs::compare(remainder, divisor).is_lt() {
            limbs::multiply(remainder, 10);
            point -= 1;
        }
        while limbs::compare(remainder, divisor).is_ge() {
            limbs::multiply(divisor, 10);
            point += 1;
        }
        (digits, point)
    }

    /// Whether only zeros are to come.
    pub fn are_spent(&mut self) -> bool {
        limbs::is_zero(self.parts().0)
    }

    pub fn next(&mut self) -> u8 {
        let (remainder, divisor) = self.parts();
        limbs::multiply(remainder, 10);
        if let ([low, high], &mut [divisor_low, divisor_high]) = (&mut *remainder, &mut *divisor) {
            let join = |low: u32, high: u32| u64::from(high) << 32 | u64::from(low);
            let (dividend, divisor) = (join(*low, *high), join(divisor_low, divisor_high).max(1));
            [*low, *high] = limbs::from_u64(dividend % divisor);
            return (dividend / divisor) as u8;
        }
        let mut digit = 0;
        while limbs::compare(remainder, divisor).is_ge() {
            limbs::add_product(remainder, divisor, 1, true);
            digit += 1;
        }
        digit
    }

    /// What the digits still to come are worth, as a part of the last one taken.
    pub fn leftover(mut self) -> Leftover {
        let (remainder, divisor) = self.parts();
        limbs::leftover(remainder, divisor)
    }

    fn parts(&mut self) -> (&mut [u32], &mut [u32]) {
        let len = self.len;
        (
            limbs::lowest_mut(&mut self.remainder, len),
            limbs::lowest_mut(&mut self.divisor, len),
        )
    }
}
