//! What helps the compiler with the hottest loops.

/// Calls `work` with the instructions that this machine has beyond the oldest of its kind. It gains
/// only if it is inlined. The results are the same on any machine.
#[inline(always)]
pub(super) fn with_newer_instructions<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn newer<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            #[allow(unsafe_code)]
            // SAFETY: the machine has each of the features that `newer` is compiled for.
            return unsafe { newer(work) };
        }
    }
    work()
}

/// Keeps a call out of the loop that makes it, whose values can then stay in registers.
#[cold]
#[inline(never)]
pub(super) fn rarely<T>(call: &mut impl FnMut(usize) -> T, nth: usize) -> T {
    call(nth)
}
