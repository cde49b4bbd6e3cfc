//! The primitive integers as samples.

use super::integer_sample;
use crate::number::Location;
use crate::{Exact, Fraction};

macro_rules! integer {
    ($($integer:ty),*) => {$(
        integer_sample!([] $integer);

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

integer!(i8, i16, i32, i64, i128, u8, u16, u32, u64);
