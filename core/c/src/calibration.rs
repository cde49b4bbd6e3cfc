//! Results that keep their fraction, and their calibration.

use winsor_core::{Calibration, Error, Exact, Integer};

use crate::constants::Status;
use crate::pointer::checked;

/// `winsor_exact` in C: `whole` + `numerator` / `denominator`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Mixed {
    whole: i64,
    numerator: u64,
    denominator: u64,
}

/// No statistic of the table has a denominator beyond 64 bits.
#[inline(always)]
pub fn mixed<T: Integer + Into<i64>>(result: Exact<T>) -> Result<Mixed, Error> {
    let (whole, numerator, denominator) = result.to_mixed().ok_or(Error::Overflow)?;
    Ok(Mixed {
        whole: whole.into(),
        numerator,
        denominator,
    })
}

/// # Safety
///
/// `pointer` is null or points to the C struct.
unsafe fn read(pointer: *const Mixed) -> Result<Exact<i64>, Status> {
    // SAFETY: the pointer is checked, and the caller promised the rest.
    let value = unsafe { checked(pointer)?.read() };
    Exact::from_mixed(value.whole, value.numerator, value.denominator)
        .ok_or(Status::ERROR_INVALID_RATIO)
}

/// # Safety
///
/// Each pointer is null or points to the C struct.
#[inline(always)]
pub unsafe fn calibrated(
    value: *const Mixed,
    tare: *const Mixed,
    (numerator, denominator): (i32, i32),
    offset: i32,
) -> Result<i32, Status> {
    let mut calibration = Calibration::ratio(numerator, denominator).with_offset(offset);
    // SAFETY: the caller's promise.
    unsafe {
        if !tare.is_null() {
            calibration = calibration.with_tare(read(tare)?);
        }
        Ok(calibration.apply(read(value)?)?)
    }
}
