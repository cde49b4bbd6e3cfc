//! Tables and numbers as people save them, read exactly.
//!
//! [`table::Reader`] finds a file's dialect and header by itself, and gives its cells as exact
//! [`number::Number`]s. [`number::to_common_scale`] turns those into samples for `winsor-core`.
//!
//! The default feature `cli` builds the three programs. Without it, the crate has fewer dependencies.

#[cfg(feature = "cli")]
mod group;
pub mod number;
#[cfg(feature = "cli")]
mod output;
pub mod table;

#[cfg(feature = "cli")]
use winsor_table::{text, time};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

/// What tests and fuzzers reach for. Not covered by the compatibility promise.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::cli::{KeyIndex, LimitsFile, options_of};
    pub use crate::group::{Gathered, Tuning, gather};
    pub use crate::time::{DateOrder, Every, LastDate, Time, TimeFormat, Zone, split};
}

/// The examples of the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
