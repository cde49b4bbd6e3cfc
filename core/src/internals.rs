//! Lets this project's tests force a backend or a fallback and count work, on the calling thread.
//! It is outside the compatibility promise.

use core::cell::Cell;
use std::thread::LocalKey;

use crate::backend;
pub use crate::probe::Fallback;

/// A family of kernels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// What microcontrollers run.
    Compact,
    /// What other CPUs run without AVX2.
    Portable,
    /// What x86-64 runs with AVX2.
    Avx2,
}

impl Backend {
    /// Those that this CPU can run.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Compact, Self::Portable, Self::Avx2]
            .into_iter()
            .filter(|backend| backend.kernels().is_some())
    }

    fn kernels(self) -> Option<backend::Backend> {
        match self {
            Self::Compact => Some(backend::Backend::Compact),
            Self::Portable => Some(backend::Backend::Portable),
            Self::Avx2 => backend::Avx2::detect().map(backend::Backend::Avx2),
        }
    }
}

std::thread_local! {
    static BACKEND: Cell<Option<backend::Backend>> = const { Cell::new(None) };
    static FALLBACK: Cell<Option<Fallback>> = const { Cell::new(None) };
    static WORK: Cell<u64> = const { Cell::new(0) };
}

/// Runs `job` on `backend`, or on the usual one if this CPU lacks it.
pub fn with_backend<R>(backend: Backend, job: impl FnOnce() -> R) -> R {
    with(&BACKEND, backend.kernels(), job)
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

#[inline]
pub(crate) fn forced_backend() -> Option<backend::Backend> {
    BACKEND.get()
}

#[inline]
pub(crate) fn is_forced(fallback: Fallback) -> bool {
    FALLBACK.get() == Some(fallback)
}

#[inline]
pub(crate) fn record_work(samples: usize) {
    WORK.set(WORK.get() + samples as u64);
}
