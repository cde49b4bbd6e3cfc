//! Qn, Sn, Hodges-Lehmann and Algorithm A. With the feature `gsl`, the first two run beside GSL's.

#[cfg(feature = "gsl")]
#[path = "../peers/gsl.rs"]
mod gsl;

use criterion::Criterion;
use winsor_benches::Contest;
use winsor_core::{Error, Fraction, Sample, algorithm_a, algorithm_a_u, hodges_lehmann, qn, sn};
use winsor_tests::patterns::{Pattern, Synthetic};

/// The plain answers round their sums, so those are compared this closely.
const TOLERANCE: f64 = 1e-9;

/// The least float in `low..=high` that `is_enough` holds for.
fn least(mut low: f64, mut high: f64, is_enough: impl Fn(f64) -> bool) -> f64 {
    if is_enough(low) {
        return low;
    }
    while let middle = low.midpoint(high)
        && low < middle
        && middle < high
    {
        *(if is_enough(middle) {
            &mut high
        } else {
            &mut low
        }) = middle;
    }
    high
}

fn plain_qn(sorted: &[f64]) -> f64 {
    let half = sorted.len() / 2;
    least(0.0, sorted[sorted.len() - 1] - sorted[0], |distance| {
        let mut first = 0;
        let within = sorted.iter().enumerate().map(|(index, own)| {
            while own - sorted[first] > distance {
                first += 1;
            }
            index - first
        });
        within.sum::<usize>() >= half * (half + 1) / 2
    })
}

fn plain_sn(sorted: &[f64]) -> f64 {
    let n = sorted.len();
    least(0.0, sorted[n - 1] - sorted[0], |distance| {
        let (mut first, mut end) = (0, 0);
        let reaching = sorted.iter().filter(|&own| {
            while own - sorted[first] > distance {
                first += 1;
            }
            while end < n && sorted[end] - own <= distance {
                end += 1;
            }
            end - first > n / 2
        });
        reaching.count() >= n.div_ceil(2)
    })
}

fn plain_hodges_lehmann(sorted: &[f64]) -> f64 {
    let n = sorted.len();
    let kth = |k: usize| {
        least(sorted[0], sorted[n - 1], |mean| {
            let mut end = n;
            let below = sorted.iter().enumerate().map(|(index, own)| {
                while end > 0 && own.midpoint(sorted[end - 1]) > mean {
                    end -= 1;
                }
                end.saturating_sub(index)
            });
            below.sum::<usize>() >= k
        })
    };
    let pairs = n * (n + 1) / 2;
    kth(pairs.div_ceil(2)).midpoint(kth(pairs / 2 + 1))
}

/// The mean, and its uncertainty.
fn plain_algorithm_a(sorted: &[f64]) -> (f64, f64) {
    let n = sorted.len() as f64;
    let (mut x, mut s) = (sorted[0], sorted[sorted.len() - 1] - sorted[0]);
    let mut last = (x, 0.0);
    while (x - last.0).abs() + (s - last.1).abs() > TOLERANCE / 100.0 {
        last = (x, s);
        let (low, high) = (x - 1.5 * s, x + 1.5 * s);
        let clamped = sorted.iter().map(|sample| sample.clamp(low, high));
        x = clamped.clone().sum::<f64>() / n;
        s = 1.134 * (clamped.map(|sample| (sample - x).powi(2)).sum::<f64>() / (n - 1.0)).sqrt();
    }
    (x, 1.25 * s / n.sqrt())
}

trait Timed: Sample + Synthetic + Into<f64> {
    fn float(spread: Self::Spread) -> f64;
}

impl Timed for f64 {
    fn float(spread: f64) -> f64 {
        spread
    }
}

impl Timed for i32 {
    fn float(spread: Fraction) -> f64 {
        spread.to_f64()
    }
}

type Scale<T> = fn(&mut [T]) -> Result<<T as Sample>::Spread, Error>;
type PlainScale = fn(&[f64]) -> f64;

fn scale<'a, T: Timed>(
    criterion: &'a mut Criterion,
    (job, ours, plain): (&str, Scale<T>, PlainScale),
    input: (Pattern, usize),
) -> Contest<'a, T> {
    let answer = move |sorted: &[T]| plain(&Vec::from_iter(sorted.iter().map(|&x| x.into())));
    let mut contest = Contest::new(criterion, job, input, answer, 0.0);
    contest.enter("winsor", |samples| ours(samples).map_or(f64::NAN, T::float));
    contest
}

macro_rules! scales {
    ($criterion:ident, $sample:ty, $input:expr) => {{
        let mut _contest = scale::<$sample>($criterion, ("qn", qn, plain_qn), $input);
        #[cfg(feature = "gsl")]
        _contest.enter("GSL", gsl::qn($input.1));
        drop(_contest);
        let mut _contest = scale::<$sample>($criterion, ("sn", sn, plain_sn), $input);
        #[cfg(feature = "gsl")]
        _contest.enter("GSL", gsl::sn($input.1));
    }};
}

fn main() {
    let criterion = &mut winsor_benches::criterion();
    for len in [10, 100, 4000, 1_000_000] {
        let input = (Pattern::Random, len);
        scales!(criterion, f64, input);
        // GSL's distances overflow for the whole range of an integer type.
        scales!(criterion, i32, (Pattern::Noise12Bit, len));
        let job = "hodges-lehmann";
        Contest::new(criterion, job, input, plain_hodges_lehmann, TOLERANCE)
            .enter("winsor", |samples| {
                hodges_lehmann(samples).unwrap_or(f64::NAN)
            });
        let job = "algorithm-a";
        let plain = |sorted: &[f64]| plain_algorithm_a(sorted).0;
        Contest::new(criterion, job, input, plain, TOLERANCE)
            .enter("winsor", |samples| algorithm_a(samples).unwrap_or(f64::NAN));
        let plain = |sorted: &[f64]| plain_algorithm_a(sorted).1;
        Contest::new(criterion, "algorithm-a-u", input, plain, TOLERANCE)
            .enter("winsor", |samples| {
                algorithm_a_u(samples).unwrap_or(f64::NAN)
            });
    }
    criterion.final_summary();
}
