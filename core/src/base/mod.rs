//! What every other layer builds on.

pub mod cpu;
mod error;
mod index;
mod key;
mod order;
pub mod probe;
mod rounding;
mod runs;
mod unsigned;

pub use error::Error;
pub use index::saturating_usize;
pub use key::Key;
pub(crate) use order::Ordered;
pub use order::{Infinity, Kind};
pub(crate) use rounding::Leftover;
pub use rounding::Rounding;
pub use runs::{Numbered, Runs, part, part_of, sample_at, shift, swap, update};
pub use unsigned::Unsigned;
