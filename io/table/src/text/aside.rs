//! What the readers under a text find out beside its bytes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Note;

#[derive(Default)]
pub(super) struct Findings {
    /// Those that have not been taken.
    pub notes: Vec<Note>,
    pub has_other_sheets: bool,
    /// Of the input itself, before any unpacking.
    pub bytes_read: u64,
    /// The last lines, which are no part of the table. They are there once the text has ended.
    pub ignored: Arc<[u8]>,
}

/// Each reader of a chain owns the one before it, so they share this.
#[derive(Clone, Default)]
pub(super) struct Aside(Arc<Mutex<Findings>>);

impl Aside {
    pub fn lock(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
