//! The integers that count samples, and the widths that sums of so many need.

use core::ops::{Add, Sub};

use super::{Addend, Limbs, limbs};
use crate::base::Key;

/// A number of samples, or a rank among them: `u32` where each sample has a place of its own, `u64`
/// in a tally and `u128` for weights. The two wide ones leave their top bit free.
pub(crate) trait Count:
    Key + Add<Output = Self> + Sub<Output = Self> + From<u32> + From<bool>
{
    /// Holds the count itself.
    type Digits: Limbs;
    /// Holds a sum of so many values, times the scales of two limits.
    type Linear<T: Addend>: Limbs;
    /// Holds the square of a `Linear`.
    type Square<T: Addend>: Limbs;

    fn digits(self) -> Self::Digits;

    /// `value`, or the highest count, which is no rank.
    fn saturating(value: u64) -> Self;

    #[inline(always)]
    fn half(self) -> Self {
        self.shifted_down(1)
    }

    #[inline(always)]
    fn is_odd(self) -> bool {
        self.limb(0) % 2 == 1
    }

    /// The count, where it is known to be that of a slice.
    #[inline(always)]
    fn narrowed(self) -> u32 {
        debug_assert!(self.bit_len() <= u32::BITS);
        self.limb(0)
    }
}

/// A count of samples that are really there. Weights are not, and so have no variance.
pub(crate) trait Frequency: Count + Into<u64> {
    /// Holds the largest denominator of a variance: three counts, and the square of a share's 64 bits.
    type Denominator: Limbs;
    /// Holds that, and the 112 bits more that a square root needs.
    type RoundingWork: Limbs;
}

impl Count for u32 {
    type Digits = [u32; 1];
    type Linear<T: Addend> = T::Linear;
    type Square<T: Addend> = T::Square;

    #[inline(always)]
    fn digits(self) -> Self::Digits {
        [self]
    }

    #[inline(always)]
    fn saturating(value: u64) -> Self {
        Self::try_from(value).unwrap_or(Self::MAX)
    }
}

impl Frequency for u32 {
    type Denominator = [u32; 8];
    type RoundingWork = [u32; 11];
}

impl Count for u64 {
    type Digits = [u32; 2];
    type Linear<T: Addend> = T::WideLinear;
    type Square<T: Addend> = T::WideSquare;

    #[inline]
    fn digits(self) -> Self::Digits {
        limbs::from_u64(self)
    }

    #[inline]
    fn saturating(value: u64) -> Self {
        value
    }
}

impl Frequency for u64 {
    type Denominator = [u32; 10];
    type RoundingWork = [u32; 14];
}

impl Count for u128 {
    type Digits = [u32; 4];
    type Linear<T: Addend> = T::WideLinear;
    type Square<T: Addend> = T::Widest;

    #[inline]
    fn digits(self) -> Self::Digits {
        limbs::from_u128(self)
    }

    #[inline]
    fn saturating(value: u64) -> Self {
        value.into()
    }
}
