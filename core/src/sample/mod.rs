//! The sample types, and what the statistics need to know of each.

mod extended;
#[cfg(feature = "fixed")]
mod fixed;
mod float;
mod integer;
mod key;

use core::fmt::{Debug, Display};

pub use extended::Extended;
pub(crate) use key::Key;

use crate::arith::binary::Binary;
use crate::arith::{Int, Limbs, Term, sum};
use crate::number::{Location, Outcome};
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
#[expect(private_bounds)]
pub trait Sample: Copy + Default + PartialOrd + Debug + Send + Sync + 'static + Encoding {
    /// A statistic that lies among the samples, such as a mean: [`Exact`] for integers, and the
    /// sample type for floats.
    type Location: Copy + Default + PartialOrd + Debug + Display + Send + Sync + Location<Self>;

    /// A sum or a spread, which may not fit the sample type: [`Fraction`] for integers, and the
    /// sample type for floats.
    type Spread: Copy + Default + PartialOrd + Debug + Display + Send + Sync + Outcome;

    /// A square root: `f32` for `f32`, and `f64` for every other type.
    type Float: Copy + Default + PartialOrd + Debug + Display + Send + Sync + Into<f64> + Binary;
}

/// A [`Sample`] whose statistics are exact fractions: every one but the floats. It is sealed.
pub trait Integer: Sample<Location = Exact<Self>, Spread = Fraction, Float = f64> {}

/// How a type's bits are ordered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Unsigned,
    Signed,
    Float,
}

/// How a sample is ordered and what it is worth. It is private, which seals [`Sample`].
///
/// Every implementor is plain bits with the size and alignment of its key.
pub(crate) trait Encoding: Copy {
    type Key: Key;
    /// Holds one sample.
    type Digits: Limbs;
    /// Holds a sample times a count and two interpolation scales: a sign and 102 bits more.
    type Linear: Limbs;
    /// Holds the square of a `Linear`.
    type Square: Limbs;

    const KIND: Kind;
    /// The zero whose bits are all zero.
    const NIL: Self;
    /// Every finite sample is a multiple of two to this power.
    const UNIT_EXPONENT: i32 = 0;
    /// −∞ and +∞. Keys beyond theirs are NaN.
    const INFINITIES: Option<(Self, Self)> = None;

    /// Comparing keys needs no FPU, and puts −0 before +0.
    fn key(self) -> Self::Key;

    fn from_key(key: Self::Key) -> Self;

    /// The sample's own bits.
    #[inline(always)]
    fn bits(self) -> Self::Key {
        self.key() ^ Self::NIL.key()
    }

    #[inline(always)]
    fn with_bits(bits: Self::Key) -> Self {
        Self::from_key(bits ^ Self::NIL.key())
    }

    /// A number that compares with the key of `bound` as this sample's key does. For floats it is
    /// cheaper in a loop: one on the other side of zero need only keep its sign.
    #[inline(always)]
    fn key_against(self, bound: Self) -> Self::Key {
        match Self::KIND {
            Kind::Float => self.bits() ^ (bound.key() ^ bound.bits()),
            _ => self.key(),
        }
    }

    fn term(self) -> Term<Self::Digits>;

    /// Adds `run`, with each sample clamped to the finite `low..=high`.
    #[inline(always)]
    fn add_clamped(total: &mut Int<Self::Linear>, run: &[Self], low: Self, high: Self) {
        sum::add_clamped_integers(total, run, low, high);
    }

    /// A key that is the same for both zeros.
    #[inline(always)]
    fn value_key(self) -> Self::Key {
        let (key, zero) = (self.key(), Self::NIL.key());
        if Self::KIND == Kind::Float && key.plus(Key::ONE) == zero {
            zero
        } else {
            key
        }
    }

    #[inline(always)]
    fn clamped(self, low: Self, high: Self) -> Self {
        Self::from_key(self.key().max(low.key()).min(high.key()))
    }

    #[inline(always)]
    fn is_not_a_number(self) -> bool {
        false
    }

    #[inline(always)]
    fn infinity(self) -> Option<Infinity> {
        match Self::INFINITIES {
            Some((low, _)) if self.key() == low.key() => Some(Infinity::Negative),
            Some((_, high)) if self.key() == high.key() => Some(Infinity::Positive),
            _ => None,
        }
    }
}

/// The sign of an infinite value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Infinity {
    Negative,
    Positive,
}

impl Infinity {
    /// What a weighted mean of two values is, if it is not finite.
    #[inline(always)]
    pub fn of_mean(left: Option<Self>, right: Option<Self>) -> Result<Option<Self>, crate::Error> {
        match (left, right) {
            (Some(left), Some(right)) if left != right => Err(crate::Error::Undefined),
            _ => Ok(left.or(right)),
        }
    }
}

/// Makes an [`Integer`] of a type that is stored as the primitive `$inner`.
macro_rules! integer_wrapper {
    ([$($generics:tt)*] $wrapper:ty, $inner:ty, $wrap:path, $unwrap:path, $($constants:tt)*) => {
        impl<$($generics)*> crate::sample::Encoding for $wrapper {
            type Key = <$inner as crate::sample::Encoding>::Key;
            type Digits = <$inner as crate::sample::Encoding>::Digits;
            type Linear = <$inner as crate::sample::Encoding>::Linear;
            type Square = <$inner as crate::sample::Encoding>::Square;

            const KIND: crate::sample::Kind = <$inner>::KIND;
            const NIL: Self = $wrap(0);
            $($constants)*

            #[inline(always)]
            fn key(self) -> Self::Key {
                $unwrap(self).key()
            }

            #[inline(always)]
            fn from_key(key: Self::Key) -> Self {
                $wrap(<$inner>::from_key(key))
            }

            #[inline(always)]
            fn term(self) -> crate::arith::Term<Self::Digits> {
                $unwrap(self).term()
            }
        }

        crate::sample::integer_results!([$($generics)*] $wrapper);
    };
}

macro_rules! integer_results {
    ([$($generics:tt)*] $integer:ty) => {
        impl<$($generics)*> crate::Sample for $integer {
            type Location = crate::Exact<Self>;
            type Spread = crate::Fraction;
            type Float = f64;
        }

        impl<$($generics)*> crate::Integer for $integer {}
    };
}

use {integer_results, integer_wrapper};
