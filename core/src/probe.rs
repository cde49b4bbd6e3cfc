//! Where tests steer and watch the algorithms. Without the `internals` feature it compiles to nothing.

#[cfg(feature = "internals")]
pub(crate) use crate::internals::{forced_backend, is_forced, record_work};

/// A path that ordinary data rarely takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// Every aimed pivot lands on the wrong side of the rank.
    MissedAim,
    /// Selection starts with the algorithm that bounds its worst case.
    Bisection,
}

#[cfg(not(feature = "internals"))]
#[inline(always)]
pub(crate) fn forced_backend() -> Option<crate::backend::Backend> {
    None
}

#[cfg(not(feature = "internals"))]
#[inline(always)]
pub(crate) fn is_forced(_fallback: Fallback) -> bool {
    false
}

#[cfg(not(feature = "internals"))]
#[inline(always)]
pub(crate) fn record_work(_samples: usize) {}
