//! The `fixed` crate's types as samples. Results keep their binary point.

use fixed::types::extra::{LeEqU8, LeEqU16, LeEqU32, LeEqU64};

use super::integer_wrapper;

macro_rules! fixed_point {
    ($($name:ident: $inner:ty, $bound:ident;)*) => {$(
        integer_wrapper!(
            [Frac: $bound + Send + Sync] fixed::$name<Frac>, $inner, Self::from_bits, Self::to_bits,
            unit_exponent: -(Self::FRAC_NBITS as i32),
            infinities: None,
        );
    )*};
}

fixed_point! {
    FixedI8: i8, LeEqU8;
    FixedI16: i16, LeEqU16;
    FixedI32: i32, LeEqU32;
    FixedI64: i64, LeEqU64;
    FixedU8: u8, LeEqU8;
    FixedU16: u16, LeEqU16;
    FixedU32: u32, LeEqU32;
    FixedU64: u64, LeEqU64;
}
