//! Another Rust library, built the usual way, with an index that can panic.
#![cfg_attr(target_os = "none", no_std)]

#[cfg(target_os = "none")]
#[path = "../../../core/c/src/panic.rs"]
mod panic;

#[unsafe(no_mangle)]
extern "C" fn other_prime(index: usize) -> i16 {
    [2, 3, 5, 7, 11][index]
}
