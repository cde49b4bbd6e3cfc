//! The worst-case path: partition at the middle of the range of keys.
//!
//! Each round halves that range whatever the order of the samples, so there are at most as many
//! rounds as a key has bits.

use core::ops::Range;

use crate::base::{Key, Ordered, part, probe};
use crate::kernel::{Backend, portable};

/// Narrows `range`, which holds `rank`, until its samples are all equal.
#[cold]
#[inline(never)]
pub fn settle<T: Ordered>(samples: &mut [T], mut range: Range<usize>, rank: usize) -> Range<usize> {
    loop {
        let candidates = part(samples, range.clone());
        probe::record_work(candidates.len());
        let (low, high) = portable::key_range(candidates);
        if low >= high {
            return range;
        }
        let middle = low.plus(high.minus(low).shifted_down(1));
        let split = range.start + Backend::current().partition(candidates, middle);
        if rank < split {
            range.end = split;
        } else {
            range.start = split;
        }
    }
}
