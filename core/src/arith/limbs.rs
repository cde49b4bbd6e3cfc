//! Unsigned multi-word arithmetic, least significant limb first.
//!
//! Nothing here is generic, so every width shares one copy in flash.
//!
//! A loop over limbs must not unroll into one chain of carry flags: see [`negate`].
//! `tests/firmware/run profiles` builds every optimization level to catch that.

use core::cmp::Ordering;

use crate::base::{Leftover, cpu};

/// An array of limbs.
pub trait Limbs: Copy + Send + Sync + AsRef<[u32]> + AsMut<[u32]> {
    /// All limbs zero.
    const ZERO: Self;

    /// A copy of `value`, which must fit.
    #[inline]
    fn holding(value: &[u32]) -> Self {
        let mut copy = Self::ZERO;
        for (target, limb) in copy.as_mut().iter_mut().zip(value) {
            *target = *limb;
        }
        copy
    }
}

impl<const N: usize> Limbs for [u32; N] {
    const ZERO: Self = [0; N];
}

/// `sum` ± `term`·`factor`, wrapping at the width of `sum`.
pub fn add_product(sum: &mut [u32], term: &[u32], factor: u32, subtract: bool) {
    let mut term = term.iter();
    let mut carry = 0_u32;
    for limb in sum {
        let product = match term.next() {
            Some(&digit) => u64::from(digit) * u64::from(factor) + u64::from(carry),
            None if carry == 0 => return,
            None => u64::from(carry),
        };
        let (value, overflow) = if subtract {
            limb.overflowing_sub(product as u32)
        } else {
            limb.overflowing_add(product as u32)
        };
        *limb = value;
        carry = (product >> 32) as u32 + u32::from(overflow);
    }
}

/// `sum` ± `left`·`right`, wrapping at the width of `sum`.
pub fn add_long_product(sum: &mut [u32], left: &[u32], right: &[u32], subtract: bool) {
    let left = significant(left);
    for (offset, &factor) in right.iter().enumerate() {
        if factor != 0 {
            add_product(from_mut(sum, offset), left, factor, subtract);
        }
    }
}

/// Multiplies `value` in place, and returns the limb that does not fit.
pub fn multiply(value: &mut [u32], factor: u32) -> u32 {
    let mut carry = 0_u64;
    for limb in value {
        carry += u64::from(*limb) * u64::from(factor);
        *limb = carry as u32;
        carry >>= 32;
    }
    carry as u32
}

/// Multiplies `value`, which has room for that, by 10^`power`.
pub fn multiply_by_ten_to(value: &mut [u32], power: u32) {
    let len = significant(value).len();
    for step in 0..power as usize {
        // Eight steps add less than a limb.
        multiply(lowest_mut(value, len + step / 8 + 1), 10);
    }
}

/// Two's complement.
///
/// It asks whether the lower limbs were zero, and not whether an addition overflowed. LLVM 22 makes
/// one chain of carry flags of the latter when it unrolls this loop, and crashes on a long one for
/// a Cortex-M0, which cannot save that flag.
pub fn negate(value: &mut [u32]) {
    let mut lower_ones = 0;
    for limb in value {
        let negated = (!*limb).wrapping_add(u32::from(lower_ones == 0));
        lower_ones |= *limb;
        *limb = negated;
    }
}

/// The limbs from `offset` up, or none.
#[inline]
pub fn from_mut(value: &mut [u32], offset: usize) -> &mut [u32] {
    value.get_mut(offset..).unwrap_or_default()
}

/// The lowest `len` limbs, or all.
#[inline]
pub fn lowest(value: &[u32], len: usize) -> &[u32] {
    value.get(..len).unwrap_or(value)
}

/// The lowest `len` limbs, or all.
#[inline]
pub fn lowest_mut(value: &mut [u32], len: usize) -> &mut [u32] {
    let len = len.min(value.len());
    value.get_mut(..len).unwrap_or_default()
}

/// `value` without its leading zero limbs.
#[inline]
pub const fn significant(mut value: &[u32]) -> &[u32] {
    while let [rest @ .., 0] = value {
        value = rest;
    }
    value
}

#[inline]
pub fn is_zero(value: &[u32]) -> bool {
    value.iter().all(|&limb| limb == 0)
}

pub const fn bit_len(value: &[u32]) -> i32 {
    let value = significant(value);
    match value.last() {
        Some(top) => value.len() as i32 * 32 - top.leading_zeros() as i32,
        None => 0,
    }
}

/// The place of the lowest one bit. For zero it is beyond that of any other value.
#[inline(always)]
pub fn trailing_zeros(value: &[u32]) -> i32 {
    let lowest_one = value.iter().enumerate().find(|(_, limb)| **limb != 0);
    lowest_one.map_or(i32::MAX, |(index, limb)| {
        index as i32 * 32 + limb.trailing_zeros() as i32
    })
}

pub fn compare(left: &[u32], right: &[u32]) -> Ordering {
    let (left, right) = (significant(left), significant(right));
    left.len()
        .cmp(&right.len())
        .then_with(|| left.iter().rev().cmp(right.iter().rev()))
}

/// The value, if it fits 64 bits.
#[inline]
pub fn short(value: &[u32]) -> Option<u64> {
    is_zero(value.get(2..).unwrap_or_default()).then(|| to_u128(value) as u64)
}

/// The lowest 128 bits.
#[inline]
pub fn to_u128(value: &[u32]) -> u128 {
    value
        .iter()
        .take(4)
        .rev()
        .fold(0, |high, &limb| high << 32 | u128::from(limb))
}

#[inline]
pub const fn from_u128(value: u128) -> [u32; 4] {
    [
        value as u32,
        (value >> 32) as u32,
        (value >> 64) as u32,
        (value >> 96) as u32,
    ]
}

#[inline]
pub fn from_u64(value: u64) -> [u32; 2] {
    [value as u32, (value >> 32) as u32]
}

/// The 32 bits of `value` from bit `position` up, with zeros beyond both ends.
#[inline]
fn bits_at(value: &[u32], position: i32) -> u32 {
    // A negative index wraps to one that is out of range too.
    let limb = |index: i32| value.get(index as usize).copied().unwrap_or(0);
    let (index, bit) = (position >> 5, position & 31);
    limb(index) >> bit | limb(index + 1) << 1 << (31 - bit)
}

/// Sets `target` to ⌊`source`·2^`shift`⌋, and says whether that dropped a one bit.
pub fn copy_shifted(target: &mut [u32], source: &[u32], shift: i32) -> bool {
    for (index, limb) in target.iter_mut().enumerate() {
        *limb = bits_at(source, index as i32 * 32 - shift);
    }
    trailing_zeros(source) < -shift
}

/// The quotient and remainder of `high`·2³² + `low` over `divisor`, for `high` below `divisor`.
#[inline]
pub fn divide_pair(high: u32, low: u32, divisor: u32) -> (u32, u32) {
    if cpu::is_small() {
        if high != 0 {
            return divide_pair_by_shifting(high, low, divisor);
        }
        if cpu::may_lack_divider() {
            return divide_by_shifting(low, divisor);
        }
        let quotient = low / divisor.max(1);
        return (quotient, low - quotient * divisor);
    }
    let (dividend, divisor) = (
        u64::from(high) << 32 | u64::from(low),
        u64::from(divisor.max(1)),
    );
    ((dividend / divisor) as u32, (dividend % divisor) as u32)
}

/// The compiler's routine takes five times the flash, and longer for a short quotient.
#[inline(never)]
fn divide_by_shifting(mut rest: u32, divisor: u32) -> (u32, u32) {
    let (mut multiple, mut bit, mut quotient) = (divisor.max(1), 1_u32, 0);
    while multiple <= rest >> 4 {
        (multiple, bit) = (multiple << 4, bit << 4);
    }
    while multiple <= rest >> 1 {
        (multiple, bit) = (multiple << 1, bit << 1);
    }
    while bit != 0 {
        if rest >= multiple {
            rest -= multiple;
            quotient += bit;
        }
        (multiple, bit) = (multiple >> 1, bit >> 1);
    }
    (quotient, rest)
}

/// A 32-bit CPU would link a kilobyte of compiler helpers for the plain 64-bit division.
#[inline(never)]
fn divide_pair_by_shifting(mut high: u32, mut low: u32, divisor: u32) -> (u32, u32) {
    for _ in 0..32 {
        let overflow = high >> 31 != 0;
        high = high << 1 | low >> 31;
        low <<= 1;
        if overflow || high >= divisor {
            high = high.wrapping_sub(divisor);
            low |= 1;
        }
    }
    (low, high)
}

/// Divides `value` in place and returns the remainder.
pub fn divide_short(value: &mut [u32], divisor: u32) -> u32 {
    let mut remainder = 0;
    for limb in value.iter_mut().rev() {
        if remainder | *limb != 0 {
            (*limb, remainder) = divide_pair(remainder, *limb, divisor);
        }
    }
    remainder
}

/// Divides `value` in place. `remainder` starts as zero and has room for twice the `divisor`.
pub fn divide(value: &mut [u32], divisor: &[u32], remainder: &mut [u32]) {
    let divisor = significant(divisor);
    if let ([short], Some(lowest)) = (divisor, remainder.first_mut()) {
        *lowest = divide_short(value, *short);
        return;
    }
    if !cpu::is_small() && divisor.len() <= 3 {
        return divide_natively(value, to_u128(divisor), remainder);
    }
    let remainder = lowest_mut(remainder, divisor.len() + 1);
    // The limbs above these are less than the divisor, so they start in the remainder.
    let quotient_len = (significant(value).len() + 1).saturating_sub(divisor.len());
    for (target, limb) in remainder.iter_mut().zip(from_mut(value, quotient_len)) {
        *target = core::mem::take(limb);
    }
    for limb in lowest_mut(value, quotient_len).iter_mut().rev() {
        for _ in 0..32 {
            double_and_add(remainder, *limb >> 31);
            *limb <<= 1;
            if compare(remainder, divisor).is_ge() {
                add_product(remainder, divisor, 1, true);
                *limb |= 1;
            }
        }
    }
}

/// Divides a limb at a time with the CPU's own division, for a `divisor` below 2⁹⁶.
fn divide_natively(value: &mut [u32], divisor: u128, remainder: &mut [u32]) {
    let mut rest = 0;
    for limb in value.iter_mut().rev().skip_while(|limb| **limb == 0) {
        let dividend = rest << 32 | u128::from(*limb);
        *limb = (dividend / divisor.max(1)) as u32;
        rest = dividend - u128::from(*limb) * divisor;
    }
    for (target, limb) in remainder.iter_mut().zip(from_u128(rest)) {
        *target = limb;
    }
}

/// Doubles `value`, and adds a `bit`.
pub fn double_and_add(value: &mut [u32], mut bit: u32) {
    for limb in value {
        (*limb, bit) = (*limb << 1 | bit, *limb >> 31);
    }
}

/// How `remainder` compares with half of `divisor`. Doubles `remainder` to find out.
pub fn leftover(remainder: &mut [u32], divisor: &[u32]) -> Leftover {
    double_and_add(remainder, 0);
    Leftover::new(is_zero(remainder), compare(remainder, divisor))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A denominator reaches the top limb only with many millions of samples.
    #[test]
    fn every_limb_of_a_u128_comes_through() {
        let value = 4 << 96 | 3 << 64 | 2 << 32 | 1;
        assert_eq!(from_u128(value), [1, 2, 3, 4]);
        assert_eq!(to_u128(&[1, 2, 3, 4]), value);
    }

    #[test]
    fn division_by_shifting_is_right_around_every_power_of_two() {
        let near = |bit: u32| [(1 << bit) - 1, 1 << bit, (1 << bit) + 1, u32::MAX >> bit];
        for dividend in (0..32).flat_map(near) {
            for divisor in (0..32).flat_map(near).filter(|&divisor| divisor != 0) {
                let wanted = (dividend / divisor, dividend % divisor);
                assert_eq!(divide_by_shifting(dividend, divisor), wanted);
            }
        }
    }
}
