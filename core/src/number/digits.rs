//! The decimal digits of a fraction, by long division.

use super::Fraction;
use super::fraction::Part;
use crate::arith::limbs;
use crate::base::Leftover;

/// Ten times a divisor that has grown tenfold needs this many bits more than either part.
const GROWTH_BITS: i32 = 7;

/// A remainder over a divisor. Once [normalized](Self::normalize), it gives the digits of that
/// magnitude from the first that is not zero, then zeros for ever.
pub trait Digits: Copy {
    /// Whether only zeros are to come.
    fn are_spent(&self) -> bool;

    fn is_below_one(&self) -> bool;

    fn multiply_by_ten(&mut self);

    fn divide_by_ten(&mut self);

    /// Takes the whole part away, and returns it.
    fn take_whole(&mut self) -> u8;

    /// What the digits still to come are worth, as a part of the last one taken.
    fn leftover(self) -> Leftover;

    /// Makes the magnitude 0.d₁d₂…, and returns the power of ten that restores it.
    fn normalize(&mut self) -> i64 {
        let mut point = 0;
        while !self.are_spent() && self.is_below_one() {
            self.multiply_by_ten();
            point -= 1;
        }
        while !self.is_below_one() {
            self.divide_by_ten();
            point += 1;
        }
        point
    }

    #[inline]
    fn next(&mut self) -> u8 {
        self.multiply_by_ten();
        self.take_whole()
    }
}

fn bits_needed(fraction: &Fraction) -> i32 {
    limbs::bit_len(&fraction.numerator).max(limbs::bit_len(&fraction.denominator)) + GROWTH_BITS
}

/// The digits of most statistics, whose parts fit a machine word.
#[derive(Clone, Copy)]
pub struct ShortDigits {
    remainder: u64,
    divisor: u64,
}

impl ShortDigits {
    pub fn of(fraction: &Fraction) -> Option<Self> {
        (bits_needed(fraction) <= 64).then(|| Self {
            remainder: limbs::to_u128(&fraction.numerator) as u64,
            divisor: limbs::to_u128(&fraction.denominator) as u64,
        })
    }
}

impl Digits for ShortDigits {
    fn are_spent(&self) -> bool {
        self.remainder == 0
    }

    fn is_below_one(&self) -> bool {
        self.remainder < self.divisor
    }

    fn multiply_by_ten(&mut self) {
        self.remainder *= 10;
    }

    fn divide_by_ten(&mut self) {
        self.divisor *= 10;
    }

    fn take_whole(&mut self) -> u8 {
        let whole = self.remainder / self.divisor.max(1);
        self.remainder -= whole * self.divisor;
        whole as u8
    }

    fn leftover(self) -> Leftover {
        Leftover::of(self.remainder, self.divisor)
    }
}

/// The digits of any fraction.
#[derive(Clone, Copy)]
pub struct LongDigits {
    remainder: Part,
    divisor: Part,
    /// Limbs in use.
    len: usize,
}

impl LongDigits {
    pub fn of(fraction: &Fraction) -> Self {
        Self {
            remainder: fraction.numerator,
            divisor: fraction.denominator,
            len: (bits_needed(fraction) as usize).div_ceil(32),
        }
    }
}

impl Digits for LongDigits {
    fn are_spent(&self) -> bool {
        limbs::is_zero(limbs::lowest(&self.remainder, self.len))
    }

    fn is_below_one(&self) -> bool {
        limbs::compare(
            limbs::lowest(&self.remainder, self.len),
            limbs::lowest(&self.divisor, self.len),
        )
        .is_lt()
    }

    fn multiply_by_ten(&mut self) {
        limbs::multiply(limbs::lowest_mut(&mut self.remainder, self.len), 10);
    }

    fn divide_by_ten(&mut self) {
        limbs::multiply(limbs::lowest_mut(&mut self.divisor, self.len), 10);
    }

    fn take_whole(&mut self) -> u8 {
        let mut whole = 0;
        while !self.is_below_one() {
            limbs::add_product(
                limbs::lowest_mut(&mut self.remainder, self.len),
                &self.divisor,
                1,
                true,
            );
            whole += 1;
        }
        whole
    }

    fn leftover(mut self) -> Leftover {
        limbs::leftover(&mut self.remainder, &self.divisor)
    }
}
