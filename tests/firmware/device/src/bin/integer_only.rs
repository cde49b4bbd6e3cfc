//! Every median and mean of integers up to 32 bits, with cuts known only at run time. The host
//! requires that it links no float or 128-bit routine.
#![no_std]
#![no_main]

use core::hint::black_box;

use winsor_core::{Cut, Integer, View, Window, mean, median, trimmed_mean, winsorized_mean};

device::forbid_panic!();

#[device::entry]
fn main() -> ! {
    link::<i8>();
    link::<u8>();
    link::<i16>();
    link::<u16>();
    link::<i32>();
    link::<u32>();
    device::exit(0)
}

fn link<T: Integer>() {
    let (mut samples, mut window) = ([T::default(); 9], Window::<T, 9>::new());
    let (samples, window) = black_box((&mut samples[..], &mut window));
    let cut = black_box(Cut::count(1));
    window.push(black_box(T::default()));
    for result in [
        mean(samples),
        median(samples),
        trimmed_mean(samples, cut),
        winsorized_mean(samples, cut),
        black_box(View::new(samples)).median(),
        black_box(View::new(samples)).trimmed_mean(cut),
        black_box(View::new(samples)).winsorized_mean(cut),
        window.median(),
        window.trimmed_mean(cut),
        window.winsorized_mean(cut),
    ] {
        black_box(result.map(|exact| exact.round()).ok());
    }
}
