//! Arrays from C, as slices that a statistic may reorder and as read-only views.

use winsor_core::{Error, Sample, View};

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
