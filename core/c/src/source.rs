//! Arrays from C, as slices that a statistic may reorder and as read-only views.

use winsor_core::{Error, Sample, View, weighted};

use crate::constants::Status;
use crate::pointer::array;

/// # Safety
///
/// For `'a`, so many samples exist and nothing else uses them.
#[inline(always)]
pub unsafe fn in_place<'a, T>(samples: *mut T, count: usize) -> Result<&'a mut [T], Status> {
    let mut samples = array(samples, count, Error::TooManySamples)?;
    // SAFETY: the pointer is checked, and the caller promised the rest.
    Ok(unsafe { samples.as_mut() })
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

/// # Safety
///
/// For `'a`, everything from the first sample to the last exists and nothing writes to it.
#[inline(always)]
pub unsafe fn strided<'a, T: Sample>(
    samples: *const T,
    count: usize,
    stride: usize,
) -> Result<View<'a, T>, Status> {
    // The array may end with the last sample, so the elements after it are no part of the view.
    let length = match count.checked_sub(1) {
        Some(gaps) => gaps.saturating_mul(stride).saturating_add(1),
        None => 0,
    };
    let frames = array(samples, length, Error::TooManySamples)?;
    // SAFETY: the pointer is checked, and the caller promised the rest.
    Ok(View::channel(unsafe { frames.as_ref() }, 0, stride))
}

/// # Safety
///
/// So many samples and weights exist, and nothing writes to them.
#[inline(always)]
pub unsafe fn weighted_mean<T: Sample>(
    samples: *const T,
    weights: *const u32,
    count: usize,
) -> Result<T::Location, Status> {
    let samples = array(samples, count, Error::TooManySamples)?;
    let weights = array(weights, count, Error::TooManySamples)?;
    // SAFETY: the pointers are checked, and the caller promised the rest.
    Ok(unsafe { weighted::mean_of_arrays(samples.as_ref(), weights.as_ref()) }?)
}
