//! Many groups give what each would alone, on any number of threads.

use proptest::prelude::*;
use winsor_core::{Error, Statistics};
use winsor_engine::groups::{self, Fault, NanPolicy, Offsets, Slice, Unit};
use winsor_engine::number::{Number, Packed};
use winsor_engine::{Accumulator, Accumulators, DataCut, Statistic};

/// The last group is empty, the first is read where it lies, and the others fill several runs.
const GROUPS: usize = 2001;
const ROWS: u32 = 80_000;

fn group_numbers() -> Vec<u32> {
    let group = |row: u32| {
        if row.is_multiple_of(2) {
            0
        } else {
            row / 2 % 2000
        }
    };
    (0..ROWS).map(group).collect()
}

/// A few groups hold a NaN.
fn values() -> Vec<f64> {
    let value = |row: u32| match row % 7002 {
        11 => f64::NAN,
        _ => f64::from(row * 7919 % 10_007) / 7.0,
    };
    (0..ROWS).map(value).collect()
}

/// The values of each group that are neither NaN nor masked.
fn apart(values: &[f64], mask: Option<&[bool]>) -> Vec<Vec<f64>> {
    let mut groups = vec![Vec::new(); GROUPS];
    for (row, group) in group_numbers().into_iter().enumerate() {
        if !values[row].is_nan() && !mask.is_some_and(|mask| mask[row]) {
            groups[group as usize].push(values[row]);
        }
    }
    groups
}

fn bits<'a>(floats: impl IntoIterator<Item = &'a f64>) -> Vec<u64> {
    floats.into_iter().map(|float| float.to_bits()).collect()
}

#[test]
fn each_group_is_answered_and_winsorized_as_if_alone() {
    let (values, numbers) = (values(), group_numbers());
    let offsets = Offsets::count(&numbers, GROUPS);
    let statistic: Statistic = "trim:p10:p90".parse().unwrap();
    let cut = statistic.cut().unwrap();
    let some_masked = Vec::from_iter((0..ROWS).map(|row| row % 13 == 0));
    for (mask, threads) in [(None, 1), (None, 3), (Some(&some_masked[..]), 2)] {
        let mut alone = apart(&values, mask);
        let mut column = offsets.gather(&values, &numbers);
        let mask = mask.map(|mask| offsets.gather(mask, &numbers));
        let ranges = || (0..GROUPS).map(|group| offsets.range(group));

        let each = ranges().map(|range| Slice {
            values: &column[range.clone()],
            mask: mask.as_ref().map(|mask| &mask[range]),
        });
        let mut means = vec![0.0; GROUPS];
        let remarks = groups::answer(
            each,
            &statistic,
            Unit::ONE,
            NanPolicy::Omit,
            threads,
            &mut means,
        );
        let mean = |group: &Vec<f64>| group.clone().trimmed_mean(cut.cut).unwrap_or(f64::NAN);
        assert_eq!(bits(&means), bits(&Vec::from_iter(alone.iter().map(mean))));
        let fewest = alone[..GROUPS - 1]
            .iter()
            .map(|group| group.len() as u64)
            .min();
        assert_eq!(
            remarks.map(|all| (all.gap, all.fewest)),
            Ok((Some(Error::Empty), fewest))
        );

        let (before, sizes) = (column.clone(), ranges().map(|range| range.len()));
        groups::winsorize(
            &mut column,
            mask.as_deref(),
            sizes,
            cut,
            NanPolicy::Omit,
            threads,
        )
        .unwrap();
        for group in &mut alone[..GROUPS - 1] {
            winsor_core::winsorize(group, cut.cut).unwrap();
        }
        let mut clamped = alone.iter().flatten();
        let expected = before.iter().enumerate().map(|(at, value)| {
            let stays = value.is_nan() || mask.as_ref().is_some_and(|mask| mask[at]);
            if stays {
                value
            } else {
                clamped.next().unwrap()
            }
        });
        assert_eq!(bits(&column), bits(expected));
    }
}

#[test]
fn a_long_group_with_gaps_gives_what_its_samples_alone_would() {
    const LENGTH: u32 = 300_000;
    let value = |row: u32| match row % 11 {
        3 => f64::NAN,
        _ => f64::from(row % 10_007 * 7919 % 10_007) / 7.0 + f64::from(row % 31 * 100),
    };
    let values = Vec::from_iter((0..LENGTH).map(value));
    // The last leaves too few samples to be read in pieces.
    let patterns: [fn(u32) -> bool; 3] = [|row| row % 7 == 0, |row| row < 140_000, |row| row > 99];
    for is_masked in patterns {
        let mask = Vec::from_iter((0..LENGTH).map(is_masked));
        let is_sample = |&(value, &is_masked): &(&f64, &bool)| !is_masked && !value.is_nan();
        let samples = Vec::from_iter(values.iter().zip(&mask).filter(is_sample).map(|own| *own.0));
        for name in ["n", "p1", "median", "trim:10%", "winsor:iqr:1", "sd", "sn"] {
            let answer = |values, mask, policy| {
                let (group, mut result) = ([Slice { values, mask }].into_iter(), [0.0]);
                let outcome = groups::answer(
                    group,
                    &name.parse().unwrap(),
                    Unit::ONE,
                    policy,
                    1,
                    &mut result,
                );
                outcome.map(|_| result[0].to_bits())
            };
            let alone = answer(&samples, None, NanPolicy::Raise).unwrap();
            assert_eq!(answer(&values, Some(&mask), NanPolicy::Omit), Ok(alone));
            let refusal = answer(&values, Some(&mask), NanPolicy::Raise);
            assert_eq!(refusal, Err(Fault::Core(Error::Nan)));
        }
    }
}

#[test]
fn the_first_group_to_fail_gives_the_error() {
    let cut = DataCut::new("mad:3".parse().unwrap(), None);
    let (no_scale, nan) = ([1.0, 1.0, 5.0], [1.0, f64::NAN, 5.0]);
    for (first, second, fault) in [
        (no_scale, nan, Fault::ZeroScale("MAD")),
        (nan, no_scale, Fault::Core(Error::Nan)),
    ] {
        for threads in [1, 4] {
            // The second is the first of its run, and so is likely to be met sooner.
            let mut rows = vec![[1.0, 2.0, 4.0]; 2000];
            (rows[630], rows[637]) = (first, second);
            let (column, sizes) = (rows.as_flattened_mut(), [3; 2000].into_iter());
            let outcome = groups::winsorize(column, None, sizes, cut, NanPolicy::Raise, threads);
            assert_eq!(outcome, Err(fault));
        }
    }
}

fn cell() -> impl Strategy<Value = Option<Packed>> {
    const ODD: &[&str] = &["inf", "-inf", "0", "7e3", "1e60", "0.123456789012345678901"];
    let odd = prop::sample::select(ODD).prop_map(|text| text.parse::<Number>().unwrap().into());
    let usual = (-500..500_i64).prop_map(|mantissa| Packed::Short(mantissa, -1));
    prop::option::weighted(0.9, prop_oneof![30 => usual, 1 => odd])
}

proptest! {
    #[test]
    fn groups_that_share_a_column_keep_their_own_values_and_scales(
        batches in prop::collection::vec((0..4_usize, prop::collection::vec((0..99_usize, cell()), 0..40)), 0..8),
    ) {
        let (mut all, mut alone) = (Accumulators::default(), vec![Accumulator::default()]);
        all.expect(0, 1);
        for (new_groups, rows) in batches {
            alone.resize_with(alone.len() + new_groups, Accumulator::default);
            all.expect(rows.len(), alone.len());
            for (group, cell) in rows {
                let group = group % alone.len();
                all.push(group, cell.as_ref());
                match cell {
                    Some(number) => alone[group].push(&number),
                    None => alone[group].missing += 1,
                }
            }
        }
        prop_assert!(all.counts().eq(alone.iter().map(Accumulator::count)));
        let contents = |group: Accumulator| {
            let mut numbers = Vec::from_iter(group.list.numbers().map(Number::from));
            numbers.sort_by(|left, right| left.compare(*right));
            (numbers, group.list.exponent(), group.missing)
        };
        prop_assert_eq!(Vec::from_iter(all.into_groups().map(contents)), Vec::from_iter(alone.into_iter().map(contents)));
    }
}

/// The property above would hold if no groups ever shared.
#[test]
fn only_groups_of_many_rows_get_their_own_accumulators() {
    let mut all = Accumulators::default();
    all.expect(1000, 10);
    all.expect(1000, 1000);
    all.push(999, Some(&Packed::Short(1, 0)));
    assert_eq!(all.own().len(), 10);
    all.expect(20_000, 1000);
    assert_eq!(all.own()[999].count(), 1);
}
