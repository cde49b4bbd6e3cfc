//! The errors of the core, as exceptions that say what to do.

use std::collections::TryReserveError;
use std::fmt::Display;

use pyo3::PyErr;
use pyo3::exceptions::{PyKeyboardInterrupt, PyMemoryError, PyValueError};
use winsor_core::Error;

pub const MIN_SCALE_ADVICE: &str =
    "min_scale sets a least scale, such as the noise of the readings, and 0 allows none";

/// Why work ended early. Unlike an exception, it costs nothing to pass along for each window.
#[derive(Clone, Copy)]
pub enum Fault {
    Core(Error),
    /// The scale of this name is zero, and values would be replaced for that alone.
    ZeroScale(&'static str),
    Stopped,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<Fault> for PyErr {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Core(error) => exception(error),
            Fault::ZeroScale(name) => refusal(format_args!(
                "the {name} is zero, so every value but the median would be replaced: {MIN_SCALE_ADVICE}"
            )),
            Fault::Stopped => PyKeyboardInterrupt::new_err(()),
        }
    }
}

pub fn exception(error: Error) -> PyErr {
    let advice = match error {
        Error::Nan => "pass nan_policy='omit' to leave NaN out",
        Error::TooManySamples => "add up a winsor.Tally of each part instead",
        Error::NothingLeft => "cut fewer",
        Error::TooFewSamples | Error::Empty => "give more",
        Error::Undefined => "see whether the samples hold an infinity, or have a MAD of zero",
        Error::TotalTooLarge => "use smaller counts",
        _ => return refusal(error),
    };
    refusal(format_args!("{error}: {advice}"))
}

pub fn refusal(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// An empty list with room for `len` items. Running out of memory must not end the interpreter.
pub fn with_room<T>(len: usize) -> Result<Vec<T>, PyErr> {
    let mut list = Vec::new();
    let lack = |error: TryReserveError| PyMemoryError::new_err(error.to_string());
    list.try_reserve_exact(len).map_err(lack).map(|()| list)
}

/// The same, filled with `item`.
pub fn filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>, PyErr> {
    let mut list = with_room(len)?;
    list.resize(len, item);
    Ok(list)
}
