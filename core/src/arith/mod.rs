//! Exact arithmetic on fixed arrays of 32-bit limbs, whose width the sample type chooses.

pub mod binary;
pub mod float_sum;
mod int;
pub mod limbs;
pub mod single_sum;
pub mod sum;

pub use int::{Int, Limbs, Term};
