//! Selection alone against a plain sort, which gives its kernels far more runs than the oracle can.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::{SampleType, Tape};

/// Long enough that a good part of the inputs are sampled and gathered.
const MOST_SAMPLES: usize = 50_000;

fuzz_target!(|bytes: &[u8]| {
    let tape = &mut Tape::new(bytes);
    (tape.pick(SampleType::ALL).check_tape_ranks)(MOST_SAMPLES, tape);
});
