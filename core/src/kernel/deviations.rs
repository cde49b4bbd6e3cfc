//! A filter for the variance of floats.
//!
//! Each sample is moved near zero and scaled without loss, to a value d of at most 2²². That is split
//! into the nearest whole number h and a rest l. The sums of h and h² are exact. Only the small parts,
//! l and d² − h² = l·(d + h), are rounded, each to a fixed grid on which it then adds up exactly.
//!
//! The error is about 2⁻⁶⁶ of the variance, unless a few samples make most of it.

use super::vectorize;
use crate::arith::estimate::{Estimate, two_to, widened};
use crate::base::{Ordered, Runs};

const WHOLE_BITS: i32 = 22;
/// The grids of h, l, h² and l·(d + h) are the multiples of two to these powers. Each part is at most
/// 2⁵¹ steps, so in a sum with 1.5·2⁵² steps the last bit is worth one.
const GRIDS: [i32; 4] = [0, -52, 0, WHOLE_BITS - 51];
/// So many parts fit an `i64`.
const BLOCK: usize = 1 << 10;

/// n·Σx² − (Σx)² of the `count` floats in `runs`, each clamped to the finite `low..=high`.
#[inline]
pub fn squared<T: Ordered>(runs: &impl Runs<T>, count: u32, low: T, high: T) -> Option<Estimate> {
    let (low, high) = (widened(low), widened(high));
    if low == high {
        return Some(Estimate::ZERO);
    }
    let scale = Scale::covering(low, high)?;
    let mut sums = [0; 4];
    runs.for_each_run(|run| {
        for block in run.chunks(BLOCK) {
            let steps = vectorize(
                #[inline(always)]
                || scale.steps_of(block),
            );
            for (sum, steps) in sums.iter_mut().zip(steps) {
                *sum += i128::from(steps);
            }
        }
    });
    conclude(sums, count, scale.unit)
}

/// Takes a sample x to d = (x − `centre`) / `unit`.
#[derive(Clone, Copy)]
struct Scale {
    low: f64,
    high: f64,
    centre: f64,
    unit: f64,
    per_unit: f64,
}

impl Scale {
    #[inline(always)]
    fn covering(low: f64, high: f64) -> Option<Self> {
        // Floats within a factor of two have an exact difference (Sterbenz). Others lie at most twice
        // their range from zero, and can stay there.
        let is_narrow = high - low < low.abs().min(high.abs());
        let centre = if is_narrow { low } else { 0.0 };
        let farthest = (high - centre).max(centre - low);
        let exponent = (farthest.to_bits() >> 52) as i32 - 1022 - WHOLE_BITS;
        (exponent.abs() < Estimate::MOST_EXPONENT / 2).then(|| Self {
            low,
            high,
            centre,
            unit: two_to(exponent),
            per_unit: two_to(-exponent),
        })
    }

    /// The sum of each part, in steps of its grid.
    #[inline(always)]
    fn steps_of<T: Ordered>(self, block: &[T]) -> [i64; 4] {
        let constants = GRIDS.map(|grid| 1.5 * two_to(grid + 52));
        let mut sums = constants.map(|constant| {
            (constant.to_bits().wrapping_mul(block.len() as u64) as i64).wrapping_neg()
        });
        for &sample in block {
            let sample = widened(sample);
            let raised = if sample > self.low { sample } else { self.low };
            let clamped = if raised < self.high {
                raised
            } else {
                self.high
            };
            let scaled = (clamped - self.centre) * self.per_unit;
            let whole = scaled + constants[0] - constants[0];
            let rest = scaled - whole;
            let parts = [scaled, rest, whole * whole, rest * (scaled + whole)];
            for ((sum, part), constant) in sums.iter_mut().zip(parts).zip(constants) {
                *sum = sum.wrapping_add((part + constant).to_bits() as i64);
            }
        }
        sums
    }
}

#[inline(always)]
fn conclude([wholes, rests, squares, mixed]: [i128; 4], count: u32, unit: f64) -> Option<Estimate> {
    // Σd and Σd², each as a whole number and a rest of under one.
    let carried = |whole: i128, steps: i128, grid: i32| {
        let rest = steps as i64 & ((1 << -grid) - 1);
        (whole + (steps >> -grid), rest as f64 * two_to(grid))
    };
    let (total, total_rest) = carried(wholes, rests, GRIDS[1]);
    let (squares, squares_rest) = carried(squares, mixed, GRIDS[3]);
    let (total, n) = (total as i64, f64::from(count));
    let whole = squares * i128::from(count) - i128::from(total) * i128::from(total);
    let rest = n * squares_rest - total_rest * (2.0 * total as f64 + total_rest);
    // As |l| ≤ ½, each d² errs by at most 2⁻²⁹ and each d by 2⁻⁵³. Their sums count n and 2·|Σd| ≤ n·2²³
    // times, which makes 3·2⁻³⁰·n². The four roundings that count in `rest` add 4u·n·2²³ ≤ 4·2⁻³⁰·n².
    // The eighth part is far more than all smaller terms, and than underflow can lose.
    let error = n * n * 8.0 * two_to(WHOLE_BITS - 52);
    Estimate::new(whole.try_into().ok()?, rest, error, unit * unit)
}

#[cfg(test)]
mod tests {
    /// The variance of three samples, if the filter is sure of it.
    fn variance(samples: [f64; 3]) -> Option<f64> {
        let [low, _, high] = samples;
        super::squared(&&samples[..], 3, low, high)?
            .over(6)?
            .nearest()
    }

    #[test]
    fn ordinary_samples_are_decided() {
        assert_eq!(variance([-1.0, 0.0, 2.0]), Some(7.0 / 3.0));
        assert_eq!(variance([1e15, 1e15 + 1.0, 1e15 + 3.0]), Some(7.0 / 3.0));
    }

    #[test]
    fn a_variance_halfway_between_two_floats_is_a_close_call() {
        let odd = f64::from((1 << 27) - 1);
        assert_eq!(variance([-odd, 0.0, odd]), None);
    }

    #[test]
    fn samples_whose_squares_may_overflow_or_underflow_are_refused() {
        assert_eq!(variance([-1e200, 0.0, 2e200]), None);
        assert_eq!(variance([-1e-200, 0.0, 2e-200]), None);
    }
}
