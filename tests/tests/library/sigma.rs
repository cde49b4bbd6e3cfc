//! Sigma clipping: close calls, the ends of each type's range, and the corners of its definition.

use winsor_core::{Cut, Error, Extended, Sample, tails, trimmed_mean, weighted, winsorize};
use winsor_tests::check::{
    CodePath, Query, Subject, check_batch, check_close_sigma, check_counted, check_views,
    check_weighted,
};
use winsor_tests::oracle::{self, Ratio};
use winsor_tests::patterns::Pattern;

use crate::properties::for_tapes;

fn sizes<T: Sample>(samples: &[T], cut: Cut) -> Result<[u64; 2], Error> {
    let found = Vec::from_iter(CodePath::all().into_iter().map(|path| {
        let mut found = Err(Error::Empty);
        path.run(&mut || {
            found = tails(&mut samples.to_vec(), cut).map(|tails| [tails.below(), tails.above()]);
        });
        found
    }));
    assert!(found.iter().all(|each| *each == found[0]), "{found:?}");
    found[0]
}

fn cut(text: &str) -> Cut {
    text.parse().unwrap()
}

fn queries(reaches: &[(u32, u32)]) -> Vec<Query> {
    let cuts = (reaches.iter())
        .map(|&(times, per)| oracle::Cut::Sigma(Ratio(times, per), 5.try_into().unwrap()));
    Vec::from_iter(cuts.flat_map(|cut| [Query::TrimmedMean(cut), Query::Tails(cut)]))
}

#[test]
fn close_calls_match_the_oracle() {
    for_tapes(600, 40, &check_close_sigma);
}

#[test]
fn long_runs_match_the_oracle() {
    fn check<T: Subject>(pattern: Pattern) {
        let (samples, queries) = (pattern.generate::<T>(700, 1), queries(&[(3, 2)]));
        check_batch(&samples, &queries, &CodePath::all());
        check_views(&samples, &queries, &CodePath::backends(), 100, 2);
    }
    for &pattern in Pattern::ALL {
        check::<u16>(pattern);
        check::<i64>(pattern);
        check::<f32>(pattern);
    }
}

#[test]
fn the_widest_squares_fit() {
    fn check<T: Subject>([low, middle, high]: [T; 3]) {
        let most = u32::MAX;
        let queries = queries(&[(1, most), (most, 1), (most - 1, most), (most, most / 2)]);
        let samples = [T::ENDS[0], low, low, middle, high, high, high, T::ENDS[1]];
        check_batch(&samples, &queries, &CodePath::all());
        check_counted(&samples.map(|sample| (sample, (1 << 60) - 1)), &queries);
        check_weighted(&samples.map(|sample| (sample, (1 << 124) - 1)), &queries);
    }
    check([i128::MIN + 1, 1, i128::MAX - 1].map(|units| Extended::new(units).unwrap()));
    check([i64::MIN, 1, i64::MAX]);
    check([f64::MIN, f64::from_bits(1), f64::MAX]);
    check([-1.0, 0.0, 2.0].map(|units| units * f64::from_bits(1)));
}

#[test]
fn a_sample_on_a_limit_is_inside() {
    assert_eq!(sizes(&[0, 0, 0, 0, 5], cut("sigma:2.5")), Ok([0, 0]));
    assert_eq!(sizes(&[0, 0, 0, 0, 5], cut("sigma:2.499999")), Ok([0, 1]));
}

#[test]
fn each_round_drops_what_the_last_one_hid() {
    let samples = [1, 2, 3, 4, 5, 100, 10_000, 1_000_000];
    for (rounds, dropped) in [(1, 1), (2, 2), (3, 3), (4_000_000_000_u32, 3)] {
        let cut = cut(&format!("sigma:2:{rounds}"));
        assert_eq!(sizes(&samples, cut), Ok([0, dropped]));
    }
}

#[test]
fn infinities_are_always_in_a_tail() {
    let (low, high) = (f32::NEG_INFINITY, f32::INFINITY);
    let mut samples = [high, 1.0, high, low, 2.0, high, high];
    assert_eq!(sizes(&samples, cut("sigma:1000")), Ok([1, 4]));
    assert_eq!(trimmed_mean(&mut samples, cut("sigma:3")), Ok(1.5));
    assert_eq!(sizes(&[low, high], cut("sigma:3")), Err(Error::NothingLeft));
}

#[test]
fn limits_may_close_on_one_value_or_on_none() {
    assert_eq!(sizes(&[7; 4], cut("sigma:0")), Ok([0, 0]));
    assert_eq!(sizes(&[-0.0, 0.0, 1.0], cut("sigma:0")), Ok([0, 1]));
    assert_eq!(sizes(&[0, 1], cut("sigma:0.9")), Err(Error::NothingLeft));
}

#[test]
fn a_least_scale_stands_in_for_a_smaller_deviation() {
    let mut flat = [20_i32; 30];
    flat[..3].copy_from_slice(&[17, 24, 90]);
    let at_least = |least: i32| sizes(&flat, cut("sigma:3").with_min_scale(least));
    assert_eq!(at_least(0), Ok([1, 2]));
    // 17 is on the limit.
    assert_eq!(at_least(1), Ok([0, 2]));
    assert_eq!(at_least(2), Ok([0, 1]));
    let floats = flat.map(f64::from);
    let at_least = |least: f64| sizes(&floats, cut("sigma:3").with_min_scale(least));
    assert_eq!(at_least(1.0), Ok([0, 2]));
    assert_eq!(at_least(1.0_f64.next_down()), Ok([1, 2]));
}

#[test]
fn it_refuses_to_winsorize_and_changes_nothing() {
    let mut samples = [1, 2, 3, 4, 5, 100];
    let refusal = winsorize(&mut samples, cut("sigma:1")).err();
    assert_eq!((refusal, samples[5]), (Some(Error::OnlyTrims), 100));
    let mean = weighted::winsorized_mean(&mut [(1.0, 1_u8)], cut("sigma:3"));
    assert_eq!(mean, Err(Error::OnlyTrims));
}
