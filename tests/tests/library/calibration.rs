//! Sums and calibrations at their limits.

use winsor_core::convert::ToF64;
use winsor_core::{Calibration, Cut, DenseTally, Error, Exact, Fraction, Method, Prob, Sample};
use winsor_core::{mean, median, std_dev, variance, weighted, winsorized_mean};

/// One count above `lowest`, `highs` times in `count`.
fn mean_of_many(lowest: u32, highs: u64, count: u64) -> Exact<u32> {
    let mut counters = [0_u64; 2];
    let mut tally = DenseTally::new(&mut counters, lowest).unwrap();
    tally.add_count(lowest, count - highs).unwrap();
    tally.add_count(lowest + 1, highs).unwrap();
    tally.mean().unwrap()
}

#[test]
fn a_calibration_holds_three_denominators_of_32_bits() {
    let most = u64::from(u32::MAX);
    let gross = mean_of_many(u32::MAX - 1, most - 1, most);
    let tare = mean_of_many(0, 1, most - 1);
    let calibration = Calibration::ratio(i32::MIN, i32::MIN).with_tare(tare);
    let calibration = calibration.with_offset(i32::MIN);
    // The difference is just short of 2³² − 1.
    assert_eq!(calibration.apply(gross), Ok(i32::MAX));
    let truncating = calibration.with_rounding(winsor_core::Rounding::TowardZero);
    assert_eq!(truncating.apply(gross), Ok(i32::MAX - 1));
}

#[test]
fn a_calibration_takes_a_weighted_mean() {
    let pairs = &mut [(2150_i32, 300_000_u32), (2160, 300_000)];
    let mean = weighted::trimmed_mean(pairs, Cut::percent(10)).unwrap();
    assert_eq!(Calibration::ratio(1, 1).apply(mean), Ok(2155));
}

#[test]
fn a_calibration_holds_the_longest_denominators() {
    let share = |part| Prob::ratio(1, u32::MAX - part);
    let [gross, tare] = [i128::MAX - 1, i128::MAX - 2].map(|lower| {
        let pairs = &mut [(lower, 1 << 126), (lower + 1, (1_u128 << 126) - 1)];
        weighted::trimmed_mean(pairs, Cut::shares(share(0), share(1))).unwrap()
    });
    let calibration = Calibration::ratio(i32::MIN, 1).with_tare(tare);
    assert_eq!(calibration.apply(gross), Ok(i32::MIN));
    assert_eq!(calibration.apply(-i128::MAX), Err(Error::Overflow));
}

#[test]
fn a_calibration_keeps_the_last_bit_of_a_long_value_or_tare() {
    let cut = Cut::between(Prob::ratio(1, u32::MAX), Prob::ratio(6, 7), Method::Linear);
    let just_over_seven = [
        mean_of_many(7, 1, 1 << 32),
        mean_of_many(7, 1, (1 << 32) + 5),
        winsorized_mean(&mut [6_u32, 8, 8], cut).unwrap(),
    ];
    let upwards = Calibration::ratio(1, 1).with_rounding(winsor_core::Rounding::Ceil);
    for long in just_over_seven {
        assert_eq!(upwards.apply(long), Ok(8));
        assert_eq!(upwards.with_tare(long).apply(8), Ok(1));
        assert_eq!(upwards.with_tare(long).apply(long), Ok(0));
    }
}

#[test]
fn a_saved_tare_is_restored_in_a_constant() {
    const THIRDS: Calibration<i16> = Calibration::ratio(3, 1).with_tare_ratio(-6_001, 3);
    assert_eq!(THIRDS.apply(-2_000), Ok(1));
    // A ratio need not lie within the sample type, nor be in lowest terms.
    let restored = |numerator, denominator| THIRDS.with_tare_ratio(numerator, denominator);
    assert_eq!(restored(1_000_000, 1).apply(0), Ok(-3_000_000));
    assert_eq!(restored(i128::MIN, 1 << 126).apply(0), Ok(6));
    assert_eq!(restored(i128::MIN, 1).apply(0), Err(Error::Overflow));
    for blank_flash in [0, -1] {
        let found = restored(blank_flash, blank_flash).apply(0);
        assert_eq!(found, Err(Error::InvalidRatio));
    }
}

#[test]
fn a_long_sum_of_means_does_not_overflow() {
    let mut total = Fraction::default();
    for round in 0..3000 {
        let mut samples = vec![0_i16; round % 30 + 1];
        samples[0] = 1;
        total = total.checked_add(mean(&samples).unwrap()).unwrap();
    }
    // A hundred times the thirtieth harmonic number.
    assert_eq!(total.to_ratio(), Ok((9_304_682_830_147, 23_290_895_628)));
}

#[test]
fn generic_code_converts_each_kind_of_result() {
    fn summary<T: Sample>(mut samples: [T; 3]) -> [f64; 3] {
        [
            median(&mut samples).unwrap().to_f64(),
            variance(&samples).unwrap().to_f64(),
            std_dev(&samples).unwrap().to_f64(),
        ]
    }
    assert_eq!(summary([-1_i8, 2, 5]), [2.0, 9.0, 3.0]);
    assert_eq!(summary([-1.0_f32, 2.0, 5.0]), [2.0, 9.0, 3.0]);
    assert_eq!(summary([-1.0_f64, 2.0, 5.0]), [2.0, 9.0, 3.0]);
}

/// A released program that imports everything, and has a `to_f64` from elsewhere.
mod with_a_glob {
    use num_traits::ToPrimitive;
    use winsor_core::*;

    #[test]
    fn another_to_f64_does_not_clash() {
        assert_eq!(median(&mut [1.5_f32]).unwrap().to_f64(), Some(1.5));
    }
}
