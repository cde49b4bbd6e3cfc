//! What keeps the rows of a recording through a power cut, and whole on a full disk.

use std::{
    fs::File,
    io::{self, Write},
    sync::{Arc, OnceLock},
    thread,
    time::Duration,
};

/// With the time that a sync takes, a row then reaches the disk within a second.
const SYNC_PAUSE: Duration = Duration::from_millis(500);

/// Syncs a file whenever it has grown, until it is dropped. A thread does that, since the last row
/// before a long pause must not wait for the next.
pub(super) struct Syncer(Arc<OnceLock<io::Error>>);

impl Syncer {
    pub fn start(file: File) -> io::Result<Self> {
        let failure = Arc::new(OnceLock::new());
        let (owner, mut synced) = (Arc::downgrade(&failure), 0);
        let mut sync = move || {
            let length = file.metadata()?.len();
            if std::mem::replace(&mut synced, length) == length {
                Ok(())
            } else {
                file.sync_data()
            }
        };
        thread::Builder::new().spawn(move || {
            loop {
                thread::sleep(SYNC_PAUSE);
                let Some(failure) = owner.upgrade() else {
                    return;
                };
                let _ = sync().map_err(|error| failure.set(error));
            }
        })?;
        Ok(Self(failure))
    }

    /// The system tells of a failed sync only once, so that is kept for here.
    pub fn check(&self) -> io::Result<()> {
        self.0.get().map_or(Ok(()), |error| Err(copy(error)))
    }
}

/// A new file that a failed write leaves with whole lines, so that the `12` of `12.5` is no reading.
pub(super) struct WholeRows {
    file: File,
    written: u64,
    /// Where the last line ending ends.
    whole: u64,
    failure: Option<io::Error>,
}

impl WholeRows {
    pub fn new(file: File) -> Self {
        Self {
            file,
            written: 0,
            whole: 0,
            failure: None,
        }
    }
}

impl Write for WholeRows {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(error) = &self.failure {
            return Err(copy(error));
        }
        let count = self.file.write(bytes).inspect_err(|error| {
            if error.kind() != io::ErrorKind::Interrupted {
                // The first failure is the one to report.
                let _ = self.file.set_len(self.whole);
                self.failure = Some(copy(error));
            }
        })?;
        if let Some(last) = memchr::memrchr2(b'\n', b'\r', &bytes[..count]) {
            // In UTF-16, a zero may complete the line ending.
            let has_zero = last + 1 < count
                && bytes[last + 1] == 0
                && (self.written + last as u64).is_multiple_of(2);
            self.whole = self.written + last as u64 + 1 + u64::from(has_zero);
        }
        self.written += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn copy(error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), error.to_string())
}
