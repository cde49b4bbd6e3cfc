//! The two means, beside two `select_nth_unstable` calls and a plain sum.

use std::cell::RefCell;

use criterion::Criterion;
use winsor_benches::{Contest, plain_order};
use winsor_core::{Cut, Method, Prob, View, trimmed_mean, winsorized_mean};
use winsor_tests::patterns::Pattern;

/// The rival's float sum is inexact, so answers are compared this closely.
const TOLERANCE: f64 = 1e-9;

/// Puts both ranks in place, and returns the samples from the one to the other.
fn select_both<T: PartialOrd>(samples: &mut [T], first: usize, last: usize) -> &[T] {
    let (_, _, above) = samples.select_nth_unstable_by(first, plain_order);
    above.select_nth_unstable_by(last - first - 1, plain_order);
    &samples[first..=last]
}

fn plain_mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

fn trimmed(criterion: &mut Criterion, job: &str, len: usize) {
    let answer =
        |sorted: &[f64]| plain_mean(&sorted[sorted.len() / 10..sorted.len() - sorted.len() / 10]);
    let scratch = RefCell::new(vec![0.0; len / 10]);
    Contest::new(criterion, job, (Pattern::Random, len), answer, TOLERANCE)
        .enter("winsor", |samples| {
            trimmed_mean(samples, Cut::percent(10)).unwrap_or(f64::NAN)
        })
        .enter("with scratch", |samples| {
            View::new(samples)
                .with_scratch(&mut scratch.borrow_mut())
                .trimmed_mean(Cut::percent(10))
                .unwrap_or(f64::NAN)
        })
        .enter("std", |samples| {
            plain_mean(select_both(samples, len / 10, len - 1 - len / 10))
        })
        .enter_plain_read(f64::to_bits);
}

fn p5_and_p95(len: usize) -> (usize, usize) {
    ((len - 1) * 5 / 100, (len - 1) * 95 / 100)
}

fn clamped_mean(samples: &[i16], low: i16, high: i16) -> f64 {
    let sum: i64 = samples
        .iter()
        .map(|&sample| i64::from(sample.max(low).min(high)))
        .sum();
    sum as f64 / samples.len() as f64
}

fn winsorized(criterion: &mut Criterion, len: usize) {
    let answer = |sorted: &[i16]| {
        let (first, last) = p5_and_p95(sorted.len());
        clamped_mean(sorted, sorted[first], sorted[last])
    };
    let limits = Cut::between(Prob::percent(5), Prob::percent(95), Method::Lower);
    Contest::new(
        criterion,
        "winsorized",
        (Pattern::Noise12Bit, len),
        answer,
        0.0,
    )
    .enter("winsor", |samples| {
        winsorized_mean(samples, limits).map_or(f64::NAN, |mean| mean.to_f64())
    })
    .enter("std", |samples| {
        let (first, last) = p5_and_p95(len);
        select_both(samples, first, last);
        clamped_mean(samples, samples[first], samples[last])
    })
    .enter_plain_read(|sample| sample);
}

/// The mean of what lies within three normal MADs. `median` may reorder what it is given.
fn fenced_mean(samples: &mut [f64], distances: &mut Vec<f64>) -> f64 {
    let median = |samples: &mut [f64]| {
        *samples
            .select_nth_unstable_by(samples.len() / 2, plain_order)
            .1
    };
    let centre = median(samples);
    distances.clear();
    distances.extend(samples.iter().map(|sample| (sample - centre).abs()));
    let reach = 3.0 * 1.4826 * median(distances);
    let kept = samples
        .iter()
        .filter(|&sample| (sample - centre).abs() <= reach);
    let (sum, count) = kept.fold((0.0, 0.0), |(sum, count), sample| {
        (sum + sample, count + 1.0)
    });
    sum / count
}

/// For an odd `len`.
fn fenced(criterion: &mut Criterion, len: usize) {
    let answer = |sorted: &[f64]| fenced_mean(&mut sorted.to_vec(), &mut Vec::new());
    let distances = RefCell::new(Vec::with_capacity(len));
    Contest::new(
        criterion,
        "fenced",
        (Pattern::Random, len),
        answer,
        TOLERANCE,
    )
    .enter("winsor", |samples| {
        trimmed_mean(samples, Cut::mad_fences(3, 1)).unwrap_or(f64::NAN)
    })
    .enter("std", |samples| {
        fenced_mean(samples, &mut distances.borrow_mut())
    })
    .enter_plain_read(f64::to_bits);
}

/// The mean of what five rounds at three standard deviations leave, for comparison in plain floats.
fn clipped_mean(samples: &mut [f64], kept: &mut Vec<f64>) -> f64 {
    samples.clone_into(kept);
    let mut limits = 0.0..=0.0;
    for _ in 0..5 {
        let len = kept.len();
        let (lower, &mut upper, _) = kept.select_nth_unstable_by(len / 2, plain_order);
        let median = match len % 2 {
            0 => (lower.iter().copied().fold(f64::MIN, f64::max) + upper) / 2.0,
            _ => upper,
        };
        let mean = plain_mean(kept);
        let squares: f64 = kept.iter().map(|sample| (sample - mean).powi(2)).sum();
        let reach = 3.0 * (squares / len as f64).sqrt();
        limits = median - reach..=median + reach;
        kept.retain(|sample| limits.contains(sample));
        if kept.len() == len {
            break;
        }
    }
    let inside = samples.iter().filter(|&sample| limits.contains(sample));
    let (sum, count) = inside.fold((0.0, 0.0), |(sum, count), own| (sum + own, count + 1.0));
    sum / count
}

fn sigma_clipped(criterion: &mut Criterion, input: (Pattern, usize)) {
    let answer = |sorted: &[f64]| clipped_mean(&mut sorted.to_vec(), &mut Vec::new());
    let kept = RefCell::new(Vec::new());
    Contest::new(criterion, "sigma clipped", input, answer, TOLERANCE)
        .enter("winsor", |samples| {
            trimmed_mean(samples, Cut::sigma_clip(3, 1)).unwrap_or(f64::NAN)
        })
        .enter("std", |samples| {
            clipped_mean(samples, &mut kept.borrow_mut())
        });
}

fn clamped(criterion: &mut Criterion, len: usize) {
    let answer = |samples: &[f64]| {
        let sum: f64 = samples.iter().map(|sample| sample.clamp(-0.5, 0.5)).sum();
        sum / samples.len() as f64
    };
    Contest::new(
        criterion,
        "fixed limits",
        (Pattern::Random, len),
        answer,
        TOLERANCE,
    )
    .enter("winsor", |samples| {
        winsorized_mean(samples, Cut::at(Some(-0.5), Some(0.5))).unwrap_or(f64::NAN)
    })
    .enter("std", |samples| answer(samples));
}

fn main() {
    let criterion = &mut winsor_benches::criterion();
    for len in [31, 4000, 1_000_000] {
        trimmed(criterion, "trimmed", len);
        winsorized(criterion, len);
        fenced(criterion, len | 1);
        clamped(criterion, len);
        sigma_clipped(criterion, (Pattern::Noise12Bit, len));
    }
    trimmed(criterion, "cold trimmed", 1_000_000);
    criterion.final_summary();
}
