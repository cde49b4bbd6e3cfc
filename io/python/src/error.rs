//! The errors of the core, as exceptions that say what to do.

use std::fmt::Display;

use pyo3::PyErr;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use winsor_core::Error;
use winsor_engine::groups::Fault;

pub const MIN_SCALE_ADVICE: &str =
    "min_scale sets a least scale, such as the noise of the readings, and 0 allows none";

pub fn fault(fault: Fault) -> PyErr {
    match fault {
        Fault::Core(error) => exception(error),
        Fault::ZeroScale(name) => refusal(format_args!(
            "the {name} is zero, so every value but the median would be replaced: {MIN_SCALE_ADVICE}"
        )),
        Fault::NoMemory => PyMemoryError::new_err("there is no room for a copy of the samples"),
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
        Error::Overflow => "if the samples are times or durations, give them a coarser unit",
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
    list.try_reserve_exact(len)
        .map_err(|_| fault(Fault::NoMemory))?;
    Ok(list)
}

/// The same, filled with `item`.
pub fn filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>, PyErr> {
    let mut list = with_room(len)?;
    list.resize(len, item);
    Ok(list)
}
