//! P50, P95 and P99 of a day's readings from a 10-bit ADC, in 4 KiB of counters.
#![no_std]
#![no_main]

use device::files::Output;
use winsor_core::{DenseTally, Method, Prob};

device::forbid_panic!();

#[device::entry]
fn main() -> ! {
    device::finish(summarize())
}

/// Writes the number of readings and the three percentiles, as 64-bit words.
fn summarize() -> Option<()> {
    let mut counters = [0_u32; 1024];
    let mut tally = DenseTally::new(&mut counters, 0_u16).ok()?;
    for reading in cases::adc::day() {
        tally.add_clamped(reading);
    }
    let mut output = Output::create()?;
    output.put(&tally.count().to_le_bytes())?;
    for percent in [50, 95, 99] {
        let found = tally.quantile(Prob::percent(percent), Method::InvertedCdf);
        output.put(&u64::from(found.ok()?.round()).to_le_bytes())?;
    }
    Some(())
}
