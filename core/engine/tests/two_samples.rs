//! A result that follows from the statistics of one sample or of two is written once, over
//! `dyn Samples`, and then serves decimals and floats alike.

use winsor_core::{Method, Prob, unrounded::Dyadic};
use winsor_engine::number::Packed;
use winsor_engine::{Column, DataCut, Samples, Statistic, Tally, Value};

const FIRST: &[i64] = &[27, 31, 29, 34, 98, 30, 28, 33, 32, 4];
const SECOND: &[i64] = &[36, 39, 35, 44, 38, 125, 37, 41];

/// Some tenths, as a table would give them and as an array would.
fn forms(tenths: &[i64]) -> [Box<dyn Samples>; 2] {
    let decimals = tenths.iter().map(|&tenths| Packed::Short(tenths, -1));
    let floats = tenths
        .iter()
        .map(|&tenths| (Dyadic(tenths as f64 / 10.0), 1));
    [
        Box::new(Column::from_iter(decimals)),
        Box::new(Tally::new(floats.collect(), 0).unwrap()),
    ]
}

fn exact(samples: &mut dyn Samples, statistic: Statistic) -> f64 {
    let value = samples.answer(&statistic, 0).unwrap();
    assert!(!matches!(value, Value::Float(_)), "{statistic} was rounded");
    value.to_f64()
}

/// Yuen's t, and its degrees of freedom.
fn yuen(both: [&mut dyn Samples; 2], cut: DataCut) -> [f64; 2] {
    let [first, second] = both.map(|samples| {
        let count = exact(samples, Statistic::Count);
        let kept = count - samples.limits(cut).unwrap().tails.iter().sum::<u128>() as f64;
        let variance = exact(samples, Statistic::WinsorizedVariance(cut));
        let squared_error = (count - 1.0) * variance / (kept * (kept - 1.0));
        let mean = exact(samples, Statistic::TrimmedMean(cut));
        (mean, squared_error, squared_error.powi(2) / (kept - 1.0))
    });
    let squared_error = first.1 + second.1;
    [
        (first.0 - second.0) / squared_error.sqrt(),
        squared_error.powi(2) / (first.2 + second.2),
    ]
}

#[test]
fn yuens_test_is_scipys() {
    let cut = DataCut::new("20%".parse().unwrap(), None);
    for (mut first, mut second) in forms(FIRST).into_iter().zip(forms(SECOND)) {
        let [t, freedom] = yuen([&mut *first, &mut *second], cut);
        // From scipy.stats.ttest_ind(first, second, trim=0.2, equal_var=False).
        assert!((t + 4.362975001346258).abs() < 1e-12, "{t}");
        assert!((freedom - 9.263617939506121).abs() < 1e-12, "{freedom}");
    }
}

/// The interval of a percentile is two of these.
#[test]
fn a_percentile_gives_the_sample_of_any_rank() {
    for mut samples in forms(FIRST) {
        let of_rank = |rank| Statistic::Percentile(Prob::ratio(rank, 10), Method::InvertedCdf);
        assert_eq!(
            [2, 9].map(|rank| exact(&mut *samples, of_rank(rank))),
            [2.7, 3.4]
        );
    }
}
