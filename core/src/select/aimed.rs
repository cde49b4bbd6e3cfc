//! Quickselect whose pivots aim at the rank, after Floyd and Rivest.
//!
//! A sample of the data predicts a value just beyond the rank. One pass drops the larger side, the
//! next drops nearly all of the other, and so a median costs about one and a half passes. A pivot
//! that misses costs time, never correctness.

use super::{Settled, allowance, bisection, tiny};
use crate::base::probe::{self, Fallback};
use crate::base::{Key, Ordered, part, sample_at, swap};
use crate::kernel::{Backend, BandCounts};

/// Below this, drawing a sample costs more than the passes that it saves.
const SAMPLING_FROM: usize = 1024;
/// From here on, a sample twice as large is cheap, and makes a miss ten times rarer.
const SURE_AIM_FROM: usize = 1 << 17;

#[inline]
pub fn settle<T: Ordered>(backend: Backend, samples: &mut [T], rank: usize) -> Settled {
    if samples.len() <= tiny::capacity::<T>(backend) {
        tiny::sort(backend, samples);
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
fn pivot_of_five<T: Ordered>(samples: &[T], rank: usize) -> T::Key {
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
fn pivot_of_sample<T: Ordered>(backend: Backend, samples: &mut [T], rank: usize) -> T::Key {
    let aims_above = is_in_lower_half(rank, samples.len());
    let (sample, [below, above]) = draw_sample(samples, rank);
    select_in_sample(backend, sample, if aims_above { above } else { below })
}

/// Tries to gather a few per cent of the samples at the front, the one of `rank` among them.
#[inline(never)]
pub fn gather_around<T: Ordered>(
    backend: Backend,
    samples: &mut [T],
    rank: usize,
) -> Option<BandCounts> {
    let (sample, [below, above]) = draw_sample(samples, rank);
    // Where the aim is the sample's own end, only the end of the keys is safe.
    let low = select_in_sample(backend, sample, below);
    let rest = part(sample, below..sample.len());
    let high = select_in_sample(backend, rest, above.saturating_sub(below));
    let start = if below == 0 {
        Key::ONE
    } else {
        low.max(Key::ONE)
    };
    let end = if above + 1 == sample.len() {
        Key::MAX
    } else {
        high.plus(Key::ONE).max(high)
    };

    // Ties can make the band wide, and then partitioning is cheaper than gathering.
    let inside = sample
        .iter()
        .filter(|sample| (start..end).contains(&sample.key()))
        .count();
    if start >= end || inside > sample.len() / 3 {
        return None;
    }
    let gathered = backend.gather(samples, start..end)?;
    gathered.band.holds(rank).then_some(gathered)
}

/// Moves a sample to the front. Returns it, and two ranks in it whose keys should enclose `rank`.
fn draw_sample<T: Ordered>(samples: &mut [T], rank: usize) -> (&mut [T], [usize; 2]) {
    let len = samples.len();
    let is_long = len >= SURE_AIM_FROM;
    // About 2√n balances the cost of the sample against the work that its error wastes.
    let size_bits = (usize::BITS - len.leading_zeros()) / 2 + 1 + u32::from(is_long);
    let (size, stride) = (1 << size_bits, len >> size_bits);
    // A jitter within each stride keeps periodic data from fooling the sample.
    let mut random = len as u32;
    for index in 0..size {
        random = random.wrapping_mul(0x915f_77f5).wrapping_add(0x3463_6463);
        let jitter = ((u64::from(random) * stride as u64) >> 32) as usize;
        swap(samples, index, index * stride + jitter);
    }

    let mut expected = ((rank as u64) << size_bits)
        .checked_div(len as u64)
        .unwrap_or(0) as usize;
    if probe::is_forced(Fallback::MissedAim) {
        expected = if is_in_lower_half(rank, len) {
            expected / 2
        } else {
            expected.midpoint(size - 1)
        };
    }
    // In standard deviations of the number of sampled keys below the rank.
    let deviations: u64 = if is_long { 3 } else { 2 };
    let spread = deviations.pow(2) * expected as u64 * (size - expected) as u64;
    let margin = ((spread >> size_bits) as usize).isqrt() + 1;
    (
        part(samples, 0..size),
        [
            expected.saturating_sub(margin),
            (expected + margin).min(size - 1),
        ],
    )
}

fn select_in_sample<T: Ordered>(backend: Backend, sample: &mut [T], rank: usize) -> T::Key {
    quickselect(backend, sample, rank, |candidates, rank| {
        pivot_of_five(candidates, rank)
    });
    sample_at(sample, rank).key()
}
