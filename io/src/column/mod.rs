//! The engine: exact decimals in, results out. It knows no file and no flag.

mod amounts;
mod counters;
mod cut;
mod floats;
mod limits;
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

pub use amounts::Weighing;
pub use cut::{DataCut, ZeroScale, check_winsorizes};
pub use limits::{Fate, Fates, Limits};
pub(crate) use samples::with_values;
pub use samples::{Samples, Values};
pub use stat::{Measure, Stat, help};
pub use summary::Summary;
pub(crate) use tallied::with_pairs;
pub use tallied::{Amounts, Pairs, Tallied};
pub use value::{Value, is_no_result, shortest_decimal};
pub use {
    scaled::Scaled,
    window::{DecimalWindow, WindowPlan, is_ready},
};

use {counters::Counters, scaled::Units, tally::Tally};

/// The note for values that integers cannot hold.
pub(crate) const FLOAT_FALLBACK: &str =
    "the values span too many digits for exact arithmetic, so they are read as 64-bit floats";
