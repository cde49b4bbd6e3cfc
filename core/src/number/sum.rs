//! Sums and differences of exact results.

use super::fraction::product;
use super::ratio::{greatest_common_divisor, quotient};
use crate::arith::{Int, limbs};
use crate::{Error, Exact, Fraction, Integer};

impl Fraction {
    /// The exact sum with another result or an integer.
    ///
    /// Its denominator is the least common multiple of theirs, so a long sum of like terms stays
    /// short.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if the numerator or the denominator grows past 480 bits.
    pub fn checked_add(&self, other: impl Into<Self>) -> Result<Self, Error> {
        self.add_signed(&other.into(), false)
    }

    /// The exact difference from another result or an integer.
    ///
    /// # Errors
    ///
    /// Those of [`checked_add`](Self::checked_add).
    pub fn checked_sub(&self, other: impl Into<Self>) -> Result<Self, Error> {
        self.add_signed(&other.into(), true)
    }

    fn add_signed(&self, other: &Self, subtract: bool) -> Result<Self, Error> {
        let common = greatest_common_divisor(self.denominator, other.denominator);
        let own_factor = quotient(other.denominator, &common);
        let mut total = Int(product(&self.numerator, &own_factor));
        limbs::add_long_product(
            &mut total.0,
            &other.numerator,
            &quotient(self.denominator, &common),
            self.negative ^ other.negative ^ subtract,
        );
        let negative = total.take_sign() ^ self.negative;
        Self::checked(negative, &total.0, &product(&self.denominator, &own_factor))
    }
}

impl<T: Integer> Exact<T> {
    /// The exact sum with another result or an integer.
    ///
    /// # Errors
    ///
    /// Those of [`Fraction::checked_add`].
    pub fn checked_add(&self, other: impl Into<Fraction>) -> Result<Fraction, Error> {
        Fraction::from(*self).checked_add(other)
    }

    /// The exact difference. On a small CPU, [`Calibration`](crate::Calibration) takes a tare for less.
    ///
    /// ```
    /// use winsor_core::mean;
    /// let (gross, tare) = (mean(&[10_u8, 10, 11])?, mean(&[12_u8, 13])?);
    /// assert_eq!(gross.checked_sub(tare)?.to_ratio()?, (-13, 6));
    /// assert_eq!(gross.checked_sub(tare)?.scale_signed(-6, 1)?.checked_add(7)?.round(), Ok(20_u8));
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Fraction::checked_add`].
    pub fn checked_sub(&self, other: impl Into<Fraction>) -> Result<Fraction, Error> {
        Fraction::from(*self).checked_sub(other)
    }
}
