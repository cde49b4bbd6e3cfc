//! Which kind of CPU this is.

use core::hint::black_box;

use super::probe::{self, Fallback, Family};

/// What [`is_small`] says unless a test forces a backend.
pub const IS_SMALL: bool = !cfg!(any(
    target_pointer_width = "64",
    target_feature = "sse2",
    target_family = "wasm"
));

/// Whether the compiler gets the sum of a 128-bit integer and a constant wrong, as LLVM 22 does.
pub const MISADDS_WIDE_CONSTANTS: bool = cfg!(target_arch = "avr");

/// The length of an array that should take room only on a CPU that is not [small](is_small).
pub const ONE_UNLESS_SMALL: usize = !IS_SMALL as usize;

/// Whether instructions, flash and stack cost more than branches do, as on a microcontroller.
///
/// It is a constant, so the code for the other kind of CPU is not linked.
#[inline(always)]
pub fn is_small() -> bool {
    match probe::forced_family() {
        Some(family) => family == Family::Compact,
        None => IS_SMALL,
    }
}

/// Whether a small CPU may have no instruction to divide, like a Cortex-M0 or an AVR. The compiler
/// does not say, but those have no atomic updates either. A test on a host takes this way too.
#[inline(always)]
pub fn may_lack_divider() -> bool {
    !IS_SMALL || !cfg!(any(target_has_atomic = "32", target_feature = "m"))
}

/// Whether a call may take tens of kilobytes of stack, which a kernel or bare metal cannot spare.
#[inline(always)]
pub fn has_deep_stack() -> bool {
    !is_small() && !cfg!(target_os = "none")
}

/// The length of an array that needs a [deep stack](has_deep_stack). A 16-bit CPU never makes one,
/// but would refuse to compile it.
pub const fn deep_stack_len(len: usize) -> usize {
    if usize::BITS == 16 { 64 } else { len }
}

/// Whether the error bounds of filters hold: floats are IEEE 754's, and underflow gradually. The x87,
/// whose registers round twice, counts as [small](is_small).
#[inline(always)]
pub fn can_filter() -> bool {
    !is_small() && !probe::is_forced(Fallback::CloseCall) && !flushes_subnormals()
}

/// Whether the host has set this thread to take subnormal floats for zero, or to give zero for them.
#[inline(always)]
pub fn flushes_subnormals() -> bool {
    let least = black_box(f64::from_bits(1));
    (least + least).to_bits() == 0
}
