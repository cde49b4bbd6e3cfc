//! Holds the weighted statistics to the oracle.

use winsor_core::{Error, Method, weighted};

use super::expected::{Reply, compare, fitting};
use super::source::show_limits;
use super::{Query, Subject, Tape};
use crate::oracle::{Cut, Real, Weighted};

/// Checks every weighted statistic of at most so many samples from the tape.
pub fn check_weights<T: Subject>(most: usize, tape: &mut Tape) {
    let samples = tape.samples::<T>(most);
    let weights = tape.counts(samples.len(), i128::MAX as u128);
    // A small total makes exact hits likely.
    let total = weights
        .iter()
        .fold(0, |total: u128, &weight| total.saturating_add(weight));
    let total = total.min(1000) as usize;
    let method = match tape.up_to(15) {
        0..10 => Method::AveragedInvertedCdf,
        10..15 => Method::InvertedCdf,
        _ => tape.pick(Method::ALL),
    };
    let mut queries = vec![
        Query::Mean,
        Query::Median,
        Query::Quantile(tape.probability(total), method),
        Query::Iqr(method),
        Query::Mad,
        Query::MadNormal,
    ];
    for _ in 0..2 {
        let cut = match tape.cut_of::<T>(total) {
            Cut::Between(low, high, _) => Cut::Between(low, high, method),
            Cut::IqrFences(k, _) => Cut::IqrFences(k, method),
            cut => cut,
        };
        queries.extend([
            Query::TrimmedMean(cut),
            Query::WinsorizedMean(cut),
            Query::Tails(cut),
        ]);
    }
    check_weighted(&Vec::from_iter(samples.into_iter().zip(weights)), &queries);
}

/// Checks these `queries`, and that each leaves a permutation of the `pairs`.
pub fn check_weighted<T: Subject>(pairs: &[(T, u128)], queries: &[Query]) {
    let exact = pairs
        .iter()
        .map(|&(sample, weight)| (sample.real(), weight));
    let oracle = Weighted::new(&Vec::from_iter(exact));
    let in_order = |pairs: &[(T, u128)]| {
        let mut bits = Vec::from_iter(pairs.iter().map(|pair| (pair.0.raw(), pair.1)));
        bits.sort_unstable();
        bits
    };
    for &query in queries {
        let mut reordered = pairs.to_vec();
        let wanted = expect::<T>(&oracle, query);
        compare(&ask(&mut reordered, query), &wanted, &query, pairs);
        assert_eq!(in_order(&reordered), in_order(pairs), "{query:?}");
        let foreseen = match query {
            Query::Iqr(method) => method.check_takes_weights(),
            Query::Tails(cut) => winsor_core::Cut::from(cut).check_takes_weights(),
            _ => continue,
        };
        let is_of_parameter = |error: &Error| {
            matches!(
                error,
                Error::NotForWeights | Error::InvalidProb | Error::InvalidCut | Error::InvalidRatio
            )
        };
        assert_eq!(
            foreseen.err(),
            wanted.err().filter(is_of_parameter),
            "{query:?}"
        );
    }
}

fn ask<T: Subject>(pairs: &mut [(T, u128)], query: Query) -> Reply {
    let (location, spread) = (T::show_location, T::show_spread);
    match query {
        Query::Mean => weighted::mean(pairs).map(location),
        Query::Median => weighted::median(pairs).map(location),
        Query::Quantile(p, method) => weighted::quantile(pairs, p.into(), method).map(location),
        Query::Iqr(method) => weighted::iqr(pairs, method).map(spread),
        Query::Mad => weighted::mad(pairs).map(spread),
        Query::MadNormal => weighted::mad_normal(pairs).map(spread),
        Query::TrimmedMean(cut) => weighted::trimmed_mean(pairs, cut.into()).map(location),
        Query::WinsorizedMean(cut) => weighted::winsorized_mean(pairs, cut.into()).map(location),
        Query::Tails(cut) => weighted::tails(pairs, cut.into()).map(|tails| {
            let limits = show_limits(&tails.limits);
            let weights: [Reply; 2] = tails.weights.map(|weight| Ok(i128::show_spread(weight)));
            format!("{limits:?} {weights:?}")
        }),
        other => panic!("{other:?} takes no weights"),
    }
}

fn expect<T: Subject>(oracle: &Weighted, query: Query) -> Reply {
    T::expect(&match query {
        Query::Mean => oracle.mean(),
        Query::Median => oracle.median(),
        Query::Quantile(p, method) => oracle.quantile(p, method),
        Query::Iqr(method) => oracle.iqr(method),
        Query::Mad => oracle.mad(),
        Query::MadNormal => oracle.mad_normal(),
        Query::TrimmedMean(cut) => oracle.trimmed_mean(cut),
        Query::WinsorizedMean(cut) => fitting(oracle.winsorized_mean(cut)?, T::held),
        Query::Tails(cut) => {
            let tails = oracle.tails(cut)?;
            let limits = tails.limits.map(|limit| T::expect(&limit));
            let weights = tails
                .weights
                .map(|weight| i128::expect(&Real::Finite(weight)));
            return Ok(format!("{limits:?} {weights:?}"));
        }
        other => panic!("{other:?} takes no weights"),
    }?)
}
