//! Sorting a handful of samples by counting, for each, how many are smaller.
//!
//! That is quadratic, but it suits vectors, and only ties cause a branch that depends on the data.

use crate::base::{Key, Ordered, probe, sample_at};
use crate::kernel::Backend;

const MOST: usize = 32;

/// The most samples that [`sort`] takes: beyond it, another partition is cheaper.
#[inline(always)]
pub fn capacity<T: Ordered>(backend: Backend) -> usize {
    if backend.has_vectors::<T>() {
        MOST
    } else {
        MOST / 2
    }
}

#[inline]
pub fn sort<T: Ordered>(backend: Backend, samples: &mut [T]) {
    probe::record_work(samples.len());
    let mut smaller = [T::NIL; MOST];
    backend.count_smaller(samples, &mut smaller);

    let (mut sorted, mut filled) = ([T::NIL; MOST], 0_u32);
    for (sample, count) in samples.iter().zip(&smaller) {
        let place = count.bits().limb(0) as usize % MOST;
        if let Some(place) = sorted.get_mut(place) {
            *place = *sample;
        }
        filled |= 1 << place;
    }
    // Equal samples have the same count, so a place that none took repeats the one before.
    let mut source = 0;
    for (place, sample) in samples.iter_mut().enumerate().take(MOST) {
        source = if filled >> place & 1 == 1 {
            place
        } else {
            source
        };
        *sample = sample_at(&sorted, source);
    }
}
