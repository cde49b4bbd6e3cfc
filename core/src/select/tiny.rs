//! Sorting a handful of samples by counting, for each, how many are smaller.
//!
//! That is quadratic, but it suits vectors, and only ties cause a branch that depends on the data.

use super::network;
use crate::base::{Key, Ordered, probe};
use crate::kernel::Backend;

const MOST: usize = 32;
/// Up to this many samples, a sorting network is quicker still.
const NETWORK_LEN: usize = 10;

/// The most samples that [`sort`] takes: beyond it, another partition is cheaper.
#[inline(always)]
pub fn capacity<T: Ordered>(backend: Backend) -> usize {
    if backend.has_vectors::<T>() {
        MOST
    } else {
        MOST / 2
    }
}

/// Sorts a whole input. Its length is likely that of the last call, so a branch on it predicts well.
#[inline(always)]
pub fn sort_whole_input<T: Ordered>(backend: Backend, samples: &mut [T]) {
    if !(4..=NETWORK_LEN).contains(&samples.len()) {
        return sort(backend, samples);
    }
    // Floats themselves would be exchanged by branches.
    let key = |index| {
        samples
            .get(index)
            .map_or(Key::MAX, |sample: &T| sample.key())
    };
    let mut keys: [T::Key; NETWORK_LEN] = core::array::from_fn(key);
    network::sort_by_key(&mut keys, core::convert::identity);
    for (sample, &key) in samples.iter_mut().zip(&keys) {
        *sample = T::from_key(key);
    }
}

#[inline]
pub fn sort<T: Ordered>(backend: Backend, samples: &mut [T]) {
    probe::record_work(samples.len());
    let mut smaller = [T::NIL; MOST];
    backend.count_smaller(samples, &mut smaller);

    let mut sorted = [T::Key::ZERO; MOST];
    for (sample, count) in samples.iter().zip(&smaller) {
        if let Some(place) = sorted.get_mut(count.bits().limb(0) as usize % MOST) {
            *place = sample.key();
        }
    }
    // Equal samples have the same count, so a place that none took repeats the one before.
    let mut highest = T::Key::ZERO;
    for (sample, key) in samples.iter_mut().zip(&sorted) {
        highest = highest.max(*key);
        *sample = T::from_key(highest);
    }
}
