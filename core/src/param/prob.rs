//! Probabilities and shares as exact ratios.

use super::{Probability, Share};
use crate::arith::{Count, Limbs, limbs};

/// A probability or share between 0 and 1, as an exact ratio.
///
/// It is never a float, so 29% of 100 samples is 29. A value above one or a zero denominator is
/// reported as [`Error::InvalidProb`](crate::Error::InvalidProb) by the call that uses it.
///
/// ```
/// use winsor_core::Prob;
/// assert_eq!(Prob::percent(25), Prob::ratio(1, 4));
/// const P99_9: Prob = Prob::ratio(999, 1000);
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Prob {
    pub(crate) numerator: u32,
    pub(crate) denominator: u32,
}

impl Prob {
    /// `percent` / 100.
    #[inline(always)]
    pub const fn percent(percent: u32) -> Self {
        Self::ratio(percent, 100)
    }

    /// `numerator` / `denominator`.
    #[inline(always)]
    pub const fn ratio(numerator: u32, denominator: u32) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The numerator and the denominator, as they were given.
    #[inline(always)]
    #[doc(hidden)]
    pub const fn to_ratio(self) -> (u32, u32) {
        (self.numerator, self.denominator)
    }

    #[inline(always)]
    pub(crate) const fn is_valid(self) -> bool {
        self.denominator != 0 && self.numerator <= self.denominator
    }

    #[inline(always)]
    pub(crate) const fn is_half(self) -> bool {
        2 * self.numerator as u64 == self.denominator as u64
    }

    /// Both numerators over the product of the denominators, and that product.
    #[inline(always)]
    pub(crate) const fn over_common_denominator(self, other: Self) -> (u64, u64, u64) {
        (
            self.numerator as u64 * other.denominator as u64,
            other.numerator as u64 * self.denominator as u64,
            self.denominator as u64 * other.denominator as u64,
        )
    }
}

impl Probability for Prob {}

impl Share for Prob {
    type Part = u32;

    #[inline(always)]
    fn parts(self) -> [u32; 2] {
        [self.numerator, self.denominator]
    }

    #[inline]
    fn of<C: Count>(self, count: C) -> (C, u32) {
        let digits = count.digits();
        if let &[count] = digits.as_ref() {
            let [low, high] = limbs::from_u64(u64::from(count) * u64::from(self.numerator));
            let (whole, remainder) = limbs::divide_pair(high, low, self.denominator);
            return (whole.into(), remainder);
        }
        let mut product = <[u32; 5]>::holding(digits.as_ref());
        limbs::multiply(&mut product, self.numerator);
        let remainder = limbs::divide_short(&mut product, self.denominator);
        (C::from_limbs(&product), remainder)
    }
}

/// Equal values are equal, however they were written.
impl PartialEq for Prob {
    fn eq(&self, other: &Self) -> bool {
        let (left, right, common) = self.over_common_denominator(*other);
        if common == 0 {
            return (self.numerator, self.denominator) == (other.numerator, other.denominator);
        }
        left == right
    }
}

impl Eq for Prob {}
