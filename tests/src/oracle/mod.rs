//! Every statistic, computed the slow and obvious way: sort, then use fractions of any size.
//!
//! The oracle follows the definitions, and borrows nothing from `winsor-core` but the names of its
//! methods, rounding modes and errors.

mod cut;
mod estimators;
mod quantile;
mod real;
mod rounding;
mod sigma;
mod sorted;
mod spelling;
mod statistics;
mod weighted;

pub use cut::{Cut, Limit, Tails};
pub use estimators::Estimators;
pub use quantile::Ratio;
pub use real::{Real, fraction};
pub use rounding::{
    Digits, print_decimal, read_decimal, round_to_float, round_to_whole, square_root, ten_to,
};
pub use sorted::Sorted;
pub use spelling::{read_cut, read_method, read_probability, read_ratio};
pub use statistics::Samples;
pub use weighted::{Weighted, WeightedTails};

/// A statistic, or the error that the library must report.
pub type Answer<T = Real> = Result<T, winsor_core::Error>;
