//! An exact statistic that lies within the range of its sample type.

use core::cmp::Ordering;

use super::{Location, Outcome};
use crate::arith::binary::{Binary, Quotient};
use crate::arith::{Count, Int, Limbs, limbs};
use crate::base::{Key, Leftover};
use crate::kernel::sum;
use crate::{Decimal, Error, Fraction, Integer, Rounding};

/// The exact mean, median or quantile of integer samples. The caller decides how to round it.
///
/// It lies among the samples, so rounding it to their type cannot fail. It compares with a sample or
/// a float on its right.
///
/// ```
/// use winsor_core::{Rounding, mean};
/// let counts = mean(&[511_u16, 512, 514, 513])?;
/// assert!(counts > 512 && counts == 512.5);
/// assert_eq!(counts.round(), 513);
/// assert_eq!(counts.round_with(Rounding::HalfEven), 512);
/// assert_eq!(counts.to_f32(), 512.5);
/// assert_eq!(format!("{counts} {counts:.2}"), "512.5 512.50");
/// assert_eq!(counts.to_ratio()?, (1025, 2));
/// // Scaling comes before rounding, which keeps the extra bits that averaging earns.
/// assert_eq!(counts.scale(3_300_000, 4096)?.round::<u32>()?, 412_903); // microvolts
/// # Ok::<(), winsor_core::Error>(())
/// ```
///
/// On a microcontroller, [`Calibration`](crate::Calibration) scales for less flash, stack and time.
#[derive(Clone, Copy)]
pub struct Exact<T> {
    /// The value rounded towards zero.
    truncated: T,
    pub(super) negative: bool,
    /// Kept apart from the wide fields, so that rounding needs no long arithmetic.
    leftover: Leftover,
    /// The part of the magnitude that `truncated` lacks, over `denominator`.
    remainder: Denominator,
    pub(super) denominator: Denominator,
}

/// An [`Exact`] whose denominator has one limb.
pub(super) struct Short<T> {
    pub truncated: T,
    pub negative: bool,
    pub remainder: u32,
    pub denominator: u32,
}

/// Holds twice the largest denominator of a mean: a total weight of 127 bits, times the 64 bits of
/// two shares.
pub(crate) type Denominator = [u32; 6];
/// Holds that times a value.
pub(super) type Numerator = [u32; 10];
/// Holds it with the room that rounding needs.
type RoundingWork = [u32; 8];

impl<T: Integer> Exact<T> {
    /// The nearest value of the sample type, halves away from zero.
    #[inline(always)]
    pub fn round(&self) -> T {
        self.round_with(Rounding::HalfAwayFromZero)
    }

    /// The value of the sample type that `rounding` chooses.
    #[inline(always)]
    pub fn round_with(&self, rounding: Rounding) -> T {
        let key = self.truncated.key();
        let away = rounding.steps_away(self.negative, key.limb(0) % 2 == 1, self.leftover);
        match (away, self.negative) {
            (false, _) => self.truncated,
            (true, false) => T::from_key(key.plus(Key::ONE)),
            (true, true) => T::from_key(key.minus(Key::ONE)),
        }
    }

    /// The nearest `f32`, rounded once. It uses no float operation.
    pub fn to_f32(&self) -> f32 {
        self.to_float()
    }

    /// The nearest `f64`, rounded once. It uses no float operation.
    pub fn to_f64(&self) -> f64 {
        self.to_float()
    }

    /// The numerator and the positive denominator in lowest terms.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if either is beyond `i128`.
    pub fn to_ratio(&self) -> Result<(i128, i128), Error> {
        Fraction::from(*self).to_ratio()
    }

    /// The value as the C library hands it out: its floor, and the numerator and the denominator of
    /// the rest. `None` if the denominator has more than 64 bits.
    #[doc(hidden)]
    #[inline(always)]
    pub fn to_mixed(&self) -> Option<(T, u64, u64)> {
        let [_, _, 0, 0, 0, 0] = self.denominator else {
            return None;
        };
        let [rest, denominator] = [&self.remainder, &self.denominator].map(|n| u64::from_limbs(n));
        Some(if self.negative && rest != 0 {
            let floor = T::from_key(self.truncated.key().minus(Key::ONE));
            (floor, denominator - rest, denominator)
        } else {
            (self.truncated, rest, denominator)
        })
    }

    /// The inverse of [`to_mixed`](Self::to_mixed). `None` unless the fraction is below one and the
    /// value within the range of `T`.
    #[doc(hidden)]
    pub fn from_mixed(floor: T, numerator: u64, denominator: u64) -> Option<Self> {
        let floor = floor.key();
        if numerator >= denominator || (floor == T::finite_ends()[1].key() && numerator != 0) {
            return None;
        }
        let negative = floor < T::NIL.key();
        let (truncated, rest) = match negative && numerator != 0 {
            true => (floor.plus(Key::ONE), denominator - numerator),
            false => (floor, numerator),
        };
        Some(Self {
            truncated: T::from_key(truncated),
            negative,
            leftover: Leftover::of(rest, denominator),
            remainder: Denominator::holding(&limbs::from_u64(rest)),
            denominator: Denominator::holding(&limbs::from_u64(denominator)),
        })
    }

    /// The exact product with `numerator` / `denominator`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidRatio`] for a zero denominator.
    pub fn scale(&self, numerator: u32, denominator: u32) -> Result<Fraction, Error> {
        Fraction::from(*self).scale(numerator, denominator)
    }

    /// The exact product with `numerator` / `denominator`, each of either sign.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidRatio`] for a zero denominator.
    pub fn scale_signed(&self, numerator: i32, denominator: i32) -> Result<Fraction, Error> {
        Fraction::from(*self).scale_signed(numerator, denominator)
    }

    /// The value ready for printing, with a choice of digits and rounding.
    pub fn decimal(&self) -> Decimal {
        Fraction::from(*self).decimal()
    }

    pub(super) fn cmp_sample(&self, sample: T) -> Ordering {
        let beyond_truncated = match (self.leftover, self.negative) {
            (Leftover::Nothing, _) => Ordering::Equal,
            (_, true) => Ordering::Less,
            (_, false) => Ordering::Greater,
        };
        (self.truncated.key().cmp(&sample.key())).then(beyond_truncated)
    }

    fn to_float<F: Binary>(self) -> F {
        Quotient {
            numerator: &self.numerator(),
            denominator: &self.denominator,
            exponent: T::UNIT_EXPONENT,
        }
        .round::<F, RoundingWork>(self.negative)
    }

    /// The magnitude in the sample type's smallest unit, times the denominator.
    pub(super) fn numerator(&self) -> Numerator {
        let mut numerator = Numerator::holding(&self.remainder);
        let whole = self.truncated.term().digits;
        limbs::add_long_product(&mut numerator, &self.denominator, whole.as_ref(), false);
        numerator
    }

    /// The sign, the [`numerator`](Self::numerator) and the denominator, if they fit machine words.
    #[inline(always)]
    pub(super) fn in_words(&self) -> Option<(bool, u64, u32)> {
        let [denominator, 0, 0, 0, 0, 0] = self.denominator else {
            return None;
        };
        let whole = u128::from_limbs(self.truncated.term().digits.as_ref());
        let numerator = u64::try_from(whole).ok()?.checked_mul(denominator.into())?;
        let numerator = numerator.checked_add(self.remainder[0].into())?;
        Some((self.negative, numerator, denominator))
    }

    /// The same value, if its denominator has one limb.
    #[inline(always)]
    pub(super) fn short(&self) -> Option<Short<T>> {
        let [denominator, 0, 0, 0, 0, 0] = self.denominator else {
            return None;
        };
        Some(Short {
            truncated: self.truncated,
            negative: self.negative,
            remainder: self.remainder[0],
            denominator,
        })
    }

    #[inline(always)]
    fn new(negative: bool, truncated: T::Key, remainder: u32, denominator: u32) -> Self {
        Self {
            truncated: T::from_key(truncated),
            negative,
            leftover: Leftover::of(remainder, denominator),
            remainder: [remainder, 0, 0, 0, 0, 0],
            denominator: [denominator, 0, 0, 0, 0, 0],
        }
    }

    /// The key of the value with this sign and magnitude.
    #[inline(always)]
    fn key_of(negative: bool, whole: &[u32]) -> T::Key {
        let (zero, whole) = (T::NIL.key(), Key::from_limbs(whole));
        if negative {
            zero.minus(whole)
        } else {
            zero.plus(whole)
        }
    }

    /// The value of the key `floor`, plus `remainder` / `denominator`.
    #[inline(always)]
    fn from_floor(floor: T::Key, remainder: u32, denominator: u32) -> Self {
        let negative = floor < T::NIL.key();
        if negative && remainder != 0 {
            Self::new(
                true,
                floor.plus(Key::ONE),
                denominator - remainder,
                denominator,
            )
        } else {
            Self::new(negative, floor, remainder, denominator)
        }
    }
}

impl<T: Integer> Outcome for Exact<T> {
    fn from_quotient<L: Limbs>(numerator: &mut Int<L>, denominator: &[u32], _unit: i32) -> Self {
        let negative = numerator.take_sign();
        let mut remainder = Denominator::ZERO;
        limbs::divide(numerator.0.as_mut(), denominator, &mut remainder);
        Self {
            truncated: T::from_key(Self::key_of(negative, numerator.0.as_ref())),
            negative,
            remainder,
            leftover: limbs::leftover(&mut remainder, denominator),
            denominator: Denominator::holding(denominator),
        }
    }

    fn from_any_quotient<L: Limbs>(
        numerator: &mut Int<L>,
        denominator: &[u32],
        unit: i32,
    ) -> Result<Self, Error> {
        // This leaves the whole part of the magnitude in `numerator`.
        let exact = Self::from_quotient(numerator, denominator, unit);
        let [lowest, highest] = T::finite_ends();
        let end = if exact.negative { lowest } else { highest };
        match limbs::compare(numerator.0.as_ref(), end.term().digits.as_ref()) {
            Ordering::Less => Ok(exact),
            Ordering::Equal if limbs::is_zero(&exact.remainder) => Ok(exact),
            _ => Err(Error::Overflow),
        }
    }
}

impl<T: Integer> Location<T> for Exact<T> {
    #[inline(always)]
    fn from_sample(sample: T) -> Self {
        Self::from_floor(sample.key(), 0, 1)
    }

    #[inline(always)]
    fn from_midpoint(lower: T, upper: T) -> Self {
        // The bits that both have, and half of the others. That cannot wrap, in either order.
        let (shared, others) = (lower.key() & upper.key(), lower.key() ^ upper.key());
        Self::from_floor(shared.plus(others.shifted_down(1)), others.limb(0) % 2, 2)
    }

    #[inline(always)]
    fn from_mean<C: Count>(total: &mut Int<C::Linear<T>>, count: C) -> Self {
        let digits = count.digits();
        let &[count] = digits.as_ref() else {
            return Self::from_quotient(total, digits.as_ref(), T::UNIT_EXPONENT);
        };
        let negative = total.take_sign();
        let remainder = limbs::divide_short(total.0.as_mut(), count);
        Self::new(
            negative,
            Self::key_of(negative, total.0.as_ref()),
            remainder,
            count,
        )
    }

    #[inline(always)]
    fn from_narrow(run: &[T], low: T, (high, more): (T, u32), count: u32) -> Option<Self> {
        if T::Key::BITS > 32 {
            return None;
        }
        // Distances from `low` give a shorter quotient, which some CPUs find a bit at a time.
        let reach = high.key().minus(low.key()).limb(0);
        let total = sum::above(run, low) + u64::from(reach) * u64::from(more);
        let (whole, remainder) = limbs::divide_pair((total >> 32) as u32, total as u32, count);
        let floor = low.key().plus(Key::from_limbs(&[whole]));
        Some(Self::from_floor(floor, remainder, count))
    }

    #[inline(always)]
    fn to_sample(self) -> T {
        self.round()
    }
}

impl<T: Integer> Default for Exact<T> {
    fn default() -> Self {
        Self::from_sample(T::NIL)
    }
}

impl<T: Integer> From<Exact<T>> for Fraction {
    fn from(exact: Exact<T>) -> Self {
        Self::new(
            exact.negative,
            &exact.numerator(),
            &exact.denominator,
            T::UNIT_EXPONENT,
        )
    }
}

impl<T: Integer> Ord for Exact<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_whole_part = self.truncated.key().cmp(&other.truncated.key());
        by_whole_part.then_with(|| Fraction::from(*self).cmp(&Fraction::from(*other)))
    }
}
