//! Unsigned integers that order as the samples do.

use core::hint::black_box;
use core::ops::{BitAnd, BitOr, BitXor};

use super::cpu;

/// The operations that selection and summing need from an unsigned integer.
pub trait Key:
    Copy + Ord + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Its width.
    const BITS: u32;
    /// The lowest key.
    const ZERO: Self;
    /// The step between keys.
    const ONE: Self;
    /// The highest key.
    const MAX: Self;

    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;
    /// A left shift by less than the width.
    fn shifted_up(self, bits: u32) -> Self;
    /// A right shift by less than the width.
    fn shifted_down(self, bits: u32) -> Self;
    /// Bits 32·`index` and up, or zero beyond the width.
    fn limb(self, index: u32) -> u32;
    /// The lowest 64 bits.
    #[inline(always)]
    fn word(self) -> u64 {
        u64::from(self.limb(1)) << 32 | u64::from(self.limb(0))
    }
    /// The low bits of a multi-word integer.
    fn from_limbs(limbs: &[u32]) -> Self;
    /// The number of bits up to the highest one bit.
    fn bit_len(self) -> u32;
    /// The lesser and the greater, with the bits of both read as signed integers.
    fn in_signed_order(self, other: Self) -> [Self; 2];
}

/// Hides from the optimizer that `key` may be a constant, where it would add one wrongly.
#[inline(always)]
fn operand<K: Key>(key: K) -> K {
    if cpu::MISADDS_WIDE_CONSTANTS && K::BITS > 64 {
        black_box(key)
    } else {
        key
    }
}

macro_rules! key {
    ($($key:ty: $signed:ty),*) => {$(
        impl Key for $key {
            const BITS: u32 = <$key>::BITS;
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const MAX: Self = <$key>::MAX;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                operand(self).wrapping_add(operand(other))
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(operand(other))
            }

            #[inline(always)]
            fn shifted_up(self, bits: u32) -> Self {
                self.wrapping_shl(bits)
            }

            #[inline(always)]
            fn shifted_down(self, bits: u32) -> Self {
                self.wrapping_shr(bits)
            }

            #[inline(always)]
            fn limb(self, index: u32) -> u32 {
                self.checked_shr(32 * index).unwrap_or(0) as u32
            }

            #[inline(always)]
            fn from_limbs(limbs: &[u32]) -> Self {
                // A build for size may leave a fold as a call, even for one limb.
                let limb = |index: u32| {
                    let limb = limbs.get(index as usize).map_or(0, |&limb| limb as Self);
                    limb.checked_shl(32 * index).unwrap_or(0)
                };
                limb(0) | limb(1) | limb(2) | limb(3)
            }

            #[inline(always)]
            fn bit_len(self) -> u32 {
                Self::BITS - self.leading_zeros()
            }

            #[inline(always)]
            fn in_signed_order(self, other: Self) -> [Self; 2] {
                let (left, right) = (self as $signed, other as $signed);
                if Self::BITS < 64 {
                    return [left.min(right) as Self, left.max(right) as Self];
                }
                // AVX2 and NEON have no minimum of this width, and the compiler would go lane by lane.
                let difference = (self ^ other) & Self::from(left > right).wrapping_neg();
                [self ^ difference, other ^ difference]
            }
        }
    )*};
}

key!(u8: i8, u16: i16, u32: i32, u64: i64, u128: i128);
