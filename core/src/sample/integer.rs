//! The primitive integers as samples.

use super::{Encoding, Key, Kind, integer_results};
use crate::arith::Term;
use crate::number::Location;
use crate::{Exact, Fraction};

macro_rules! integer {
    ($($integer:ty: $key:ty),*) => {$(
        impl Encoding for $integer {
            type Key = $key;
            type Digits = [u32; Self::BITS.div_ceil(32) as usize];
            type Linear = [u32; (Self::BITS + 104).div_ceil(32) as usize];
            type Square = [u32; (Self::BITS + 104).div_ceil(16) as usize];

            const KIND: Kind = if Self::MIN == 0 { Kind::Unsigned } else { Kind::Signed };
            const NIL: Self = 0;

            #[inline(always)]
            fn key(self) -> $key {
                (self ^ Self::MIN) as $key
            }

            #[inline(always)]
            fn from_key(key: $key) -> Self {
                key as Self ^ Self::MIN
            }

            #[inline(always)]
            fn term(self) -> Term<Self::Digits> {
                let magnitude = self.abs_diff(0);
                Term {
                    negative: self.key() < Self::NIL.key(),
                    digits: core::array::from_fn(|index| magnitude.limb(index as u32)),
                    offset: 0,
                }
            }
        }

        integer_results!([] $integer);

        impl From<$integer> for Exact<$integer> {
            fn from(value: $integer) -> Self {
                Self::from_sample(value)
            }
        }

        impl From<$integer> for Fraction {
            fn from(value: $integer) -> Self {
                Exact::from(value).into()
            }
        }
    )*};
}

integer!(i8: u8, i16: u16, i32: u32, i64: u64, i128: u128, u8: u8, u16: u16, u32: u32, u64: u64);
