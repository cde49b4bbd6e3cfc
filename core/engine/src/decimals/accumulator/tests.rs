//! Wherever a column is folded, it answers as its plain list does.

use proptest::prelude::*;

use super::Accumulator;
use crate::number::{Number, Packed};
use crate::{Samples, Value, Weighing};

const STATS: &str = "n,min,max,sum,mean,sd,median,p1,p99.9,iqr,mad,trim:10%,winsor:p5:p95,winsor-var:n3,trim-se:20%";
const ODD: [&str; 7] = [
    "inf",
    "-inf",
    "0.123456789012345678901",
    "99999.99",
    "-32768",
    "1e60",
    "7e3",
];

fn number(text: &str) -> Packed {
    text.parse::<Number>().unwrap().into()
}

fn answers(samples: Result<Box<dyn Samples>, winsor_core::Error>, stats: &str) -> Vec<String> {
    let mut samples = samples.unwrap();
    let answer = |text: &str| Value::or_none(samples.answer(&text.parse().unwrap(), 0));
    stats
        .split(',')
        .map(answer)
        .map(|value| value.unwrap().text(None))
        .collect()
}

/// A run of values: its centre, how many distinct ones, how far apart, and an odd one at its end.
fn runs() -> impl Strategy<Value = Vec<(i64, i64, i64, Option<&'static str>)>> {
    let odd = prop::option::weighted(0.3, prop::sample::select(&ODD[..]));
    let apart = prop::sample::select(&[1_i64, 1, 10, 1_000_003][..]);
    let distinct = prop::sample::select(&[1_i64, 7, 40, 2000][..]);
    prop::collection::vec((-60..60_i64, distinct, apart, odd), 1..5)
}

fn values(
    (centre, distinct, apart, odd): (i64, i64, i64, Option<&str>),
) -> impl Iterator<Item = Packed> {
    let value = move |nth: i64| Packed::Short(centre + nth * 7919 % distinct * apart, -2);
    (0..2100).map(value).chain(odd.map(number))
}

fn fold_now(samples: &mut Accumulator) {
    (samples.folded.get_or_insert_default()).take_from(&mut samples.list);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn folding_changes_no_answer(runs in runs()) {
        let (mut plain, mut folded) = (Accumulator::default(), Accumulator::default());
        for run in runs {
            values(run).for_each(|value| [&mut plain, &mut folded].into_iter().for_each(|samples| samples.push(&value)));
            fold_now(&mut folded);
        }
        prop_assert_eq!(folded.is_float(), plain.is_float());
        let expected = answers(plain.finish(None), STATS);
        prop_assert_eq!(&answers(folded.to_pairs(), STATS), &expected);
        prop_assert_eq!(answers(folded.finish(None), STATS), expected);
    }

    #[test]
    fn folding_changes_no_weight(runs in runs()) {
        let (mut plain, mut folded) = (Accumulator::default(), Accumulator::default());
        for (nth, run) in runs.into_iter().enumerate() {
            for (value, units) in values(run).zip((0..5).cycle()) {
                // Each run's weights need a finer scale than the earlier ones.
                let weight = Packed::Short(units, 2 - 3 * nth as i32);
                plain.push_weighed(&value, Weighing::Weights, &weight).unwrap();
                folded.push_weighed(&value, Weighing::Weights, &weight).unwrap();
            }
            fold_now(&mut folded);
        }
        let stats = "n,min,max,mean,median,mad,trim:10%";
        prop_assert_eq!(answers(folded.to_pairs(), stats), answers(plain.to_pairs(), stats));
    }
}

/// The properties would hold if nothing were ever folded.
#[test]
fn few_values_leave_the_list_and_many_stay() {
    for (distinct, apart, has_counters, left) in [
        (7, 1, true, 0),
        (7, 1_000_003, false, 0),
        (2000, 1_000_003, false, 2100),
    ] {
        let mut samples = Accumulator::default();
        values((0, distinct, apart, None)).for_each(|value| samples.push(&value));
        fold_now(&mut samples);
        let counters = samples
            .folded
            .as_ref()
            .and_then(|folded| folded.counters.as_ref());
        assert_eq!(
            (counters.is_some(), samples.list.len(), samples.count()),
            (has_counters, left, 2100)
        );
    }
}
