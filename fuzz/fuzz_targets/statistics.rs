//! Selection and every statistic, on every sample type and backend, against the oracle.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_core::Extended;
use winsor_tests::check::{SampleType, Tape, check_close_sigma, check_counted_estimators};

/// Long enough for sampling, and for two blocks of the vector partition of any type.
const MOST_SAMPLES: usize = 5000;

fuzz_target!(|bytes: &[u8]| {
    let tape = &mut Tape::new(bytes);
    let sample_type = tape.pick(SampleType::ALL);
    match tape.up_to(8) {
        0..5 => (sample_type.check_tape)(MOST_SAMPLES, tape),
        5 | 6 => (sample_type.check_estimators)(tape),
        7 => check_close_sigma(tape),
        _ => check_counted_estimators::<Extended>(tape),
    }
});
