//! Replacing one of some sorted samples, and keeping them in order.

use core::hint::select_unpredictable;

use super::portable::{is_below, rewrite};
use super::{Backend, replace_compact};
use crate::base::{Ordered, cpu, sample_at, shift};

/// Up to here, rewriting every sample is cheaper than searching and one mispredicted branch.
const REWRITE_UP_TO: usize = 9;
/// The same with vectors.
const REWRITE_UP_TO_BYTES: usize = 1024;

/// Takes `old` out of `sorted` and puts `new` in.
#[inline(always)]
pub fn replace<T: Ordered>(sorted: &mut [T], old: T, new: T) {
    if cpu::is_small() {
        return replace_compact::replace(sorted, old, new);
    }
    if sorted.len() <= REWRITE_UP_TO {
        return rewrite(sorted, old, new);
    }
    let vectors = Backend::current()
        .avx2()
        .filter(|_| size_of_val(sorted) <= REWRITE_UP_TO_BYTES);
    if vectors
        .and_then(|avx2| avx2.rewrite(sorted, old, new))
        .is_none()
    {
        search_and_shift(sorted, old, new);
    }
}

#[inline(never)]
fn search_and_shift<T: Ordered>(sorted: &mut [T], old: T, new: T) {
    let (is_below_old, is_below_new) = (is_below(old), is_below(new));
    // The two searches overlap in the CPU.
    let (mut from, mut above_new, mut candidates) = (0, 0, sorted.len() + 1);
    while candidates > 1 {
        let half = candidates / 2;
        let probed = |place: usize| sample_at(sorted, place + half - 1).bits();
        from = select_unpredictable(is_below_old(probed(from)), from + half, from);
        above_new =
            select_unpredictable(is_below_new(probed(above_new)), above_new + half, above_new);
        candidates -= half;
    }
    let moves_down = from < above_new;
    let to = above_new - usize::from(moves_down);
    let (source, target) = select_unpredictable(moves_down, (from + 1, from), (to, to + 1));
    shift(sorted, source, target, from.abs_diff(to));
    if let Some(place) = sorted.get_mut(to) {
        *place = new;
    }
}
