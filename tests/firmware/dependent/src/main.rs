//! Prints the results of seeded calls. They must be the host's, whatever profile built this.
#![no_std]
#![no_main]

use core::fmt;

struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        semihosting::print!("{text}");
        Ok(())
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let outcome = if cfg!(feature = "whole-api") {
        cases::write_chief_types(&mut Console)
    } else {
        cases::write_long_arithmetic(&mut Console)
    };
    semihosting::process::exit(outcome.is_err().into())
}
