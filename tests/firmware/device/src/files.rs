//! The files `input` and `output` in QEMU's working folder. Nothing here can panic.

use core::ffi::CStr;
use core::fmt;

use semihosting::fd::BorrowedFd;
use semihosting::sys::arm_compat::{OpenMode, sys_open, sys_read_orig, sys_write_orig};

/// A `File` would assert that its descriptor is valid at every use.
fn open(name: &CStr, mode: OpenMode) -> Option<BorrowedFd<'static>> {
    let descriptor = sys_open(name, mode).ok()?.into_raw_fd();
    // SAFETY: nothing owns the descriptor any more, so it stays open.
    (descriptor != -1).then(|| unsafe { BorrowedFd::borrow_raw(descriptor) })
}

pub struct Input(BorrowedFd<'static>);

impl Input {
    pub fn open() -> Option<Self> {
        open(c"input", OpenMode::RDONLY_BINARY).map(Self)
    }

    /// Fills `bytes`, unless the file ends first.
    pub fn fill(&mut self, bytes: &mut [u8]) -> Option<()> {
        (sys_read_orig(self.0, bytes).ok()? == 0).then_some(())
    }

    /// The next line without its end, if there is one and it fits `room`.
    pub fn line<'a>(&mut self, room: &'a mut [u8]) -> Option<&'a [u8]> {
        for len in 0..room.len() {
            self.fill(room.get_mut(len..=len)?)?;
            if room.get(len) == Some(&b'\n') {
                return room.get(..len);
            }
        }
        None
    }
}

pub struct Output(BorrowedFd<'static>);

impl Output {
    pub fn create() -> Option<Self> {
        open(c"output", OpenMode::WRONLY_TRUNC_BINARY).map(Self)
    }

    pub fn put(&mut self, bytes: &[u8]) -> Option<()> {
        (sys_write_orig(self.0, bytes).ok()? == 0).then_some(())
    }
}

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes()).ok_or(fmt::Error)
    }
}

/// Gathers small writes, since each call to the host is slow.
pub struct Buffered {
    output: Output,
    bytes: [u8; 512],
    len: usize,
}

impl Buffered {
    pub fn new(output: Output) -> Self {
        Self {
            output,
            bytes: [0; 512],
            len: 0,
        }
    }

    pub fn flush(&mut self) -> Option<()> {
        self.output
            .put(self.bytes.get(..core::mem::take(&mut self.len))?)
    }
}

impl fmt::Write for Buffered {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            *self.bytes.get_mut(self.len).ok_or(fmt::Error)? = byte;
            self.len += 1;
            if self.len == self.bytes.len() {
                self.flush().ok_or(fmt::Error)?;
            }
        }
        Ok(())
    }
}
