//! Parameters that C gives as several integers.

use winsor_core::{Calibration, Cut, Error, Exact, Integer, Prob};

#[inline(always)]
pub fn shares(low: u32, high: u32, whole: u32) -> Cut {
    Cut::shares(Prob::ratio(low, whole), Prob::ratio(high, whole))
}

#[inline(always)]
pub fn scaled<T: Integer>(mean: Exact<T>, numerator: i32, denominator: i32) -> Result<i32, Error> {
    Calibration::ratio(numerator, denominator).apply(mean)
}
