//! What a command and its live inputs tell each other.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, OnceLock};

/// A pipe or a port is read into a file, and a request to stop ends the input.
pub static IS_RECORDING: AtomicBool = AtomicBool::new(false);
pub static HAS_PORT: AtomicBool = AtomicBool::new(false);
/// The rows come at the pace of a device, not of a file.
pub static IS_SLOW: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The name of a port that went away. That ends its input in good order, and is a failure all the same.
pub static LOST_PORT: OnceLock<String> = OnceLock::new();
pub const PORT_LOST: &str = "the device went away";

pub fn is_recording() -> bool {
    IS_RECORDING.load(SeqCst)
}

pub fn has_port() -> bool {
    HAS_PORT.load(SeqCst)
}

pub fn is_slow() -> bool {
    IS_SLOW.load(SeqCst)
}

pub fn is_interrupted() -> bool {
    #[cfg(unix)]
    return crate::output::deferred_signal().is_some();
    #[cfg(not(unix))]
    false
}
