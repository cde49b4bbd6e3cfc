//! Must not link: it has the panic handler of `whole_api`, and one index that may be out of bounds.
#![no_std]
#![no_main]

use core::hint::black_box;

device::forbid_panic!();

#[device::entry]
fn main() -> ! {
    let mut samples = black_box([3_i16, 1, 2]);
    let rank = winsor_core::select(&mut samples, 1).unwrap_or_default();
    device::exit(samples[rank as usize].into())
}
