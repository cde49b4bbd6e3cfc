//! Tallies and weights, with counts far past 32 bits.

use core::hint::black_box;

use winsor_core::{DenseTally, Integer, Method, SparseTally, weighted as winsor};

use crate::case::{Case, bits};
use crate::log::{Log, Record};
use crate::part::Part;
use crate::rng::Rng;
use crate::types::{Debugged, Tested};

/// Fewer than some cases have distinct values.
const PAIRS: usize = 24;

/// Writes what a tally holds, and its statistics.
macro_rules! report {
    ($log:ident, $case:ident, $tally:ident) => {
        if chosen!($tally.iter) {
            call!($log, $tally.iter, ());
            $tally.iter().take(3).for_each(|pair| pair.record($log));
        }
        methods!($log, $tally, count());
        every_query!($log, $case, $tally);
        $tally.clear();
        call!($log, $tally.clear, $tally.min());
        call!($log, $tally.into_buffer, $tally.into_buffer().len());
    };
}

#[inline(always)]
pub fn all<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    if chosen!(sparse) {
        sparse::<T, P>(log, case, case.samples(room));
    }
    #[cfg(not(target_arch = "avr"))] // The core refuses them.
    if chosen!(weighted) {
        weights::<T, P>(log, case, case.samples(room));
    }
}

#[inline(never)]
pub fn dense<T: Tested + Integer, P: Part>(log: &mut Log<'_>, case: &Case, room: &mut [T]) {
    if !chosen!(dense) {
        return;
    }
    let samples = case.samples(room);
    let mut wide = [0_u64; 32];
    // A range cannot start below zero and go on above it without a sign.
    let is_signed = T::from_counts(-1) < T::default();
    let lowest = |counts| black_box(T::from_counts(if is_signed { counts } else { 0 }));
    let mut earlier = DenseTally::<T, u8, [_; 4]>::empty(lowest(-2));
    (samples.iter().take(9)).for_each(|&sample| black_box(&mut earlier).add_clamped(sample));
    let mut narrow = earlier.into_buffer();
    let (Ok(mut dense), Ok(mut other)) = (
        DenseTally::new(black_box(&mut wide[..]), lowest(-16)),
        DenseTally::restore(black_box(&mut narrow[..]), lowest(-2)),
    ) else {
        return;
    };
    let whole = dense.add_slice(samples);
    let mut each = Ok(());
    for (sample, count) in counted(case, samples) {
        each = each.and(dense.add_count(sample, count));
        each = each.and(other.add(sample));
    }
    // Its offset would be in range if it were cut to 16 bits.
    let far = dense.add(black_box(T::from_pattern(1 << 16)));
    let merged = dense.merge(black_box(&other));
    call!(log, dense.add, [whole, each, far, merged]);
    report!(log, case, dense);
}

/// Each sample with a count, which has 62 bits in some cases and only 6 in others.
fn counted<'a, T: Copy>(
    case: &Case,
    samples: &'a [T],
) -> impl Iterator<Item = (T, u64)> + use<'a, T> {
    let (mut rng, shift) = (Rng::new(case.number as u64), 2 + 8 * case.small as u32);
    (samples.iter()).map(move |&sample| (sample, bits(&mut rng).wrapping_shr(shift)))
}

#[inline(never)]
fn sparse<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let mut pairs = [(T::default(), 0); PAIRS];
    let Ok(mut sparse) = SparseTally::new(black_box(&mut pairs[..])) else {
        return;
    };
    let mut other = SparseTally::<T, [_; 4]>::empty();
    let mut outcome = Ok(());
    for (index, (sample, count)) in counted(case, samples).enumerate() {
        outcome = outcome.and(match index % 8 {
            1 => other.add(sample),
            _ => sparse.add_count(sample, count),
        });
    }
    let merged = sparse.merge(black_box(&other));
    call!(log, sparse.add, [outcome, merged]);
    report!(log, case, sparse);
}

#[inline(never)]
fn weights<T: Tested, P: Part>(log: &mut Log<'_>, case: &Case, samples: &[T]) {
    let mut room = [(T::default(), 0); PAIRS];
    for (pair, (sample, count)) in room.iter_mut().zip(counted(case, samples)) {
        *pair = (sample, u128::from(count) * u128::from(count));
    }
    let pairs = black_box(&mut room[..]);
    let method = black_box(match case.number % 7 {
        0 => case.method,
        1..3 => Method::InvertedCdf,
        _ => Method::AveragedInvertedCdf,
    });
    let cut = case.cut::<P>().with_method(method);
    functions! {
        log, weighted = pairs, mean(), median(), quantile(case.probs[0], method), iqr(method), mad(),
        mad_normal(), trimmed_mean(cut), winsorized_mean(cut)
    }
}
