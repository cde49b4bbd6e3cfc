//! Kernels in plain Rust. The compiler vectorizes the scans for whichever backend runs them.

use core::cell::Cell;
use core::hint::select_unpredictable;

use super::vectorize;
use crate::base::{Key, Kind, Ordered, cpu};

/// Lomuto's partition with an unconditional swap, so that no branch depends on the data.
pub fn partition<T: Ordered>(samples: &mut [T], bound: T::Key) -> usize {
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
pub fn count_smaller<T: Ordered>(samples: &[T], counts: &mut [T]) {
    for (count, sample) in counts.iter_mut().zip(samples) {
        let smaller = samples
            .iter()
            .map(|other| u32::from(other.key() < sample.key()));
        *count = T::with_bits(Key::from_limbs(&[smaller.sum()]));
    }
}

#[inline]
pub fn has_nan<T: Ordered>(samples: &[T]) -> bool {
    if cpu::is_small() {
        return T::KIND == Kind::Float && carries_into_sign(samples);
    }
    T::KIND == Kind::Float
        && vectorize(
            #[inline(always)]
            || {
                samples
                    .iter()
                    .fold(false, |seen, sample| seen | sample.is_not_a_number())
            },
        )
}

/// Adding a fraction of all ones to a float's bits changes the sign only for NaN. The loop is apart
/// from its callers, which would leave it too few registers.
#[inline(never)]
fn carries_into_sign<T: Ordered>(samples: &[T]) -> bool {
    let ones = T::INFINITIES.map_or(Key::ZERO, |(_, infinity)| T::Key::MAX.minus(infinity.key()));
    let mut changed = 0;
    for sample in samples {
        changed |= (sample.bits() ^ sample.bits().plus(ones)).word();
    }
    changed >= T::NIL.key().word()
}

/// A zero within the limits keeps its sign.
#[inline]
pub fn clamp<T: Ordered>(samples: &mut [T], low: T, high: T) {
    vectorize(
        #[inline(always)]
        || {
            // Storing every sample lets this run in vectors.
            for sample in samples {
                let key = sample.value_key();
                let lowered = if key > high.value_key() {
                    high
                } else {
                    *sample
                };
                *sample = if key < low.value_key() { low } else { lowered };
            }
        },
    );
}

/// The lowest and highest key; of no samples, the two extremes the wrong way round.
#[inline]
pub fn key_range<T: Ordered>(samples: &[T]) -> (T::Key, T::Key) {
    vectorize(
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
pub fn count_outside<T: Ordered>(samples: &[T], low: T, high: T) -> (u32, u32) {
    let (low, high) = (low.value_key(), high.value_key());
    if T::KIND == Kind::Float && !cpu::is_small() {
        // Of the two zeros, each limit is the outer one.
        let low = low.minus(Key::from_limbs(&[(low == T::NIL.key()).into()]));
        let [lowest, highest] = [low, high].map(T::from_key);
        let (below, above) = vectorize(
            #[inline(always)]
            || {
                samples.iter().fold((0, 0), |(below, above), sample| {
                    (
                        below + u64::from(sample.key_against(lowest) < low),
                        above + u64::from(sample.key_against(highest) > high),
                    )
                })
            },
        );
        return (below as u32, above as u32);
    }
    vectorize(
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

/// Tests the bits of a sample against `bound`. A float on the other side of zero need only keep its
/// sign, so the bound's own mapping from bits to key serves for all.
#[inline(always)]
pub fn is_below<T: Ordered>(bound: T) -> impl Fn(T::Key) -> bool {
    let (key, flip) = (bound.key(), bound.key() ^ bound.bits());
    move |bits| bits ^ flip < key
}

/// Takes `old` out of a few `sorted` samples and puts `new` in, rewriting all without a branch.
#[inline(always)]
pub fn rewrite<T: Ordered>(sorted: &mut [T], old: T, new: T) {
    let (is_below_old, is_below_new) = (is_below(old), is_below(new));
    let cells = Cell::from_mut(sorted).as_slice_of_cells();
    let Some((mut place, rest)) = cells.split_first() else {
        return;
    };
    // `carried` is `new` until its place comes, and from then on the sample that it pushed up.
    let (mut here, mut carried) = (place.get().bits(), new.bits());
    for next_place in rest {
        let next = next_place.get().bits();
        let without_old = select_unpredictable(is_below_old(here), here, next);
        let stays = is_below_new(without_old);
        place.set(T::with_bits(select_unpredictable(
            stays,
            without_old,
            carried,
        )));
        carried = select_unpredictable(stays, carried, without_old);
        (place, here) = (next_place, next);
    }
    place.set(T::with_bits(carried));
}
