//! Links a float routine and a 128-bit one, which the check on `integer_only` must find here.
#![no_std]
#![no_main]

use core::hint::black_box;

device::exit_on_panic!();

#[device::entry]
fn main() -> ! {
    black_box(black_box(1.0_f64) / black_box(3.0));
    black_box(black_box(1_u128) as f32);
    device::exit(0)
}
