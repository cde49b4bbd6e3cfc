//! Workbooks: what is read against what was written, whole and damaged.
#![no_main]

#[path = "../../io/tests/programs/formats/second/books.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod books;
#[path = "../../io/tests/programs/formats/second/sheet.rs"]
mod sheet;

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::Tape;

fuzz_target!(|bytes: &[u8]| {
    let mut tape = Tape::new(bytes);
    sheet::check(&mut |most| tape.up_to(most));
});
