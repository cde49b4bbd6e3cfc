//! Quickselect for microcontrollers, which pay for instructions and not for branches.
//!
//! Hoare's partition moves few samples, and its scans need no bounds. The inner loops step by byte
//! offsets without checks, which a Cortex-M0 does in four to six instructions a sample.
#![allow(unsafe_code)]

use core::hint::black_box;

use super::{allowance, bisection};
use crate::base::{Key, Kind, Ordered, part, probe, sample_at, swap};

/// Up to this length, insertion takes fewer instructions than a partition saves.
const INSERTING_UP_TO: usize = 12;
/// Below this rank, insertion is one pass that seldom moves a sample, whatever the length.
const INSERTING_BELOW_RANK: usize = 3;
/// From this length, a pivot from a sample saves more than the sample costs.
const SAMPLING_FROM: usize = 64;
/// A sample has fewer than twice this many, which bounds the cost of sorting it.
const SAMPLE_LIMIT: usize = 16;

/// Puts the sample of `rank`, which must be in range, at that position.
pub fn settle<T: Ordered>(mut samples: &mut [T], mut rank: usize) {
    let mut allowance = allowance(samples.len());
    while samples.len() > INSERTING_UP_TO && rank >= INSERTING_BELOW_RANK {
        let len = samples.len();
        let Some(left_over) = allowance.checked_sub(len) else {
            bisection::settle(samples, 0..len, rank);
            return;
        };
        allowance = left_over;
        let pivot = if len < SAMPLING_FROM {
            median_of_three(samples)
        } else {
            aimed_pivot(samples, rank)
        };
        // SAFETY: either pivot is one of the samples.
        let (lows_end, highs_start) = unsafe {
            if T::KIND == Kind::Float && pivot.key() < T::NIL.key() {
                partition::<T, true>(samples, &pivot)
            } else {
                partition::<T, false>(samples, &pivot)
            }
        };
        if rank < lows_end {
            samples = part(samples, 0..lows_end);
        } else if rank >= highs_start {
            samples = part(samples, highs_start..len);
            rank -= highs_start;
        } else {
            return;
        }
    }
    sort_lowest(samples, rank);
}

/// Moves the samples of two ranks, `first` ≤ `last`, to their sorted places.
#[inline(never)]
pub fn settle_both<T: Ordered>(samples: &mut [T], first: usize, last: usize) {
    let len = samples.len();
    if len <= INSERTING_UP_TO {
        return sort_lowest(samples, last);
    }
    settle(samples, first);
    if first < last {
        settle(part(samples, first + 1..len), last - first - 1);
    }
}

/// The median of the first, middle and last sample.
#[inline(always)]
fn median_of_three<T: Ordered>(samples: &[T]) -> T {
    let (first, last) = (sample_at(samples, 0), sample_at(samples, samples.len() - 1));
    let middle = sample_at(samples, samples.len() / 2);
    let (low, high) = if last.key() < first.key() {
        (last, first)
    } else {
        (first, last)
    };
    if middle.key() < low.key() {
        low
    } else if middle.key() > high.key() {
        high
    } else {
        middle
    }
}

/// Gathers evenly spaced samples at the front, and gives one that should lie just beyond
/// `rank`, so that the partition drops the larger side.
#[inline(always)]
fn aimed_pivot<T: Ordered>(samples: &mut [T], rank: usize) -> T {
    // Halving stands in for division, and leaves a sample of about half the root of the length.
    let (mut size, mut aim, mut stride) = (samples.len(), rank, 1);
    while size > stride / 2 || size >= 2 * SAMPLE_LIMIT {
        (size, aim, stride) = (size / 2, aim / 2, stride * 2);
    }
    // An odd step keeps data whose period is a power of two from fooling the sample.
    let mut from = stride / 2;
    for index in 0..size {
        swap(samples, index, from);
        from += stride - 1;
    }
    let aim = aim + usize::from(2 * aim + 1 < size) - usize::from(2 * aim + 1 > size);
    sort_lowest(part(samples, 0..size), aim);
    sample_at(samples, aim)
}

/// Gives where the lows end and where the highs start; a sample between the two is in its sorted
/// place. Neither side is all the samples.
///
/// Floats compare with a pivot of known sign as integers do, so each sign has its own copy.
///
/// # Safety
///
/// `pivot` must be one of `samples`.
#[inline(never)]
unsafe fn partition<T: Ordered, const NEGATIVE: bool>(
    samples: &mut [T],
    pivot: &T,
) -> (usize, usize) {
    probe::record_work(samples.len());
    let signed = |sample: T| {
        sample
            .bits()
            .word()
            .wrapping_shl(T::Key::BITS.wrapping_neg()) as i64
    };
    let precedes = |left: T, right: T| match T::KIND {
        Kind::Float if NEGATIVE => left.bits() > right.bits(),
        Kind::Float => signed(left) < signed(right),
        _ => left.key() < right.key(),
    };
    let (pivot, step) = (*pivot, size_of::<T>());
    let (mut left, mut right, start) = (0, size_of_val(samples), samples.as_mut_ptr());
    // SAFETY: each scan stops at a sample with the pivot's key or beyond it. At first the pivot
    // itself lies ahead of both, and after a swap the sample just swapped does. So both offsets
    // stay within `samples`.
    unsafe {
        loop {
            let high = start.byte_add(left).read();
            if !precedes(high, pivot) {
                let low = loop {
                    right -= step;
                    let sample = start.byte_add(right).read();
                    if !precedes(pivot, sample) {
                        break sample;
                    }
                };
                if left >= right {
                    return (left / step, right / step + 1);
                }
                start.byte_add(left).write(low);
                start.byte_add(right).write(high);
            }
            left += step;
        }
    }
}

/// Sorts the lowest samples into the positions up to `rank` by insertion, and leaves the others in
/// any order.
#[inline(never)]
fn sort_lowest<T: Ordered>(samples: &mut [T], rank: usize) {
    probe::record_work(samples.len());
    if rank >= samples.len() {
        return;
    }
    let step = size_of::<T>();
    let (last, end, start) = (rank * step, size_of_val(samples), samples.as_mut_ptr());
    // Hidden from the optimizer, which would otherwise work it out anew for every load.
    let before_start = black_box(start.wrapping_sub(1));
    // SAFETY: every offset is a multiple of `step` below `end`, and one from `before_start` is
    // never zero.
    unsafe {
        let insert = |mut hole: usize, sample: T| {
            while hole != 0 {
                let before = before_start.wrapping_byte_add(hole).read();
                if before.key_against(sample) <= sample.key() {
                    break;
                }
                start.byte_add(hole).write(before);
                hole -= step;
            }
            start.byte_add(hole).write(sample);
        };
        let mut next = 0;
        while next != last {
            next += step;
            insert(next, start.byte_add(next).read());
        }
        next = end - step;
        while next != last {
            let (sample, highest) = (start.byte_add(next).read(), start.byte_add(last).read());
            if sample.key() < highest.key() {
                start.byte_add(next).write(highest);
                insert(last, sample);
            }
            next -= step;
        }
    }
}
