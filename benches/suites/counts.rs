//! Tallies beside selection among the samples, and weighted statistics beside a sort.

use criterion::Criterion;
use winsor_benches::{Contest, plain_order};
use winsor_core::{Cut, DenseTally, Error, Method, Prob, SparseTally, quantile, weighted};
use winsor_tests::patterns::Pattern;

/// The rival's float sum is inexact, so answers are compared this closely.
const TOLERANCE: f64 = 1e-9;

const P95: Prob = Prob::percent(95);
/// How many values 12-bit noise takes.
const VALUES: usize = 4096;

/// Counts each half of the samples apart, merges the two tallies, and asks for P95.
macro_rules! p95_by_tally {
    ($empty:expr, $fill:expr) => {
        |samples| {
            let p95 = || {
                let (mut first, mut second) = ($empty, $empty);
                let (front, back) = samples.split_at(samples.len() / 2);
                $fill(&mut first, front)?;
                $fill(&mut second, back)?;
                first.merge(&second)?;
                first.quantile(P95, Method::Lower)
            };
            p95().map_or(f64::NAN, |p95| p95.to_f64())
        }
    };
}

fn add_each(tally: &mut SparseTally<i16, Vec<(i16, u64)>>, samples: &[i16]) -> Result<(), Error> {
    samples.iter().try_for_each(|&sample| tally.add(sample))
}

fn tallies(criterion: &mut Criterion, len: usize) {
    let answer = |sorted: &[i16]| sorted[(sorted.len() - 1) * 95 / 100].into();
    Contest::new(criterion, "tally", (Pattern::Noise12Bit, len), answer, 0.0)
        .enter(
            "dense",
            p95_by_tally!(DenseTally::new([0_u32; VALUES], 0)?, DenseTally::add_slice),
        )
        .enter(
            "sparse",
            p95_by_tally!(SparseTally::new(vec![(0, 0); VALUES])?, add_each),
        )
        .enter("slice", |samples| {
            quantile(samples, P95, Method::Lower).map_or(f64::NAN, |p95| p95.to_f64())
        })
        .enter_plain_read(|sample| sample);
}

/// The weights come from the samples' low bits, so that the answer does not depend on their order.
fn with_weights(samples: &[f64]) -> Vec<(f64, u64)> {
    samples
        .iter()
        .map(|&sample| (sample, 1 + (sample.to_bits() >> 8) % 1000))
        .collect()
}

/// The sorted samples, each with where its weight starts and ends as a share of the total.
fn stretches(mut pairs: Vec<(f64, u64)>) -> impl Iterator<Item = (f64, f64, f64)> {
    pairs.sort_unstable_by(|left, right| plain_order(&left.0, &right.0));
    let total = pairs.iter().map(|pair| pair.1).sum::<u64>() as f64;
    pairs.into_iter().scan(0, move |so_far, (sample, weight)| {
        *so_far += weight;
        Some((
            sample,
            (*so_far - weight) as f64 / total,
            *so_far as f64 / total,
        ))
    })
}

fn plain_median(pairs: Vec<(f64, u64)>) -> f64 {
    let mut from_middle = stretches(pairs).skip_while(|&(_, _, end)| end < 0.5);
    match [from_middle.next(), from_middle.next()] {
        [Some((lower, _, 0.5)), Some((upper, ..))] => (lower + upper) / 2.0,
        [middle, _] => middle.map_or(f64::NAN, |(sample, ..)| sample),
    }
}

fn plain_mad(pairs: Vec<(f64, u64)>) -> f64 {
    let median = plain_median(pairs.clone());
    plain_median(
        pairs
            .into_iter()
            .map(|(sample, weight)| ((sample - median).abs(), weight))
            .collect(),
    )
}

fn plain_trimmed_mean(pairs: Vec<(f64, u64)>) -> f64 {
    let kept = |(sample, start, end): (f64, f64, f64)| {
        sample * (end.clamp(0.1, 0.9) - start.clamp(0.1, 0.9))
    };
    stretches(pairs).map(kept).sum::<f64>() / 0.8
}

fn weights(
    criterion: &mut Criterion,
    (job, len): (&str, usize),
    ours: impl Fn(&mut [(f64, u64)]) -> Result<f64, Error>,
    by_sorting: fn(Vec<(f64, u64)>) -> f64,
) {
    let answer = move |samples: &[f64]| by_sorting(with_weights(samples));
    Contest::new(criterion, job, (Pattern::Random, len), answer, TOLERANCE)
        .enter("winsor", |samples| {
            ours(&mut with_weights(samples)).unwrap_or(f64::NAN)
        })
        .enter("std", |samples| answer(samples));
}

fn main() {
    let criterion = &mut winsor_benches::criterion();
    for len in [4000, 1_000_000] {
        tallies(criterion, len);
        weights(
            criterion,
            ("weighted median", len),
            weighted::median,
            plain_median,
        );
        weights(criterion, ("weighted mad", len), weighted::mad, plain_mad);
        let trimmed = |pairs: &mut _| weighted::trimmed_mean(pairs, Cut::percent(10));
        weights(
            criterion,
            ("weighted trimmed", len),
            trimmed,
            plain_trimmed_mean,
        );
    }
    criterion.final_summary();
}
