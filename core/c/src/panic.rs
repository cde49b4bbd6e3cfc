//! Rust requires a panic handler. Nothing leads to it, so a library never names `abort`.

unsafe extern "C" {
    safe fn abort() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    abort()
}
