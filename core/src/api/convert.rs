//! Conversions that generic code and parsers need.
//!
//! They are apart from the rest so that `use winsor_core::*` does not bring in a `to_f64` that
//! would clash with another crate's.

pub use crate::number::ToF64;
pub use crate::param::{is_decimal, parse_ratio};
