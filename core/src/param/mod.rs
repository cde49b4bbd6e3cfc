//! The parameters of statistics: how they are spelled, and which ranks they mean.

mod cut;
mod method;
mod parse;
mod parse_error;
mod print;
mod prob;
mod ratio;
mod share;

#[cfg(feature = "std")]
pub use cut::CutRatios;
pub(crate) use cut::{Bounds, Reach, Sigma, ranks_without};
pub use cut::{Cut, FenceScale};
pub use method::Method;
pub(crate) use method::Position;
pub use parse::parse_ratio;
pub use parse_error::ParseError;
pub use prob::Prob;
pub use ratio::is_decimal;
pub(crate) use share::Share;
pub use share::{LongProb, Probability};
