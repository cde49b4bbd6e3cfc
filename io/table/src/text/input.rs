//! Where the bytes come from.

use std::{
    fmt,
    fs::File,
    io::{self, Read, Seek},
    path::Path,
};

use super::{Aside, Error, FileReader, regular_size};

type Progress<'a> = Box<dyn FnMut(u64, Option<u64>) + Send + 'a>;

/// A named stream of bytes: plain or gzip, in any encoding. With the default features of
/// `winsor-io`, it may also be zstd, a zip archive of one table, a workbook, JSON or Parquet.
pub struct Input<'a> {
    name: String,
    bytes: Box<dyn Read + Send + 'a>,
    /// A regular file never keeps a reader waiting, and this reads it again from its start.
    pub(super) file: Option<FileReader>,
    /// Says whether a read would return at once.
    #[doc(hidden)]
    pub is_ready: fn() -> bool,
    read: u64,
    progress: Option<Progress<'a>>,
}

impl<'a> Input<'a> {
    /// Opens a file, a named pipe or a serial port.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Io`](super::ErrorKind::Io) if it cannot be opened.
    pub fn path(path: impl AsRef<Path>) -> Result<Self, Error> {
        let name = path.as_ref().display().to_string();
        let file = File::open(path).map_err(|error| Error::io(&error).in_file(&name))?;
        Ok(match regular_size(&file) {
            Ok(Some(size)) => Self::file(name, file, size),
            _ => Self::reader(name, file),
        })
    }

    /// All of a regular file, which has this `size`.
    #[doc(hidden)]
    pub fn file(name: String, file: impl Read + Seek + Send + 'static, size: u64) -> Self {
        Self::of_file(name, FileReader::new(file, size), u64::MAX)
    }

    /// A file whose stream ends after so many `bytes`.
    pub(super) fn of_file(name: String, file: FileReader, bytes: u64) -> Self {
        Self {
            file: Some(file.clone()),
            ..Self::reader(name, file.take(bytes))
        }
    }

    /// The same bytes in a form that can be read twice. Unless the input is a large file that may
    /// stay `in_place`, they are copied: to memory if they are few, and else to a temporary file.
    #[cfg(feature = "formats")]
    #[doc(hidden)]
    pub fn for_two_readings(self, in_place: bool) -> Result<Self, Error> {
        // A copy is safe from a change between the readings.
        const COPIED_FILE_BYTES: u64 = 4 << 20;

        if in_place && (self.file.as_ref()).is_some_and(|file| file.size > COPIED_FILE_BYTES) {
            return Ok(self);
        }
        let name = self.name.clone();
        let copy = FileReader::copy_of(Metered(self, Aside::default()));
        let copy = copy.map_err(|error| error.in_file(&name))?;
        Ok(Self::of_file(name, copy, u64::MAX))
    }

    /// Standard input, named `stdin`.
    pub fn stdin() -> Self {
        Self::reader("stdin", io::stdin())
    }

    /// Any reader, with the name that messages should give it. It needs no buffering.
    pub fn reader(name: impl Into<String>, bytes: impl Read + Send + 'a) -> Self {
        Self {
            name: name.into(),
            bytes: Box::new(bytes),
            file: None,
            is_ready: || false,
            read: 0,
            progress: None,
        }
    }

    /// Calls `report` after each read with the bytes read so far and, for a file, its size.
    #[must_use]
    pub fn on_progress(mut self, report: impl FnMut(u64, Option<u64>) + Send + 'a) -> Self {
        self.progress = Some(Box::new(report));
        self
    }

    /// The name used in messages.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

/// The bytes of an input, with progress reported and interrupted reads tried again.
pub(super) struct Metered<'a>(pub Input<'a>, pub Aside);

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let input = &mut self.0;
        let count = loop {
            match input.bytes.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        input.read += count as u64;
        if let Some(report) = &mut input.progress {
            report(input.read, input.file.as_ref().map(|file| file.size));
        }
        self.1.lock().bytes_read = input.read;
        Ok(count)
    }
}
