//! Quickselect for microcontrollers: Hoare's partition, which moves few samples.

use super::{allowance, bisection, sample_at, swap};
use crate::probe;
use crate::sample::Encoding;

/// Puts the sample of `rank`, which must be in range, at that position.
pub fn settle<T: Encoding>(samples: &mut [T], rank: usize) {
    let (mut first, mut last) = (0, samples.len().saturating_sub(1));
    let mut allowance = allowance(samples.len());
    while first < last {
        let Some(left_over) = allowance.checked_sub(last - first) else {
            bisection::settle(samples, first..last + 1, rank);
            return;
        };
        allowance = left_over;
        probe::record_work(last - first + 1);
        let key = |samples: &[T], index| sample_at(samples, index).key();
        let (a, b, c) = (
            key(samples, first),
            key(samples, first.midpoint(last)),
            key(samples, last),
        );
        let pivot = a.min(b).max(a.max(b).min(c));
        // Lows lie before `left`, and highs from `right` on.
        let (mut left, mut right) = (first, last + 1);
        while left < right {
            while key(samples, left) < pivot {
                left += 1;
            }
            while key(samples, right - 1) > pivot {
                right -= 1;
            }
            if left < right {
                swap(samples, left, right - 1);
                (left, right) = (left + 1, right - 1);
            }
        }
        if rank < right {
            last = right - 1;
        } else if rank >= left {
            first = left;
        } else {
            return;
        }
    }
}
