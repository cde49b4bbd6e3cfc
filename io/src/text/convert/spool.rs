//! Holds converted rows until the last has shown how wide they all must be.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};

use tempfile::SpooledTempFile;

use crate::text::{Chunks, Error, ErrorKind, READ_SIZE};

/// More than this goes to a temporary file.
const HELD_BYTES: usize = 32 << 20;

pub(super) struct Spool {
    /// Each row's width in two bytes, and then its line.
    rows: BufWriter<SpooledTempFile>,
    width: u16,
    /// The rows that have fields, how many those are, and the bytes of all lines.
    filled: u64,
    fields: u64,
    bytes: u64,
}

impl Spool {
    pub fn new() -> Self {
        Self {
            rows: BufWriter::with_capacity(READ_SIZE, SpooledTempFile::new(HELD_BYTES)),
            width: 0,
            filled: 0,
            fields: 0,
            bytes: 0,
        }
    }

    /// Adds a `line`, without its ending, of `width` fields. One of none stays blank.
    pub fn push(&mut self, line: &[u8], width: u16) -> Result<(), Error> {
        self.width = self.width.max(width);
        self.filled += u64::from(width > 0);
        self.fields += u64::from(width);
        self.bytes += line.len() as u64 + 1;
        let parts = [&width.to_le_bytes(), line, b"\n"];
        let written = parts.iter().try_for_each(|part| self.rows.write_all(part));
        written.map_err(no_room)
    }

    /// The length of the text so far.
    pub fn size(&self) -> u64 {
        self.bytes + self.filled * u64::from(self.width) - self.fields
    }

    /// The rows, each as wide as the widest.
    pub fn into_text(self) -> Result<impl Read + Send, Error> {
        let mut rows = self
            .rows
            .into_inner()
            .map_err(|error| no_room(error.into()))?;
        rows.rewind().map_err(no_room)?;
        let (mut rows, widest) = (BufReader::with_capacity(READ_SIZE, rows), self.width);
        Ok(Chunks::new(move |text: &mut Vec<u8>| {
            while text.len() < READ_SIZE && !rows.fill_buf()?.is_empty() {
                let mut width = [0; 2];
                rows.read_exact(&mut width)?;
                rows.read_until(b'\n', text)?;
                if let width @ 1.. = u16::from_le_bytes(width) {
                    text.pop();
                    text.resize(text.len() + usize::from(widest - width), b',');
                    text.push(b'\n');
                }
            }
            Ok(())
        }))
    }
}

pub(in crate::text) fn no_room(error: io::Error) -> Error {
    let message = format!("the rows cannot be kept in a temporary file ({error})");
    Error::new(ErrorKind::Io, message).with_hint("TMPDIR names the folder for it")
}
