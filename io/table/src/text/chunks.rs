//! Text that is made a piece at a time.

use std::io::{self, BufRead, Read};

/// A reader of the chunks that a function gives, up to an empty one.
pub(super) struct Chunks<F> {
    next: F,
    chunk: io::Cursor<Vec<u8>>,
}

impl<F: FnMut() -> io::Result<Vec<u8>>> Chunks<F> {
    pub fn new(next: F) -> Self {
        let chunk = io::Cursor::default();
        Self { next, chunk }
    }
}

impl<F: FnMut() -> io::Result<Vec<u8>>> Read for Chunks<F> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() {
            self.chunk = io::Cursor::new((self.next)()?);
        }
        self.chunk.read(room)
    }
}
