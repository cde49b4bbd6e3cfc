//! Random scenarios on every sample type. A failure shrinks to a simple tape.

use proptest::collection::vec;
use proptest::prelude::any;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use winsor_core::Extended;
use winsor_tests::check::{
    CodePath, Query, SampleType, Subject, Tape, check_burst, check_close_calls, check_cumulative,
    check_dense_tally, check_fraction, check_owned_window, check_parameters, check_small_ratio,
    check_sparse_tally, check_weights,
};

/// Plays `cases` tapes of `len` bytes, on each backend in turn unless the scenario chooses its own.
///
/// `PROPTEST_RNG_SEED` gives other tapes.
pub fn for_tapes(cases: u32, len: usize, scenario: &dyn Fn(&mut Tape)) {
    let mut config = Config::with_cases(cases);
    config.failure_persistence = None;
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let outcome = TestRunner::new(config).run(&vec(any::<u8>(), len), |bytes| {
        let tape = &mut Tape::new(&bytes);
        tape.pick(&CodePath::backends()).run(&mut || scenario(tape));
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

#[test]
fn functions_and_views_match_the_oracle() {
    for_tapes(1000, 600, &|tape| {
        (tape.pick(SampleType::ALL).check_tape)(64, tape)
    });
}

#[test]
fn close_calls_of_the_filters_match_the_oracle() {
    for_tapes(1000, 60, &check_close_calls);
}

#[test]
fn bursts_match_the_oracle() {
    fn check<T: Subject, const N: usize>(tape: &mut Tape) {
        let samples = [(); N].map(|()| tape.sample::<T>());
        check_burst(samples, &Query::each_of_a_source::<T>(tape, N));
    }
    let checks = [
        check::<u8, 1>,
        check::<i16, 9>,
        check::<f32, 4>,
        check::<f64, 16>,
    ];
    for_tapes(200, 300, &|tape| tape.pick(&checks)(tape));
}

#[test]
fn windows_match_a_queue_of_readings() {
    for_tapes(400, 400, &|tape| {
        (tape.pick(SampleType::ALL).check_window)(tape.window_size(150), tape)
    });
}

/// A window is rewritten sample by sample up to 9 slots, and with vectors up to 1,024 bytes.
#[test]
fn windows_around_each_threshold_match_a_queue_of_readings() {
    for (row, sample_type) in (0..).zip(SampleType::ALL) {
        for size in [8, 9, 10, 16, 17, 32, 33, 128, 129, 256, 257, 512, 513] {
            for path in CodePath::backends() {
                let tape = &mut Tape::seeded(row << 16 | size as u64, 60);
                path.run(&mut || (sample_type.check_window)(size, tape));
            }
        }
    }
}

#[test]
fn wide_windows_match_a_queue_of_readings() {
    for_tapes(120, 200, &|tape| {
        (tape.pick(SampleType::ALL).check_wide_window)(tape.window_size(600), tape)
    });
}

/// The tree has a second level from 128 samples, and a third from 1,024 to 2,032.
#[test]
fn wide_windows_of_each_height_match_a_queue_of_readings() {
    for (row, sample_type) in (0..).zip(SampleType::ALL) {
        for size in [1, 47, 48, 49, 127, 128, 129, 1024, 2100] {
            let tape = &mut Tape::seeded(row << 16 | size as u64, 60);
            (sample_type.check_wide_window)(size, tape);
        }
    }
}

#[test]
fn windows_on_arrays_match_a_sorted_list() {
    for_tapes(400, 400, &|tape| {
        let (path, sample_type) = (tape.pick(&CodePath::all()), tape.pick(SampleType::ALL));
        path.run(&mut || (sample_type.check_array_window)(tape.window_size(400), tape));
    });
}

#[test]
fn the_smallest_windows_match_a_queue_of_readings() {
    for_tapes(20, 400, &check_owned_window::<i16, 1>);
    for_tapes(20, 400, &check_owned_window::<f32, 2>);
}

#[test]
fn tallies_merge_in_any_order_and_match_the_oracle() {
    let checks: [fn(&mut Tape); 6] = [
        |tape| check_dense_tally::<u16, u16>(u16::MAX, tape),
        |tape| check_dense_tally::<Extended, u64>(u64::MAX, tape),
        |tape| check_sparse_tally::<f32>(64, tape),
        |tape| check_sparse_tally::<f64>(64, tape),
        |tape| check_cumulative::<Extended>(64, tape),
        |tape| check_cumulative::<f64>(64, tape),
    ];
    for_tapes(600, 600, &|tape| tape.pick(&checks)(tape));
}

#[test]
fn weighted_statistics_match_the_oracle() {
    let checks = [
        check_weights::<u16>,
        check_weights::<Extended>,
        check_weights::<f32>,
        check_weights::<f64>,
    ];
    for_tapes(400, 400, &|tape| {
        let (path, check) = (tape.pick(&CodePath::all()), tape.pick(&checks));
        path.run(&mut || check(64, tape));
    });
}

#[test]
fn exact_results_round_scale_compare_and_print() {
    let checks: Vec<_> = SampleType::ALL
        .iter()
        .filter_map(|ty| ty.check_exact)
        .collect();
    for_tapes(1500, 200, &|tape| tape.pick(&checks)(tape));
}

#[test]
fn fractions_round_multiply_compare_and_print() {
    for_tapes(600, 200, &check_fraction);
}

#[test]
fn small_ratios_round_to_the_digits_that_decimals_print() {
    for_tapes(20_000, 40, &check_small_ratio);
}

#[test]
fn parameters_parse_and_print() {
    for_tapes(10_000, 100, &check_parameters);
}
