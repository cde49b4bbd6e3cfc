//! The machine's numbers as whole multiples of a unit, and the widths that their sums need.

use super::Limbs;
use super::binary::Binary;
use crate::base::Key;

/// A finite value as ±`digits`·2^(32·`offset`) of its type's smallest unit.
pub struct Term<L> {
    pub negative: bool,
    pub digits: L,
    pub offset: usize,
}

/// For each limb, the signed sum of the digits there. They hold up to `i32::MAX` values.
pub trait Columns: Copy + Send + Sync + AsRef<[i64]> + AsMut<[i64]> {
    const ZERO: Self;
}

impl<const N: usize> Columns for [i64; N] {
    const ZERO: Self = [0; N];
}

/// A type whose finite values add up exactly in an [`Int`](super::Int).
pub(crate) trait Addend: Copy {
    /// Holds one value.
    type Digits: Limbs;
    /// Holds its square.
    type SquareDigits: Limbs;
    /// Holds a value times a count and two interpolation scales: a sign and 102 bits more.
    type Linear: Limbs;
    /// Holds the square of a `Linear`.
    type Square: Limbs;
    /// A `Linear` for counts past 32 bits. The most it takes is a sign, a total weight of 127 bits
    /// and the 64 bits of two shares.
    type WideLinear: Limbs;
    /// A `Square` for counts of 63 bits.
    type WideSquare: Limbs;
    /// Holds a square times the 424 bits that counts add to it in Algorithm A, in the square of half
    /// the smallest unit of the float that its root becomes.
    type Widest: Limbs;

    /// Three for each limb that a value can reach.
    type Columns: Columns;

    /// Every finite value is a multiple of two to this power.
    const UNIT_EXPONENT: i32 = 0;

    fn term(self) -> Term<Self::Digits>;

    /// In squared units.
    #[inline]
    fn square_term(self) -> Term<Self::SquareDigits> {
        let (Term { digits, offset, .. }, mut square) = (self.term(), Self::SquareDigits::ZERO);
        // With no test of a digit, so that it unrolls to straight code.
        for (row, &factor) in digits.as_ref().iter().enumerate() {
            let (mut carry, mut factors) = (0, digits.as_ref().iter());
            for limb in square.as_mut().iter_mut().skip(row) {
                carry +=
                    u64::from(*limb) + u64::from(factor) * u64::from(*factors.next().unwrap_or(&0));
                (*limb, carry) = (carry as u32, carry >> 32);
            }
        }
        Term {
            negative: false,
            digits: square,
            offset: 2 * offset,
        }
    }
}

macro_rules! integer {
    ($($integer:ty),*) => {$(
        impl Addend for $integer {
            type Digits = [u32; Self::BITS.div_ceil(32) as usize];
            type SquareDigits = [u32; 2 * Self::BITS.div_ceil(32) as usize];
            type Columns = [i64; 3 * Self::BITS.div_ceil(32) as usize];
            type Linear = [u32; (Self::BITS + 104).div_ceil(32) as usize];
            type Square = [u32; (Self::BITS + 104).div_ceil(16) as usize];
            type WideLinear = [u32; (Self::BITS + 192).div_ceil(32) as usize];
            type WideSquare = [u32; (Self::BITS + 136).div_ceil(16) as usize];
            type Widest = [u32; (Self::BITS + 212 + 1075).div_ceil(16) as usize];

            #[inline(always)]
            fn term(self) -> Term<Self::Digits> {
                let magnitude = self.abs_diff(0);
                Term {
                    negative: self.cmp(&0).is_lt(),
                    digits: core::array::from_fn(|index| magnitude.limb(index as u32)),
                    offset: 0,
                }
            }
        }
    )*};
}

integer!(i8, i16, i32, i64, i128, u8, u16, u32, u64);

macro_rules! float {
    ($float:ty) => {
        impl Addend for $float {
            type Digits = [u32; (Self::MANTISSA_DIGITS as usize + 31).div_ceil(32)];
            type SquareDigits = [u32; 2 * (Self::MANTISSA_DIGITS as usize + 31).div_ceil(32)];
            type Columns = [i64; 3 * ((Self::MAX_EXP - Self::UNIT_EXPONENT) as usize).div_ceil(32)];
            type Linear =
                [u32; ((Self::MAX_EXP - Self::UNIT_EXPONENT + 104) as usize).div_ceil(32)];
            type Square =
                [u32; ((Self::MAX_EXP - Self::UNIT_EXPONENT + 104) as usize).div_ceil(16)];
            type WideLinear =
                [u32; ((Self::MAX_EXP - Self::UNIT_EXPONENT + 192) as usize).div_ceil(32)];
            type WideSquare =
                [u32; ((Self::MAX_EXP - Self::UNIT_EXPONENT + 136) as usize).div_ceil(16)];
            type Widest =
                [u32; ((Self::MAX_EXP - Self::UNIT_EXPONENT + 212 + 1) as usize).div_ceil(16)];

            const UNIT_EXPONENT: i32 = Self::SMALLEST_EXPONENT;

            #[inline]
            fn term(self) -> Term<Self::Digits> {
                const FRACTION_BITS: u32 = <$float>::MANTISSA_DIGITS - 1;
                let magnitude = self.to_bits() << 1 >> 1;
                let shift = (magnitude >> FRACTION_BITS).saturating_sub(1);
                // Taking one less than the exponent field away leaves the hidden bit.
                let significand = u64::from(magnitude - (shift << FRACTION_BITS));
                let (low, high) = (
                    significand << (shift % 32),
                    significand >> 1 >> (63 - shift % 32),
                );
                Term {
                    negative: magnitude != self.to_bits(),
                    digits: Limbs::holding(&[low as u32, (low >> 32) as u32, high as u32]),
                    offset: shift as usize / 32,
                }
            }
        }
    };
}

float!(f32);
float!(f64);
