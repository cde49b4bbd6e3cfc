//! Quicksort that leaves alone the ranges in which no rank is wanted.

use core::ops::Range;

use super::{aimed, tiny};
use crate::base::probe::{self, Fallback};
use crate::base::{Key, Ordered, part, sample_at, update};
use crate::kernel::{Backend, portable};

/// The wanted ranks are noted to this many equal parts, since there is no room for a list of them.
const PARTS: usize = 4096;

/// Puts the sample of each of the `ranks`, which may come in any order, at that position. For k of
/// them it takes n·log k steps.
#[inline(never)]
pub fn settle_all<T: Ordered>(samples: &mut [T], ranks: impl Iterator<Item = usize>) {
    let shift = (samples.len() as u64 / PARTS as u64).bit_len();
    let mut wanted = [0_u64; PARTS / 64];
    for part in ranks.map(|rank| rank >> shift) {
        update(&mut wanted, part / 64, |bits| bits | 1 << (part % 64));
    }
    sort_where(samples, |range| {
        let (first, last) = (range.start >> shift, (range.end - 1) >> shift);
        (first / 64..=last / 64).any(|word| {
            let from_first = u64::MAX << first.saturating_sub(64 * word);
            let to_last = u64::MAX >> (64 * word + 63).saturating_sub(last);
            sample_at(&wanted, word) & from_first & to_last != 0
        })
    });
}

pub fn sort<T: Ordered>(samples: &mut [T]) {
    sort_where(samples, |_| true);
}

/// For at most `u32::MAX` samples. A range that is not wanted holds the samples of its ranks, in any order.
pub fn sort_where<T: Ordered>(samples: &mut [T], mut is_wanted: impl FnMut(Range<usize>) -> bool) {
    let backend = Backend::current();
    quicksort::<_, { u32::BITS as usize }>(
        samples,
        #[inline(always)]
        |start, range, takes_pivot| {
            if !is_wanted(start..start + range.len()) {
                (0, 0)
            } else if range.len() > tiny::capacity::<T>(backend) {
                split(backend, range, takes_pivot)
            } else {
                tiny::sort(backend, range);
                (0, 0)
            }
        },
    );
}

/// For fewer than 2^`DEPTH` items. `split` gets a range of at least two, after its start, and
/// answers as [`split`] does.
#[inline]
pub(super) fn quicksort<I, const DEPTH: usize>(
    items: &mut [I],
    mut split: impl FnMut(usize, &mut [I], bool) -> (usize, usize),
) {
    // Once a range has had this many pivots, it halves its keys instead, which bounds the depth.
    let pivots = if probe::is_forced(Fallback::Bisection) {
        0
    } else {
        2 * (items.len() as u64).bit_len()
    };
    // The shorter side goes first, so that a range waits only beside one of half the length.
    let (mut waiting, mut depth) = ([(0, 0, 0); DEPTH], 0);
    let (mut start, mut end, mut pivots) = (0, items.len(), pivots);
    loop {
        if end - start > 1
            && let (lows, highs) = split(start, part(items, start..end), pivots > 0)
            && lows + highs > 0
        {
            let [lows, highs] = [(start, start + lows), (end - highs, end)];
            let (shorter, longer) = if lows.1 - lows.0 < highs.1 - highs.0 {
                (lows, highs)
            } else {
                (highs, lows)
            };
            pivots = pivots.saturating_sub(1);
            update(&mut waiting, depth, |_| (longer.0, longer.1, pivots));
            ((start, end), depth) = (shorter, depth + 1);
            continue;
        }
        let Some(&next) = waiting.get(depth.wrapping_sub(1)) else {
            return;
        };
        ((start, end, pivots), depth) = (next, depth - 1);
    }
}

/// Partitions `samples`, and says how many at each end are not yet in their places. Neither is all.
#[inline(always)]
fn split<T: Ordered>(backend: Backend, samples: &mut [T], takes_pivot: bool) -> (usize, usize) {
    let len = samples.len();
    let bound = if !takes_pivot {
        let (low, high) = portable::key_range(samples);
        low.plus(high.minus(low).shifted_down(1))
    } else if len < aimed::SAMPLING_FROM {
        aimed::pivot_of_five(samples, len / 2)
    } else {
        aimed::pivot_of_sample(backend, samples, len / 2)
    };
    match backend.partition(samples, bound) {
        // The bound is the highest key, so its ties belong at the end.
        lows if lows == len && bound == Key::ZERO => (0, 0),
        lows if lows == len => (backend.partition(samples, bound.minus(Key::ONE)), 0),
        lows => (lows, len - lows),
    }
}
