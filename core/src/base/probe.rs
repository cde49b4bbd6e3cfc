//! Where tests steer and watch the algorithms. Without the `internals` feature it compiles to nothing.

pub use hooks::*;

/// A family of kernels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "internals"), expect(dead_code))]
pub enum Family {
    /// What microcontrollers run.
    Compact,
    /// What other CPUs run without AVX2.
    Portable,
    /// What x86-64 runs with AVX2.
    Avx2,
    /// What it runs with AVX-512 too.
    Avx512,
}

/// A path that ordinary data rarely takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// Every aimed pivot lands on the wrong side of the rank.
    MissedAim,
    /// Selection starts with the algorithm that bounds its worst case.
    Bisection,
    /// Scratch and the nodes of trees are tiny, so that short inputs take the paths of long ones.
    LittleRoom,
    /// Every filter meets a close call, and leaves it to exact arithmetic.
    CloseCall,
}

#[cfg(feature = "internals")]
mod hooks {
    use core::cell::Cell;

    use super::{Fallback, Family};

    std::thread_local! {
        pub static FAMILY: Cell<Option<Family>> = const { Cell::new(None) };
        pub static FALLBACK: Cell<Option<Fallback>> = const { Cell::new(None) };
        pub static WORK: Cell<u64> = const { Cell::new(0) };
    }

    #[inline]
    pub fn forced_family() -> Option<Family> {
        FAMILY.get()
    }

    #[inline]
    pub fn is_forced(fallback: Fallback) -> bool {
        FALLBACK.get() == Some(fallback)
    }

    #[inline]
    pub fn record_work(samples: usize) {
        WORK.set(WORK.get() + samples as u64);
    }
}

#[cfg(not(feature = "internals"))]
mod hooks {
    use super::{Fallback, Family};

    #[inline(always)]
    pub fn forced_family() -> Option<Family> {
        None
    }

    #[inline(always)]
    pub fn is_forced(_fallback: Fallback) -> bool {
        false
    }

    #[inline(always)]
    pub fn record_work(_samples: usize) {}
}
