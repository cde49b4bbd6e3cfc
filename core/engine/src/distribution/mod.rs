//! Student's t and the binomial distribution.
//!
//! They use only `libm` and the operations that IEEE 754 defines exactly. A platform's own `ln`, `exp`
//! and `powi` would give other bits on other machines.

mod beta;
pub mod binomial;
mod confidence;
pub mod student;

pub use confidence::Confidence;
