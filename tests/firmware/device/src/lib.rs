//! What the firmware programs share: an entry point, files on the host, and a way to measure a call.
#![no_std]

pub mod files;
pub mod jobs;
pub mod meter;
pub mod rivals;

#[cfg(target_arch = "arm")]
pub use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
pub use riscv_rt::entry;
pub use semihosting::process::exit;

/// Ends QEMU, with success if the program got through its work.
pub fn finish(outcome: Option<()>) -> ! {
    exit(outcome.is_none().into())
}

/// Makes a panic end QEMU with a failure.
#[macro_export]
macro_rules! exit_on_panic {
    () => {
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
            $crate::exit(101)
        }
    };
}

/// Makes the program link only if the optimizer has removed every path to a panic.
#[macro_export]
macro_rules! forbid_panic {
    () => {
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
            unsafe extern "C" {
                safe fn a_panic_is_reachable() -> !;
            }
            a_panic_is_reachable()
        }
    };
}
