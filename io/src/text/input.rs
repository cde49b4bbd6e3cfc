//! Where the bytes come from.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Error;

type Progress<'a> = Box<dyn FnMut(u64, Option<u64>) + Send + 'a>;

/// A named stream of bytes: plain or gzip, in any encoding. With the feature `cli`, it may also be
/// a workbook or JSON lines.
pub struct Input<'a> {
    name: String,
    bytes: Box<dyn Read + Send + 'a>,
    /// Known for regular files, which never keep a reader waiting.
    pub(super) size: Option<u64>,
    /// A second handle on a regular file, for reading it again.
    pub(super) file: Option<File>,
    /// Says whether a read would return at once.
    pub(crate) is_ready: fn() -> bool,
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
        let size = file
            .metadata()
            .ok()
            .filter(|about| about.is_file())
            .map(|about| about.len());
        Ok(Self {
            size,
            file: size.and_then(|_| file.try_clone().ok()),
            ..Self::reader(name, file)
        })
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
            size: None,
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
pub(super) struct Metered<'a>(pub Input<'a>);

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
            report(input.read, input.size);
        }
        Ok(count)
    }
}
