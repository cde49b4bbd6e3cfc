//! The bytes of an input, under any number of readers.

use std::io::{self, Read};
use std::sync::Arc;

use super::Error;

/// How much is read at a time while the start of a file is looked at.
pub(super) const READ_SIZE: usize = 1 << 16;

pub type Stream<'a> = Box<dyn Read + Send + 'a>;

/// Gives the text of a table once more, from its first row.
pub type Again = Arc<dyn Fn() -> Result<Stream<'static>, Error> + Send + Sync>;

/// Appends what one read gives to `buffer`, and says how much that is.
pub fn read_more(stream: &mut impl Read, buffer: &mut Vec<u8>) -> io::Result<usize> {
    let filled = buffer.len();
    buffer.resize(filled + READ_SIZE, 0);
    let read = stream.read(&mut buffer[filled..]);
    buffer.truncate(filled + read.as_ref().map_or(0, |&read| read));
    read
}

/// The error that one of our readers has wrapped, or else that of the system.
pub fn read_failure(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(|error| Error::io(&error))
}
