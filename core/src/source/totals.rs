//! What statistics ask of all the samples at once.

use crate::arith::estimate::Estimate;
use crate::arith::{Count, Int};
use crate::base::Runs;
use crate::kernel::{deviations, portable, sum};
use crate::sample::Summable;

/// Each takes a pass, unless a source knows the answer already.
pub(crate) trait Totals<T, C: Count = u32> {
    /// The sum of the samples, each clamped to the finite `low..=high`.
    fn clamped_total(&self, low: T, high: T) -> Int<C::Linear<T>>
    where
        T: Summable;

    /// The sum of their squares.
    fn clamped_squares(&self, low: T, high: T) -> Int<C::Square<T>>
    where
        T: Summable;

    /// n·Σx² − (Σx)² of `count` floats so clamped, where a filter can estimate it.
    #[inline(always)]
    fn estimated_deviations(&self, _count: C, _low: T, _high: T) -> Option<Estimate> {
        None
    }

    /// How many samples are less than `low`, and how many greater than `high`, by value.
    fn count_outside(&self, low: T, high: T) -> (C, C);

    /// All the samples, if they are known to be one slice.
    #[inline(always)]
    fn one_run(&self) -> Option<&[T]> {
        None
    }

    /// Whether the samples are [`Runs`] that [may change](Runs::MAY_CHANGE).
    #[inline(always)]
    fn may_change(&self) -> bool {
        false
    }
}

/// Marks [`Runs`] that know no total beforehand.
pub(crate) trait ByPasses {}

impl<T> ByPasses for &[T] {}

impl<T: Summable, R: ByPasses + Runs<T>> Totals<T> for R {
    #[inline(always)]
    fn clamped_total(&self, low: T, high: T) -> Int<T::Linear> {
        let mut total = Int::ZERO;
        self.for_each_run(|run| T::add_clamped(&mut total, run, low, high));
        total
    }

    #[inline(always)]
    fn clamped_squares(&self, low: T, high: T) -> Int<T::Square> {
        let mut squares = Int::ZERO;
        self.for_each_run(|run| sum::add_clamped_squares(&mut squares, run, low, high));
        squares
    }

    #[inline(always)]
    fn estimated_deviations(&self, count: u32, low: T, high: T) -> Option<Estimate> {
        deviations::squared(self, count, low, high)
    }

    #[inline(always)]
    fn count_outside(&self, low: T, high: T) -> (u32, u32) {
        let (mut below, mut above) = (0, 0);
        self.for_each_run(|run| {
            let counts = portable::count_outside(run, low, high);
            (below, above) = (below + counts.0, above + counts.1);
        });
        (below, above)
    }

    #[inline(always)]
    fn one_run(&self) -> Option<&[T]> {
        self.as_one_run()
    }

    #[inline(always)]
    fn may_change(&self) -> bool {
        R::MAY_CHANGE
    }
}
