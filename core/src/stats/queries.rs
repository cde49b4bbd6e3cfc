//! The statistics as methods.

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
