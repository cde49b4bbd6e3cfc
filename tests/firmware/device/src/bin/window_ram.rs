//! Writes a line for each of several sizes: the size, and the bytes of both forms of `i16` window.
#![no_std]
#![no_main]

use core::fmt::Write;

use device::files::Output;
use winsor_core::{BufferedWindow, Window, window_buffer_len};

device::forbid_panic!();

#[device::entry]
fn main() -> ! {
    device::finish(Output::create().and_then(|mut output| {
        [
            report::<1>,
            report::<2>,
            report::<31>,
            report::<255>,
            report::<65_535>,
        ]
        .iter()
        .try_for_each(|report| report(&mut output))
    }))
}

fn report<const N: usize>(output: &mut Output) -> Option<()> {
    let owned = size_of::<Window<i16, N>>();
    let buffer = window_buffer_len(N) * size_of::<i16>();
    let buffered = size_of::<BufferedWindow<i16, &mut [i16]>>() + buffer;
    writeln!(output, "{N} {owned} {buffered}").ok()
}
