//! The engine: exact decimals in, results out. It knows no file and no flag.
#![allow(missing_docs, clippy::len_without_is_empty)]

mod amounts;
mod counters;
mod cut;
mod floats;
mod limits;
pub mod number;
pub mod pipeline;
mod samples;
mod scaled;
mod sliding;
mod stat;
mod suggest;
mod summary;
mod tallied;
mod tally;
mod value;
mod window;

pub use amounts::{Excess, Weighing};
pub use cut::{DataCut, ZeroScale, check_winsorizes};
pub use limits::{Fate, Fates, Limits};
pub use samples::{Samples, Values};
pub use stat::{Measure, Stat, help};
pub use summary::Summary;
pub use tallied::{Amounts, Pairs, Tallied};
pub use value::{Value, is_no_result, shortest_decimal};
pub use {
    scaled::Scaled,
    window::{DecimalWindow, WindowPlan, is_ready},
};

use {counters::Counters, scaled::Units, tally::Tally};

/// The note for values that integers cannot hold.
pub const FLOAT_FALLBACK: &str =
    "the values span too many digits for exact arithmetic, so they are read as 64-bit floats";
