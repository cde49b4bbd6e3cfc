//! Floats as samples. They have no scale.

use winsor_core::{Cut, Error};
use winsor_core::{Statistics, unrounded::Dyadic, unrounded::Surd, unrounded::Unrounded};

use super::Scaled;
use crate::Value;
use crate::number::{Number, Packed};

macro_rules! float {
    ($float:ty, $from_f64:expr, $to_f64:expr, $result:expr $(, $own:item)?) => {
        impl Scaled for $float {
            const IS_FLOAT: bool = true;

            fn from_number(number: &Packed, _: i32) -> Option<Self> {
                Some($from_f64(Number::from(*number).to_f64()))
            }

            #[inline]
            fn around(_: &Packed, float: f64, _: i32) -> Result<[Self; 3], Self> {
                let sample: Self = $from_f64(float);
                // An infinite sample must stay beyond a finite limit, which only `f32` may not hold.
                match $to_f64(sample).is_finite() == float.is_finite() {
                    true => Ok([sample; 3]),
                    false => Ok([$from_f64(f64::from(f32::MAX).copysign(float)); 3]),
                }
            }

            fn number(self, _: i32) -> Packed {
                Packed::Float($to_f64(self))
            }

            #[inline(always)]
            fn location(location: Self::Location, _: i32) -> Value {
                $result(location)
            }

            #[inline(always)]
            fn spread(spread: Self::Spread, _: i32) -> Value {
                $result(spread)
            }

            fn std_dev(samples: &mut (impl Statistics<Self> + ?Sized), _: i32) -> Result<f64, Error> {
                samples.std_dev().map(Into::into)
            }

            fn standard_error(
                samples: &mut (impl Statistics<Self> + ?Sized),
                cut: Cut,
                _: i32,
            ) -> Result<f64, Error> {
                samples.trimmed_mean_se(cut).map(Into::into)
            }

            $($own)?
        }
    };
}

float!(f64, f64::from, f64::from, Value::Float);

// The programs read neither of these, but an array may hold them.
float!(
    f32,
    |double| double as f32,
    f64::from,
    |single: f32| Value::Float(single.into()),
    fn root(surd: Surd<Self>, _: i32) -> f64 {
        surd.to_f32().into()
    }
);
float!(
    Dyadic,
    Dyadic,
    |Dyadic(double)| double,
    Value::from,
    fn value(self, _: i32) -> Value {
        Unrounded::from(self).into()
    }
);
