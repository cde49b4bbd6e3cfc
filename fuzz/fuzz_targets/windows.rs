//! Each kind of window, against a queue of readings or a sorted list, and the oracle.
#![no_main]

use libfuzzer_sys::fuzz_target;
use winsor_tests::check::{CodePath, SampleType, Tape};

fuzz_target!(|bytes: &[u8]| {
    let tape = &mut Tape::new(bytes);
    let (path, of_type) = (tape.pick(&CodePath::backends()), tape.pick(SampleType::ALL));
    let check = tape.pick(&[
        of_type.check_window,
        of_type.check_wide_window,
        of_type.check_array_window,
    ]);
    let size = tape.window_size(1100);
    path.run(&mut || check(size, tape));
});
