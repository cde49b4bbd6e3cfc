//! Binary floats, and quotients and their square roots rounded once to one by integer operations alone.

use super::{Limbs, division, limbs};
use crate::Rounding;
use crate::base::{Leftover, cpu};

/// An IEEE 754 binary format.
pub(crate) trait Binary: Copy {
    /// Bits of the significand, the hidden one included.
    const PRECISION: i32;
    /// The smallest subnormal is two to this power.
    const SMALLEST_EXPONENT: i32;
    /// The bits of +∞.
    const INFINITY_BITS: u64;

    /// The value with this sign and these remaining bits.
    fn assemble(negative: bool, magnitude_bits: u64) -> Self;

    /// The parts that [`assemble`](Self::assemble) takes.
    fn disassemble(self) -> (bool, u64);

    /// The same value as an `f64`.
    fn widen(self) -> f64;

    /// The nearest to `value`, by the FPU.
    fn narrow(value: f64) -> Self;

    /// The mean of two floats by the FPU, where all three are normal: only the sum is then rounded,
    /// and nothing is flushed.
    fn normal_midpoint(self, other: Self) -> Option<Self>;
}

macro_rules! binary {
    ($float:ty, $bits:ty) => {
        impl Binary for $float {
            const PRECISION: i32 = <$float>::MANTISSA_DIGITS as i32;
            const SMALLEST_EXPONENT: i32 = <$float>::MIN_EXP - Self::PRECISION;
            const INFINITY_BITS: u64 = <$float>::INFINITY.to_bits() as u64;

            #[inline]
            fn assemble(negative: bool, magnitude_bits: u64) -> Self {
                let sign = <$bits>::from(negative) << (<$bits>::BITS - 1);
                Self::from_bits(sign | magnitude_bits as $bits)
            }

            #[inline(always)]
            fn disassemble(self) -> (bool, u64) {
                (self.is_sign_negative(), (self.to_bits() << 1 >> 1).into())
            }

            #[inline(always)]
            fn widen(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn narrow(value: f64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn normal_midpoint(self, other: Self) -> Option<Self> {
                let midpoint = (self + other) * 0.5;
                (self.is_normal() && other.is_normal() && midpoint.is_normal()).then_some(midpoint)
            }
        }
    };
}

binary!(f32, u32);
binary!(f64, u64);

/// The magnitude `numerator` / `denominator` · 2^`exponent`.
#[derive(Clone, Copy)]
pub struct Quotient<'a> {
    pub numerator: &'a [u32],
    pub denominator: &'a [u32],
    pub exponent: i32,
}

impl Quotient<'_> {
    /// The nearest float, ties to even. `Work` has room for the denominator and 56 bits more.
    pub fn round<F: Binary, Work: Limbs>(self, negative: bool) -> F {
        let Some(trimmed) = self.trimmed() else {
            return F::assemble(false, 0);
        };
        let shift = trimmed.shift_for(F::PRECISION + 2);
        let (bits, inexact) = trimmed.shifted::<Work>(shift);
        encode(negative, bits as u64, self.exponent - shift, inexact)
    }

    /// The float nearest to the square root, for an even exponent. `Work` has room for the
    /// denominator and 112 bits more.
    pub fn sqrt<F: Binary, Work: Limbs>(self) -> F {
        let Some(trimmed) = self.trimmed() else {
            return F::assemble(false, 0);
        };
        let shift = (trimmed.shift_for(2 * (F::PRECISION + 2)) + 1) & !1;
        let (bits, inexact) = trimmed.shifted::<Work>(shift);
        let (root, has_remainder) = integer_sqrt(bits);
        encode(
            false,
            root,
            (self.exponent - shift) / 2,
            inexact || has_remainder,
        )
    }

    /// Without leading zero limbs, unless the value is zero.
    fn trimmed(self) -> Option<Self> {
        let (numerator, denominator) = (
            limbs::significant(self.numerator),
            limbs::significant(self.denominator),
        );
        (!numerator.is_empty()).then_some(Self {
            numerator,
            denominator,
            ..self
        })
    }

    /// The shift that gives the whole part `bits` bits, or one more.
    fn shift_for(self, bits: i32) -> i32 {
        bits + limbs::bit_len(self.denominator) - limbs::bit_len(self.numerator)
    }

    /// ⌊numerator · 2^`shift` / denominator⌋, and whether that left anything over.
    fn shifted<Work: Limbs>(self, shift: i32) -> (u128, bool) {
        let (mut quotient, mut remainder) = (Work::ZERO, Work::ZERO);
        // The whole part has at most four limbs.
        let [quotient, remainder] = [&mut quotient, &mut remainder]
            .map(|work| limbs::lowest_mut(work.as_mut(), self.denominator.len() + 4));
        let dropped = limbs::copy_shifted(quotient, self.numerator, shift);
        limbs::divide(quotient, self.denominator, remainder);
        (
            limbs::to_u128(quotient),
            dropped || !limbs::is_zero(remainder),
        )
    }
}

/// The float nearest to `total` / `count` · 2^`exponent`. It gives what [`Quotient::round`] does,
/// with one division of the CPU's own, which matters for the mean of a short window.
pub fn short_mean<F: Binary>(total: i128, count: u64, exponent: i32) -> F {
    let (size, count) = (total.unsigned_abs(), u128::from(count.max(1)));
    if size == 0 {
        return F::assemble(false, 0);
    }
    let shift = F::PRECISION + 2 + size.leading_zeros() as i32 - count.leading_zeros() as i32;
    let shifted = size << shift.max(0) >> (-shift).max(0);
    let (bits, remainder) = match u64::try_from(shifted) {
        // This is one instruction, where 128 bits take a call.
        Ok(word) => ((word / count as u64).into(), (word % count as u64).into()),
        Err(_) => division::div_rem(shifted, count),
    };
    let inexact = remainder != 0 || (size.trailing_zeros() as i32) < -shift;
    encode(total < 0, bits as u64, exponent - shift, inexact)
}

/// The sum of finite floats times their weights, as a multiple of two to the returned power. The sum of
/// the weights fits 64 bits. It is `None` if the floats differ too much in size for 128 bits.
#[inline(always)]
pub fn short_sum<F: Binary, const N: usize>(terms: [(F, u64); N]) -> Option<(i128, i32)> {
    let (mut lowest, mut highest, mut weights) = (i32::MAX, 0, 0);
    for (float, weight) in terms {
        let (significand, shift) = split::<F>(float.disassemble().1);
        // Zero is a multiple of any unit, so it leaves the choice to the others.
        if significand != 0 {
            (lowest, highest) = (lowest.min(shift), highest.max(shift));
        }
        weights += weight;
    }
    let lowest = lowest.min(highest);
    if highest - lowest > 63 + weights.leading_zeros() as i32 - F::PRECISION {
        return None;
    }
    let mut total = 0;
    for (float, weight) in terms {
        let (negative, magnitude) = float.disassemble();
        let (significand, shift) = split::<F>(magnitude);
        let sign = if negative { -1 } else { 1 };
        total +=
            (i128::from(sign * significand as i64) * i128::from(weight)) << (shift - lowest).max(0);
    }
    Some((total, F::SMALLEST_EXPONENT + lowest))
}

/// The bits of a finite magnitude as a significand, and how far that is shifted up from the smallest unit.
#[inline(always)]
fn split<F: Binary>(magnitude: u64) -> (u64, i32) {
    let shift = ((magnitude >> (F::PRECISION - 1)) as i32 - 1).max(0);
    (magnitude - ((shift as u64) << (F::PRECISION - 1)), shift)
}

/// The float nearest to the mean of two finite ones. It needs no wide sum, so a median links none.
pub fn midpoint<F: Binary>(left: F, right: F) -> F {
    // Two bits more than the significand stay above the trace, even if the difference loses one.
    const GUARD: i32 = 3;
    let (left, right) = (left.disassemble(), right.disassemble());
    let ((negative, larger), (other_negative, smaller)) = if left.1 < right.1 {
        (right, left)
    } else {
        (left, right)
    };
    let parts = |magnitude: u64| {
        let (significand, shift) = split::<F>(magnitude);
        (significand << GUARD, shift)
    };
    let ((larger, shift), (mut smaller, other_shift)) = (parts(larger), parts(smaller));
    // The lowest bit keeps a trace of those that fall off.
    for _ in 0..(shift - other_shift).min(F::PRECISION + GUARD) {
        smaller = smaller >> 1 | smaller & 1;
    }
    let mut total = if negative == other_negative {
        larger + smaller
    } else {
        larger - smaller
    };
    if total == 0 {
        return F::assemble(false, 0);
    }
    let mut exponent = F::SMALLEST_EXPONENT + shift - GUARD - 1;
    while total >> F::PRECISION == 0 {
        (total, exponent) = (total << 1, exponent - 1);
    }
    encode(negative, total, exponent, false)
}

/// ⌊√`square`⌋, and whether that left anything over, for a `square` below 2¹¹⁴.
fn integer_sqrt(mut square: u128) -> (u64, bool) {
    if !cpu::is_small() {
        let root = square.isqrt();
        return (root as u64, root * root != square);
    }
    // Bit by bit, which links no division.
    let mut root = 0_u128;
    let mut bit = 1_u128 << 112;
    while bit != 0 {
        let trial = root + bit;
        root >>= 1;
        if square >= trial {
            square -= trial;
            root += bit;
        }
        bit >>= 2;
    }
    (root as u64, square != 0)
}

/// Rounds `bits`·2^`exponent`, plus a trace if `inexact`. `bits` is longer than the significand.
fn encode<F: Binary>(negative: bool, bits: u64, exponent: i32, inexact: bool) -> F {
    let surplus = (u64::BITS - bits.leading_zeros()) as i32 - F::PRECISION;
    let unit = (exponent + surplus).max(F::SMALLEST_EXPONENT);
    let dropped = (unit - exponent).min(63);
    let significand = bits >> dropped;
    // One more bit at the bottom stands for the trace.
    let rest = (bits - (significand << dropped)) << 1 | u64::from(inexact);
    let leftover = Leftover::new(rest == 0, rest.cmp(&(1 << dropped)));
    let up = Rounding::HalfEven.steps_away(negative, significand % 2 == 1, leftover);

    // The hidden bit, and a carry out of the significand, each add one to the exponent field.
    let field_of_infinity = F::INFINITY_BITS >> (F::PRECISION - 1);
    let field = ((unit - F::SMALLEST_EXPONENT) as u64).min(field_of_infinity);
    let magnitude = (field << (F::PRECISION - 1)) + significand + u64::from(up);
    F::assemble(negative, magnitude.min(F::INFINITY_BITS))
}

#[cfg(test)]
mod tests {
    use super::midpoint;

    /// Doubles have over twice the bits of singles, so rounding their sum again does no harm.
    #[test]
    fn a_midpoint_of_singles_is_that_of_doubles() {
        let fractions = [
            0, 1, 2, 3, 0x2a_aaab, 0x40_0000, 0x40_0001, 0x7f_fffe, 0x7f_ffff,
        ];
        let fields = (0..30).chain(226..255).chain(256..286).chain(509..511);
        let singles = fields.flat_map(|top| fractions.map(|low| f32::from_bits(top << 23 | low)));
        for left in singles.clone() {
            for right in singles.clone() {
                let wanted = ((f64::from(left) + f64::from(right) + 0.0) / 2.0) as f32;
                let found = midpoint(left, right);
                assert_eq!(found.to_bits(), wanted.to_bits(), "{left:e} and {right:e}");
            }
        }
    }
}
