//! The sample types that numbers are held in, and the way back from their results to [`Value`]s.

mod floats;

use std::panic::RefUnwindSafe;

use winsor_core::{
    Cut, Error, Exact, Extended, Fraction, Integer, Sample, Statistics, unrounded::SmallRatio,
    unrounded::Surd,
};

use crate::number::{Decimal, Number, POWERS, Packed};
use crate::value::{Value, decimal_of};

/// A sample that stands for itself times 10^`exponent`. For floats the exponent is zero.
pub trait Scaled: Sample + Send + Sync + RefUnwindSafe {
    /// Whether it is a float.
    const IS_FLOAT: bool;
    /// Whether it is an integer with infinities.
    const IS_EXTENDED: bool = false;

    /// The sample for `number`, unless that would lose digits that this type promises to keep.
    fn from_number(number: &Packed, exponent: i32) -> Option<Self>;

    /// The sample below a limit, that above it, and the nearer of them, halves away from zero. All
    /// three are the same if the limit is a sample. For floats it is always one: its nearest `float`.
    ///
    /// # Errors
    ///
    /// The finite end of the type, if the limit lies beyond that.
    fn around(limit: &Packed, float: f64, exponent: i32) -> Result<[Self; 3], Self>;

    /// Whether it is a float that is NaN.
    #[inline(always)]
    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }

    /// The number that it stands for.
    fn number(self, exponent: i32) -> Packed;

    /// The number that it stands for, as a result.
    #[inline(always)]
    fn value(self, exponent: i32) -> Value {
        self.number(exponent).into()
    }

    /// A result that lies among the samples.
    fn location(location: Self::Location, exponent: i32) -> Value;

    /// A sum or a spread, whose `exponent` may be a multiple of the samples'.
    fn spread(spread: Self::Spread, exponent: i32) -> Value;

    /// A result that holds a square root, rounded once: to `f32` for samples of that type.
    fn root(surd: Surd<Self>, exponent: i32) -> f64 {
        surd.times_ten_to(exponent)
    }

    /// The standard deviation, rounded once.
    ///
    /// # Errors
    ///
    /// Those of the core's `std_dev`.
    fn std_dev(data: &mut (impl Statistics<Self> + ?Sized), exponent: i32) -> Result<f64, Error>;

    /// The standard error of the trimmed mean, rounded once.
    ///
    /// # Errors
    ///
    /// Those of the core's `trimmed_mean_se`.
    fn standard_error(
        samples: &mut (impl Statistics<Self> + ?Sized),
        cut: Cut,
        exponent: i32,
    ) -> Result<f64, Error>;
}

/// One copy for each source, which the standard deviation of integers shares.
#[inline(never)]
pub(crate) fn winsorized_variance<T: Sample>(
    data: &mut (impl Statistics<T> + ?Sized),
    cut: Cut,
) -> Result<T::Spread, Error> {
    data.winsorized_variance(cut)
}

/// What the integer types do differently.
pub(crate) trait Units: Integer + Send + Sync + RefUnwindSafe {
    /// Minus and plus infinity, if the type has them.
    const INFINITIES: Option<[Self; 2]> = None;

    /// The least and the greatest finite value.
    const ENDS: [Self; 2];

    fn from_units(units: i128) -> Option<Self>;
    fn product(left: i64, right: i64) -> Option<Self>;
    /// `None` for an infinity.
    fn units(self) -> Option<i128>;

    /// The quick case of [`Scaled::from_number`]: a short number with no more decimals than the samples.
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
            const ENDS: [Self; 2] = [Self::MIN, Self::MAX];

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
    const ENDS: [Self; 2] = [
        Self::new(i128::MIN + 1).unwrap(),
        Self::new(i128::MAX - 1).unwrap(),
    ];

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
    const IS_FLOAT: bool = false;
    const IS_EXTENDED: bool = T::INFINITIES.is_some();

    #[inline(always)]
    fn from_number(number: &Packed, exponent: i32) -> Option<Self> {
        Self::from_short(number, exponent).or_else(|| Self::from_any_number(number, exponent))
    }

    #[inline]
    fn around(limit: &Packed, float: f64, exponent: i32) -> Result<[Self; 3], Self> {
        if let Some(sample) = Self::from_short(limit, exponent) {
            return Ok([sample; 3]);
        }
        let side = usize::from(float > 0.0);
        let Some(decimal) = decimal_of(limit) else {
            return (Self::INFINITIES.map(|ends| [ends[side]; 3])).ok_or(Self::ENDS[side]);
        };
        match (decimal.wholes_around(exponent)).map(|wholes| wholes.map(Self::from_units)) {
            Some([Some(below), Some(above), Some(nearer)]) => Ok([below, above, nearer]),
            _ => Err(Self::ENDS[side]),
        }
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
        winsorized_variance(data, Cut::count(0))?.sqrt_times_ten_to(exponent)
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
