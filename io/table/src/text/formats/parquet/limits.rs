//! How much of a Parquet file may be in memory, and the errors for one that cannot be read.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::{fmt::Display, io, sync::Arc};

use parquet::errors::ParquetError;

use crate::text::formats::contain::contained;
use crate::text::{Error, ErrorKind, Hint, quoted, read_failure};

pub(super) const MAX_FOOTER_BYTES: u32 = 32 << 20;
/// Packed or unpacked.
pub(super) const MAX_PAGE_BYTES: usize = 128 << 20;
/// The decoded footer, and all the pages that are under way, as they are stored and as cells.
const HELD_BYTES: u64 = 384 << 20;
/// A larger file may take this many times its size. A wide table needs the dictionary of each column.
const HELD_RATIO: u64 = 4;

/// The memory that is left for the pages of one file. Their counts may be false, so each asks first.
#[derive(Clone)]
pub(super) struct Budget(Arc<AtomicUsize>);

/// A part of a [`Budget`], which goes back when it is dropped.
pub(super) struct Share {
    budget: Budget,
    bytes: usize,
}

impl Budget {
    pub fn new(file_bytes: u64) -> Self {
        let bytes = HELD_BYTES.max(file_bytes.saturating_mul(HELD_RATIO));
        Self(Arc::new(bytes.try_into().unwrap_or(usize::MAX).into()))
    }

    pub fn share(&self, bytes: usize) -> Result<Share, Error> {
        let budget = self.clone();
        let mut share = Share { budget, bytes: 0 };
        share.grow_to(bytes).map(|()| share)
    }
}

impl Share {
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), Error> {
        let more = bytes.saturating_sub(self.bytes);
        let taken = (self.budget.0).fetch_update(SeqCst, SeqCst, |left| left.checked_sub(more));
        let limit = "384 MiB, or 4 times its size, for its footer and the pages in use";
        taken.map_err(|_| too_large(limit).with_hint(Hint::FewerColumns))?;
        self.bytes += more;
        Ok(())
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.budget.0.fetch_add(self.bytes, SeqCst);
    }
}

pub(super) fn too_large(limit: &str) -> Error {
    let message = format!("the Parquet file is past the limit of {limit}");
    Error::new(ErrorKind::Limit, message)
}

pub(super) fn damaged(cause: impl Display) -> Error {
    let cause = cause.to_string();
    let cause = quoted(cause.trim_start_matches("Parquet error: "));
    let message = format!("the Parquet file is truncated or damaged: {cause}");
    Error::new(ErrorKind::Encoding, message)
}

/// Our own error or the system's, if the library has wrapped one, and else damage.
pub(super) fn failure(error: ParquetError) -> Error {
    let ParquetError::External(cause) = error else {
        return damaged(error);
    };
    match cause
        .downcast::<Error>()
        .map_err(|cause| cause.downcast::<io::Error>())
    {
        Ok(own) => *own,
        Err(Ok(error)) if error.kind() == io::ErrorKind::UnexpectedEof => damaged(error),
        Err(Ok(error)) => read_failure(*error),
        Err(Err(cause)) => damaged(cause),
    }
}

/// Runs calls of the library, which panics on some damaged files.
pub(super) fn guarded<T>(read: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    contained(read).unwrap_or_else(|| Err(damaged("its parts contradict each other")))
}
