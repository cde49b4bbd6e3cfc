//! Runs the hottest loops with the instructions that this machine has beyond the oldest of its kind.

/// Calls `work`, which gains only if it is inlined. The results are the same on any machine.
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
