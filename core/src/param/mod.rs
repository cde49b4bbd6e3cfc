//! The parameters of statistics: how they are spelled, and which ranks they mean.

mod bounds;
mod cut;
#[cfg(feature = "std")]
mod cut_ratios;
#[cfg(feature = "fixed-limits")]
mod fixed;
mod method;
mod parse;
mod parse_error;
mod print;
mod prob;
mod ratio;
mod reach;
mod share;
mod sigma;

pub(crate) use bounds::{Bounds, ranks_without};
pub use cut::Cut;
#[cfg(feature = "std")]
pub use cut_ratios::CutRatios;
pub use method::Method;
pub(crate) use method::Position;
pub use parse::parse_ratio;
pub use parse_error::ParseError;
pub use prob::Prob;
pub use ratio::is_decimal;
pub use reach::FenceScale;
pub(crate) use reach::Reach;
pub(crate) use share::Share;
pub use share::{LongProb, Probability};
pub(crate) use sigma::Sigma;
