//! Quickselect whose pivots aim at the rank, after Floyd and Rivest.
//!
//! A sample of the data predicts a value just beyond the rank. One pass drops the larger side, the
//! next drops nearly all of the other, and so a median costs about one and a half passes. A pivot
//! that misses costs time, never correctness.

use super::{Settled, allowance, bisection, pilot, tiny};
use crate::base::{Key, Ordered, part, sample_at};
use crate::kernel::Backend;

/// Below this, drawing a sample costs more than the passes that it saves.
pub const SAMPLING_FROM: usize = 1024;

#[inline]
pub fn settle<T: Ordered>(backend: Backend, samples: &mut [T], rank: usize) -> Settled {
    if samples.len() <= tiny::capacity::<T>(backend) {
        tiny::sort_whole_input(backend, samples);
        return Settled {
            sorted: 0..samples.len(),
            nearby: 0..samples.len(),
        };
    }
    quickselect(backend, samples, rank, |candidates, rank| {
        if candidates.len() < SAMPLING_FROM {
            pivot_of_five(candidates, rank)
        } else {
            pivot_of_sample(backend, candidates, rank)
        }
    })
}

fn quickselect<T: Ordered>(
    backend: Backend,
    samples: &mut [T],
    rank: usize,
    choose_pivot: impl Fn(&mut [T], usize) -> T::Key,
) -> Settled {
    let (mut range, mut nearby) = (0..samples.len(), 0..samples.len());
    // Every key in `range` lies within these. They close in on a run of ties within two passes.
    let (mut lowest, mut highest) = (T::Key::ZERO, T::Key::MAX);
    let mut allowance = allowance(samples.len());
    while lowest < highest {
        let candidates = part(samples, range.clone());
        if candidates.len() <= tiny::capacity::<T>(backend) {
            tiny::sort(backend, candidates);
            break;
        }
        let Some(left_over) = allowance.checked_sub(candidates.len()) else {
            range = bisection::settle(samples, range, rank);
            break;
        };
        allowance = left_over;
        let pivot = choose_pivot(candidates, rank - range.start);
        // The pivot's ties go to the side where the rank should be.
        let keeps_low_side = is_in_lower_half(rank - range.start, candidates.len());
        let bound = if keeps_low_side || pivot == lowest {
            pivot
        } else {
            pivot.minus(Key::ONE)
        };
        let bound = bound.min(highest.minus(Key::ONE));
        let split = range.start + backend.partition(candidates, bound);
        if rank < split {
            nearby.end = if split < range.end {
                range.end
            } else {
                nearby.end
            };
            (range.end, highest) = (split, bound);
        } else {
            nearby.start = if split > range.start {
                range.start
            } else {
                nearby.start
            };
            (range.start, lowest) = (split, bound.plus(Key::ONE));
        }
    }
    Settled {
        sorted: range,
        nearby,
    }
}

#[inline(always)]
fn is_in_lower_half(rank: usize, len: usize) -> bool {
    rank < len / 2
}

/// One of five evenly spaced keys: the nearer the rank is to an end, the nearer the pivot.
#[inline(always)]
pub fn pivot_of_five<T: Ordered>(samples: &[T], rank: usize) -> T::Key {
    let len = samples.len();
    let [a, b, c, d, e] = [1, 3, 5, 7, 9].map(|tenths| sample_at(samples, len / 10 * tenths).key());
    let order = |left: T::Key, right: T::Key| (left.min(right), left.max(right));
    let ((a, b), (c, d)) = (order(a, b), order(c, d));
    let ((a, c), (b, d)) = (order(a, c), order(b, d));
    let (b, c) = order(b, c);
    let sorted = [
        a.min(e),
        a.max(e).min(b),
        b.max(e).min(c),
        c.max(e).min(d),
        d.max(e),
    ];
    let sixteenth = len / 16;
    let steps = [
        sixteenth,
        4 * sixteenth,
        len - 4 * sixteenth,
        len - sixteenth,
    ];
    let index: usize = steps
        .into_iter()
        .map(|step| usize::from(rank >= step))
        .sum();
    sorted.get(index).copied().unwrap_or(c)
}

#[inline(never)]
pub fn pivot_of_sample<T: Ordered>(backend: Backend, samples: &mut [T], rank: usize) -> T::Key {
    let len = samples.len();
    let pilot = pilot::draw_in_place(samples);
    let [below, above] = pilot::enclose(rank, len, pilot.len(), pilot::deviations(len));
    let aim = if is_in_lower_half(rank, len) {
        above
    } else {
        below
    };
    quickselect(backend, pilot, aim, |candidates, rank| {
        pivot_of_five(candidates, rank)
    });
    sample_at(pilot, aim).key()
}
