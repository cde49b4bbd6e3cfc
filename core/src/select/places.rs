//! Where sorting would put each of some samples that must stay as they are.

use super::sort::sort;
use crate::base::{Key, Ordered, part, sample_at, update};

/// Fills as many `entries` as there are `samples`, at most `u32::MAX`. Then [`index_at`] and
/// [`place_of`] lead from a place in sorted order to an index and back. NaN takes a place at an end.
pub fn find_places<T: Ordered>(samples: &[T], entries: &mut [u64]) {
    // While it is sorted, an entry is the leading bits of a key, and then an index.
    let index_bits = (samples.len() as u64).bit_len();
    let index = |entry: u64| entry & ((1 << index_bits) - 1);
    let key = |entry: u64| sample_at(samples, index(entry) as usize).key();
    for (entry, index) in entries.iter_mut().zip(0..) {
        *entry = index;
    }

    // Entries whose leading bits are the same are sorted again, by the bits in which they differ.
    let mut start = 0;
    while let Some(rest @ &mut [first, ..]) = entries.get_mut(start..) {
        let len = rest
            .iter()
            .take_while(|&&entry| (entry ^ first) >> index_bits == 0)
            .count();
        let mut left_out = 0;
        if len > 1 {
            let run = part(rest, 0..len);
            let keys = run.iter().map(|&entry| key(entry));
            let (low, high) = keys.fold((T::Key::MAX, T::Key::ZERO), |(low, high), key| {
                (low.min(key), high.max(key))
            });
            left_out = high
                .minus(low)
                .bit_len()
                .saturating_sub(u64::BITS - index_bits);
            if low < high {
                for entry in run.iter_mut() {
                    let leading = key(*entry).minus(low).shifted_down(left_out);
                    *entry = leading.word() << index_bits | index(*entry);
                }
                sort(run);
            }
        }
        if left_out == 0 {
            start += len;
        }
    }

    entries.iter_mut().for_each(|entry| *entry = index(*entry));
    for place in 0..entries.len() {
        let index = index_at(entries, place);
        update(entries, index, |entry| entry | (place as u64) << 32);
    }
}

#[inline(always)]
pub fn index_at(entries: &[u64], place: usize) -> usize {
    sample_at(entries, place) as u32 as usize
}

#[inline(always)]
pub fn place_of(entries: &[u64], index: usize) -> usize {
    (sample_at(entries, index) >> 32) as usize
}
