//! `calamine` panics on some damaged files. That is a fault of the file, and is reported as one.

use std::panic::{self, AssertUnwindSafe};
use std::{cell::Cell, sync::Once};

use super::limits::damaged;
use crate::text::Error;

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `read`, whose state must not be used again after an error.
pub(super) fn contained<T>(read: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CONTAINED.get() {
                report(panic);
            }
        }));
    });
    IS_CONTAINED.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(read));
    IS_CONTAINED.set(false);
    outcome.unwrap_or_else(|_| Err(damaged("its records contradict each other")))
}
