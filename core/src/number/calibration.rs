//! A result in other units, rounded once and in little room.

use core::marker::PhantomData;

use super::exact::{Denominator, Numerator, Short};
use crate::arith::{Int, Limbs, limbs};
use crate::base::{Key, Leftover};
use crate::{Error, Exact, Integer, Rounding};

/// Holds any numerator times any denominator, and 34 bits more for a sign, the ratio and halves.
type LongWork = [u32; 18];

/// `(value − tare) × ratio + offset`, worked out exactly and rounded once to an `i32`.
///
/// It gives what [`checked_sub`](Exact::checked_sub), [`scale_signed`](Exact::scale_signed),
/// `checked_add` and `round` would, for a fraction of their flash, stack and time.
///
/// ```
/// use winsor_core::{Calibration, Cut, trimmed_mean};
/// let empty = trimmed_mean(&mut [8_003_i32, 8_001, 0, 8_001, 9_999], Cut::count(1))?;
/// // The count falls by 2,147 for every 500 mg on the pan.
/// let milligrams = Calibration::ratio(500, -2_147).with_tare(empty);
///
/// let loaded = trimmed_mean(&mut [-13_470_i32, -13_468, 77, -13_467, -20_000], Cut::count(1))?;
/// assert_eq!(milligrams.apply(loaded)?, 5_000);
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Calibration<T> {
    tare: Option<Tare<T>>,
    numerator: i32,
    denominator: i32,
    offset: i32,
    rounding: Rounding,
}

impl<T: Integer> Calibration<T> {
    /// Multiplies by `numerator` / `denominator`, each of either sign, with no tare and no offset.
    #[inline(always)]
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Self {
            tare: None,
            numerator,
            denominator,
            offset: 0,
            rounding: Rounding::HalfAwayFromZero,
        }
    }

    /// Takes `tare` from each value first, in place of any earlier tare. It is an earlier result, with
    /// all its bits, or a sample.
    #[inline(always)]
    #[must_use]
    pub fn with_tare(self, tare: impl Into<Exact<T>>) -> Self {
        let tare = tare.into();
        Self {
            tare: Some(Tare::new(tare.negative, tare.numerator(), tare.denominator)),
            ..self
        }
    }

    /// Takes the tare `numerator` / `denominator` from each value first, in place of any earlier tare.
    ///
    /// This restores a tare that was saved as [`Exact::to_ratio`] gives it, and it works in a
    /// constant. [`apply`](Self::apply) refuses a denominator that is not positive, as that of erased
    /// flash is not.
    ///
    /// ```
    /// use winsor_core::{Calibration, mean};
    /// assert_eq!(mean(&[8_001_i32, 8_001, 8_003])?.to_ratio()?, (24_005, 3));
    /// const GRAMS: Calibration<i32> = Calibration::ratio(3, 1).with_tare_ratio(24_005, 3);
    /// assert_eq!(GRAMS.apply(8_002)?, 1);
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub const fn with_tare_ratio(self, numerator: i128, denominator: i128) -> Self {
        // A tare counts the type's smallest units, which for fixed-point are less than one.
        let (magnitude, shift) = (numerator.unsigned_abs(), T::UNIT_EXPONENT.unsigned_abs());
        let [n0, n1, n2, n3] = limbs::from_u128(magnitude << shift);
        let [n4, n5, n6, n7] = limbs::from_u128(magnitude >> 1 >> (127 - shift));
        let [d0, d1, d2, d3] = limbs::from_u128(if denominator < 0 {
            0
        } else {
            denominator as u128
        });
        let units = [n0, n1, n2, n3, n4, n5, n6, n7, 0, 0];
        Self {
            tare: Some(Tare::new(numerator < 0, units, [d0, d1, d2, d3, 0, 0])),
            ..self
        }
    }

    /// Adds `offset` last, in the units of the result.
    #[inline(always)]
    #[must_use]
    pub const fn with_offset(self, offset: i32) -> Self {
        Self { offset, ..self }
    }

    /// Rounds this way instead of halves away from zero.
    #[inline(always)]
    #[must_use]
    pub const fn with_rounding(self, rounding: Rounding) -> Self {
        Self { rounding, ..self }
    }

    /// The calibrated `value`, which is a result or a sample.
    ///
    /// It is quickest where the value and the tare each have a denominator of up to 32 bits, as a median
    /// has, and a mean of fewer than 2³² samples that is cut by counts or shares.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidRatio`] for a zero denominator, and [`Error::Overflow`] for a result beyond `i32`.
    #[inline(always)]
    pub fn apply(&self, value: impl Into<Exact<T>>) -> Result<i32, Error> {
        // Choosing here lets a caller whose denominators are known to be short link no long division.
        let value = value.into();
        match (value.short(), &self.tare) {
            (Some(short), None | Some(Tare { is_short: true, .. })) => self.apply_to_short(&short),
            _ => self.apply_to_long(&value),
        }
    }

    fn apply_to_short(&self, value: &Short<T>) -> Result<i32, Error> {
        let of_tare = self.tare.as_ref().map_or(1, |tare| tare.denominator[0]);
        let denominators = [[value.denominator], [of_tare]];
        self.apply_to_parts(value.negative, Int(value.numerator()), &denominators)
    }

    #[cold]
    #[inline(never)]
    fn apply_to_long(&self, value: &Exact<T>) -> Result<i32, Error> {
        let of_tare = match &self.tare {
            None => Denominator::holding(&[1]),
            Some(tare) if limbs::is_zero(&tare.denominator) => return Err(Error::InvalidRatio),
            Some(tare) => tare.denominator,
        };
        let numerator = Int(LongWork::holding(&value.numerator()));
        self.apply_to_parts(value.negative, numerator, &[value.denominator, of_tare])
    }

    /// For the sign and the numerator of a value, and the denominators of the value and the tare.
    #[inline(always)]
    fn apply_to_parts<Work: Limbs, const LIMBS: usize>(
        &self,
        negative: bool,
        mut total: Int<Work>,
        [of_value, of_tare]: &[[u32; LIMBS]; 2],
    ) -> Result<i32, Error> {
        if self.denominator == 0 {
            return Err(Error::InvalidRatio);
        }
        // The difference, over both denominators.
        if let Some(tare) = &self.tare {
            multiply(&mut total, of_tare);
            let term = limbs::lowest(&tare.numerator, tare.numerator_len.into());
            let (sum, subtract) = (total.0.as_mut(), negative == tare.negative);
            match of_value[..] {
                [factor] => limbs::add_product(sum, term, factor, subtract),
                _ => limbs::add_long_product(sum, term, of_value, subtract),
            }
        }
        let negative = total.take_sign() ^ negative ^ ((self.numerator ^ self.denominator) < 0);

        // Dividing by each factor in turn keeps the divisors short. All that rounding must know of the
        // remainders is whether there was one, once the quotient counts halves.
        multiply(&mut total, &[self.numerator.unsigned_abs()]);
        let mut halves = total.0;
        limbs::double_and_add(halves.as_mut(), 0);
        let mut is_inexact = divide(halves.as_mut(), &[self.denominator.unsigned_abs()]);
        is_inexact |= divide(halves.as_mut(), of_value);
        is_inexact |= divide(halves.as_mut(), of_tare);
        if T::UNIT_EXPONENT != 0 {
            let units = halves;
            is_inexact |= limbs::copy_shifted(halves.as_mut(), units.as_ref(), T::UNIT_EXPONENT);
        }

        let &[low, high @ 0..4, ref beyond @ ..] = halves.as_ref() else {
            return Err(Error::Overflow);
        };
        if !limbs::is_zero(beyond) {
            return Err(Error::Overflow);
        }
        let quarters = (i64::from(high) << 32 | i64::from(low)) << 1 | i64::from(is_inexact);
        self.rounded(4 * i64::from(self.offset) + if negative { -quarters } else { quarters })
    }

    /// An odd number of `quarters` stands for any value strictly between its neighbours.
    #[inline(always)]
    fn rounded(&self, quarters: i64) -> Result<i32, Error> {
        let leftover = Leftover::of(quarters.unsigned_abs() as u32 % 4, 4);
        let (truncated, negative) = (quarters / 4, quarters < 0);
        let away = (self.rounding).steps_away(negative, truncated % 2 != 0, leftover);
        let step = i64::from(away);
        i32::try_from(truncated + if negative { -step } else { step }).map_err(|_| Error::Overflow)
    }
}

/// ±`numerator` / `denominator` of the smallest unit of `T`.
#[derive(Clone, Copy, Debug)]
struct Tare<T> {
    numerator: Numerator,
    denominator: Denominator,
    negative: bool,
    /// How many limbs of the numerator are in use.
    numerator_len: u8,
    /// Whether its parts are no longer than those of a [`Short`].
    is_short: bool,
    sample: PhantomData<T>,
}

impl<T: Integer> Tare<T> {
    #[inline(always)]
    const fn new(negative: bool, numerator: Numerator, denominator: Denominator) -> Self {
        let bits = limbs::bit_len(&numerator) as u32;
        Self {
            numerator,
            denominator,
            negative,
            numerator_len: bits.div_ceil(32) as u8,
            is_short: matches!(denominator, [1..=u32::MAX, 0, 0, 0, 0, 0])
                && bits <= T::Key::BITS + 32,
            sample: PhantomData,
        }
    }
}

impl<T: Integer> Short<T> {
    /// The magnitude in the sample type's smallest unit, times the denominator.
    fn numerator(&self) -> T::Linear {
        let mut numerator = T::Linear::holding(&[self.remainder]);
        let whole = self.truncated.term().digits;
        limbs::add_product(numerator.as_mut(), whole.as_ref(), self.denominator, false);
        numerator
    }
}

/// `value` has room for the product.
#[inline(always)]
fn multiply<Work: Limbs>(value: &mut Int<Work>, factor: &[u32]) {
    match *factor {
        [short] => multiply_by_limb(value.0.as_mut(), short),
        _ => *value = value.times_long(factor),
    }
}

/// Spares a small CPU the products that change nothing.
fn multiply_by_limb(value: &mut [u32], factor: u32) {
    if factor != 1 {
        let len = limbs::significant(value).len();
        limbs::multiply(limbs::lowest_mut(value, len + 1), factor);
    }
}

/// Divides `value` in place, and says whether there was a remainder.
#[inline(always)]
fn divide(value: &mut [u32], divisor: &[u32]) -> bool {
    if let [short] = *divisor {
        return short != 1 && limbs::divide_short(value, short) != 0;
    }
    let mut remainder = Denominator::ZERO;
    limbs::divide(value, divisor, &mut remainder);
    !limbs::is_zero(&remainder)
}
