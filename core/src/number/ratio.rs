//! A fraction in lowest terms.

use core::{fmt, mem};

use super::fraction::Part;
use crate::arith::{Limbs, limbs};
use crate::{Error, Fraction};

impl Fraction {
    /// The numerator and the positive denominator in lowest terms.
    ///
    /// ```
    /// assert_eq!(winsor_core::variance(&[1_u8, 2, 4])?.to_ratio()?, (7, 3));
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if either is beyond `i128`.
    pub fn to_ratio(&self) -> Result<(i128, i128), Error> {
        let [numerator, denominator] = self.lowest_terms();
        Ok((numerator.round()?, denominator.round()?))
    }

    /// Whether it is negative, and the limbs of its numerator and its denominator from the lowest up.
    /// They may be of any size, and are not in lowest terms.
    pub fn parts(&self) -> (bool, [&[u32]; 2]) {
        (self.negative, [&self.numerator, &self.denominator])
    }

    /// The fraction that has these [`parts`](Self::parts).
    ///
    /// # Errors
    ///
    /// [`Error::InvalidRatio`] for a zero denominator, and [`Error::Overflow`] if a part has over 480 bits.
    #[doc(hidden)]
    pub fn from_parts(
        negative: bool,
        [numerator, denominator]: [&[u32]; 2],
    ) -> Result<Self, Error> {
        if limbs::is_zero(denominator) {
            return Err(Error::InvalidRatio);
        }
        Self::checked(negative, numerator, denominator)
    }

    pub(super) fn write_ratio(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [numerator, denominator] = self.lowest_terms();
        write!(formatter, "{numerator}")?;
        if limbs::bit_len(&denominator.numerator) > 1 {
            write!(formatter, "/{denominator}")?;
        }
        Ok(())
    }

    fn lowest_terms(&self) -> [Self; 2] {
        let common = greatest_common_divisor(self.numerator, self.denominator);
        let whole = |negative, part| Self::new(negative, &quotient(part, &common), &[1], 0);
        [
            whole(self.negative, self.numerator),
            whole(false, self.denominator),
        ]
    }
}

pub(super) fn quotient(mut part: Part, divisor: &Part) -> Part {
    let mut remainder = Part::ZERO;
    limbs::divide(&mut part, divisor, &mut remainder);
    part
}

pub(super) fn greatest_common_divisor(mut left: Part, mut right: Part) -> Part {
    while !limbs::is_zero(&right) {
        let mut remainder = Part::ZERO;
        limbs::divide(&mut left, &right, &mut remainder);
        left = mem::replace(&mut right, remainder);
    }
    left
}
