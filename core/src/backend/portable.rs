//! Kernels in plain Rust. The compiler vectorizes the scans for whichever backend runs them.

use core::cell::Cell;

use super::Backend;
use crate::sample::{Encoding, Key, Kind};

/// Lomuto's partition with an unconditional swap, so that no branch depends on the data.
pub fn partition<T: Encoding>(samples: &mut [T], bound: T::Key) -> usize {
    let cells = Cell::from_mut(samples).as_slice_of_cells();
    let mut low_count = 0;
    for cell in cells {
        let sample = cell.get();
        if let Some(first_high) = cells.get(low_count) {
            cell.set(first_high.replace(sample));
        }
        low_count += usize::from(sample.key() <= bound);
    }
    low_count
}

#[inline]
pub fn has_nan<T: Encoding>(samples: &[T]) -> bool {
    T::KIND == Kind::Float
        && Backend::current().vectorize(
            #[inline(always)]
            || {
                samples
                    .iter()
                    .fold(false, |seen, sample| seen | sample.is_not_a_number())
            },
        )
}

/// The lowest and highest key; of no samples, the two extremes the wrong way round.
#[inline]
pub fn key_range<T: Encoding>(samples: &[T]) -> (T::Key, T::Key) {
    Backend::current().vectorize(
        #[inline(always)]
        || {
            let keys = samples.iter().map(|sample| sample.key());
            keys.fold((T::Key::MAX, T::Key::ZERO), |(low, high), key| {
                (low.min(key), high.max(key))
            })
        },
    )
}

/// How many samples are less than `low`, and how many greater than `high`, by value.
#[inline]
pub fn count_outside<T: Encoding>(samples: &[T], low: T, high: T) -> (u32, u32) {
    let (low, high) = (low.value_key(), high.value_key());
    Backend::current().vectorize(
        #[inline(always)]
        || {
            samples
                .iter()
                .map(|sample| sample.value_key())
                .fold((0, 0), |(below, above), key| {
                    (below + u32::from(key < low), above + u32::from(key > high))
                })
        },
    )
}
