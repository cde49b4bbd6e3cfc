//! Noisy ADC in, clean readings out. To use it, replace `Adc` and the printing with your own.
#![no_std]
#![no_main]

use semihosting::println;
use winsor_core::{Cut, Error, Hampel, Window, trimmed_mean};

/// Three normal MADs, but never less than six counts: a quiet signal has a MAD of zero.
const SPIKES: Hampel<u16> = Hampel::new(3).with_min_scale(2);

fn report_readings(adc: &mut Adc) -> Result<(), Error> {
    let mut recent = Window::<u16, 7>::new();
    for _ in 0..40 {
        // Averaging a burst without its extremes removes noise and single glitches.
        let mut burst: [u16; 8] = core::array::from_fn(|_| adc.read());
        let reading = trimmed_mean(&mut burst, Cut::count(2))?.round();
        // A disturbance that spoils a whole burst stands out among the recent readings.
        let clean = recent.despike(reading, SPIKES)?;
        let note = match (clean.judged(), clean.replaced()) {
            (false, _) => " (not judged)",
            (_, true) => " (replaced)",
            _ => "",
        };
        println!("{}{note}", clean.value());
    }
    Ok(())
}

/// A level that steps from 1,000 to 2,000 counts, with noise, glitches and one long disturbance.
struct Adc {
    time: u16,
}

impl Adc {
    fn read(&mut self) -> u16 {
        let time = self.time;
        self.time += 1;
        let level = if time < 160 { 1000 } else { 2000 };
        match time {
            80..88 => 3500,
            _ if time % 13 == 5 => 4095,
            _ => level + time * 7 % 11 - 5,
        }
    }
}

device::exit_on_panic!();

#[device::entry]
fn main() -> ! {
    device::finish(report_readings(&mut Adc { time: 0 }).ok())
}
