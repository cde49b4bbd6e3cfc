//! What a command and its live inputs tell each other.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use super::Failure;

#[derive(Default)]
pub struct Watch {
    pub(super) wants_recording: AtomicBool,
    /// A pipe or a port is read into a file, and a request to stop ends the input.
    pub(super) is_recording: AtomicBool,
    pub(super) has_port: AtomicBool,
    /// The rows come at the pace of a device, not of a file.
    pub(super) is_slow: Arc<AtomicBool>,
    /// The name of a port that went away.
    pub(super) lost_port: OnceLock<String>,
}

impl Watch {
    /// Asks that the next input be recorded, if it is a pipe or a port.
    pub fn record(&self) {
        self.wants_recording.store(true, SeqCst);
    }

    pub fn is_recording(&self) -> bool {
        self.is_recording.load(SeqCst)
    }

    pub fn has_port(&self) -> bool {
        self.has_port.load(SeqCst)
    }

    pub fn is_slow(&self) -> bool {
        self.is_slow.load(SeqCst)
    }

    pub fn is_interrupted(&self) -> bool {
        #[cfg(unix)]
        return crate::output::deferred_signal().is_some();
        #[cfg(not(unix))]
        false
    }

    /// The loss of a port ends its input in good order, and is a failure all the same.
    pub fn check_ports(&self) -> Result<(), Failure> {
        match self.lost_port.get() {
            Some(name) => Err(Failure::Data(format!("{name}: {PORT_LOST}"))),
            None => Ok(()),
        }
    }
}

pub(super) const PORT_LOST: &str = "the device went away";
