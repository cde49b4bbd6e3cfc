//! One round of sigma clipping in floats, which answers only where rounding cannot have changed it.
//!
//! **The error bound.** Let u = 2⁻⁵³, and let d be the offsets of the n kept samples from the lower
//! middle one, each found to within 3u of itself. Then Σd² is off by at most (n + 7)u of itself, and
//! (Σd)² by (2n + 7)u of n·Σd². No median lies over one standard deviation from the mean, so n·Σd²
//! is at most twice n·Σd² − (Σd)², which is therefore off by at most (6n + 31)u of itself. Its root
//! halves that, and the reach r is off by at most (3n + 22)u. With the median at the offset h, a limit
//! h ± r and the offset of a sample beside it are together off by under (3n + 31)u·(h + r). The slack
//! is over twice that, which also covers the terms in u², and any other direction of rounding.

use super::kept::Kept;
use crate::Sample;
use crate::arith::Count;
use crate::arith::estimate::{root, widened};
use crate::base::{Key, Kind, Ordered, cpu};
use crate::kernel::vectorize;
use crate::param::Sigma;
use crate::source::Pair;

/// With n times the standard deviation in this range, no sum has overflowed, and whatever underflowed is far
/// below the slack.
const SAFE_SCALES: core::ops::Range<f64> = 1e-100..1e100;
/// Sums that are kept apart, so that they can be added as one vector.
const LANES: usize = 4;

/// How many samples of `run` lie beyond each limit that the finite `kept` ones set, unless that is a
/// close call, or the CPU may have no FPU. Infinite integers count as the ends of their range.
#[inline(always)]
pub(super) fn tails<T: Sample, C: Count>(
    run: &[T],
    kept: &Kept<T, C>,
    middle: Pair<T>,
    sigma: &Sigma,
) -> Option<[u32; 2]> {
    if !cpu::can_filter() {
        return None;
    }
    let len = run.len() as u32 - kept.below.narrowed() - kept.above.narrowed();
    decide(run, [kept.low, kept.high], len, middle, sigma)
}

/// It names no source, so it is compiled once for each type of sample.
#[inline(never)]
fn decide<T: Sample>(
    run: &[T],
    ends: [T; 2],
    len: u32,
    middle: Pair<T>,
    sigma: &Sigma,
) -> Option<[u32; 2]> {
    vectorize(
        #[inline(always)]
        || {
            let (origin, is_whole) = (middle.lower, len as usize == run.len());
            let [low, high] = ends.map(T::value_key);
            let [total, squares] = if is_whole {
                sums(run, origin, |_| true)
            } else {
                sums(run, origin, |key| (low <= key) & (key <= high))
            };
            let len = f64::from(len);
            // Both are n times the standard deviation.
            let own = root(len * squares - total * total);
            let least = len * offset(sigma.min_scale(), T::NIL);
            let scale = if own < least { least } else { own };
            if !SAFE_SCALES.contains(&scale) {
                return None;
            }
            let times = sigma.times;
            let reach = scale * (f64::from(times.numerator) / (f64::from(times.denominator) * len));
            let median = offset(middle.upper, origin) / 2.0;
            let slack = (median + reach) * ((len + 8.0) * 4.0 * f64::EPSILON) + f64::MIN_POSITIVE;
            let inner = [median - reach + slack, median + reach - slack];
            if is_whole
                && offset(ends[0], origin) >= inner[0]
                && offset(ends[1], origin) <= inner[1]
            {
                return Some([0, 0]);
            }
            let outer = [median - reach - slack, median + reach + slack];
            let (mut surely, mut perhaps) = ([0, 0], 0_u64);
            for &sample in run {
                let offset = offset(sample, origin);
                surely[0] += u64::from(offset < outer[0]);
                surely[1] += u64::from(offset > outer[1]);
                perhaps += u64::from(offset < inner[0]) + u64::from(offset > inner[1]);
            }
            (surely[0] + surely[1] == perhaps).then_some(surely.map(|tail| tail as u32))
        },
    )
}

/// Σd and Σd², of the samples whose keys are kept.
#[inline(always)]
fn sums<T: Ordered>(run: &[T], origin: T, is_kept: impl Fn(T::Key) -> bool) -> [f64; 2] {
    let (mut totals, mut squares) = ([0.0; LANES], [0.0; LANES]);
    let kept_offset = |sample: T| {
        let kept = if is_kept(sample.value_key()) {
            sample
        } else {
            origin
        };
        offset(kept, origin)
    };
    let (blocks, rest) = run.as_chunks::<LANES>();
    for block in blocks {
        for ((total, square), &sample) in totals.iter_mut().zip(&mut squares).zip(block) {
            let offset = kept_offset(sample);
            *total += offset;
            *square += offset * offset;
        }
    }
    let [mut total, mut square] = [totals, squares].map(|[a, b, c, d]| (a + c) + (b + d));
    for &sample in rest {
        let offset = kept_offset(sample);
        total += offset;
        square += offset * offset;
    }
    [total, square]
}

/// `sample` less `origin`. For integers it is in their smallest unit.
#[inline(always)]
fn offset<T: Ordered>(sample: T, origin: T) -> f64 {
    let exact = |value: T| match T::KIND {
        Kind::Float => widened(value),
        // Vectors convert only signed integers, and the bias cancels.
        _ => f64::from(value.key().limb(0) as i32 ^ i32::MIN),
    };
    if T::KIND == Kind::Float || T::Key::BITS <= 32 {
        return exact(sample) - exact(origin);
    }
    let (key, origin) = (sample.key(), origin.key());
    let distance = key.max(origin).minus(key.min(origin));
    let upper_word = u64::from_limbs(&[distance.limb(2), distance.limb(3)]);
    let size = upper_word as f64 * (1_u128 << 64) as f64 + distance.word() as f64;
    if key < origin { -size } else { size }
}

#[cfg(test)]
mod tests {
    use super::{Pair, decide};
    use crate::Cut;

    /// The last of these lies exactly 2.5 standard deviations from the median.
    fn tails(numerator: u32, denominator: u32) -> Option<[u32; 2]> {
        let sigma = Cut::sigma_clip(numerator, denominator).sigma()?;
        let (lower, upper) = (0.1, 0.1);
        let run = [0.1, 0.1, 0.1, 0.1, 0.7];
        decide(&run, [0.1, 0.7], 5, Pair { lower, upper }, &sigma)
    }

    #[test]
    fn only_a_close_call_is_left_open() {
        assert_eq!(tails(2_500_000_001, 1_000_000_000), Some([0, 0]));
        assert_eq!(tails(2_499_999_999, 1_000_000_000), Some([0, 1]));
        assert_eq!(tails(5, 2), None);
    }
}
