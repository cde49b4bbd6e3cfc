//! One conversion for every type of result.

use crate::{Exact, Fraction, Integer};

/// Converts any result in code that is generic over the [`Sample`](crate::Sample). It is sealed.
///
/// ```
/// use winsor_core::convert::ToF64;
/// use winsor_core::{Error, Sample, mad, median};
///
/// fn summary<T: Sample>(samples: &mut [T]) -> Result<[f64; 2], Error> {
///     Ok([median(samples)?.to_f64(), mad(samples)?.to_f64()])
/// }
/// assert_eq!(summary(&mut [1_u8, 2]), Ok([1.5, 0.5]));
/// assert_eq!(summary(&mut [1.0_f32, 2.0]), Ok([1.5, 0.5]));
/// ```
#[expect(private_bounds)]
pub trait ToF64: super::Outcome {
    /// The nearest `f64`. A float result has been rounded to its own type already, and keeps that value.
    fn to_f64(&self) -> f64;
}

impl<T: Integer> ToF64 for Exact<T> {
    fn to_f64(&self) -> f64 {
        Exact::to_f64(self)
    }
}

impl ToF64 for Fraction {
    fn to_f64(&self) -> f64 {
        Fraction::to_f64(self)
    }
}

impl ToF64 for f32 {
    fn to_f64(&self) -> f64 {
        f64::from(*self)
    }
}

impl ToF64 for f64 {
    fn to_f64(&self) -> f64 {
        *self
    }
}
