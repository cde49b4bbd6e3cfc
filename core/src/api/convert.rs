//! Conversion of results in generic code.
//!
//! The trait is apart from the rest so that `use winsor_core::*` does not bring in a `to_f64` that
//! would clash with another crate's.

pub use crate::number::ToF64;
