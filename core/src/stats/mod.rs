//! Each statistic, written once over any source. It checks its parameters before it opens that.
#![expect(
    private_bounds,
    reason = "what weights share takes any `Open`, as every `Source` is"
)]

pub(crate) mod aim;
mod algorithm_a;
mod applied;
mod drop_rule;
mod fences;
mod hodges_lehmann;
mod iqr;
mod kept;
mod mad;
mod mean;
mod median;
mod point;
mod qn;
mod quantile;
mod queries;
mod rank;
mod sn;
mod tails;
mod variance;
#[cfg(test)]
mod view_tests;
pub(crate) mod weighted;
mod winsorized;

pub use applied::Limits;
pub use drop_rule::DropRule;
pub(crate) use kept::Kept;
pub(crate) use mad::{Deviations, NORMAL_FACTOR};
pub(crate) use queries::{all_queries, location_queries, queries, spread_queries};
pub use tails::Tails;

pub mod calls {
    pub use super::algorithm_a::{algorithm_a, algorithm_a_sd};
    pub use super::hodges_lehmann::hodges_lehmann;
    pub use super::iqr::iqr;
    pub use super::mad::{mad, mad_normal};
    pub use super::mean::{mean, sum, trimmed_mean, wide_winsorized_mean, winsorized_mean};
    pub use super::median::median;
    pub use super::qn::{qn, qn_normal};
    pub use super::quantile::{for_each_quantile, quantile, quantiles, quantiles_into};
    pub use super::rank::{max, min, select};
    pub use super::sn::{sn, sn_normal};
    pub use super::tails::{limits, tails};
    pub use super::variance::{
        std_dev, trimmed_mean_se, trimmed_mean_variance, variance, winsorized_variance,
    };
}
