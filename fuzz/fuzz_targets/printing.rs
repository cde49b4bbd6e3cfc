//! Printing, rounding, scaling and comparing exact results, against the oracle.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::{CodePath, SampleType, Tape, check_fraction, check_small_ratio};

fuzz_target!(|bytes: &[u8]| {
    let tape = &mut Tape::new(bytes);
    check_small_ratio(&mut tape.clone());
    let path = tape.pick(&CodePath::backends());
    let check = tape.pick(SampleType::ALL).check_exact;
    path.run(&mut || check.unwrap_or(check_fraction)(tape));
});
