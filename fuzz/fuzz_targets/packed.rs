//! zstd and zip: what is read against what was packed, whole and damaged.
#![no_main]

#[path = "../../io/tests/programs/formats/second/packed.rs"]
mod packed;

use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| packed::check(bytes));
