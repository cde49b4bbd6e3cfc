//! The mean of two floats without loss: the nearest float, and what their sum has beyond twice that.

use crate::base::{Key, Ordered, cpu};

/// The two parts, for a float type `T`. Neither is −0. An infinity has no rest, and opposite ones cancel.
#[inline(always)]
pub fn split_mean<T: Ordered>(left: T, right: T) -> [T; 2] {
    let bits = [left.bits().word(), right.bits().word()];
    let parts = match T::Key::BITS {
        32 => single(bits),
        _ => double(bits),
    };
    let float = |bits: u64| T::with_bits(Key::from_limbs(&[bits as u32, (bits >> 32) as u32]));
    [float(parts[0]), float(parts[1])]
}

macro_rules! split {
    ($name:ident, $float:ty) => {
        /// By the FPU where no step can overflow or meet a subnormal, which the host may flush.
        #[inline(always)]
        fn $name(bits: [u64; 2]) -> [u64; 2] {
            const PRECISION: u32 = <$float>::MANTISSA_DIGITS;
            const SIGN: u64 = (-0.0 as $float).to_bits() as u64;
            const LEAST: u64 = (PRECISION as u64 + 2) << (PRECISION - 1);
            const MOST: u64 = (<$float>::MAX / 4.0).to_bits() as u64;
            let is_safe = |bits: u64| matches!(bits & !SIGN, 0 | LEAST..=MOST);
            if cpu::is_small() || !is_safe(bits[0]) || !is_safe(bits[1]) {
                return by_integers(bits[0], bits[1], PRECISION, SIGN);
            }
            // Knuth's two-sum.
            let (left, right) = (
                <$float>::from_bits(bits[0] as _),
                <$float>::from_bits(bits[1] as _),
            );
            let sum = left + right;
            let of_right = sum - left;
            let rest = (left - (sum - of_right)) + (right - of_right);
            [
                (sum * 0.5 + 0.0).to_bits() as u64,
                (rest + 0.0).to_bits() as u64,
            ]
        }
    };
}

split!(single, f32);
split!(double, f64);

/// Splits a mean with integers alone. It takes any bits but NaN, of a format with this `precision` and `sign` bit.
#[cold]
#[inline(never)]
fn by_integers(left: u64, right: u64, precision: u32, sign: u64) -> [u64; 2] {
    let (large, small) = if left & !sign < right & !sign {
        (right, left)
    } else {
        (left, right)
    };
    let fraction_bits = precision - 1;
    if large == small ^ sign {
        return [0, 0];
    }
    if (large & !sign) >> fraction_bits == (sign - 1) >> fraction_bits {
        return [large, 0];
    }
    // A magnitude is its digits times 2^exponent of the smallest unit.
    let parts = |bits: u64| {
        let exponent = ((bits & !sign) >> fraction_bits).saturating_sub(1);
        let digits = (bits & !sign) - (exponent << fraction_bits);
        (i128::from(digits), exponent as i32)
    };
    // For a value that the format holds. It is positive on the side of `large`.
    let float = |digits: i128, exponent: i32| {
        let size = digits.unsigned_abs();
        let shift = (precision as i32 - size.bit_len() as i32).min(exponent);
        let size = size << shift.max(0) >> (-shift).max(0);
        let side = if digits < 0 { !large } else { large } & sign;
        match size {
            0 => 0,
            _ => side | ((((exponent - shift) as u64) << fraction_bits) + size as u64),
        }
    };
    let ((high, high_exponent), (low, exponent)) = (parts(large), parts(small));
    let low = if (large ^ small) & sign == 0 {
        low
    } else {
        -low
    };
    if high_exponent - exponent > precision as i32 + 1 {
        // The smaller is under a quarter of the larger's last place.
        return [float(high, high_exponent - 1), float(low, exponent)];
    }
    let sum = (high << (high_exponent - exponent)) + low;
    let surplus = sum.unsigned_abs().bit_len() as i32 - precision as i32;
    let dropped = surplus.max(1 - exponent).max(0);
    let is_odd = sum >> dropped & 1;
    let nearest = (2 * sum + (1 << dropped) - 1 + is_odd) >> (dropped + 1);
    [
        float(nearest, exponent + dropped - 1),
        float(sum - (nearest << dropped), exponent),
    ]
}
