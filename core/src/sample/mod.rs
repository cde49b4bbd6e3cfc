//! The sample types, and what the statistics need to know of each.

mod dyadic;
mod extended;
#[cfg(feature = "fixed")]
mod fixed;
mod float;
mod integer;
pub(crate) mod paired;

use core::fmt::{Debug, Display};

pub use dyadic::Dyadic;
pub use extended::Extended;

use crate::arith::binary::Binary;
use crate::arith::{Addend, Int};
use crate::base::Ordered;
use crate::kernel::sum;
use crate::number::{Location, Outcome, ToF64};
use crate::{Exact, Fraction};

/// A type that the statistics accept: `i8` to `i128`, `u8` to `u64`, `f32`, `f64`, [`Extended`],
/// and with the `fixed` feature the fixed-point types up to 64 bits. It is sealed.
///
/// What the crate needs of a sample is private, so it cannot clash with the names of other traits:
///
/// ```
/// trait Named { fn key(self) -> char; const KIND: u8; }
/// fn both<T: winsor_core::Sample + Named>(sample: T) -> (char, u8) { (sample.key(), T::KIND) }
/// ```
#[diagnostic::on_unimplemented(
    message = "winsor has no statistics of `{Self}`",
    label = "not a type of sample",
    note = "samples are `i8` to `i128`, `u8` to `u64`, `f32`, `f64` and `Extended`",
    note = "convert `usize` to `u64`, and unwrap a newtype; the `fixed` crate's types need the feature `fixed`"
)]
#[expect(private_bounds)]
pub trait Sample: Copy + Default + PartialOrd + Debug + Send + Sync + 'static + Summable {
    /// A statistic that lies among the samples, such as a mean: [`Exact`] for integers, and the
    /// sample type for floats.
    type Location: Copy
        + Default
        + PartialOrd
        + Debug
        + Display
        + Send
        + Sync
        + ToF64
        + Location<Self>;

    /// A sum or a spread, which may not fit the sample type: [`Fraction`] for integers, and the
    /// sample type for floats.
    type Spread: Copy + Default + PartialOrd + Debug + Display + Send + Sync + ToF64 + Outcome;

    /// A square root: `f32` for `f32`, and `f64` for every other type.
    type Float: Copy
        + Default
        + PartialOrd
        + Debug
        + Display
        + Send
        + Sync
        + ToF64
        + Into<f64>
        + Binary;
}

/// A [`Sample`] whose statistics are exact fractions: every one but the floats. It is sealed.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an integer type of sample",
    note = "these are `i8` to `i128`, `u8` to `u64`, `Extended` and the `fixed` crate's types",
    note = "to count floats, use a `SparseTally`"
)]
pub trait Integer: Sample<Location = Exact<Self>, Spread = Fraction, Float = f64> {}

/// All that the crate needs of a sample, with the kernel that sums it. It is private, which seals
/// [`Sample`].
pub(crate) trait Summable: Ordered + Addend {
    /// Adds `run`, with each sample clamped to the finite `low..=high`.
    #[inline(always)]
    fn add_clamped(total: &mut Int<Self::Linear>, run: &[Self], low: Self, high: Self) {
        sum::add_clamped_integers(total, run, low, high);
    }
}

/// The widths of an [`Addend`] that wraps `$inner`.
macro_rules! widths_of {
    ($inner:ty) => {
        type Digits = <$inner as crate::arith::Addend>::Digits;
        type SquareDigits = <$inner as crate::arith::Addend>::SquareDigits;
        type Columns = <$inner as crate::arith::Addend>::Columns;
        type Linear = <$inner as crate::arith::Addend>::Linear;
        type Square = <$inner as crate::arith::Addend>::Square;
        type WideLinear = <$inner as crate::arith::Addend>::WideLinear;
        type WideSquare = <$inner as crate::arith::Addend>::WideSquare;
        type Widest = <$inner as crate::arith::Addend>::Widest;
    };
}

/// Makes an [`Integer`] of a `repr(transparent)` type that may hold any value of the primitive `$inner`.
macro_rules! integer_wrapper {
    (
        [$($generics:tt)*] $wrapper:ty, $inner:ty, $wrap:path, $unwrap:path,
        unit_exponent: $unit_exponent:expr,
        infinities: $infinities:expr,
    ) => {
        #[allow(unsafe_code)]
        // SAFETY: the wrapper is transparent, and has the key of what it wraps.
        unsafe impl<$($generics)*> crate::base::Ordered for $wrapper {
            type Key = <$inner as crate::base::Ordered>::Key;

            const KIND: crate::base::Kind = <$inner>::KIND;
            const NIL: Self = $wrap(0);
            const INFINITIES: Option<(Self, Self)> = $infinities;

            #[inline(always)]
            fn key(self) -> Self::Key {
                $unwrap(self).key()
            }

            #[inline(always)]
            fn from_key(key: Self::Key) -> Self {
                $wrap(<$inner>::from_key(key))
            }
        }

        impl<$($generics)*> crate::arith::Addend for $wrapper {
            crate::sample::widths_of!($inner);

            const UNIT_EXPONENT: i32 = $unit_exponent;

            #[inline(always)]
            fn term(self) -> crate::arith::Term<Self::Digits> {
                $unwrap(self).term()
            }
        }

        crate::sample::integer_sample!([$($generics)*] $wrapper);
    };
}

/// Makes an [`Integer`] of a type that is [`Ordered`] and an [`Addend`].
macro_rules! integer_sample {
    ([$($generics:tt)*] $integer:ty) => {
        impl<$($generics)*> crate::sample::Summable for $integer {}

        impl<$($generics)*> crate::Sample for $integer {
            type Location = crate::Exact<Self>;
            type Spread = crate::Fraction;
            type Float = f64;
        }

        impl<$($generics)*> crate::Integer for $integer {}
    };
}

use {integer_sample, integer_wrapper, widths_of};
