//! What lets exact results stand beside plain numbers: comparison, conversion and printing.
//!
//! The plain number stands on the right. A comparison of `i32` with another type would keep the
//! compiler from inferring types in any program that uses this crate, as in `n == text.parse()?`.

use core::cmp::Ordering;
use core::fmt;

use super::Location;
use crate::base::Infinity;
use crate::{Exact, Fraction, Integer};

/// Equality, order and printing of a type with `Ord` and `decimal()`, and what it has with floats.
macro_rules! number {
    ([$($generics:tt)*] $number:ty) => {
        impl<$($generics)*> PartialEq for $number {
            fn eq(&self, other: &Self) -> bool {
                self.cmp(other).is_eq()
            }
        }

        impl<$($generics)*> Eq for $number {}

        impl<$($generics)*> PartialOrd for $number {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        number!([$($generics)*] $number, f32, to_f32);
        number!([$($generics)*] $number, f64, to_f64);

        /// `{}` gives 17 significant digits and `{:.2}` two decimals, halves away from zero.
        impl<$($generics)*> fmt::Display for $number {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(&self.decimal(), formatter)
            }
        }

        /// The fraction in lowest terms, such as `-1/3`, so that unequal values never look alike.
        impl<$($generics)*> fmt::Debug for $number {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                Fraction::from(*self).write_ratio(formatter)
            }
        }

        /// Logs the nearest `f64`, which the host prints.
        #[cfg(feature = "defmt")]
        impl<$($generics)*> defmt::Format for $number {
            fn format(&self, formatter: defmt::Formatter<'_>) {
                defmt::write!(formatter, "{=f64}", self.to_f64());
            }
        }
    };
    ([$($generics:tt)*] $number:ty, $float:ty, $nearest:ident) => {
        /// The nearest float, rounded once.
        impl<$($generics)*> From<$number> for $float {
            fn from(number: $number) -> Self {
                number.$nearest()
            }
        }

        /// Compares its nearest float, so one tenth equals `0.1`.
        impl<$($generics)*> PartialEq<$float> for $number {
            fn eq(&self, other: &$float) -> bool {
                self.$nearest() == *other
            }
        }

        /// Compares its nearest float, so one tenth is neither less nor more than `0.1`.
        impl<$($generics)*> PartialOrd<$float> for $number {
            fn partial_cmp(&self, other: &$float) -> Option<Ordering> {
                self.$nearest().partial_cmp(other)
            }
        }
    };
}

number!([T: Integer] Exact<T>);
number!([] Fraction);

/// Compares exactly.
impl<T: Integer> PartialEq<T> for Exact<T> {
    fn eq(&self, sample: &T) -> bool {
        self.cmp_sample(*sample).is_eq()
    }
}

/// Compares exactly, and links no long arithmetic.
impl<T: Integer> PartialOrd<T> for Exact<T> {
    fn partial_cmp(&self, sample: &T) -> Option<Ordering> {
        Some(self.cmp_sample(*sample))
    }
}

/// Compares exactly.
impl<T: Integer> PartialEq<T> for Fraction {
    fn eq(&self, integer: &T) -> bool {
        self.partial_cmp(integer) == Some(Ordering::Equal)
    }
}

/// Compares exactly.
impl<T: Integer> PartialOrd<T> for Fraction {
    fn partial_cmp(&self, integer: &T) -> Option<Ordering> {
        Some(match integer.infinity() {
            Some(Infinity::Negative) => Ordering::Greater,
            Some(Infinity::Positive) => Ordering::Less,
            None => self.cmp(&Exact::from_sample(*integer).into()),
        })
    }
}
