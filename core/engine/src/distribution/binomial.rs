//! The ranks that enclose a percentile. The number of samples below it is binomial.

use std::cmp::Ordering;

use num_bigint::BigUint;
use winsor_core::Prob;

use super::{Confidence, beta::Beta};

/// The zero-based rank of the sample at one end of the interval, if there is one. `side` 0 is the lower.
///
/// `prob` lies strictly between 0 and 1.
pub fn rank(count: u64, prob: Prob, confidence: Confidence, side: usize) -> Option<u64> {
    let (below, whole) = prob.to_ratio();
    let trials = |hits| Binomial { count, hits, whole };
    // As in SciPy, a chance that equals the one allowed widens the lower side and narrows the upper.
    match side {
        0 => (trials(below).first(confidence, Ordering::is_ge)).checked_sub(1),
        _ => {
            let above = trials(whole - below).first(confidence, Ordering::is_gt);
            (above > 0).then(|| count - above)
        }
    }
}

/// So many trials, each of which succeeds with the chance `hits` / `whole`.
struct Binomial {
    count: u64,
    hits: u32,
    whole: u32,
}

impl Binomial {
    /// The least k for which the chance of at most k successes `is_enough` beside that of a miss on one side.
    fn first(&self, confidence: Confidence, is_enough: fn(Ordering) -> bool) -> u64 {
        // The chance is a half or more at the mean, so the search never comes near it.
        let mean = (u128::from(self.count) * u128::from(self.hits)).div_ceil(self.whole.into());
        let (mut low, mut high) = (0, mean as u64);
        while low < high {
            let middle = low.midpoint(high);
            match is_enough(self.compare(middle, confidence)) {
                true => high = middle,
                false => low = middle + 1,
            }
        }
        low
    }

    /// The order of the chance of at most `k` successes, for a `k` below the mean, and that of a miss on one side.
    fn compare(&self, k: u64, confidence: Confidence) -> Ordering {
        /// The floats are good to about 14 digits.
        const CLOSE: f64 = 1e-11;
        /// The chances have the denominator `whole` to the power of the count, so only few trials give ties.
        const MOST_EXACT: u64 = 1000;
        let excess = 2.0 * self.at_most(k) / confidence.alpha() - 1.0;
        match excess.abs() < CLOSE && self.count <= MOST_EXACT {
            true => self.compare_exactly(k, confidence),
            false => excess.total_cmp(&0.0),
        }
    }

    fn at_most(&self, k: u64) -> f64 {
        let whole = f64::from(self.whole);
        let times = |count: u64, part: u32| (i128::from(count) + 1) * i128::from(part);
        let point = Beta {
            a: (self.count - k) as f64,
            b: (k + 1) as f64,
            x: f64::from(self.whole - self.hits) / whole,
            y: f64::from(self.hits) / whole,
            gap: (times(self.count, self.hits) - times(k, self.whole)) as f64 / whole,
        };
        point.lower_tail()
    }

    fn compare_exactly(&self, k: u64, confidence: Confidence) -> Ordering {
        let power = |base: u32| BigUint::from(base).pow(self.count as u32);
        let misses = self.whole - self.hits;
        let mut term = power(misses);
        let mut total = term.clone();
        for successes in 1..=k {
            term = term * (self.count - successes + 1) * self.hits / successes / misses;
            total += &term;
        }
        (total * confidence.whole * 2_u8).cmp(&(power(self.whole) * confidence.misses))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranks(count: u64, prob: &str, confidence: &str) -> [Option<u64>; 2] {
        let (prob, confidence) = (prob.parse().unwrap(), confidence.parse().unwrap());
        [0, 1].map(|side| rank(count, prob, confidence, side))
    }

    #[test]
    fn the_search_finds_what_whole_numbers_do() {
        for (hits, whole) in [(1, 2), (1, 4), (1, 20), (19, 20), (1, 40), (999, 1000)] {
            for confidence in ["50", "75", "87.5", "90", "95", "99.9999"] {
                let confidence = confidence.parse().unwrap();
                for count in (0..50).chain([99, 200]) {
                    let trials = Binomial { count, hits, whole };
                    for is_enough in [Ordering::is_ge, Ordering::is_gt] {
                        let first =
                            (0..).find(|&k| is_enough(trials.compare_exactly(k, confidence)));
                        assert_eq!(Some(trials.first(confidence, is_enough)), first);
                    }
                }
            }
        }
    }

    /// Each is from `scipy.stats.binom`: its `ppf` less one, and its `isf`.
    #[test]
    fn ranks_are_scipys() {
        for (count, prob, confidence, low, high) in [
            (5, "p50", "95", None, None),
            (6, "p50", "95", Some(0), Some(5)),
            (71, "p95", "95", Some(62), None),
            (72, "p95", "95", Some(63), Some(71)),
            (2, "p50", "50", None, Some(1)),
            (4, "p50", "87.5", None, Some(3)),
            (5, "p50", "62.5", Some(0), Some(3)),
            (3, "p25", "96.875", None, Some(2)),
            (1_000, "p99.9", "90", Some(996), None),
            (
                10_000_000_000,
                "p50",
                "95",
                Some(4_999_902_001),
                Some(5_000_097_998),
            ),
            (
                1_000_000_000_000,
                "p0.0001",
                "99.9",
                Some(996_710),
                Some(1_003_292),
            ),
            (
                7_000_000_000,
                "p99",
                "50",
                Some(6_929_994_384),
                Some(6_930_005_615),
            ),
        ] {
            assert_eq!(
                ranks(count, prob, confidence),
                [low, high],
                "{count} {prob}"
            );
        }
    }

    #[test]
    fn the_most_samples_have_the_ranks_of_the_normal_limit() {
        let count = i64::MAX as u64;
        for (confidence, z) in [("50", 0.6744897501960817), ("95", 1.959963984540054)] {
            let reach = z * (count as f64).sqrt() / 2.0;
            for rank in ranks(count, "p50", confidence) {
                assert!((rank.unwrap().abs_diff(count / 2) as f64 - reach).abs() <= 1.0);
            }
        }
    }
}
