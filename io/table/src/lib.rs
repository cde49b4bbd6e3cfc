//! From the bytes of a table to batches of typed cells. It computes no statistic.
//!
//! Programs should use [`table::Reader`] through `winsor-io`, whose paths the compatibility promise
//! covers. The rest of this crate serves the `winsor` command, and may change with it.

pub mod number;
pub mod table;
pub mod text;
pub mod time;

/// The examples of the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
