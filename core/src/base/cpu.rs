//! Which kind of CPU this is.

use super::probe::{self, Family};

/// Whether instructions, flash and stack cost more than branches do, as on a microcontroller.
///
/// It is a constant, so the code for the other kind of CPU is not linked.
#[inline(always)]
pub fn is_small() -> bool {
    match probe::forced_family() {
        Some(family) => family == Family::Compact,
        None => !cfg!(any(
            target_pointer_width = "64",
            target_feature = "sse2",
            target_family = "wasm"
        )),
    }
}
