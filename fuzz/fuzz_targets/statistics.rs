//! Selection and every statistic, on every sample type and backend, against the oracle.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::{SampleType, Tape};

/// Long enough for sampling, and for two blocks of the vector partition of any type.
const MOST_SAMPLES: usize = 5000;

fuzz_target!(|bytes: &[u8]| {
    let tape = &mut Tape::new(bytes);
    (tape.pick(SampleType::ALL).check_tape)(MOST_SAMPLES, tape);
});
