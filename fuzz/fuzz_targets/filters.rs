//! The filters in floats, on samples that are aimed at their close calls, against the oracle.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::{Tape, check_close_calls};

fuzz_target!(|bytes: &[u8]| check_close_calls(&mut Tape::new(bytes)));
