//! The flag by which Python ends work whose caller was interrupted.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::prelude::*;

use crate::error::Fault;

#[pyclass(frozen)]
pub struct Stop(AtomicBool);

#[pymethods]
impl Stop {
    #[new]
    fn new() -> Self {
        Self(AtomicBool::new(false))
    }

    fn set(&self) {
        self.0.store(true, Relaxed);
    }
}

impl Stop {
    /// Cheap enough for every row and every window.
    #[inline(always)]
    pub fn check(&self) -> Result<(), Fault> {
        match self.0.load(Relaxed) {
            true => Err(Fault::Stopped),
            false => Ok(()),
        }
    }
}
