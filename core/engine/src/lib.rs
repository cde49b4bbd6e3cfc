//! Exact statistics that are chosen at run time. It knows no file, no flag and no Python.
//!
//! A [`Statistic`] answers for any source of `winsor-core`, for a [`Tally`], for many [`groups`], and
//! for the windows that [`rolling::Rolling`] moves along. The feature `decimals` adds columns and
//! accumulators of exact decimals, which choose their own type of sample.
//!
//! ```
//! use winsor_engine::{Context, Statistic};
//!
//! let statistic: Statistic = "winsor:n1".parse()?;
//! let hundredths = &mut [2010_i32, 2030, 2020, 9999][..];
//! let context = Context { count: 4, missing: 0, exponent: -2 };
//! assert_eq!(statistic.answer(hundredths, context)?.text(None), "20.25");
//! # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
//! ```
//!
//! The compatibility promise covers only what `winsor-io` exports from here.

mod comparison;
mod cut;
#[cfg(feature = "decimals")]
mod decimals;
mod distribution;
mod fixed;
pub mod groups;
mod limits;
pub mod number;
pub mod pipeline;
pub mod rolling;
mod samples;
mod scaled;
mod statistic;
mod tally;
mod value;
mod zero_scale;

pub use comparison::{Comparison, Estimate, MeanToCompare};
pub use cut::{CannotWinsorize, DataCut, SpikeFilter, check_winsorizes};
#[cfg(feature = "decimals")]
pub use decimals::*;
pub use distribution::Confidence;
pub use limits::Limits;
pub use samples::Samples;
pub use scaled::Scaled;
pub use statistic::{
    Context, Interval, Measure, Refusal, Spelled, Statistic, help, why_no_interval,
};
pub use tally::{Tally, Weighing, stored};
pub use value::{Value, is_no_result, shortest_decimal};
pub use zero_scale::ZeroScale;

/// The examples of the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
