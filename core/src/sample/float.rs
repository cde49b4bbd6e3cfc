//! `f32` and `f64` as samples. Nothing here uses a float operation.

use super::{Encoding, Kind, Sample};
use crate::arith::binary::Binary;
use crate::arith::{Int, Term, float_sum, single_sum};

macro_rules! float {
    ($float:ty, $key:ty, $signed:ty, $add_clamped:path) => {
        impl Encoding for $float {
            type Key = $key;
            type Digits = [u32; (Self::MANTISSA_DIGITS as usize + 31).div_ceil(32)];
            type Linear =
                [u32; ((Self::MAX_EXP - Self::UNIT_EXPONENT + 104) as usize).div_ceil(32)];
            type Square =
                [u32; ((Self::MAX_EXP - Self::UNIT_EXPONENT + 104) as usize).div_ceil(16)];

            const KIND: Kind = Kind::Float;
            const NIL: Self = 0.0;
            const UNIT_EXPONENT: i32 = Self::SMALLEST_EXPONENT;
            const INFINITIES: Option<(Self, Self)> = Some((Self::NEG_INFINITY, Self::INFINITY));

            #[inline(always)]
            fn key(self) -> $key {
                let bits = self.to_bits() as $signed;
                (bits ^ (bits >> (<$key>::BITS - 1) | <$signed>::MIN)) as $key
            }

            #[inline(always)]
            fn from_key(key: $key) -> Self {
                let key = key as $signed;
                Self::from_bits((key ^ (!key >> (<$key>::BITS - 1) | <$signed>::MIN)) as $key)
            }

            #[inline(always)]
            fn bits(self) -> $key {
                self.to_bits()
            }

            #[inline(always)]
            fn with_bits(bits: $key) -> Self {
                Self::from_bits(bits)
            }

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
                    digits: crate::arith::Limbs::holding(&[
                        low as u32,
                        (low >> 32) as u32,
                        high as u32,
                    ]),
                    offset: shift as usize / 32,
                }
            }

            #[inline(always)]
            fn add_clamped(total: &mut Int<Self::Linear>, run: &[Self], low: Self, high: Self) {
                $add_clamped(total, run, low, high);
            }

            #[inline(always)]
            fn is_not_a_number(self) -> bool {
                (self.to_bits() << 1 >> 1) as $signed > Self::INFINITY.to_bits() as $signed
            }
        }

        impl Sample for $float {
            type Location = Self;
            type Spread = Self;
            type Float = Self;
        }
    };
}

float!(f32, u32, i32, single_sum::add_clamped_singles);
float!(f64, u64, i64, float_sum::add_clamped_floats);
