//! Exact arithmetic on fixed arrays of 32-bit limbs.

mod addend;
pub mod binary;
mod count;
pub mod division;
pub mod estimate;
pub mod halves;
mod int;
pub mod limbs;
pub mod sums;

pub(crate) use addend::Addend;
pub use addend::Term;
pub(crate) use count::{Count, Frequency};
pub use int::Int;
pub use limbs::Limbs;
