//! Parquet: what is read against what was written, whole and damaged.
#![no_main]

#[path = "../../io/tests/programs/formats/second/columns.rs"]
mod columns;

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::Tape;

fuzz_target!(|bytes: &[u8]| {
    let mut tape = Tape::new(bytes);
    columns::check(&mut |most| tape.up_to(most));
});
