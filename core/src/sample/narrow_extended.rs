//! Narrow integers with two infinities.

use super::integer_wrapper;

/// As [`Extended`](super::Extended), in the room of an `i16`, `i32` or `i64`. The least and the
/// greatest value of that type stand for −∞ and +∞.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(transparent)]
pub struct NarrowExtended<T>(pub T);

const fn inner<T: Copy>(sample: NarrowExtended<T>) -> T {
    sample.0
}

macro_rules! narrow_extended {
    ($($integer:ty),*) => {$(
        integer_wrapper!(
            [] NarrowExtended<$integer>, $integer, NarrowExtended, inner,
            unit_exponent: 0,
            infinities: Some((Self(<$integer>::MIN), Self(<$integer>::MAX))),
        );
    )*};
}

narrow_extended!(i16, i32, i64);
