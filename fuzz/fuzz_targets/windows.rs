//! Sequences of window operations, against a queue of readings and the oracle.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::{CodePath, SampleType, Tape};

fuzz_target!(|bytes: &[u8]| {
    let tape = &mut Tape::new(bytes);
    let (path, sample_type) = (tape.pick(&CodePath::backends()), tape.pick(SampleType::ALL));
    let size = tape.window_size(1100);
    path.run(&mut || (sample_type.check_window)(size, tape));
});
