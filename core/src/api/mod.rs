//! The public calls on batches of samples: each asks a statistic of one kind of source.

mod burst;
mod judge;
mod means;
mod nan;
mod order;
mod spread;
mod tails;
mod view;

pub use burst::Burst;
pub use judge::{Panel, judge};
pub use means::{mean, sum, trimmed_mean, winsorized_mean};
pub use nan::without_nan;
pub use order::{max, median, min, quantile, quantiles, quantiles_into, select};
pub use spread::{
    iqr, mad, mad_normal, std_dev, trimmed_mean_se, trimmed_mean_variance, variance,
    winsorized_variance,
};
pub use tails::{tails, winsorize};
pub use view::View;

/// The queries that views, bursts and windows share, for a type with `fn source(&self)`.
macro_rules! read_only_queries {
    () => {
        /// The sample of a zero-based rank, as [`select`](crate::select).
        #[inline]
        pub fn select(&self, rank: usize) -> Result<T, crate::Error> {
            crate::stats::calls::select(&mut self.source(), rank)
        }

        /// The lowest sample, as [`min`](crate::min).
        #[inline]
        pub fn min(&self) -> Result<T, crate::Error> {
            crate::stats::calls::min(&mut self.source())
        }

        /// The highest sample, as [`max`](crate::max).
        #[inline]
        pub fn max(&self) -> Result<T, crate::Error> {
            crate::stats::calls::max(&mut self.source())
        }

        /// The median, as [`median`](crate::median).
        #[inline(always)]
        pub fn median(&self) -> Result<T::Location, crate::Error> {
            crate::stats::calls::median(&mut self.source())
        }

        /// A quantile, as [`quantile`](crate::quantile).
        #[inline]
        pub fn quantile(
            &self,
            prob: crate::Prob,
            method: crate::Method,
        ) -> Result<T::Location, crate::Error> {
            crate::stats::calls::quantile(&mut self.source(), prob, method)
        }

        /// The plain mean, as [`mean`](crate::mean).
        #[inline]
        pub fn mean(&self) -> Result<T::Location, crate::Error> {
            crate::stats::calls::mean(&mut self.source())
        }

        /// The trimmed mean, as [`trimmed_mean`](crate::trimmed_mean).
        #[inline(always)]
        pub fn trimmed_mean(&self, cut: crate::Cut) -> Result<T::Location, crate::Error> {
            crate::stats::calls::trimmed_mean(&mut self.source(), cut)
        }

        /// The winsorized mean, as [`winsorized_mean`](crate::winsorized_mean).
        #[inline(always)]
        pub fn winsorized_mean(&self, cut: crate::Cut) -> Result<T::Location, crate::Error> {
            crate::stats::calls::winsorized_mean(&mut self.source(), cut)
        }
    };
}

pub(crate) use read_only_queries;
