//! The engine: exact decimals in, results out. It knows no file and no flag.

mod limits;
mod samples;
mod scaled;
mod stat;
mod suggest;
mod value;
mod window;

pub(crate) use self::{
    limits::{Fate, Fates, Limits},
    samples::with_values,
    scaled::Scaled,
    stat::{Stat, help},
    value::{Value, is_no_result, shortest_decimal},
    window::Window,
};
pub use samples::{Samples, Values};

/// The note for values that integers cannot hold.
pub(crate) const FLOAT_FALLBACK: &str =
    "the values span too many digits for exact arithmetic, so they are read as 64-bit floats";
