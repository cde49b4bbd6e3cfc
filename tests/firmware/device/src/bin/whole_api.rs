//! Calls the whole public API on seeded cases, in a program that links only if nothing can panic.
#![no_std]
#![no_main]

use core::hint::black_box;

use device::files::{Buffered, Output};

device::forbid_panic!();

#[device::entry]
fn main() -> ! {
    device::finish(Output::create().map(Buffered::new).and_then(|mut output| {
        if cfg!(feature = "all-types") {
            cases::write_all(&mut output).ok()?;
        } else {
            cases::write_chief_types(&mut output).ok()?;
        }
        output.flush()
    }))
}

/// Keeps the `defmt` calls linked, and sends them nowhere.
#[defmt::global_logger]
struct Discard;

// SAFETY: it has no state to protect.
unsafe impl defmt::Logger for Discard {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        black_box(bytes);
    }
}
