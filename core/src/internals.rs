//! Lets this project's tests force a backend or a fallback and count work, on the calling thread.
//! It is outside the compatibility promise.

use core::cell::Cell;
use std::thread::LocalKey;

use crate::base::probe::{FALLBACK, FAMILY, WORK};
pub use crate::base::probe::{Fallback, Family as Backend};
use crate::kernel::Avx2;

impl Backend {
    /// Those that this CPU can run.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Compact, Self::Portable, Self::Avx2, Self::Avx512]
            .into_iter()
            .filter(|backend| backend.is_available())
    }

    fn is_available(self) -> bool {
        match self {
            Self::Compact | Self::Portable => true,
            Self::Avx2 => Avx2::detect().is_some(),
            Self::Avx512 => Avx2::is_avx512_present(),
        }
    }
}

/// Runs `job` on `backend`, or on the usual one if this CPU lacks it.
pub fn with_backend<R>(backend: Backend, job: impl FnOnce() -> R) -> R {
    with(&FAMILY, backend.is_available().then_some(backend), job)
}

/// Runs `job` with `fallback` taken wherever it can be.
pub fn with_fallback<R>(fallback: Fallback, job: impl FnOnce() -> R) -> R {
    with(&FALLBACK, Some(fallback), job)
}

/// Runs `job`, and totals the lengths of the passes that selection made over the samples, and of
/// the blocks of floats that were added sample by sample.
pub fn count_work<R>(job: impl FnOnce() -> R) -> (R, u64) {
    let before = WORK.get();
    let result = job();
    (result, WORK.get() - before)
}

fn with<V: Copy, R>(setting: &'static LocalKey<Cell<V>>, value: V, job: impl FnOnce() -> R) -> R {
    /// Restores the setting when a failing test unwinds, too.
    struct Restore<V: Copy + 'static>(&'static LocalKey<Cell<V>>, V);

    impl<V: Copy> Drop for Restore<V> {
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }

    let _restore = Restore(setting, setting.replace(value));
    job()
}
