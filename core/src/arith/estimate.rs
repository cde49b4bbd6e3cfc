//! Filters: results that the FPU finds within a known error, which mostly decides their rounding.
//!
//! A filter answers `None` on a close call, and its caller then takes the exact way. So it changes
//! only the speed. In the bounds, u is 2⁻⁵³, the relative error of one operation on `f64`.

use super::binary::Binary;
use crate::base::{Key, Kind, Ordered, cpu};

/// Whether filters apply to samples of this type, on this CPU and thread.
#[inline(always)]
pub fn filters<T: Ordered>() -> bool {
    T::KIND == Kind::Float && cpu::can_filter()
}

/// The value of a float sample.
#[inline(always)]
pub fn widened<T: Ordered>(sample: T) -> f64 {
    match T::Key::BITS {
        32 => f32::from_bits(sample.bits().limb(0)).into(),
        _ => f64::from_bits(sample.bits().word()),
    }
}

/// The float sample nearest to `value`.
#[inline(always)]
pub fn narrowed<T: Ordered>(value: f64) -> T {
    let bits = match T::Key::BITS {
        32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    };
    T::with_bits(Key::from_limbs(&[bits as u32, (bits >> 32) as u32]))
}

/// For an `exponent` in the normal range.
#[inline(always)]
pub const fn two_to(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// The square root of a positive normal float, to within 2u. That of any other is tiny, huge or NaN.
#[inline(always)]
pub fn root(square: f64) -> f64 {
    #[cfg(feature = "std")]
    return square.sqrt();
    // `core` has no root. Halving the exponent is right to 7%, and each of Newton's steps doubles the digits.
    #[cfg(not(feature = "std"))]
    {
        let guess = f64::from_bits((square.to_bits() >> 1) + (1.0_f64.to_bits() >> 1));
        (0..5).fold(guess, |root, _| (root + square / root) / 2.0)
    }
}

/// A value that is zero or positive, as the sum of two floats.
///
/// Each operation adds at most 2u·`high` to `low`, so through sixteen of them it stays under 2⁻⁴⁷ of
/// `high`. Each then errs by under 2⁻⁹⁶ of its result, which [`nearest`](Self::nearest) allows for.
#[derive(Clone, Copy)]
pub struct Estimate {
    high: f64,
    low: f64,
    /// Bounds the relative error that it started with. It is far below one.
    error: f64,
}

impl Estimate {
    pub const ZERO: Self = Self {
        high: 0.0,
        low: 0.0,
        error: 0.0,
    };

    /// A first value lies within 2 to the ± this power. That leaves room for the operations, none of
    /// which then overflows or underflows.
    pub const MOST_EXPONENT: i32 = 600;

    /// (`whole` + `rest`) · `unit`, where the sum is within `error` of the truth and the `unit` is a
    /// power of two. It is `None` if that says too little, or lies out of range.
    #[inline(always)]
    pub fn new(whole: u128, rest: f64, error: f64, unit: f64) -> Option<Self> {
        if whole >> 106 != 0 {
            return None;
        }
        let [upper, lower] = [whole >> 53, whole % (1 << 53)].map(|half| half as i64 as f64);
        let (sum, lost) = two_sum(upper * two_to(53), lower);
        let own = Self::of_sum(sum * unit, (lost + rest) * unit)?;
        // Adding `lost` to `rest` was the one step that rounds.
        let error = (error + (lost + rest).abs() * two_to(-53)) * unit / own.high;
        (error < two_to(-50)).then_some(Self { error, ..own })
    }

    /// The exact sum of two floats, unless it lies out of range.
    #[inline(always)]
    pub fn of_sum(left: f64, right: f64) -> Option<Self> {
        let (high, low) = two_sum(left, right);
        let range = two_to(-Self::MOST_EXPONENT)..two_to(Self::MOST_EXPONENT);
        let error = 0.0;
        range.contains(&high).then_some(Self { high, low, error })
    }

    /// The product with a whole number, if that is a float.
    #[inline(always)]
    pub fn times(self, factor: u64) -> Option<Self> {
        let factor = whole_float(factor)?;
        let (high, lost) = two_product(self.high, factor);
        let low = lost + self.low * factor;
        Some(Self { high, low, ..self })
    }

    /// The quotient by a whole number, if that is a float.
    #[inline(always)]
    pub fn over(self, divisor: u64) -> Option<Self> {
        let divisor = whole_float(divisor)?;
        let high = self.high / divisor;
        let low = self.less_product(high, divisor) / divisor;
        Some(Self { high, low, ..self })
    }

    /// The square root, by one step of Newton's from that of `high`.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        if self.high == 0.0 {
            return self;
        }
        let high = root(self.high);
        let low = self.less_product(high, high) / (2.0 * high);
        Self { high, low, ..self }
    }

    /// The float nearest to the true value, if all within the error of this one round alike.
    #[inline(always)]
    pub fn nearest<F: Binary>(self) -> Option<F> {
        // The ends are rounded to `f64` on their way to a narrower float, so they start further out.
        let slack = two_to(if F::PRECISION < 53 { -51 } else { -90 });
        // The factor makes up for the roundings of the bound itself.
        let margin = self.high * (self.error * 1.001 + slack);
        let [lower, upper] = [-margin, margin].map(|side| F::narrow(self.high + (self.low + side)));
        (lower.disassemble() == upper.disassemble()).then_some(lower)
    }

    /// What is left after taking away a product that nearly equals `high`.
    #[inline(always)]
    fn less_product(self, left: f64, right: f64) -> f64 {
        let (product, lost) = two_product(left, right);
        (self.high - product - lost) + self.low
    }
}

/// None for zero, and for what a float may not hold.
#[inline(always)]
fn whole_float(whole: u64) -> Option<f64> {
    (1..=1 << 53).contains(&whole).then_some(whole as f64)
}

/// Knuth's: the rounded sum, and exactly what it lacks.
#[inline(always)]
fn two_sum(left: f64, right: f64) -> (f64, f64) {
    let sum = left + right;
    let of_right = sum - left;
    (sum, (left - (sum - of_right)) + (right - of_right))
}

/// Dekker's: the rounded product, and exactly what it lacks. It needs no fused multiply-add.
#[inline(always)]
fn two_product(left: f64, right: f64) -> (f64, f64) {
    let halves = |factor: f64| {
        let spread = factor * (two_to(27) + 1.0);
        let upper = spread - (spread - factor);
        (upper, factor - upper)
    };
    let ((a, b), (c, d), product) = (halves(left), halves(right), left * right);
    (product, (a * c - product + a * d + b * c) + b * d)
}
