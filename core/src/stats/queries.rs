//! The statistics as methods, for a type with `fn source(&self)`.

/// Each row is a method that asks the statistic of the same name.
macro_rules! queries {
    ($($(#[$attribute:meta])* $name:ident($($parameter:ident: $type:ty),*) -> $result:ty;)*) => {$(
        $(#[$attribute])*
        pub fn $name(&self, $($parameter: $type),*) -> Result<$result, crate::Error> {
            crate::stats::calls::$name(&mut self.source(), $($parameter),*)
        }
    )*};
}

/// A rank is a `usize`, unless another type is named.
macro_rules! location_queries {
    () => {
        crate::stats::location_queries!(usize);
    };
    ($rank:ty) => {
        crate::stats::queries! {
            /// The sample of a zero-based rank, as [`select`](crate::select).
            #[inline]
            select(rank: $rank) -> T;
            /// The lowest sample, as [`min`](crate::min).
            #[inline]
            min() -> T;
            /// The highest sample, as [`max`](crate::max).
            #[inline]
            max() -> T;
            /// The median, as [`median`](crate::median).
            #[inline(always)]
            median() -> T::Location;
            /// A quantile, as [`quantile`](crate::quantile).
            #[inline]
            quantile(prob: crate::Prob, method: crate::Method) -> T::Location;
            /// The plain mean, as [`mean`](crate::mean).
            #[inline]
            mean() -> T::Location;
            /// The trimmed mean, as [`trimmed_mean`](crate::trimmed_mean).
            #[inline(always)]
            trimmed_mean(cut: crate::Cut) -> T::Location;
            /// The winsorized mean, as [`winsorized_mean`](crate::winsorized_mean).
            #[inline(always)]
            winsorized_mean(cut: crate::Cut) -> T::Location;
        }
    };
}

macro_rules! spread_queries {
    () => {
        crate::stats::queries! {
            /// The raw median absolute deviation, as [`mad`](crate::mad).
            mad() -> T::Spread;
            /// 1.4826 times the MAD, as [`mad_normal`](crate::mad_normal).
            mad_normal() -> T::Spread;
            /// The interquartile range, as [`iqr`](crate::iqr).
            iqr(method: crate::Method) -> T::Spread;
            /// The variance, as [`variance`](crate::variance).
            variance() -> T::Spread;
            /// The standard deviation, as [`std_dev`](crate::std_dev).
            std_dev() -> T::Float;
        }
    };
}

macro_rules! all_queries {
    ($($rank:ty)?) => {
        crate::stats::location_queries!($($rank)?);
        crate::stats::spread_queries!();
        crate::stats::queries! {
            /// Several quantiles, as [`quantiles_into`](crate::quantiles_into).
            quantiles_into(
                probs: &[crate::Prob], method: crate::Method, results: &mut [T::Location]
            ) -> ();
            /// The sum, as [`sum`](crate::sum).
            sum() -> T::Spread;
            /// The winsorized variance, as [`winsorized_variance`](crate::winsorized_variance).
            #[inline(always)]
            winsorized_variance(cut: crate::Cut) -> T::Spread;
            /// The standard error of the trimmed mean, as [`trimmed_mean_se`](crate::trimmed_mean_se).
            trimmed_mean_se(cut: crate::Cut) -> T::Float;
            /// Its square, as [`trimmed_mean_variance`](crate::trimmed_mean_variance).
            trimmed_mean_variance(cut: crate::Cut) -> T::Spread;
            /// The limits of a cut and the sizes of its tails, as [`tails`](crate::tails).
            #[inline(always)]
            tails(cut: crate::Cut) -> crate::Tails<T>;
        }

        /// Several quantiles, as [`quantiles`](crate::quantiles).
        pub fn quantiles<const K: usize>(
            &self,
            probs: [crate::Prob; K],
            method: crate::Method,
        ) -> Result<[T::Location; K], crate::Error> {
            crate::stats::calls::quantiles(&mut self.source(), probs, method)
        }
    };
}

pub(crate) use {all_queries, location_queries, queries, spread_queries};
