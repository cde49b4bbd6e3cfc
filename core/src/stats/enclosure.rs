//! A filter for fences around floats: two ranges, between whose ends the fences are known to lie.

use crate::Sample;
use crate::arith::estimate::{narrowed, two_to, widened};
use crate::base::Key;

/// What fences are measured from, and by.
pub(crate) struct Basis {
    /// For each fence a sample, and how far above it the start lies. That is rounded at most three times.
    pub starts: [(f64, f64); 2],
    /// It is rounded at most five times, in sums whose terms do not cancel.
    pub scale: f64,
    /// Whether the exact scale is zero, and both starts are one sample.
    pub is_point: bool,
}

/// A sample beyond the outer range is outside the fences, and one within the inner is inside. Each
/// range includes its ends.
pub(crate) struct Enclosure<T> {
    pub outer: [T; 2],
    pub inner: [T; 2],
}

impl<T: Sample> Enclosure<T> {
    /// For fences at `times` the scale, or at a `least` one that is larger. It is `None` unless they
    /// are finite.
    #[inline(always)]
    pub fn new(basis: Basis, times: (u32, u32), least: T) -> Option<Self> {
        let ([low, high], least) = (basis.starts, widened(least));
        if basis.is_point && least <= 0.0 {
            let ends = [narrowed(low.0); 2];
            return Some(Self {
                outer: ends,
                inner: ends,
            });
        }
        let scale = if basis.scale < least {
            least
        } else {
            basis.scale
        };
        let reach = scale * (f64::from(times.0) / f64::from(times.1));
        let around = |(sample, above): (f64, f64), reach: f64| {
            // An offset from the sample takes at most nine roundings, so it errs by under 16u of its
            // two parts. The constant is far more than underflow can lose, times any factor.
            let error = (above + reach.abs()) * two_to(-49) + two_to(-1000);
            // The last rounding never takes an end past a float, so only one that equals it is in doubt.
            [-error, error].map(|side| narrowed::<T>(sample + (above + reach + side)))
        };
        let ([outer_low, low], [high, outer_high]) = (around(low, -reach), around(high, reach));
        // The step down from either zero starts at −0, as the step up does at +0.
        let below_zeros = narrowed::<T>(-(0.0 - widened(high))).key();
        let inner = [low.value_key().plus(Key::ONE), below_zeros.minus(Key::ONE)];
        let ends = [outer_low, low, high, outer_high];
        (ends.iter().all(|&end| widened(end).is_finite())).then(|| Self {
            outer: [outer_low, outer_high],
            inner: inner.map(T::from_key),
        })
    }

    /// Whether `sample` is outside the fences, unless that is a close call.
    #[inline(always)]
    pub fn excludes(&self, sample: T) -> Option<bool> {
        let holds = |[low, high]: [T; 2]| (low <= sample) & (sample <= high);
        (holds(self.inner) == holds(self.outer)).then_some(!holds(self.inner))
    }
}

#[cfg(test)]
mod tests {
    use super::{Basis, Enclosure};

    #[test]
    fn only_samples_beside_a_fence_are_close_calls() {
        let basis = Basis {
            starts: [(10.0, 0.5); 2],
            scale: 2.0,
            is_point: false,
        };
        let fences = Enclosure::new(basis, (3, 1), 0.0);
        for (fence, outwards) in [(4.5, -1e-12), (16.5, 1e-12)] {
            let found =
                [-outwards, 0.0, outwards].map(|step| fences.as_ref()?.excludes(fence + step));
            assert_eq!(found, [Some(false), None, Some(true)]);
        }
    }
}
