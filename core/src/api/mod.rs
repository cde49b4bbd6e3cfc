//! The public calls on batches of samples: each asks a statistic of one kind of source.

mod burst;
pub mod convert;
mod estimators;
#[cfg(feature = "heapless-09")]
mod heapless;
mod judge;
mod means;
mod nan;
mod order;
mod spread;
mod stack;
mod tails;
pub mod unrounded;
mod view;
pub mod weighted;

pub use burst::Burst;
pub use estimators::{
    algorithm_a, algorithm_a_sd, algorithm_a_u, hodges_lehmann, qn, qn_normal, sn, sn_normal,
};
pub use judge::{Panel, judge};
pub use means::{mean, sum, trimmed_mean, winsorized_mean};
pub use nan::without_nan;
pub use order::{max, median, min, quantile, quantiles, quantiles_into, select};
pub use spread::{
    iqr, mad, mad_normal, std_dev, trimmed_mean_se, trimmed_mean_variance, variance,
    winsorized_variance,
};
pub use stack::{Stack, StackColumn, stack_scratch_len};
pub use tails::{tails, winsorize};
pub use view::{ScratchView, View};
