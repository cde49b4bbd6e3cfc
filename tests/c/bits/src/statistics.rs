//! Every statistic of one source, with good and bad parameters.

use winsor_core::{Cut, Error, Method, Prob, Sample};

use crate::call::{Call, EXACT, constant};
use crate::reading::Reading;

pub enum Query {
    Select(u8),
    Median,
    Quantile(Prob, Method),
    TrimmedMean(Cut),
    WinsorizedMean(Cut),
    Mad,
}

pub enum Answer<T: Sample> {
    Sample(T),
    Location(T::Location),
    Spread(T::Spread),
}

/// Answers a query by the methods of a source, or by `$call!(statistic(parameters))`.
#[rustfmt::skip] // which indents an inner macro further on every run
macro_rules! answer {
    ($query:expr, on $source:ident) => {{
        macro_rules! call {
            ($name:ident $parameters:tt) => { $source.$name $parameters };
        }
        answer!($query, call)
    }};
    ($query:expr, $call:ident) => {{
        use crate::statistics::{Answer, Query};
        match $query {
            Query::Select(rank) => $call!(select(rank.into())).map(Answer::Sample),
            Query::Median => $call!(median()).map(Answer::Location),
            Query::Quantile(prob, method) => $call!(quantile(prob, method)).map(Answer::Location),
            Query::TrimmedMean(cut) => $call!(trimmed_mean(cut)).map(Answer::Location),
            Query::WinsorizedMean(cut) => $call!(winsorized_mean(cut)).map(Answer::Location),
            Query::Mad => $call!(mad()).map(Answer::Spread),
        }
    }};
}
pub(crate) use answer;

const METHODS: [Method; 13] = [
    Method::InvertedCdf,
    Method::AveragedInvertedCdf,
    Method::ClosestObservation,
    Method::InterpolatedInvertedCdf,
    Method::Hazen,
    Method::Weibull,
    Method::Linear,
    Method::MedianUnbiased,
    Method::NormalUnbiased,
    Method::Lower,
    Method::Higher,
    Method::Nearest,
    Method::Midpoint,
];

/// `prefix` starts each name, and `source` stands for the first arguments, which hold `set`.
pub fn calls<T: Reading>(
    prefix: &str,
    source: &str,
    set: &[T],
    ask: impl Fn(Query) -> Result<Answer<T>, Error>,
) -> Vec<Call> {
    let mut calls = Vec::new();
    let mut add = |name: &str, parameters: String, result, outcome| {
        calls.push(Call {
            function: format!("{prefix}{name}"),
            arguments: format!("{source}{parameters}"),
            result: Some(result),
            outcome,
        });
    };
    let plain = |query| match ask(query)? {
        Answer::Sample(sample) => Ok(sample.bits()),
        Answer::Location(location) => Ok(T::location(location)),
        Answer::Spread(spread) => T::spread(spread),
    };

    let location = |query| match ask(query)? {
        Answer::Location(location) => Ok(location),
        _ => unreachable!("a median and a mean are locations"),
    };

    if let Some(calibrate) = T::CALIBRATE {
        let outcome = location(Query::Median).and_then(|median| calibrate(median, set));
        add("median_exact", String::new(), EXACT, outcome);
    }
    add("median", String::new(), T::NAME, plain(Query::Median));
    add("mad", String::new(), T::SPREAD, plain(Query::Mad));
    for rank in [0, 3, 9] {
        add(
            "select",
            format!(", {rank}"),
            T::NAME,
            plain(Query::Select(rank)),
        );
    }
    let probs = METHODS
        .iter()
        .flat_map(|&method| [(1, 4, method), (2_900_000_000, 4_000_000_001, method)]);
    for (numerator, denominator, method) in
        probs.chain([(3, 2, Method::Linear), (0, 0, Method::Lower)])
    {
        let parameters = format!(
            ", {numerator}, {denominator}, WINSOR_METHOD{}",
            constant(method)
        );
        let query = Query::Quantile(Prob::ratio(numerator, denominator), method);
        add("quantile", parameters, T::NAME, plain(query));
    }

    let counts = [(0, 0), (1, 3)]
        .map(|(low, high)| ("", format!(", {low}, {high}"), Cut::counts(low, high)));
    let shares = [(100_000, 300_000, 1_000_000), (1, 1, 2), (2, 1, 3)].map(|(low, high, whole)| {
        let cut = Cut::shares(Prob::ratio(low, whole), Prob::ratio(high, whole));
        ("_share", format!(", {low}, {high}, {whole}"), cut)
    });
    let means = [
        ("trimmed_mean", Query::TrimmedMean as fn(Cut) -> Query),
        ("winsorized_mean", Query::WinsorizedMean),
    ];
    for (kind, parameters, cut) in counts.iter().chain(&shares) {
        for (mean, query) in means {
            add(
                &format!("{mean}{kind}"),
                parameters.clone(),
                T::NAME,
                plain(query(*cut)),
            );
            let Some((scale, calibrate)) = T::SCALE.zip(T::CALIBRATE) else {
                continue;
            };
            let exact = location(query(*cut));
            let outcome = exact.and_then(|mean| calibrate(mean, set));
            add(
                &format!("{mean}{kind}_exact"),
                parameters.clone(),
                EXACT,
                outcome,
            );
            for (numerator, denominator) in [(3_300_000, 4096), (70_000, -100_003), (1, 0)] {
                let outcome = exact.and_then(|mean| scale(mean, numerator, denominator));
                let parameters = format!("{parameters}, {numerator}, {denominator}");
                add(&format!("{mean}{kind}_scaled"), parameters, "i32", outcome);
            }
        }
    }
    calls
}
