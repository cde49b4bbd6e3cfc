//! Where the results are written.

use core::fmt::{self, Arguments, Debug, Write};
use core::hint::black_box;

use winsor_core::Error;

/// A value that can be written with all its bits.
pub trait Record {
    fn record(&self, log: &mut Log<'_>);
}

pub struct Log<'a> {
    out: &'a mut dyn Write,
    status: fmt::Result,
}

impl<'a> Log<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out: black_box(out),
            status: Ok(()),
        }
    }

    pub fn status(&self) -> fmt::Result {
        self.status
    }

    /// Lets `write!` append to the line.
    #[inline(never)]
    pub fn write_fmt(&mut self, text: Arguments<'_>) {
        self.status = self.status.and(self.out.write_fmt(text));
    }

    /// Starts a line with a named result.
    #[inline(never)]
    pub fn line(&mut self, name: &str, value: &dyn Record) {
        self.status = self
            .status
            .and(self.out.write_char('\n'))
            .and(self.out.write_str(name));
        value.record(self);
    }

    pub fn debug(&mut self, value: &dyn Debug) {
        write!(self, " {value:?}");
    }

    #[inline(never)]
    pub fn bits(&mut self, bits: u128) {
        write!(self, " {:x}:{:x}", (bits >> 64) as u64, bits as u64);
    }
}

impl<T: Record> Record for Result<T, Error> {
    fn record(&self, log: &mut Log<'_>) {
        match self {
            Ok(value) => value.record(log),
            Err(error) => write!(log, " {error:?} ({error})"),
        }
    }
}

impl<T: Record> Record for Option<T> {
    fn record(&self, log: &mut Log<'_>) {
        self.iter().for_each(|value| value.record(log));
    }
}

impl<T: Record, const N: usize> Record for [T; N] {
    fn record(&self, log: &mut Log<'_>) {
        self.iter().for_each(|value| value.record(log));
    }
}

impl Record for () {
    fn record(&self, _: &mut Log<'_>) {}
}

impl Record for bool {
    fn record(&self, log: &mut Log<'_>) {
        log.bits((*self).into());
    }
}

impl Record for usize {
    fn record(&self, log: &mut Log<'_>) {
        log.bits(*self as u128);
    }
}
