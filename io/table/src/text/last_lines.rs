//! Keeps the last lines of a text from the table.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::{Aside, End, Error, ErrorKind, MAX_RECORD_BYTES, first_line, is_blank, read_more};

/// Gives a line once enough later ones have begun. Blank lines at the very end do not count.
pub(super) struct WithoutLast<R> {
    /// Gone at its end.
    text: Option<R>,
    count: u64,
    buffer: Vec<u8>,
    /// `buffer[given..free]` may be given out, and `buffer[free..whole]` is the lines held back.
    given: usize,
    free: usize,
    whole: usize,
    /// The length of each of those.
    held: VecDeque<u32>,
    aside: Aside,
}

impl<R: Read> WithoutLast<R> {
    /// `count` is at least 1.
    pub fn new(text: R, count: u64, aside: Aside) -> Self {
        Self {
            text: Some(text),
            count,
            buffer: Vec::new(),
            given: 0,
            free: 0,
            whole: 0,
            held: VecDeque::new(),
            aside,
        }
    }

    /// Frees the lines that what has been read shows not to be among the last.
    fn count_lines(&mut self) {
        loop {
            let rest = &self.buffer[self.whole..];
            let line = first_line(rest, End::Buffer);
            if !is_blank(line.map_or(rest, |(text, _)| text)) {
                while self.held.len() as u64 >= self.count {
                    self.free += self.held.pop_front().expect("the count is not 0") as usize;
                }
            }
            let Some((_, length)) = line else { return };
            self.held.push_back(length as u32);
            self.whole += length;
        }
    }
}

impl<R: Read> Read for WithoutLast<R> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        while let Some(text) = self.text.as_mut().filter(|_| self.given == self.free) {
            // Two more bytes may be the start of a line ending.
            if self.buffer.len() - self.whole > MAX_RECORD_BYTES + 2 {
                let error = Error::new(ErrorKind::Limit, "a line is over the limit of 16 MiB");
                return Err(io::Error::other(error));
            }
            // Moving the held lines after every read would take quadratic time.
            if self.given > self.buffer.len() / 2 {
                self.buffer.drain(..self.given);
                (self.given, self.free, self.whole) = (0, 0, self.whole - self.given);
            }
            if read_more(text, &mut self.buffer)? == 0 {
                self.text = None;
                self.aside.lock().ignored = self.buffer[self.free..].into();
            } else {
                self.count_lines();
            }
        }
        let count = (&self.buffer[self.given..self.free]).read(room)?;
        self.given += count;
        Ok(count)
    }
}
