//! An exact statistic of any size.

use core::cmp::Ordering;

use super::Outcome;
use crate::arith::binary::{Binary, Quotient};
use crate::arith::estimate::Estimate;
use crate::arith::{Int, Limbs, limbs};
use crate::base::{Key, Kind, cpu};
use crate::{Error, Integer, Rounding};

/// The widest statistic, a winsorized variance of a tally of `i128`, needs 520 bits, and 7 more to print.
pub(super) type Part = [u32; 17];
/// The most that a part of a product may have. No denominator has more.
const PART_BITS: i32 = 480;
/// A part, and the room that rounding to a float or to a fixed-point type needs.
type RoundingWork = [u32; 19];
type Product = [u32; 34];
/// Beyond this power of ten, any non-zero fraction overflows or underflows anyway, as does its root.
pub(super) const DECISIVE_POWER: u32 = 800;
/// A part, that power and the room that a root needs.
type Scaled = [u32; 102];

/// The exact sum, spread or scaled mean of integer samples.
///
/// Unlike [`Exact`](crate::Exact) it may not fit the sample type, so rounding it names a type and
/// is checked. It compares with an integer or a float on its right.
///
/// ```
/// use winsor_core::{Error, Method, iqr};
/// let spread = iqr(&mut [i8::MIN, i8::MIN, i8::MAX, i8::MAX], Method::Linear)?;
/// assert_eq!(spread, 255);
/// assert_eq!(spread.round::<u8>(), Ok(255));
/// assert_eq!(spread.round::<i8>(), Err(Error::Overflow));
/// assert_eq!(spread.scale(1, 2)?.to_string(), "127.5");
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Fraction {
    /// Never set for zero.
    pub(super) negative: bool,
    pub(super) numerator: Part,
    pub(super) denominator: Part,
}

impl Fraction {
    /// ±`numerator` / `denominator` · 2^`exponent`, for an exponent of zero or less.
    pub(super) fn new(
        negative: bool,
        numerator: &[u32],
        denominator: &[u32],
        exponent: i32,
    ) -> Self {
        let mut fraction = Self {
            negative: negative && !limbs::is_zero(numerator),
            numerator: Part::holding(numerator),
            denominator: Part::ZERO,
        };
        let used = (limbs::bit_len(denominator) - exponent) as usize / 32 + 1;
        limbs::copy_shifted(
            limbs::lowest_mut(&mut fraction.denominator, used),
            denominator,
            -exponent,
        );
        fraction
    }

    /// The nearest `T`, halves away from zero.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if that is beyond `T`.
    pub fn round<T: Integer>(&self) -> Result<T, Error> {
        self.round_with(Rounding::HalfAwayFromZero)
    }

    /// The `T` that `rounding` chooses.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if that is beyond `T`.
    pub fn round_with<T: Integer>(&self, rounding: Rounding) -> Result<T, Error> {
        let units = self.rounded_magnitude(T::UNIT_EXPONENT, rounding);
        let (zero, magnitude) = (T::NIL.key(), T::Key::from_limbs(&units));
        let (key, largest) = match (self.negative, T::KIND) {
            (false, _) => (zero.plus(magnitude), T::Key::MAX.minus(zero)),
            (true, Kind::Unsigned) => (zero, Key::ZERO),
            (true, _) => (zero.minus(magnitude), zero),
        };
        let value = T::from_key(key);
        let fits = limbs::bit_len(&units) <= T::Key::BITS as i32 && magnitude <= largest;
        if fits && value.infinity().is_none() {
            Ok(value)
        } else {
            Err(Error::Overflow)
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

    /// The exact product with `numerator` / `denominator`.
    ///
    /// It is not reduced.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidRatio`] for a zero denominator, and [`Error::Overflow`] if the numerator or
    /// the denominator grows past 480 bits.
    pub fn scale(&self, numerator: u32, denominator: u32) -> Result<Self, Error> {
        if denominator == 0 {
            return Err(Error::InvalidRatio);
        }
        let mut scaled = *self;
        let carry = limbs::multiply(&mut scaled.numerator, numerator);
        limbs::multiply(&mut scaled.denominator, denominator);
        if carry != 0 {
            return Err(Error::Overflow);
        }
        Self::checked(self.negative, &scaled.numerator, &scaled.denominator)
    }

    /// The exact product with `numerator` / `denominator`, each of either sign.
    ///
    /// # Errors
    ///
    /// Those of [`scale`](Self::scale).
    pub fn scale_signed(&self, numerator: i32, denominator: i32) -> Result<Self, Error> {
        let mut scaled = self.scale(numerator.unsigned_abs(), denominator.unsigned_abs())?;
        scaled.negative ^= (numerator ^ denominator) < 0 && !limbs::is_zero(&scaled.numerator);
        Ok(scaled)
    }

    /// The exact product. It is not reduced.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if the numerator or the denominator grows past 480 bits.
    pub fn checked_mul(&self, other: Self) -> Result<Self, Error> {
        let numerator = product(&self.numerator, &other.numerator);
        let denominator = product(&self.denominator, &other.denominator);
        Self::checked(self.negative != other.negative, &numerator, &denominator)
    }

    /// The exact quotient. It is not reduced.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidRatio`] if `other` is zero, and those of [`checked_mul`](Self::checked_mul).
    pub fn checked_div(&self, mut other: Self) -> Result<Self, Error> {
        if limbs::is_zero(&other.numerator) {
            return Err(Error::InvalidRatio);
        }
        core::mem::swap(&mut other.numerator, &mut other.denominator);
        self.checked_mul(other)
    }

    /// The `f64` nearest to √self · 10^`power`.
    ///
    /// This turns the variance of scaled decimals into their standard deviation with one rounding.
    ///
    /// ```
    /// let tenths = [10_000_001_i32, 10_000_002, 10_000_003];
    /// assert_eq!(winsor_core::variance(&tenths)?.sqrt_times_ten_to(-1)?, 0.1);
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::Undefined`] for a negative value.
    pub fn sqrt_times_ten_to(&self, power: i32) -> Result<f64, Error> {
        if self.negative {
            return Err(Error::Undefined);
        }
        if cpu::can_filter()
            && let Some(root) = self.estimated_root(power).and_then(Estimate::nearest)
        {
            return Ok(root);
        }
        Ok(self.with_power_of_ten(power.saturating_mul(2), |square| square.sqrt::<_, Scaled>()))
    }

    /// The `f64` nearest to self · 10^`power`.
    pub fn to_f64_times_ten_to(&self, power: i32) -> f64 {
        self.with_power_of_ten(power, |value| value.round::<_, Scaled>(self.negative))
    }

    /// The order of self · 10^`power` and `other`.
    #[inline]
    pub fn compare_times_ten_to(&self, power: i32, other: &Self) -> Ordering {
        other.negative.cmp(&self.negative).then_with(|| {
            let mut sides = [
                product(&self.numerator, &other.denominator),
                product(&other.numerator, &self.denominator),
            ];
            let (grown, if_beyond) = match &mut sides {
                [left, _] if power > 0 => (left, Ordering::Greater),
                [_, right] => (right, Ordering::Less),
            };
            let by_magnitude = if (0..power.unsigned_abs()).any(|_| limbs::multiply(grown, 10) != 0)
            {
                if_beyond
            } else {
                limbs::compare(&sides[0], &sides[1])
            };
            if self.negative {
                by_magnitude.reverse()
            } else {
                by_magnitude
            }
        })
    }

    /// √self · 10^`power`, if the parts are short.
    fn estimated_root(&self, power: i32) -> Option<Estimate> {
        let [a, b, c, d, ref beyond @ ..] = self.numerator;
        let numerator = match limbs::is_zero(beyond).then(|| limbs::to_u128(&[a, b, c, d]))? {
            0 => Estimate::ZERO,
            whole => Estimate::new(whole, 0.0, 0.0, 1.0)?,
        };
        let root = (numerator.over(limbs::short(&self.denominator)?)?).sqrt();
        let factor = 10_u64.checked_pow(power.unsigned_abs())?;
        if power < 0 {
            root.over(factor)
        } else {
            root.times(factor)
        }
    }

    /// Gives `round` the magnitude times 10^`power`.
    fn with_power_of_ten(&self, power: i32, round: impl FnOnce(Quotient<'_>) -> f64) -> f64 {
        let mut numerator = Scaled::holding(&self.numerator);
        let mut denominator = Scaled::holding(&self.denominator);
        let grown = if power < 0 {
            &mut denominator
        } else {
            &mut numerator
        };
        limbs::multiply_by_ten_to(grown, power.unsigned_abs().min(DECISIVE_POWER));
        round(Quotient {
            numerator: &numerator,
            denominator: &denominator,
            exponent: 0,
        })
    }

    pub(super) fn checked(
        negative: bool,
        numerator: &[u32],
        denominator: &[u32],
    ) -> Result<Self, Error> {
        if limbs::bit_len(numerator).max(limbs::bit_len(denominator)) > PART_BITS {
            return Err(Error::Overflow);
        }
        Ok(Self::new(negative, numerator, denominator, 0))
    }

    /// The magnitude in whole units of 2^`unit_exponent`.
    fn rounded_magnitude(&self, unit_exponent: i32, rounding: Rounding) -> RoundingWork {
        let (mut units, mut remainder) = (RoundingWork::ZERO, Part::ZERO);
        limbs::copy_shifted(&mut units, &self.numerator, -unit_exponent);
        limbs::divide(&mut units, &self.denominator, &mut remainder);
        let leftover = limbs::leftover(&mut remainder, &self.denominator);
        let away = rounding.steps_away(self.negative, units[0] % 2 == 1, leftover);
        limbs::add_product(&mut units, &[1], away.into(), false);
        units
    }

    fn to_float<F: Binary>(self) -> F {
        Quotient {
            numerator: &self.numerator,
            denominator: &self.denominator,
            exponent: 0,
        }
        .round::<F, RoundingWork>(self.negative)
    }
}

pub(super) fn product(left: &Part, right: &Part) -> Product {
    let mut product = Product::ZERO;
    limbs::add_long_product(&mut product, left, right, false);
    product
}

impl Outcome for Fraction {
    #[inline]
    fn from_quotient<L: Limbs>(numerator: &mut Int<L>, denominator: &[u32], exponent: i32) -> Self {
        let negative = numerator.take_sign();
        // With the lengths known here, these copies are a few moves.
        if !cpu::is_small() && exponent == 0 {
            return Self {
                negative,
                numerator: Part::holding(numerator.0.as_ref()),
                denominator: Part::holding(denominator),
            };
        }
        Self::new(negative, numerator.0.as_ref(), denominator, exponent)
    }
}

impl Default for Fraction {
    fn default() -> Self {
        Self::new(false, &[], &[1], 0)
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        self.compare_times_ten_to(0, other)
    }
}
