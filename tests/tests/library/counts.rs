//! Tallies and weights: the corners that random scenarios do not reach.

use winsor_core::internals::count_work;
use winsor_core::{
    Cumulative, DenseTally, DropRule, Error, Extended, Fraction, Method, Rounding, SparseTally,
    Statistics, trimmed_mean_se, weighted,
};
use winsor_tests::check::{CodePath, Query, Subject, check_counted, check_weighted};
use winsor_tests::oracle::{Cut, Ratio};
use winsor_tests::patterns::{Pattern, Rng};

const LARGEST: Extended = Extended::new(i128::MAX - 1).unwrap();
const LEAST: Extended = Extended::new(i128::MIN + 1).unwrap();

/// With no common factor, and nearly all of 32 bits.
const TINY_SHARES: Cut = Cut::Shares(Ratio(1, u32::MAX), Ratio(1, u32::MAX - 1), Rounding::Floor);
const LARGE_SHARES: Cut = Cut::Shares(
    Ratio(3 << 30, u32::MAX),
    Ratio(7, u32::MAX - 1),
    Rounding::Floor,
);

fn between(method: Method) -> Cut {
    Cut::Between(
        Ratio(1 << 28, u32::MAX),
        Ratio(15 << 28, u32::MAX - 2),
        method,
    )
}

/// The greatest total and denominators fill every limb: spread out for variances, and on one side for sums.
#[test]
fn the_widest_statistics_of_counts_fit() {
    fn check<T: Subject>([low, middle, high]: [T; 3]) {
        let between = between(Method::NormalUnbiased);
        let queries = [
            Query::Sum,
            Query::Variance,
            Query::WinsorizedMean(between),
            Query::WinsorizedVariance(between),
            Query::TrimmedMeanVariance(TINY_SHARES),
            Query::TrimmedMeanSe(TINY_SHARES),
            Query::TrimmedMeanVariance(Cut::Counts(1, 2)),
        ];
        let most = i64::MAX as u64 - 4;
        for lows in [1, most / 2, most - 1] {
            check_counted(&[(low, lows), (middle, 4), (high, most - lows)], &queries);
        }
    }
    check([LEAST, Extended::from(1), LARGEST]);
    check([f64::MIN, f64::from_bits(1), f64::MAX]);
}

#[test]
fn the_widest_statistics_of_weights_fit() {
    fn check<T: Subject>([low, middle, high]: [T; 3]) {
        let cuts = [
            TINY_SHARES,
            LARGE_SHARES,
            between(Method::AveragedInvertedCdf),
        ];
        let of_cut = |cut| {
            [
                Query::TrimmedMean(cut),
                Query::WinsorizedMean(cut),
                Query::Tails(cut),
            ]
        };
        let queries = [
            cuts.map(of_cut).as_flattened(),
            &[Query::Mean, Query::MadNormal],
        ]
        .concat();
        let most = i128::MAX as u128 - 4;
        for lows in [1, most / 2, most - 1] {
            check_weighted(&[(low, lows), (middle, 4), (high, most - lows)], &queries);
        }
    }
    check([0, 1, u16::MAX]);
    check([LEAST, Extended::from(1), LARGEST]);
    check([f32::MIN, f32::from_bits(1), f32::MAX]);
    check([f64::MIN, f64::from_bits(1), f64::MAX]);
}

/// The oracle's checks print a result; these are the other ways to read one.
#[test]
fn the_widest_results_convert() {
    let mut pairs = [(LEAST, 1), (LARGEST, i128::MAX as u128 - 1)];
    let mean = weighted::trimmed_mean(&mut pairs, TINY_SHARES.into()).unwrap();
    assert_eq!((mean.round(), mean.to_f64()), (LARGEST, 2_f64.powi(127)));
    assert_eq!(mean.to_ratio(), Ok((i128::MAX - 1, 1)));

    let halves = Cumulative::new(vec![(LEAST, 1 << 62), (LARGEST, (1 << 62) - 1)]).unwrap();
    let cut = between(Method::NormalUnbiased).into();
    let variance = (&halves).winsorized_variance(cut).unwrap();
    assert_eq!(variance.to_f64(), 2_f64.powi(254));
    assert_eq!(variance.sqrt_times_ten_to(0), Ok(2_f64.powi(127)));
    assert_eq!(variance.round::<i128>(), Err(Error::Overflow));
    assert_eq!(variance.scale(1 << 31, 1), Err(Error::Overflow));
    assert!(variance > Fraction::from(mean));
}

/// Not through the oracle, but against the library's own answer for a slice.
#[test]
fn a_tally_gives_the_bits_of_its_samples() {
    let mut samples: Vec<u16> = Pattern::Noise12Bit.generate(20_000, 1);
    let (mut whole, mut narrow) = (
        DenseTally::new([0_u64; 4096], 0).unwrap(),
        DenseTally::new([0_u8; 5000], 0).unwrap(),
    );
    for part in samples.chunks(7000) {
        narrow.clear();
        narrow.add_slice(part).unwrap();
        whole.merge(&narrow).unwrap();
    }
    let cut = winsor_core::Cut::percent(10);
    assert_eq!(
        whole.trimmed_mean_se(cut),
        trimmed_mean_se(&mut samples, cut)
    );
}

#[test]
fn a_slice_that_fills_a_counter_adds_nothing() {
    let mut tally = DenseTally::new([0_u8; 2], 7_u16).unwrap();
    tally.add_count(8, 253).unwrap();
    assert_eq!(tally.add_slice(&[8, 7, 8, 8]), Err(Error::TallyFull));
    assert_eq!(format!("{tally:?}"), "[(8, 253)]");
    assert_eq!(tally.add_slice(&[8, 7, 8]), Ok(()));
    assert_eq!(tally.into_buffer(), [1, 255]);
}

#[test]
fn a_dense_range_lies_within_its_type() {
    let new = |len, lowest: u16| DenseTally::new(vec![0_u16; len], lowest).map(drop);
    assert_eq!([new(1 << 16, 0), new(1, u16::MAX)], [Ok(()); 2]);
    assert_eq!([new(0, 0), new(1 << 16, 1)], [Err(Error::InvalidLayout); 2]);

    // Its lowest 32 bits alone would be in range.
    let mut wide = DenseTally::new([0_u8; 4], Extended::from(0)).unwrap();
    assert_eq!(
        wide.add(Extended::from(1 << 32)),
        Err(Error::ValueOutOfRange)
    );
}

#[test]
fn loud_readings_beyond_the_range_still_raise_a_percentile() {
    // Tenths of a decibel, from 30 to 120 dB.
    let mut levels = const { DenseTally::<i16, u32, [_; 901]>::empty(300) };
    for reading in [[689; 90].as_slice(), &[1250; 9], &[-5]].concat() {
        levels.add_clamped(reading);
    }
    let p95 = levels.quantile(
        winsor_core::Prob::percent(95),
        winsor_core::Method::InvertedCdf,
    );
    assert_eq!(p95.map(|p95| p95.round()), Ok(1200));
    assert_eq!((levels.min(), levels.count()), (Ok(300), 100));
}

#[test]
fn a_tally_that_has_lost_a_sample_gives_no_statistic() {
    let mut tally = DenseTally::<u8, u8, [_; 4]>::empty(0);
    (0..255).for_each(|_| tally.add_clamped(9));
    assert_eq!(tally.max(), Ok(3));
    tally.add_clamped(9);
    assert_eq!(tally.max(), Err(Error::TallyFull));
    let mut wider = DenseTally::<u8, u32, [_; 4]>::empty(0);
    assert_eq!(wider.merge(&tally), Err(Error::TallyFull));
    let restored = DenseTally::restore(tally.clone().into_buffer(), 0_u8);
    assert_eq!(restored.err(), Some(Error::TallyFull));
    tally.clear();
    tally.add_clamped(1);
    assert_eq!(tally.max(), Ok(1));
}

#[test]
fn counters_beyond_the_end_of_the_type_stay_unused() {
    let mut tally = DenseTally::<u8, u8, [_; 10]>::empty(250);
    assert_eq!(tally.add(1), Err(Error::ValueOutOfRange));
    [1, 255]
        .into_iter()
        .for_each(|value| tally.add_clamped(value));
    assert_eq!((tally.min(), tally.max()), (Ok(250), Ok(255)));
}

#[test]
fn restored_counters_are_checked() {
    let restore = |counters: &[u128]| DenseTally::restore(counters.to_vec(), 0_u8).err();
    assert_eq!(restore(&[1 << 62, (1 << 62) - 1]), None);
    assert_eq!(restore(&[1 << 62, 1 << 62]), Some(Error::TotalTooLarge));
    assert_eq!(restore(&[1, 1 << 64]), Some(Error::TotalTooLarge));
    assert_eq!(restore(&[]), Some(Error::InvalidLayout));
}

#[test]
fn a_sparse_tally_without_room_fails_at_once() {
    let tally = SparseTally::new(Vec::<(f32, u64)>::with_capacity(8));
    assert_eq!(tally.err(), Some(Error::InvalidLayout));
}

#[test]
fn a_sparse_tally_is_made_at_compile_time() {
    let mut tally = const { SparseTally::<f32, [_; 2]>::empty() };
    assert_eq!(
        [0.0, -0.0, 1.0].map(|value| tally.add(value)),
        [Ok(()), Ok(()), Err(Error::TallyFull)]
    );
    assert_eq!(format!("{tally:?}"), "[(-0.0, 1), (0.0, 1)]");
}

#[test]
fn a_drop_rule_takes_counts_up_to_32_bits() {
    let rule = |count| {
        let source = Cumulative::new(vec![(1.0, count), (2.0, 1)]).unwrap();
        DropRule::new(&mut &source, winsor_core::Cut::count(1))
    };
    let mut fitting = rule(2).unwrap();
    assert_eq!(
        [1.0, 2.0, 1.0].map(|sample| fitting.drops(sample)),
        [true, true, false]
    );
    assert_eq!(rule(u32::MAX.into()).err(), Some(Error::TooManySamples));
}

/// Counted in pairs visited, on shapes of samples and of weights.
#[test]
fn weighted_selection_takes_few_passes() {
    const LEN: usize = 4000;
    let weights: [fn(usize) -> u128; 3] = [
        |index| Rng::new(index as u64).bits().into(),
        |index| 1 << (index * 100 / LEN),
        |index| u128::from(index % 100 == 0),
    ];
    for (&pattern, weight) in Pattern::ALL
        .iter()
        .flat_map(|pattern| weights.map(|weight| (pattern, weight)))
    {
        let pairs = Vec::from_iter(
            pattern
                .generate::<f64>(LEN, 3)
                .into_iter()
                .zip((0..).map(weight)),
        );
        let median = count_work(|| weighted::median(&mut pairs.clone())).1 / LEN as u64;
        let mad = count_work(|| weighted::mad(&mut pairs.clone())).1 / LEN as u64;
        assert!(
            median <= 14 && mad <= 42,
            "{pattern:?} took {median} and {mad}"
        );
    }
}

/// Long enough for many rounds of selection and of sorting, on each way to choose a bound.
#[test]
fn long_patterns_match_the_oracle() {
    let quarter = Cut::Shares(Ratio(1, 4), Ratio(1, 4), Rounding::Floor);
    let queries = [Query::Median, Query::Mad, Query::TrimmedMean(quarter)];
    for (&pattern, path) in Pattern::ALL.iter().zip(CodePath::all().into_iter().cycle()) {
        let rng = &mut Rng::new(4);
        let samples = pattern.generate::<Extended>(300, 4).into_iter();
        let counted =
            Vec::from_iter(samples.map(|sample| (sample, rng.bits() >> (12 + rng.below(52)))));
        let weighted = Vec::from_iter(
            counted
                .iter()
                .map(|&(sample, count)| (sample, count.into())),
        );
        path.run(&mut || {
            check_counted(&counted, &queries);
            check_weighted(&weighted, &queries);
        });
    }
}
