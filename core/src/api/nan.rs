//! Setting NaN aside.

use crate::Sample;
use crate::base::{part, sample_at, swap};

/// Moves every NaN to the end, and returns the other samples in their order. It takes one pass.
///
/// ```
/// use winsor_core::{median, without_nan};
/// let mut readings = [3.0, f32::NAN, 1.0, 2.0];
/// assert_eq!(median(without_nan(&mut readings)), Ok(2.0));
/// ```
pub fn without_nan<T: Sample>(samples: &mut [T]) -> &mut [T] {
    let mut kept = 0;
    for index in 0..samples.len() {
        if !sample_at(samples, index).is_not_a_number() {
            swap(samples, kept, index);
            kept += 1;
        }
    }
    part(samples, 0..kept)
}
