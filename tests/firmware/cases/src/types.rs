//! How to make samples of each type, and how to write down each kind of result.

use core::fmt::Debug;
use core::marker::PhantomData;

use winsor_core::{Exact, Extended, Fraction, Integer, Sample};

use crate::case::Case;
use crate::log::{Log, Record};
use crate::part::Part;
use crate::{counted, exact};

/// A sample type under test.
pub trait Tested: Sample<Location: Record, Spread: Record, Float: Record> + Record {
    const NAME: &str;
    /// The values at which arithmetic goes wrong first.
    const EDGES: &[Self];
    /// NaN, if the type has one.
    const MISSING: Self;

    fn from_counts(counts: i16) -> Self;
    fn from_pattern(bits: u128) -> Self;
    fn pattern(self) -> u128;

    /// Calls what only results of this type have.
    fn convert<P: Part>(_log: &mut Log<'_>, _case: &Case, _room: &mut [Self]) {}

    /// Fills a `DenseTally`, if the type can.
    fn dense<P: Part>(_log: &mut Log<'_>, _case: &Case, _room: &mut [Self]) {}

    /// Writes a value whose `Debug` hands samples to their own. Those of floats and of `fixed` are
    /// not this crate's code, and the floats' has panic paths.
    fn debug(_log: &mut Log<'_>, _value: &impl Debug) {}
}

/// A value to write by [`Tested::debug`].
pub struct Debugged<'a, T, V>(&'a V, PhantomData<T>);

impl<'a, T, V> Debugged<'a, T, V> {
    pub fn of(value: &'a V) -> Self {
        Self(value, PhantomData)
    }
}

impl<T: Tested, V: Debug> Record for Debugged<'_, T, V> {
    fn record(&self, log: &mut Log<'_>) {
        T::debug(log, self.0);
    }
}

macro_rules! record_pattern {
    ($sample:ty) => {
        impl Record for $sample {
            fn record(&self, log: &mut Log<'_>) {
                log.bits(self.pattern());
            }
        }
    };
}

macro_rules! integer {
    ($($sample:ty: $inner:ty, $wrap:expr, $unwrap:expr, $edges:expr $(, $debug:ident)?;)*) => {$(
        impl Tested for $sample {
            const NAME: &str = stringify!($sample);
            const EDGES: &[Self] = &$edges;
            const MISSING: Self = $edges[0];

            fn from_counts(counts: i16) -> Self {
                $wrap(counts as $inner)
            }

            fn from_pattern(bits: u128) -> Self {
                $wrap(bits as $inner)
            }

            fn pattern(self) -> u128 {
                $unwrap(self) as u128
            }

            #[inline(always)]
            fn convert<P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [Self]) {
                exact::all::<Self, P>(log, case, room);
            }

            #[inline(always)]
            fn dense<P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [Self]) {
                counted::dense::<Self, P>(log, case, room);
            }

            $(fn $debug(log: &mut Log<'_>, value: &impl Debug) {
                log.debug(value);
            })?
        }

        record_pattern!($sample);
    )*};
}

macro_rules! primitive {
    ($($sample:ty),*) => {
        integer!($($sample: $sample, Self::from, Self::from, [Self::MIN, Self::MAX], debug;)*);
    };
}

primitive!(i8, u8, i16, u16, i32, u32, i64, u64, i128);

integer! {
    Extended: i128,
    |bits| Extended::new(bits).unwrap_or(Extended::from(0)),
    |sample: Extended| sample.finite().unwrap_or(i128::MAX ^ -i128::from(sample < Extended::from(0))),
    [Self::NEG_INFINITY, Self::INFINITY],
    debug;
}

#[cfg(feature = "fixed")]
integer! {
    fixed::types::I4F12: i16, Self::from_bits, Self::to_bits, [Self::MIN, Self::MAX];
    fixed::types::U0F64: u64, Self::from_bits, Self::to_bits, [Self::MIN, Self::MAX];
}

macro_rules! float {
    ($($sample:ty),*) => {$(
        impl Tested for $sample {
            const NAME: &str = stringify!($sample);
            const EDGES: &[Self] = &[
                Self::NEG_INFINITY,
                Self::MIN,
                -0.0,
                0.0,
                Self::from_bits(1),
                Self::MIN_POSITIVE,
                Self::MAX,
                Self::INFINITY,
            ];
            const MISSING: Self = Self::NAN;

            fn from_counts(counts: i16) -> Self {
                Self::from(counts) * 0.01
            }

            fn from_pattern(bits: u128) -> Self {
                Self::from_bits(bits as _)
            }

            fn pattern(self) -> u128 {
                self.to_bits().into()
            }
        }

        record_pattern!($sample);
    )*};
}

float!(f32, f64);

impl<T: Integer + Record> Record for Exact<T> {
    fn record(&self, log: &mut Log<'_>) {
        // Decimals take much of an AVR, and only the wide types need them.
        if log.is_of_part() && size_of::<T>() <= 4 {
            self.to_f64().record(log);
        } else {
            Fraction::from(*self).record(log);
        }
    }
}

impl Record for Fraction {
    fn record(&self, log: &mut Log<'_>) {
        log.display(&self.decimal().places(24));
    }
}
