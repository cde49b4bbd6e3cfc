//! Text that is made a piece at a time.

use std::io::{self, BufRead, Read};

/// A reader of what a function writes, until it writes nothing.
pub(super) struct Chunks<F> {
    write: F,
    chunk: io::Cursor<Vec<u8>>,
    /// It comes after the chunk.
    failure: Option<io::Error>,
}

impl<F: FnMut(&mut Vec<u8>) -> io::Result<()>> Chunks<F> {
    pub fn new(write: F) -> Self {
        Self {
            write,
            chunk: io::Cursor::default(),
            failure: None,
        }
    }
}

impl<F: FnMut(&mut Vec<u8>) -> io::Result<()>> Read for Chunks<F> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() && self.failure.is_none() {
            self.chunk.set_position(0);
            self.chunk.get_mut().clear();
            self.failure = (self.write)(self.chunk.get_mut()).err();
        }
        match self.chunk.read(room)? {
            0 => self.failure.take().map_or(Ok(0), Err),
            count => Ok(count),
        }
    }
}
