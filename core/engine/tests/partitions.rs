//! However samples are split, the passes that are planned give the bits of one call on them all.

use proptest::prelude::*;
use winsor_engine::groups::partitions::{Brackets, Changed, Keyed, Known, Pass, Summary};
use winsor_engine::groups::{self, NanPolicy, Slice, Unit};
use winsor_engine::{Confidence, DataCut, Interval, Statistic};

const CUTS: [&str; 11] = [
    "10%", "0%:29%", "50%", "n3", "p5:p95", "p0:p62.5", "mad:2", "mad:0.5", "iqr:0.5", "iqr:0",
    "at:-3:70",
];

fn statistics() -> Vec<Statistic> {
    let plain = "n missing min max sum mean sd median p0.1 p99 iqr mad mad-normal trim-se:20% \
                 trim:sigma:2 trim:sigma:1:30 hodges-lehmann";
    let cut = ["trim", "winsor", "winsor-var"].map(|name| CUTS.map(|cut| format!("{name}:{cut}")));
    let names = plain.split(' ').map(String::from).chain(cut.concat());
    let mut all = Vec::from_iter(names.map(|name| name.parse().unwrap()));
    for name in ["p90", "trim:20%"] {
        let interval = Interval::new(&name.parse().unwrap(), Confidence::ratio(19, 20).unwrap());
        all.push(Statistic::IntervalEnd(interval.unwrap().into(), 1));
    }
    all
}

/// Shapes that strain the brackets: ties, both zeros, infinities, skew, and two far clusters.
fn values() -> impl Strategy<Value = Vec<f64>> {
    (0..9_u8, 0..6000_u32, any::<u64>(), any::<bool>()).prop_map(|(shape, len, seed, sorts)| {
        let mut state = seed;
        let mut next = move || {
            state = (state.wrapping_mul(6_364_136_223_846_793_005)).wrapping_add(1);
            (state >> 11) as f64 / (1_u64 << 53) as f64
        };
        let share = next();
        let mut values = Vec::from_iter((0..len).map(|_| match (shape, next() < share, next()) {
            (0, _, x) => x * 200.0 - 100.0,
            (1, _, x) => (x * 2000.0).floor(),
            (2, _, x) => (x * 80.0).exp(),
            (3, true, x) => 0.0_f64.copysign(x - 0.5),
            (4, true, x) => f64::INFINITY.copysign(x - share),
            (5, true, _) => f64::NEG_INFINITY,
            (6, true, x) => 1e18 + x * 1e9,
            (7, true, _) => f64::NAN,
            (8, _, x) => (x - 0.5) * 2.0 * f64::MAX,
            (_, _, x) => 3000.0 * (x - 0.3),
        }));
        if sorts {
            values.sort_by(f64::total_cmp);
        }
        values
    })
}

fn whole<T>(values: &[T]) -> Slice<'_, T> {
    Slice { values, mask: None }
}

/// Merges in a tree of pairs, which thins most often.
fn summary_of<T: Keyed>(parts: &[&[T]], pass: Pass, wanted: Option<&Brackets>) -> Summary {
    match parts {
        [part] => Summary::of(&whole(part), pass, wanted, &mut vec![]),
        _ => {
            let halves = <[_; 2]>::from(parts.split_at(parts.len() / 2));
            let each = halves.into_iter().map(|own| summary_of(own, pass, wanted));
            Summary::merged(each, pass)
        }
    }
}

/// What `ask` gives after the passes, and how many of those fetched anything.
fn after<T: Keyed, R>(
    passes: Vec<Pass>,
    parts: &[&[T]],
    ask: impl Fn(&Known<T>) -> R,
) -> (R, usize) {
    let (mut summary, mut wanted, mut result, mut used) = (None, None, None, 0);
    for pass in passes {
        used += usize::from(!pass.is_later() || wanted.is_some());
        let all = summary_of(parts, pass, wanted.as_ref());
        let all = all.refining(summary.take()).unwrap();
        let known = Known::new(summary.insert(all), NanPolicy::Omit);
        result = Some(ask(&known));
        wanted = known.wanted();
    }
    assert_eq!(wanted, None, "the passes did not suffice");
    (result.unwrap(), used)
}

fn check<T: Keyed>(values: &[T], ends: &[prop::sample::Index], planned_for: usize) {
    let mut ends = Vec::from_iter(ends.iter().map(|end| end.index(values.len() + 1)));
    ends.extend([0, values.len()]);
    ends.sort_unstable();
    let parts = Vec::from_iter(ends.windows(2).map(|ends| &values[ends[0]..ends[1]]));
    let all = || std::iter::once(whole(values));
    for statistic in statistics() {
        let mut result = [0.0];
        let remarks = groups::answer(
            all(),
            &statistic,
            Unit::ONE,
            NanPolicy::Omit,
            1,
            &mut result,
        );
        let (found, _) = after(Pass::all(&statistic, false, planned_for), &parts, |known| {
            let mut result = [0.0];
            (known.answer(&statistic, Unit::ONE, &mut result)).map(|own| (own, result[0].to_bits()))
        });
        assert_eq!(
            found,
            remarks.map(|own| (own, result[0].to_bits())),
            "{statistic}"
        );
    }
    for cut in &CUTS[..10] {
        let (cut, mut limits) = (cut.parse::<DataCut>().unwrap(), [None]);
        let remarks = groups::limits(all(), cut, 0, NanPolicy::Omit, 1, &mut limits);
        let passes = Pass::all(&Statistic::WinsorizedMean(cut), true, planned_for);
        let (found, _) = after(passes, &parts, |known| known.limits(cut, 0));
        let expected = remarks.map(|remarks| (limits[0], remarks));
        // As text, so that the two zeros differ.
        assert_eq!(format!("{found:?}"), format!("{expected:?}"), "{cut}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn any_split_gives_the_same_bits(
        values in values(),
        ends in prop::collection::vec(any::<prop::sample::Index>(), 0..9),
        planned_for in prop::sample::select(&[9, 5000][..]),
        are_whole: bool,
    ) {
        match are_whole {
            true => check(&Vec::from_iter(values.iter().map(|&own| own as i64)), &ends, planned_for),
            false => check(&values, &ends, planned_for),
        }
    }

    #[test]
    fn keys_keep_the_order(one: u64, other: u64) {
        fn check<T: Keyed>(pair: [T; 2], order: std::cmp::Ordering) {
            let keys = pair.map(T::to_key);
            assert_eq!(keys[0].cmp(&keys[1]), order);
            assert_eq!(T::of_key(keys[0]).to_key(), keys[0]);
        }
        let bits = [one, other];
        let (doubles, singles) = (bits.map(f64::from_bits), bits.map(|own| f32::from_bits(own as u32)));
        check(bits, one.cmp(&other));
        check(bits.map(|own| own as i64), (one as i64).cmp(&(other as i64)));
        check(doubles, doubles[0].total_cmp(&doubles[1]));
        check(singles, singles[0].total_cmp(&singles[1]));
    }
}

fn scattered(len: u32, distinct: u32) -> Vec<f64> {
    Vec::from_iter((0..len).map(|at| f64::from(at * 7919 % 100_003 % distinct).powi(2)))
}

#[test]
fn only_many_distinct_values_take_further_passes() {
    let used = |name: &str, len, distinct| {
        let (statistic, values) = (name.parse().unwrap(), scattered(len, distinct));
        let parts = Vec::from_iter(values.chunks(values.len() / 4));
        let ask = |known: &Known<f64>| known.answer(&statistic, Unit::ONE, &mut [0.0]);
        after(Pass::all(&statistic, false, 4), &parts, ask).1
    };
    assert_eq!(used("trim:mad:3", 40, u32::MAX), 1);
    assert_eq!(used("median", 200, u32::MAX), 2);
    assert_eq!(used("trim:mad:3", 80_000, 300), 1);
    let names = ["sd", "p99", "trim:10%", "mad", "winsor:mad:1"];
    assert_eq!(
        names.map(|name| used(name, 80_000, u32::MAX)),
        [1, 2, 2, 2, 3]
    );
    // The sketch, the first middle and five rounds. The pass that would fetch everything has no work.
    assert_eq!(used("trim:sigma:1.5", 80_000, u32::MAX), 7);
}

#[test]
fn integers_become_the_summary_of_their_floats() {
    let floats = Vec::from_iter(scattered(9000, 5000).iter().map(|own| own - 77.0));
    let wholes = Vec::from_iter(floats.iter().map(|&own| own as i64));
    let pass = Pass::all(&Statistic::StdDev, false, 1)[0];
    let as_floats = |wholes: &[i64]| summary_of(&[wholes], pass, None).into_floats();
    assert_eq!(as_floats(&wholes), Some(summary_of(&[&floats], pass, None)));
    assert_eq!(as_floats(&[0, 1 << 53]), None);
}

#[test]
fn one_changed_sample_is_noticed() {
    let mut values = scattered(1000, 7);
    let passes = Pass::all(&Statistic::Median, false, 1);
    let first = summary_of(&[&values], passes[0], None)
        .refining(None)
        .unwrap();
    let again =
        |values: &[f64]| summary_of(&[values], passes[1], None).refining(Some(first.clone()));
    values.reverse();
    assert_eq!(again(&values), Ok(first.clone()));
    values[5] = values[5].next_up();
    assert_eq!(again(&values), Err(Changed));
}
