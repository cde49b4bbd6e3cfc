//! The statistics as methods of whatever holds samples.

use crate::number::{Surd, Unrounded};
use crate::source::{Entries, Source};
use crate::{Cut, Error, Limits, Method, Probability, Sample};

/// The methods that have a free function. It puts them in [`Statistics`], and gives them to each
/// view, window and tally on `&self`, so that a shared one can be asked and no import is needed.
macro_rules! statistic_methods {
    (trait) => {
        statistic_methods!(@list [] [&mut self] self, impl TryInto<u64>, impl Probability);
    };
    (rank: $rank:ty) => {
        crate::stats::statistic_methods!(@list [pub] [&self] &mut &*self, $rank, crate::Prob);
    };
    (@list $visibility:tt $receiver:tt $source:expr, $rank:ty, $prob:ty) => {
        crate::stats::statistic_methods! { @each $visibility $receiver $source;
            /// The sample that sorting would put at the zero-based `rank`.
            #[inline]
            select[](rank: $rank) -> T;
            /// The lowest sample.
            #[inline]
            min[]() -> T;
            /// The highest sample.
            #[inline]
            max[]() -> T;
            /// The middle sample, or the midpoint of the middle two.
            #[inline(always)]
            median[]() -> T::Location;
            /// The quantile at `prob`, as `method` defines it.
            #[inline]
            quantile[](prob: $prob, method: crate::Method) -> T::Location;
            /// Several quantiles, in the order of `probs`.
            quantiles[const K: usize](
                probs: [crate::Prob; K], method: crate::Method
            ) -> [T::Location; K];
            /// Writes the quantile at each of `probs` to `results`.
            quantiles_into[](
                probs: &[crate::Prob], method: crate::Method, results: &mut [T::Location]
            ) -> ();
            /// The sum, which cannot overflow for integers.
            sum[]() -> T::Spread;
            /// The plain mean.
            #[inline]
            mean[]() -> T::Location;
            /// The mean of the samples that `cut` keeps.
            #[inline(always)]
            trimmed_mean[](cut: crate::Cut) -> T::Location;
            /// The mean of all the samples, with the tails clamped to the limits of `cut`.
            #[inline(always)]
            winsorized_mean[](cut: crate::Cut) -> T::Location;
            /// The raw median absolute deviation.
            mad[]() -> T::Spread;
            /// Exactly 1.4826 times the median absolute deviation.
            mad_normal[]() -> T::Spread;
            /// The interquartile range, with the quartiles that `method` defines.
            iqr[](method: crate::Method) -> T::Spread;
            /// The variance, dividing by n − 1.
            variance[]() -> T::Spread;
            /// The float nearest to the square root of the exact variance.
            std_dev[]() -> T::Float;
            /// The variance of the samples clamped to the limits of `cut`.
            #[inline(always)]
            winsorized_variance[](cut: crate::Cut) -> T::Spread;
            /// The standard error of the trimmed mean.
            trimmed_mean_se[](cut: crate::Cut) -> T::Float;
            /// The exact square of the standard error of the trimmed mean.
            trimmed_mean_variance[](cut: crate::Cut) -> T::Spread;
            /// The limits of `cut`, and the sizes of its tails.
            #[inline(always)]
            tails[](cut: crate::Cut) -> crate::Tails<T>;
        }
    };
    (@each $visibility:tt $receiver:tt $source:expr; $(
        $(#[$attribute:meta])* $name:ident $generics:tt $parameters:tt -> $result:ty;
    )*) => {$(
        crate::stats::statistic_methods! { @one $visibility $receiver $source;
            $(#[$attribute])* $name $generics $parameters -> $result
        }
    )*};
    (@one [$($visibility:tt)?] [$($receiver:tt)*] $source:expr;
        $(#[$attribute:meta])*
        $name:ident[$($generics:tt)*]($($parameter:ident: $type:ty),*) -> $result:ty
    ) => {
        $(#[$attribute])*
        ///
        /// # Errors
        ///
        #[doc = concat!(
            "Those of [`", stringify!($name), "`](fn@", stringify!(crate), "::", stringify!($name), ")."
        )]
        $($visibility)? fn $name<$($generics)*>(
            $($receiver)*, $($parameter: $type),*
        ) -> Result<$result, crate::Error> {
            crate::stats::$name($source, $($parameter),*)
        }
    };
}

pub(crate) use statistic_methods;

/// The statistics of whatever holds samples of type `T`. It is sealed.
///
/// Each method gives the same bits as the function of the same name, whose page has its definition.
///
/// | Implemented for | Which a method |
/// |---|---|
/// | `[T]` and `&mut [T]`, and so arrays and `Vec`s | may reorder. This is the quickest. |
/// | `&[T]`, and `&` to a [`View`](crate::View) or a [`ScratchView`](crate::ScratchView) | only reads |
/// | `&` to any window or tally, or to a [`Burst`](crate::Burst) | only reads |
///
/// ```
/// use winsor_core::{Cut, Error, Sample, Statistics, View, Window};
///
/// fn centres<T: Sample>(mut data: impl Statistics<T>) -> Result<[T::Location; 2], Error> {
///     Ok([data.median()?, data.trimmed_mean(Cut::count(1))?])
/// }
///
/// let mut samples = [20_i16, 900, 21, 25, 22];
/// assert_eq!(samples.median()?, 22);
///
/// let mut window = Window::<i16, 5>::new();
/// samples.iter().for_each(|&sample| window.push(sample));
/// assert_eq!(centres(&window), centres(&mut samples[..]));
/// assert_eq!(centres(&window), centres(&View::new(&samples)));
/// # Ok::<(), Error>(())
/// ```
///
/// On a slice of integers, `min` and `max` also name methods of [`Ord`]. Call the functions
/// [`min`](crate::min) and [`max`](crate::max) there.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a source of samples",
    note = "samples are `i8` to `i128`, `u8` to `u64`, `f32`, `f64` and `Extended`: convert `usize` to `u64`",
    note = "pass an array or a `Vec` as `&mut data[..]`, and a view, window or tally as `&window`"
)]
#[expect(private_bounds)]
pub trait Statistics<T: Sample>: Source<T> {
    statistic_methods!(trait);

    /// Shows `visit` the quantile at each of `probs` in turn, so that one which has no value does
    /// not hide the others.
    ///
    /// # Errors
    ///
    /// An invalid probability, no samples, a NaN, or the first error that `visit` returns.
    #[inline(always)]
    fn for_each_quantile(
        &mut self,
        probs: &[impl Probability],
        method: Method,
        visit: impl FnMut(Result<T::Location, Error>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        super::quantile::for_each_quantile(self, probs, method, visit)
    }

    /// The winsorized mean in a type that has room for any result. A fence that clamps an infinity
    /// can take the mean past the finite values of [`Extended`](crate::Extended).
    ///
    /// # Errors
    ///
    /// Those of [`winsorized_mean`](crate::winsorized_mean), but for [`Error::Overflow`].
    fn wide_winsorized_mean(&mut self, cut: Cut) -> Result<T::Spread, Error> {
        super::mean::wide_winsorized_mean(self, cut)
    }

    /// The trimmed mean before it is rounded, so that two means of floats can be subtracted exactly.
    ///
    /// # Errors
    ///
    /// Those of [`trimmed_mean`](crate::trimmed_mean), and of [`Cut::check_has_standard_error`].
    #[doc(hidden)]
    fn unrounded_trimmed_mean(&mut self, cut: Cut) -> Result<Unrounded, Error> {
        super::mean::unrounded_trimmed_mean(self, cut)
    }

    /// The limits of `cut` in more detail than [`tails`](Self::tails) gives, and the sizes of the
    /// lower and the upper tail.
    ///
    /// # Errors
    ///
    /// Those of [`tails`](fn@crate::tails).
    #[inline]
    fn limits(&mut self, cut: Cut) -> Result<(Limits<T>, [u64; 2]), Error> {
        super::tails::limits(self, cut)
    }

    /// How many samples are less than `low`, and how many greater than `high`: the sizes of the tails
    /// of [`Cut::at`]. It needs the feature `fixed-limits`.
    ///
    /// # Errors
    ///
    /// Those of [`tails`](fn@crate::tails).
    #[cfg(feature = "fixed-limits")]
    #[inline]
    fn count_outside(&mut self, low: T, high: T) -> Result<[u64; 2], Error> {
        super::tails::count_outside(self, low, high)
    }

    /// All the samples in order, for the estimators of [`Ascending`].
    ///
    /// A mutable slice is sorted in place. A `Window`, a `BufferedWindow` and a `Cumulative` are in
    /// order already. The others call `room` with their number of samples, and copy them there.
    ///
    /// ```
    /// use winsor_core::{Ascending, Statistics, View};
    /// let (samples, mut room) = ([8.0, 1000.0, 2.0, 1.0, 4.0], [0.0; 5]);
    /// assert_eq!((&View::new(&samples)).ascending(|_| &mut room)?.qn(), Ok(3.0));
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// No samples, a NaN, over `u32::MAX` samples to copy, or [`Error::InvalidLayout`] if the room
    /// is too short.
    fn ascending<'a>(
        &'a mut self,
        room: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Ascending<T>, Error> {
        self.in_order(room)
    }
}

#[diagnostic::do_not_recommend]
impl<T: Sample, S: Source<T> + ?Sized> Statistics<T> for S {}

macro_rules! estimators {
    ($($(#[$doc:meta])* $name:ident -> $result:ty;)*) => {$(
        $(#[$doc])*
        ///
        /// # Errors
        ///
        #[doc = concat!(
            "Those of [`", stringify!($name), "`](fn@", stringify!(crate), "::", stringify!($name), ")."
        )]
        fn $name(self) -> Result<$result, Error> {
            super::$name(self)
        }
    )*};
}

/// At least one sample, in ascending order and without NaN, from [`Statistics::ascending`]. It is
/// sealed.
///
/// Only a sorted slice and a tally's running totals implement it, so these estimators are not
/// compiled anew for each source.
#[expect(private_bounds)]
pub trait Ascending<T: Sample>: Copy + Entries<T> {
    estimators! {
        /// Rousseeuw and Croux's Qn, raw.
        qn -> T::Spread;
        /// Qn as an estimate of the standard deviation of normal data.
        qn_normal -> T::Spread;
        /// Rousseeuw and Croux's Sn, raw.
        sn -> T::Spread;
        /// Sn as an estimate of the standard deviation of normal data.
        sn_normal -> T::Spread;
        /// The median of the means of all pairs of samples.
        hodges_lehmann -> T::Location;
        /// The robust mean of ISO 13528, before it is rounded.
        algorithm_a -> Surd<T>;
        /// The robust standard deviation of ISO 13528, before it is rounded.
        algorithm_a_sd -> Surd<T>;
        /// The standard uncertainty of that mean, before it is rounded.
        algorithm_a_u -> Surd<T>;
    }
}

impl<T: Sample, E: Entries<T>> Ascending<T> for E {}
