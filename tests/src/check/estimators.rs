//! Holds Qn, Sn, Hodges-Lehmann and Algorithm A to the oracle.

use winsor_core::{Ascending, Cumulative, Statistics, unrounded::Surd};

use super::expected::{Reply, compare};
use super::{CodePath, Subject, Tape};
use crate::oracle::{Answer, Estimators, Real, round_to_float};

/// The oracle lists all the pairs.
const MOST_SAMPLES: usize = 40;

const NAMES: [&str; 8] = [
    "qn",
    "qn_normal",
    "sn",
    "sn_normal",
    "hodges_lehmann",
    "algorithm_a",
    "algorithm_a_sd",
    "algorithm_a_u",
];

/// Checks the public functions on samples from the tape, on one of all the paths.
pub fn check_estimators<T: Subject>(tape: &mut Tape) {
    let path = tape.pick(&CodePath::all());
    check_estimators_of(&tape.samples::<T>(MOST_SAMPLES), &[path]);
}

/// Checks the public functions on `data`.
pub fn check_estimators_of<T: Subject>(data: &[T], paths: &[CodePath]) {
    let once = Vec::from_iter(data.iter().map(|&sample| (sample, 1)));
    let wanted = expected(&once, 0, size_of::<T::Float>() == size_of::<f32>());
    let show_float = |float: T::Float| show_double(float.into());
    for path in paths {
        path.run(&mut || {
            let samples = &mut data.to_vec();
            let found = [
                winsor_core::qn(samples).map(T::show_spread),
                winsor_core::qn_normal(samples).map(T::show_spread),
                winsor_core::sn(&mut data.to_vec()).map(T::show_spread),
                winsor_core::sn_normal(samples).map(T::show_spread),
                winsor_core::hodges_lehmann(&mut data.to_vec()).map(T::show_location),
                winsor_core::algorithm_a(&mut data.to_vec()).map(show_float),
                winsor_core::algorithm_a_sd(samples).map(show_float),
                winsor_core::algorithm_a_u(samples).map(show_float),
            ];
            for ((name, found), wanted) in NAMES.iter().zip(&found).zip(&wanted) {
                compare(found, wanted, &(name, path), data);
            }
            let [left, given] = [&samples[..], data].map(|run| {
                let mut bits = Vec::from_iter(run.iter().map(|sample| sample.raw()));
                bits.sort_unstable();
                bits
            });
            assert_eq!(left, given, "the samples are not a permutation");
        });
    }
}

/// Checks a tally from the tape, whose integers are scaled by a power of ten.
pub fn check_counted_estimators<T: Subject>(tape: &mut Tape) {
    let path = tape.pick(&CodePath::all());
    let power = match tape.up_to(3) {
        _ if !T::NANS.is_empty() => 0,
        0 => tape.up_to(1800) as i32 - 900,
        _ => tape.up_to(40) as i32 - 30,
    };
    let samples = tape.samples::<T>(MOST_SAMPLES);
    let counts = tape.counts(samples.len(), i64::MAX as u128);
    let pairs = Vec::from_iter((samples.into_iter()).zip(counts.iter().map(|&count| count as u64)));
    path.run(&mut || check_counted_estimators_of(&pairs, power));
}

/// Checks a tally of these `pairs`, if they make one.
pub fn check_counted_estimators_of<T: Subject>(pairs: &[(T, u64)], power: i32) {
    let Ok(tally) = Cumulative::new(pairs.to_vec()) else {
        return;
    };
    let source = &mut &tally;
    let samples = source.ascending(|_| &mut []);
    let show_surd = |surd: Surd<T>| show_double(surd.times_ten_to(power));
    let found = [
        samples.and_then(Ascending::qn).map(T::show_spread),
        samples.and_then(Ascending::qn_normal).map(T::show_spread),
        samples.and_then(Ascending::sn).map(T::show_spread),
        samples.and_then(Ascending::sn_normal).map(T::show_spread),
        (samples.and_then(Ascending::hodges_lehmann)).map(T::show_location),
        samples.and_then(Ascending::algorithm_a).map(show_surd),
        samples.and_then(Ascending::algorithm_a_sd).map(show_surd),
        samples.and_then(Ascending::algorithm_a_u).map(show_surd),
    ];
    for ((name, found), wanted) in NAMES.iter().zip(&found).zip(expected(pairs, power, false)) {
        compare(found, &wanted, &(name, power), pairs);
    }
}

fn show_double(float: f64) -> String {
    format!("{float:?}")
}

fn expected<T: Subject>(pairs: &[(T, u64)], power: i32, is_single: bool) -> [Reply; 8] {
    let exact = Vec::from_iter(pairs.iter().map(|&(sample, times)| (sample.real(), times)));
    replies(&exact, power, is_single, T::expect)
}

/// Apart, so that it is compiled once.
fn replies(
    pairs: &[(Option<Real>, u64)],
    power: i32,
    is_single: bool,
    expect: fn(&Real) -> Reply,
) -> [Reply; 8] {
    let oracle = match Estimators::new(pairs) {
        Ok(oracle) => oracle,
        Err(error) => return [(); 8].map(|()| Err(error)),
    };
    let (qn, sn, limit) = (oracle.qn(), oracle.sn(), oracle.algorithm_a(power));
    let show = |answer: Answer| expect(&answer?);
    let show_limit = |nth: usize| {
        let value = &limit.clone()?[nth];
        Ok(show_double(match is_single {
            true => round_to_float::<f32>(value).into(),
            false => round_to_float(value),
        }))
    };
    [
        show(qn.clone()),
        show(qn.map(|qn| qn.weighted(&oracle.qn_factor()))),
        show(sn.clone()),
        show(sn.map(|sn| sn.weighted(&oracle.sn_factor()))),
        show(oracle.hodges_lehmann()),
        show_limit(0),
        show_limit(1),
        show_limit(2),
    ]
}
