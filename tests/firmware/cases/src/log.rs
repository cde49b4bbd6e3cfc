//! Where the results are written.

use core::fmt::{self, Arguments, Debug, Display, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;

use winsor_core::Error;

/// A value that can be written with all its bits.
pub trait Record {
    fn record(&self, log: &mut Log<'_>);
}

pub struct Log<'a> {
    out: &'a mut dyn Write,
    status: fmt::Result,
    is_of_part: bool,
}

impl<'a> Log<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out: black_box(out),
            status: Ok(()),
            is_of_part: false,
        }
    }

    /// For one of the parts that an AVR runs.
    pub fn of_part(out: &'a mut dyn Write) -> Self {
        Self {
            is_of_part: true,
            ..Self::new(out)
        }
    }

    /// On an AVR it is a constant, so that what it rules out is not linked.
    #[inline(always)]
    pub fn is_of_part(&self) -> bool {
        cfg!(target_arch = "avr") || self.is_of_part
    }

    pub fn status(&self) -> fmt::Result {
        self.status
    }

    /// Lets `write!` append to the line.
    #[inline(never)]
    pub fn write_fmt(&mut self, text: Arguments<'_>) {
        self.status = self.status.and(self.out.write_fmt(text));
    }

    #[inline(never)]
    pub fn word(&mut self, word: &str) {
        self.character(b' ');
        word.bytes().for_each(|byte| self.character(byte));
    }

    #[inline(never)]
    fn character(&mut self, ascii: u8) {
        self.status = self.status.and(self.out.write_char(ascii.into()));
    }

    /// Starts a line with a named result.
    #[inline(never)]
    pub fn line(&mut self, name: &str, value: &dyn Record) {
        self.character(b'\n');
        self.status = self.status.and(self.out.write_str(name));
        value.record(self);
    }

    #[cfg(not(target_arch = "avr"))]
    pub fn display(&mut self, value: &dyn Display) {
        write!(self, " {value}");
    }

    /// `write!` needs its arguments at an even address, which the stack of an AVR does not ensure.
    #[cfg(target_arch = "avr")]
    pub fn display(&mut self, value: &dyn Display) {
        self.character(b' ');
        let mut formatter = fmt::FormattingOptions::new().create_formatter(self.out);
        self.status = self.status.and(value.fmt(&mut formatter));
    }

    pub fn debug(&mut self, value: &dyn Debug) {
        write!(self, " {value:?}");
    }

    /// In hexadecimal, without the flash that `core::fmt` takes.
    #[inline(never)]
    pub fn bits(&mut self, bits: u128) {
        let bytes = bits.to_be_bytes();
        self.word("0x");
        for byte in bytes.iter().skip_while(|&&byte| byte == 0) {
            for digit in [byte >> 4, byte & 15] {
                self.character(digit + if digit < 10 { b'0' } else { b'a' - 10 });
            }
        }
    }
}

impl<T: Record> Record for Result<T, Error> {
    fn record(&self, log: &mut Log<'_>) {
        match self {
            Ok(value) => value.record(log),
            Err(error) => error.record(log),
        }
    }
}

/// By its place in the `enum`, since an AVR would keep the names in RAM.
impl Record for Error {
    fn record(&self, log: &mut Log<'_>) {
        log.word("error");
        self.hash(log);
    }
}

impl Hasher for Log<'_> {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.bits(byte.into()));
    }

    fn write_isize(&mut self, variant: isize) {
        self.bits(variant as u128);
    }

    fn finish(&self) -> u64 {
        0
    }
}

impl Record for Arguments<'_> {
    fn record(&self, log: &mut Log<'_>) {
        write!(log, " {self}");
    }
}

impl<A: Record, B: Record> Record for (A, B) {
    fn record(&self, log: &mut Log<'_>) {
        self.0.record(log);
        self.1.record(log);
    }
}

impl<T: Record> Record for Option<T> {
    fn record(&self, log: &mut Log<'_>) {
        match self {
            Some(value) => value.record(log),
            None => log.word("none"),
        }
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
