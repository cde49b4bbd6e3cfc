//! A result in other units, rounded once and in little room.

use crate::arith::{Int, Limbs, limbs};
use crate::base::Leftover;
use crate::{Error, Exact, Integer, Rounding};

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
    tare: Short<T>,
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
            tare: Short {
                truncated: T::NIL,
                negative: false,
                remainder: 0,
                denominator: 1,
            },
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
        Self {
            tare: tare.into().short(),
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
    /// A zero denominator is [`Error::InvalidRatio`], and a result beyond `i32` is [`Error::Overflow`].
    /// So is a value or a tare that is held over a denominator of more than 32 bits. A median never is, nor
    /// a mean of fewer than 2³² samples that is cut by counts or shares. A quantile, a weighted mean
    /// or a mean that is clamped to percentiles or fences may be.
    #[inline(always)]
    pub fn apply(&self, value: impl Into<Exact<T>>) -> Result<i32, Error> {
        self.apply_to_short(&value.into().short())
    }

    fn apply_to_short(&self, value: &Short<T>) -> Result<i32, Error> {
        let tare = &self.tare;
        if self.denominator == 0 {
            return Err(Error::InvalidRatio);
        }
        if value.denominator == 0 || tare.denominator == 0 {
            return Err(Error::Overflow);
        }
        // The difference, over both denominators.
        let mut total = Int(value.numerator());
        multiply(total.0.as_mut(), tare.denominator);
        if tare.remainder != 0 || tare.truncated.key() != T::NIL.key() {
            limbs::add_product(
                total.0.as_mut(),
                limbs::significant(tare.numerator().as_ref()),
                value.denominator,
                value.negative == tare.negative,
            );
        }
        let negative =
            total.take_sign() ^ value.negative ^ ((self.numerator ^ self.denominator) < 0);

        // Dividing by each factor in turn needs no long divisor. All that rounding must know of the
        // remainders is whether there was one, once the quotient counts halves.
        let mut halves = total.0;
        multiply(halves.as_mut(), self.numerator.unsigned_abs());
        limbs::double_and_add(halves.as_mut(), 0);
        let mut is_inexact = false;
        for divisor in [
            self.denominator.unsigned_abs(),
            value.denominator,
            tare.denominator,
        ] {
            is_inexact |= divisor != 1 && limbs::divide_short(halves.as_mut(), divisor) != 0;
        }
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

/// An [`Exact`] in a few words. One whose denominator needs more has zero for it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Short<T> {
    pub truncated: T,
    pub negative: bool,
    pub remainder: u32,
    pub denominator: u32,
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

/// Spares a small CPU the products that change nothing. `value` has room for the result.
fn multiply(value: &mut [u32], factor: u32) {
    if factor != 1 {
        let len = limbs::significant(value).len();
        limbs::multiply(limbs::lowest_mut(value, len + 1), factor);
    }
}
