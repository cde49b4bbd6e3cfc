//! The mean of a few `f32` from a plain sum in `f64`, which answers only where its rounding is sure.
//!
//! **The error bound.** Let u = 2⁻⁵³, and let m be the greater magnitude of the two limits. There are
//! at most k = 3 × [`MOST`] terms of at most m, so in any order their sum is off by about k²·u·m at most,
//! which is under 2⁻³⁷·m. The slack is twice that, which also covers applying it, and the division.

use crate::arith::binary::Binary;
use crate::base::{Ordered, cpu};

const MOST: usize = 64;
const SLACK: f64 = 1.0 / (1_u64 << 36) as f64;
/// Sums that are kept apart, so that they can be added as vectors.
const LANES: usize = 4;

/// As [`of_short`](super::float_sum::of_short), divided by `count` and rounded.
#[inline(always)]
pub fn filtered<F: Ordered + Binary>(
    run: &[F],
    [(low, more_lows), (high, more_highs)]: [(F, i64); 2],
    count: u32,
) -> Option<F> {
    let most_more = more_lows.unsigned_abs().max(more_highs.unsigned_abs());
    if run.len() > MOST || most_more > MOST as u64 || !cpu::can_filter() {
        return None;
    }
    // The compiler would otherwise clamp in `f32` with masks.
    let (low, high) = core::hint::black_box((low.widen(), high.widen()));
    let clamped = |sample: &F| {
        let sample = sample.widen();
        let raised = if sample > low { sample } else { low };
        if raised < high { raised } else { high }
    };
    let (blocks, rest) = run.as_chunks::<LANES>();
    let mut totals = [0.0; LANES];
    for block in blocks {
        // A `for_each` may stay a call here, which takes a third longer for a stack.
        for (total, sample) in totals.iter_mut().zip(block) {
            *total += clamped(sample);
        }
    }
    let [a, b, c, d] = totals;
    let more = low * more_lows as f64 + high * more_highs as f64;
    let total = (a + c) + (b + d) + rest.iter().map(clamped).fold(more, |sum, term| sum + term);
    let slack = (low.abs() + high.abs()) * SLACK;
    let [least, greatest] =
        [total - slack, total + slack].map(|end| F::narrow(end / f64::from(count)));
    // A zero is left to the exact way, which settles its sign.
    (least.bits() == greatest.bits() && least.widen() != 0.0).then_some(least)
}

#[cfg(test)]
mod tests {
    /// Without the last, the mean would lie halfway between two floats. No plain sum notices the last.
    #[test]
    fn only_a_close_call_is_left_open() {
        let (even, odd) = (4.0, 4_f32.next_up());
        let mean = |last| super::filtered(&[even, odd, 0.0, last], [(-1.0, 0), (odd, 0)], 4);
        assert_eq!(mean(1e-8), Some(odd / 2.0));
        assert_eq!(mean(-1e-8), Some(even / 2.0));
        assert_eq!([mean(1e-20), mean(-1e-20)], [None, None]);
    }
}
