//! The flag by which Python ends work whose caller was interrupted.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use pyo3::{exceptions::PyKeyboardInterrupt, prelude::*};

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
    /// Ends `items` early once it is set, which is cheap enough for every row and every window.
    #[inline(always)]
    pub fn until_set<Items: Iterator>(&self, items: Items) -> impl Iterator<Item = Items::Item> {
        items.take_while(|_| !self.0.load(Relaxed))
    }

    /// Raises if work may have ended early.
    pub fn check(&self) -> PyResult<()> {
        match self.0.load(Relaxed) {
            true => Err(PyKeyboardInterrupt::new_err(())),
            false => Ok(()),
        }
    }
}
