//! Holds `winsor-core` to the oracle. Each `check_*` function panics on the first difference.

mod array_window;
mod batch;
mod calibration;
mod close_calls;
mod estimators;
mod expected;
mod number;
mod path;
mod query;
mod ranks;
mod scenario;
mod sigma;
mod source;
mod spelling;
mod subject;
mod tally;
mod tape;
mod weights;
mod window;
mod wrapped;

pub use array_window::check_array_window;
pub use batch::{check_batch, check_burst, check_views};
pub use close_calls::check_close_calls;
pub use estimators::{check_counted_estimators, check_counted_estimators_of, check_estimators_of};
pub use number::{check_exact, check_fraction, check_small_ratio};
pub use path::CodePath;
pub use query::Query;
pub use scenario::{SampleType, check_samples};
pub use sigma::check_close_sigma;
pub use spelling::{check_parameters, check_spelling};
pub use subject::{Subject, Whole};
pub use tally::{check_counted, check_cumulative, check_dense_tally, check_sparse_tally};
pub use tape::{ROUNDINGS, Tape};
pub use weights::{check_weighted, check_weights};
pub use window::{check_owned_window, check_wide_window, check_window};
