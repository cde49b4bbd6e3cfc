//! Tables and numbers as people save them, read exactly.
//!
//! [`table::Reader`] finds a file's dialect and header by itself, and gives its cells as exact
//! [`number::Number`]s, ready for `winsor-core`.

mod gather;
pub mod number;
pub mod table;

#[doc(hidden)]
pub mod cli;

/// What tests and fuzzers reach for. Not covered by the compatibility promise.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::gather::{Gathered, Group, Samples, Tuning, Values, gather, gather_tuned};
    pub use crate::table::{row::RowKind, writer::Writer};
}

/// The Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/input.md")]
struct Manual;
