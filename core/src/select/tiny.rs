//! Sorting a handful of samples by counting, for each, how many are smaller.
//!
//! That is quadratic, but it vectorizes and no branch depends on a sample.

use crate::backend::Backend;
use crate::probe;
use crate::sample::{Encoding, Key};

/// The most samples that [`sort`] takes: four vectors of 32- or 64-bit keys.
pub const fn capacity<T>() -> usize {
    if size_of::<T>() <= 4 { 32 } else { 16 }
}

#[inline]
pub fn sort<T: Encoding>(backend: Backend, samples: &mut [T]) {
    probe::record_work(samples.len());
    backend.vectorize(
        #[inline(always)]
        || {
            if capacity::<T>() == 16 || samples.len() <= 16 {
                sort_padded::<T, 16>(samples);
            } else {
                sort_padded::<T, 32>(samples);
            }
        },
    );
}

#[inline(always)]
fn sort_padded<T: Encoding, const N: usize>(samples: &mut [T]) {
    let mut keys = [T::Key::MAX; N];
    for (key, sample) in keys.iter_mut().zip(&*samples) {
        *key = sample.key();
    }
    let mut smaller = [T::Key::ZERO; N];
    for sample in &*samples {
        let other = sample.key();
        for (count, key) in smaller.iter_mut().zip(keys) {
            *count = count.plus(if other < key { Key::ONE } else { Key::ZERO });
        }
    }
    // Equal samples have the same count, and take the places after it in turn.
    let mut ties = [0_u8; N];
    for (key, count) in keys.iter().zip(&smaller).take(samples.len()) {
        let first_place = count.limb(0) as usize % N;
        if let Some(earlier_ties) = ties.get_mut(first_place)
            && let Some(place) = samples.get_mut(first_place + usize::from(*earlier_ties))
        {
            *place = T::from_key(*key);
            *earlier_ties += 1;
        }
    }
}
