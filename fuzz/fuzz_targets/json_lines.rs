//! JSON lines against a second reading.
#![no_main]

#[path = "../../io/tests/programs/formats/second/json.rs"]
mod json;

use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| json::check(bytes));
