//! Parsing and printing cuts, probabilities and methods, against a second reading of their grammar.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::{Tape, check_parameters, check_spelling};

fuzz_target!(|bytes: &[u8]| {
    check_spelling(&String::from_utf8_lossy(bytes));
    check_parameters(&mut Tape::new(bytes));
});
