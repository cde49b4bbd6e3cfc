//! Reads a port or a pipe that may be cut off at any byte: by a signal, or with its device.
//!
//! It hands over only whole lines, so that the `12` of `12.5` never counts as a reading, and then
//! ends as a file does.

use std::{
    fs::File,
    io::{self, ErrorKind, PipeReader, Read},
    mem,
    sync::atomic::Ordering::SeqCst,
    time::{Duration, Instant},
};

use rustix::event::{PollFd, PollFlags, poll};

use super::failure::say;
use super::watch::{self, PORT_LOST};
use crate::output::remove_on_sudden_end;

const READ_BYTES: usize = 1 << 16;
/// No device sends such a line, so it is not held back.
const LONGEST_LINE: usize = 1 << 20;
/// A pipe that has kept its reader waiting this long in all is not just passing on a file.
const SLOW: Duration = Duration::from_secs(1);

pub struct Live {
    file: File,
    /// If it is a port.
    port_name: Option<String>,
    /// Becomes readable on a request to stop.
    alarm: Option<&'static PipeReader>,
    /// `buffer[start..whole]` may be handed over, and `buffer[whole..filled]` is an unfinished line.
    buffer: Vec<u8>,
    start: usize,
    whole: usize,
    filled: usize,
    /// The device was sending when the port was opened, so it may have been in the middle of a line.
    pub doubts_first_line: bool,
    has_lines: bool,
    has_ended: bool,
    waited: Duration,
}

impl Live {
    pub fn new(file: File, port_name: Option<String>, alarm: Option<&'static PipeReader>) -> Self {
        Self {
            file,
            port_name,
            alarm,
            buffer: Vec::new(),
            start: 0,
            whole: 0,
            filled: 0,
            doubts_first_line: false,
            has_lines: false,
            has_ended: false,
            waited: Duration::ZERO,
        }
    }

    /// Waits for more bytes, or for the end.
    fn fill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.whole..self.filled, 0);
        (self.start, self.whole, self.filled) = (0, 0, self.filled - self.whole);
        self.wait()?;
        let mut room = READ_BYTES;
        if watch::is_interrupted() {
            // What has arrived is still answered.
            self.has_ended = true;
            room = rustix::io::ioctl_fionread(&self.file).unwrap_or(0) as usize;
        }
        let (before, end) = (self.filled, self.filled + room);
        self.buffer.resize(end.max(self.buffer.len()), 0);
        let read = self.file.read(&mut self.buffer[before..end]);
        match (read, &self.port_name) {
            (Ok(count @ 1..), _) => self.take(count),
            // Ctrl-C also ends the program that feeds a pipe, wherever it is in its line.
            (Ok(0), _) if watch::is_interrupted() => self.has_ended = true,
            (Ok(0), None) => (self.whole, self.has_ended) = (self.filled, true),
            (Err(error), _)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
            (Err(error), None) => return Err(error),
            (_, Some(name)) => {
                watch::LOST_PORT.get_or_init(|| name.clone());
                self.has_ended = true;
            }
        }
        Ok(())
    }

    fn wait(&mut self) -> io::Result<()> {
        let mut sources = vec![PollFd::new(&self.file, PollFlags::IN)];
        sources.extend(self.alarm.map(|alarm| PollFd::new(alarm, PollFlags::IN)));
        let since = Instant::now();
        rustix::io::retry_on_intr(|| poll(&mut sources, None))?;
        if self.has_lines {
            self.waited += since.elapsed();
        }
        if self.port_name.is_some() || self.waited >= SLOW {
            watch::IS_SLOW.store(true, SeqCst);
        }
        // Even a crash should leave such rows.
        if self.has_lines && watch::is_recording() && watch::is_slow() {
            remove_on_sudden_end(None);
        }
        Ok(())
    }

    /// Adds `count` bytes that have been read.
    fn take(&mut self, count: usize) {
        let fresh = &mut self.buffer[self.filled..][..count];
        // A port gives a NUL for a byte that was damaged, and the reader would take that for padding.
        if self.port_name.is_some() {
            (fresh.iter_mut().filter(|byte| **byte == 0)).for_each(|byte| *byte = b'?');
        }
        if let Some(last) = memchr::memrchr2(b'\n', b'\r', fresh) {
            // In UTF-16, a zero completes the line ending.
            self.whole = self.filled + last + 1 + usize::from(fresh.get(last + 1) == Some(&0));
        }
        self.filled += count;
        if self.filled - self.whole > LONGEST_LINE {
            self.whole = self.filled;
        }
        if self.whole > 0 && mem::take(&mut self.doubts_first_line) {
            self.drop_first_reading();
        }
    }

    /// The end of `21.5` would pass for a reading. A header starts with a letter, and stays.
    fn drop_first_reading(&mut self) {
        let end = memchr::memchr2(b'\n', b'\r', &self.buffer[..self.whole]).unwrap_or(0);
        let line = &self.buffer[..end];
        let first = line.iter().find(|byte| byte.is_ascii_alphanumeric());
        if let (Some(name), Some(b'0'..=b'9')) = (&self.port_name, first) {
            self.start = end;
            let note = format!(
                "{name} was already sending, so its first line may have lost its start, and is \
                 skipped; --skip-first 0 keeps it"
            );
            say("note", &note);
        }
    }
}

impl Read for Live {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.start == self.whole && !self.has_ended {
            self.fill()?;
        }
        let count = (&self.buffer[self.start..self.whole]).read(out)?;
        self.start += count;
        self.has_lines |= count > 0;
        match self.has_lines {
            false if watch::is_interrupted() => Err(io::Error::other("no line has come")),
            false if self.port_name.is_some() => Err(io::Error::other(PORT_LOST)),
            _ => Ok(count),
        }
    }
}
