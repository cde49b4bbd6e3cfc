//! The decimal digits of a fraction, by long division.

use super::Fraction;
use super::fraction::Part;
use crate::arith::limbs::{self, lowest, lowest_mut};
use crate::base::{Leftover, cpu};

/// Ten times a divisor that has grown tenfold needs this many bits more than either part.
const GROWTH_BITS: i32 = 7;

/// A remainder over a divisor. Once [normalized](Self::normalize), it gives the digits of that
/// magnitude from the first that is not zero, then zeros for ever.
#[derive(Clone, Copy)]
pub struct Digits {
    remainder: Part,
    divisor: Part,
    /// How many limbs of each are in use.
    len: usize,
}

impl Digits {
    pub fn of(fraction: &Fraction) -> Self {
        let bits = limbs::bit_len(&fraction.numerator).max(limbs::bit_len(&fraction.denominator));
        Self {
            remainder: fraction.numerator,
            divisor: fraction.denominator,
            len: ((bits + GROWTH_BITS) as usize).div_ceil(32),
        }
    }

    /// Whether only zeros are to come.
    pub fn are_spent(&self) -> bool {
        match self.words() {
            Some([remainder, _]) => remainder == 0,
            None => limbs::is_zero(lowest(&self.remainder, self.len)),
        }
    }

    /// Makes the magnitude 0.d₁d₂…, and returns the power of ten that restores it.
    pub fn normalize(&mut self) -> i64 {
        let mut point = 0;
        while !self.are_spent() && self.is_below_one() {
            limbs::multiply(lowest_mut(&mut self.remainder, self.len), 10);
            point -= 1;
        }
        while !self.is_below_one() {
            limbs::multiply(lowest_mut(&mut self.divisor, self.len), 10);
            point += 1;
        }
        point
    }

    #[inline]
    pub fn next(&mut self) -> u8 {
        if let Some([remainder, divisor]) = self.words() {
            let (tenfold, divisor) = (10 * remainder, divisor.max(1));
            [self.remainder[0], self.remainder[1]] = limbs::from_u64(tenfold % divisor);
            return (tenfold / divisor) as u8;
        }
        limbs::multiply(lowest_mut(&mut self.remainder, self.len), 10);
        let mut digit = 0;
        while !self.is_below_one() {
            let remainder = lowest_mut(&mut self.remainder, self.len);
            limbs::add_product(remainder, &self.divisor, 1, true);
            digit += 1;
        }
        digit
    }

    /// What the digits still to come are worth, as a part of the last one taken.
    pub fn leftover(mut self) -> Leftover {
        match self.words() {
            Some([remainder, divisor]) => Leftover::of(remainder, divisor),
            None => limbs::leftover(&mut self.remainder, &self.divisor),
        }
    }

    fn is_below_one(&self) -> bool {
        match self.words() {
            Some([remainder, divisor]) => remainder < divisor,
            None => {
                let remainder = lowest(&self.remainder, self.len);
                limbs::compare(remainder, lowest(&self.divisor, self.len)).is_lt()
            }
        }
    }

    /// The remainder and the divisor, if each fits a machine word, as those of most statistics do.
    /// Firmware links only the way that serves every value.
    #[inline(always)]
    fn words(&self) -> Option<[u64; 2]> {
        let word = |part: &Part| u64::from(part[1]) << 32 | u64::from(part[0]);
        (!cpu::is_small() && self.len <= 2).then(|| [word(&self.remainder), word(&self.divisor)])
    }
}
