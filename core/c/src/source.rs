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
/// For `'a`, so many elements exist and nothing writes to them.
#[inline(always)]
pub unsafe fn strided<'a, T: Sample>(
    frames: *const T,
    length: usize,
    channel: usize,
    channels: usize,
) -> Result<View<'a, T>, Status> {
    let frames = array(frames, length, Error::TooManySamples)?;
    // In C a broken frame mostly means that the length is one channel's, or that `channels` is in bytes.
    if length.checked_rem(channels) != Some(0) {
        return Err(Status::ERROR_INVALID_LAYOUT);
    }
    // SAFETY: the pointer is checked, and the caller promised the rest.
    Ok(View::channel(unsafe { frames.as_ref() }, channel, channels))
}

/// # Safety
///
/// So many samples and weights exist, and nothing writes to them.
#[inline(always)]
pub unsafe fn weighted_mean<T: Sample>(
    samples: *const T,
    weights: *const i32,
    count: usize,
) -> Result<T::Location, Status> {
    let samples = array(samples, count, Error::TooManySamples)?;
    let weights = array(weights.cast::<u32>(), count, Error::TooManySamples)?;
    // SAFETY: the pointers are checked, and the caller promised the rest.
    let (samples, weights) = unsafe { (samples.as_ref(), weights.as_ref()) };
    // The weights are signed because C would turn -3 into a huge unsigned one without a word.
    if weights.iter().any(|weight| weight.cast_signed() < 0) {
        return Err(Status::ERROR_NEGATIVE_WEIGHT);
    }
    Ok(weighted::mean_of_arrays(samples, weights)?)
}
