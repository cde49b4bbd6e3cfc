//! Each statistic, written once over any source. It checks its parameters before it opens that.
//!
//! Only the code that asks for ranks is generic over the source. The arithmetic that follows is
//! compiled once for each type of sample.

pub(crate) mod aim;
mod algorithm_a;
mod applied;
mod deviations;
mod drop_rule;
mod enclosure;
mod fences;
mod hodges_lehmann;
mod iqr;
mod kept;
mod mad;
mod mad_filter;
mod mean;
mod median;
mod methods;
mod point;
mod qn;
mod quantile;
mod rank;
mod sigma;
mod sigma_filter;
mod sn;
mod tails;
mod variance;
#[cfg(test)]
mod view_tests;
pub(crate) mod weighted;
mod winsorized;

pub use applied::Limits;
pub use drop_rule::DropRule;
pub use methods::{Ascending, Statistics};
pub use tails::Tails;

pub(crate) use algorithm_a::{algorithm_a, algorithm_a_sd, algorithm_a_u};
pub(crate) use deviations::{Deviations, NORMAL_FACTOR};
pub(crate) use enclosure::Enclosure;
pub(crate) use hodges_lehmann::hodges_lehmann;
pub(crate) use iqr::iqr;
pub(crate) use kept::Kept;
pub(crate) use mad::{mad, mad_normal};
pub(crate) use mad_filter::RoundedDeviations;
pub(crate) use mean::{mean, sum, trimmed_mean, winsorized_mean};
pub(crate) use median::median;
pub(crate) use methods::statistic_methods;
pub(crate) use qn::{qn, qn_normal};
pub(crate) use quantile::{quantile, quantiles, quantiles_into};
pub(crate) use rank::{max, min, select};
pub(crate) use sn::{sn, sn_normal};
pub(crate) use tails::tails;
pub(crate) use variance::{
    std_dev, trimmed_mean_se, trimmed_mean_variance, variance, winsorized_variance,
};
