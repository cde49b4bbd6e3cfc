//! Columns, accumulators and windows of exact decimals.
//!
//! This is where the statistics are compiled for each type and source, so a program that has its own
//! types of sample leaves it out.
//!
//! | Source | Types of sample | Others |
//! |---|---|---|
//! | A column | `i16`, `i32`, `i64` and `Extended` | Floats become a tally. |
//! | A tally, or weighted pairs | `Extended` and `f64` | |
//! | A sorted run | `i64` and `Extended` | Floats use a tree. |
//! | A tree | `i32`, `Extended` and `f64` | |
//!
//! The statistics that sort are compiled only for tallies and for columns of `i64` and `Extended`.
//! For them a narrower column is widened, and a window copies its readings to a column.

mod accumulator;
mod bounds;
mod column;
mod fates;
mod samples;
mod summary;
mod weighted;
mod window;
mod z_score;

pub use accumulator::{Accumulator, Accumulators, Excess};
pub use bounds::Bounds;
pub use column::{Column, Values};
pub use fates::{Fate, Fates};
pub use summary::Summary;
pub use window::DecimalWindow;
pub use z_score::ZScorer;

/// The note for values that integers cannot hold.
pub const FLOAT_FALLBACK: &str =
    "the values span too many digits for exact arithmetic, so they are read as 64-bit floats";
