//! A regular file, which several readers may go through, and which may change under them.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    sync::{Arc, Mutex, PoisonError},
};

use super::{Error, ErrorKind};

/// A reader checks that this many of the last bytes that it gave are still there.
const CHECKED_BYTES: usize = 64;
/// The first read takes all of a shorter file. Some of those are the kernel's, and state a false
/// size or differ at each reading.
const UNCHECKED_BYTES: u64 = 4096;
/// More of a copy than this goes to a temporary file.
#[cfg(feature = "formats")]
pub(super) const HELD_BYTES: usize = 32 << 20;

trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

/// Reads from a place of its own, and fails if the file has been cut short or written anew, as
/// when a log is rotated.
#[derive(Clone)]
pub(super) struct FileReader {
    file: Arc<Mutex<dyn Seekable>>,
    /// As it was at the start.
    pub size: u64,
    position: u64,
    last_bytes: Vec<u8>,
}

impl FileReader {
    pub fn new(file: impl Read + Seek + Send + 'static, size: u64) -> Self {
        Self {
            file: Arc::new(Mutex::new(file)),
            size,
            position: 0,
            last_bytes: Vec::new(),
        }
    }
}

#[cfg(feature = "formats")]
impl FileReader {
    /// A copy of `bytes`: in memory if they are few, and else in a temporary file.
    pub fn copy_of(mut bytes: impl Read) -> Result<Self, Error> {
        let (mut copy, mut block) = (tempfile::SpooledTempFile::new(HELD_BYTES), Vec::new());
        let mut size = 0;
        while super::read_more(&mut bytes, &mut block).map_err(super::read_failure)? > 0 {
            io::Write::write_all(&mut copy, &block).map_err(no_room)?;
            size += block.drain(..).len() as u64;
        }
        Ok(Self::new(copy, size))
    }
}

impl Seek for FileReader {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        let position = match place {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        self.last_bytes.clear();
        Ok(self.position)
    }
}

impl Read for FileReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.position))?;
        let count = file.read(buffer)?;
        // Looking back after the read shows that it too came before any change.
        if self.size > UNCHECKED_BYTES {
            let (length, mut now) = (self.last_bytes.len() as u64, Vec::new());
            file.seek(SeekFrom::Start(self.position - length))?;
            (&mut *file).take(length).read_to_end(&mut now)?;
            let ends_early = count == 0 && !buffer.is_empty() && self.position < self.size;
            if ends_early || now != self.last_bytes {
                return Err(io::Error::other(changed()));
            }
        }
        self.position += count as u64;
        self.last_bytes
            .extend(&buffer[count.saturating_sub(CHECKED_BYTES)..count]);
        self.last_bytes
            .drain(..self.last_bytes.len().saturating_sub(CHECKED_BYTES));
        Ok(count)
    }
}

/// The size of `file`, or `None` for a pipe, a device or a folder.
pub fn regular_size(file: &File) -> io::Result<Option<u64>> {
    // There the metadata of a pipe or a device either fail or call it a file.
    #[cfg(windows)]
    if !winapi_util::file::typ(file)?.is_disk() {
        return Ok(None);
    }
    let about = file.metadata()?;
    Ok(about.is_file().then_some(about.len()))
}

/// The error for a file that is no longer what has been read of it.
pub fn changed() -> Error {
    Error::new(ErrorKind::Io, "the file changed while it was being read")
}

#[cfg(feature = "formats")]
pub(super) fn no_room(error: io::Error) -> Error {
    let message = format!("the rows cannot be kept in a temporary file ({error})");
    Error::new(ErrorKind::Io, message).with_hint(super::Hint::TemporaryFolder)
}
