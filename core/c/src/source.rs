//! Arrays from C, with the methods that windows and tallies have.

use winsor_core::{Cut, Error, Method, Prob, Sample, View};

use crate::pointer::array;
use crate::table::Status;

/// Samples that a statistic may reorder.
pub struct InPlace<'a, T>(&'a mut [T]);

/// # Safety
///
/// For `'a`, so many samples exist and nothing else uses them.
#[inline(always)]
pub unsafe fn in_place<'a, T>(samples: *mut T, count: usize) -> Result<InPlace<'a, T>, Status> {
    let mut samples = array(samples, count, Error::TooManySamples)?;
    // SAFETY: the pointer is checked, and the caller promised the rest.
    Ok(InPlace(unsafe { samples.as_mut() }))
}

/// # Safety
///
/// For `'a`, so many samples exist and nothing writes to them.
#[inline(always)]
pub unsafe fn view<'a, T: Sample>(samples: *const T, count: usize) -> Result<View<'a, T>, Status> {
    let samples = array(samples, count, Error::TooManySamples)?;
    // SAFETY: the pointer is checked, and the caller promised the rest.
    Ok(View::new(unsafe { samples.as_ref() }))
}

macro_rules! methods_from_functions {
    ($($name:ident($($parameter:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[inline(always)]
        pub fn $name(self, $($parameter: $type),*) -> Result<$result, Error> {
            winsor_core::$name(self.0, $($parameter),*)
        }
    )*};
}

impl<T: Sample> InPlace<'_, T> {
    methods_from_functions! {
        select(rank: usize) -> T;
        median() -> T::Location;
        quantile(prob: Prob, method: Method) -> T::Location;
        trimmed_mean(cut: Cut) -> T::Location;
        winsorized_mean(cut: Cut) -> T::Location;
        mad() -> T::Spread;
    }
}
