//! The sample types that numbers are held in, and the way back from their results to [`Value`]s.

use winsor_core::{
    Cut, Error, Exact, Extended, Fraction, Integer, Sample, Statistics, unrounded::SmallRatio,
    unrounded::Surd,
};

use super::Value;
use crate::number::{Decimal, Number, POWERS, Packed};

/// A sample that stands for itself times 10^`exponent`. For floats the exponent is zero.
pub trait Scaled: Sample {
    /// The sample for `number`, unless that would lose digits that this type promises to keep.
    fn from_number(number: &Packed, exponent: i32) -> Option<Self>;
    /// The number that it stands for.
    fn number(self, exponent: i32) -> Packed;
    /// The same as a result.
    #[inline(always)]
    fn value(self, exponent: i32) -> Value {
        self.number(exponent).into()
    }
    /// A result that lies among the samples.
    fn location(location: Self::Location, exponent: i32) -> Value;
    /// A sum or a spread, whose `exponent` may be a multiple of the samples'.
    fn spread(spread: Self::Spread, exponent: i32) -> Value;
    /// The nearest float of the kind that its other roots have.
    fn root(surd: Surd<Self>, exponent: i32) -> f64 {
        surd.times_ten_to(exponent)
    }
    /// The standard deviation, rounded once.
    fn std_dev(data: &mut (impl Statistics<Self> + ?Sized), exponent: i32) -> Result<f64, Error>;
    /// That of the trimmed mean, rounded once.
    fn standard_error(
        samples: &mut (impl Statistics<Self> + ?Sized),
        cut: Cut,
        exponent: i32,
    ) -> Result<f64, Error>;
}

/// What the integer types do differently.
pub(super) trait Units: Integer {
    /// Minus and plus infinity, if the type has them.
    const INFINITIES: Option<[Self; 2]> = None;

    fn from_units(units: i128) -> Option<Self>;
    fn product(left: i64, right: i64) -> Option<Self>;
    /// `None` for an infinity.
    fn units(self) -> Option<i128>;

    /// The same as [`Scaled::from_number`], for a short number that needs no coarser scale.
    #[inline(always)]
    fn from_short(number: &Packed, exponent: i32) -> Option<Self> {
        let Packed::Short(mantissa, own) = *number else {
            return None;
        };
        if own == exponent {
            return Self::product(mantissa, 1);
        }
        let shift = own.wrapping_sub(exponent) as u32;
        Self::product(mantissa, *POWERS.get(shift as usize)?)
    }

    #[inline(never)]
    fn from_any_number(number: &Packed, exponent: i32) -> Option<Self> {
        match (*number).into() {
            Number::Infinite { negative } => Some(Self::INFINITIES?[usize::from(!negative)]),
            number => Self::from_units(number.scaled_to(exponent)?),
        }
    }
}

macro_rules! units {
    ($($integer:ty),*) => {$(
        impl Units for $integer {
            fn from_units(units: i128) -> Option<Self> {
                units.try_into().ok()
            }

            #[inline(always)]
            fn product(left: i64, right: i64) -> Option<Self> {
                left.checked_mul(right)?.try_into().ok()
            }

            #[inline(always)]
            fn units(self) -> Option<i128> {
                Some(self.into())
            }
        }
    )*};
}
units!(i16, i32, i64, u64);

impl Units for Extended {
    const INFINITIES: Option<[Self; 2]> = Some([Self::NEG_INFINITY, Self::INFINITY]);

    fn from_units(units: i128) -> Option<Self> {
        Self::new(units)
    }

    #[inline(always)]
    fn product(left: i64, right: i64) -> Option<Self> {
        Self::new(i128::from(left) * i128::from(right))
    }

    #[inline(always)]
    fn units(self) -> Option<i128> {
        self.finite()
    }
}

impl<T: Units> Scaled for T {
    #[inline(always)]
    fn from_number(number: &Packed, exponent: i32) -> Option<Self> {
        Self::from_short(number, exponent).or_else(|| Self::from_any_number(number, exponent))
    }

    #[inline]
    fn number(self, exponent: i32) -> Packed {
        match self.units() {
            Some(units) => Number::Exact(Decimal::new(units, exponent)).into(),
            None if self < Self::default() => Packed::Float(f64::NEG_INFINITY),
            None => Packed::Float(f64::INFINITY),
        }
    }

    #[inline(always)]
    fn location(location: Exact<Self>, exponent: i32) -> Value {
        match SmallRatio::of_exact(&location) {
            Some(ratio) => Value::Ratio(ratio, exponent),
            None => Value::exact(location.into(), exponent),
        }
    }

    fn spread(spread: Fraction, exponent: i32) -> Value {
        Value::exact(spread, exponent)
    }

    fn std_dev(data: &mut (impl Statistics<Self> + ?Sized), exponent: i32) -> Result<f64, Error> {
        data.variance()?.sqrt_times_ten_to(exponent)
    }

    fn standard_error(
        samples: &mut (impl Statistics<Self> + ?Sized),
        cut: Cut,
        exponent: i32,
    ) -> Result<f64, Error> {
        samples
            .trimmed_mean_variance(cut)?
            .sqrt_times_ten_to(exponent)
    }
}
