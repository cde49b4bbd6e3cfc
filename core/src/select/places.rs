//! Where sorting would put each of some samples that must stay as they are.

use super::sort::sort;
use crate::base::{Key, Ordered, part, part_of, sample_at, update};
use crate::kernel::portable;

/// Fills as many `entries` as there are `samples`, at most `u32::MAX`. Then [`index_at`] and
/// [`place_of`] lead from a place in sorted order to an index and back. NaN takes a place at an end.
pub fn find_places<T: Ordered>(samples: &[T], entries: &mut [u64]) {
    // While it is sorted, an entry is the leading bits of a key, and then an index.
    let index_bits = (samples.len() as u64).bit_len();
    let index = |entry: u64| entry & ((1 << index_bits) - 1);
    let key = |entry: u64| sample_at(samples, index(entry) as usize).key();
    let bits_left_out = |low: T::Key, high: T::Key| {
        high.minus(low)
            .bit_len()
            .saturating_sub(u64::BITS - index_bits)
    };
    let pack =
        |key: T::Key, left_out, index| key.shifted_down(left_out).word() << index_bits | index;
    let (low, high) = portable::key_range(samples);
    let left_out = bits_left_out(low, high);
    for ((entry, sample), index) in entries.iter_mut().zip(samples).zip(0..) {
        *entry = pack(sample.key().minus(low), left_out, index);
    }
    sort(entries);

    // Entries whose leading bits are the same are sorted again, by the bits in which they differ.
    let are_tied = |left: u64, right: u64| (left ^ right) >> index_bits == 0;
    let mut start = if left_out == 0 { samples.len() } else { 0 };
    while let Some(tie) = (part(entries, start..samples.len()).windows(2))
        .position(|pair| are_tied(sample_at(pair, 0), sample_at(pair, 1)))
    {
        start += tie;
        let (rest, first) = (
            part_of(entries, start..samples.len()),
            sample_at(entries, start),
        );
        let (mut len, mut low, mut high) = (0, T::Key::MAX, T::Key::ZERO);
        for &entry in rest.iter().take_while(|&&entry| are_tied(entry, first)) {
            (len, low, high) = (len + 1, low.min(key(entry)), high.max(key(entry)));
        }
        let left_out = bits_left_out(low, high);
        if low < high {
            let run = part(entries, start..start + len);
            for entry in run.iter_mut() {
                *entry = pack(key(*entry).minus(low), left_out, index(*entry));
            }
            sort(run);
        }
        if left_out == 0 {
            start += len;
        }
    }

    entries.iter_mut().for_each(|entry| *entry = index(*entry));
    // Loading several indices ahead of their stores lets those overlap.
    for first in (0..entries.len()).step_by(4) {
        let indices = [0, 1, 2, 3].map(|nth| entries.get(first + nth).map(|&entry| entry as u32));
        for (place, index) in (first as u64..).zip(indices.into_iter().flatten()) {
            update(entries, index as usize, |entry| entry | place << 32);
        }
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
