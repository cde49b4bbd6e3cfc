//! What statistics ask of all the samples at once.

use crate::arith::Int;
use crate::base::{Ordered, Runs};
use crate::kernel::{portable, sum};
use crate::sample::Summable;

/// Each takes a pass, unless a source knows the answer already.
pub(crate) trait Totals<T>: Runs<T> {
    /// The sum of the samples, each clamped to the finite `low..=high`.
    #[inline(always)]
    fn clamped_total(&self, low: T, high: T) -> Int<T::Linear>
    where
        T: Summable,
    {
        let mut total = Int::ZERO;
        self.for_each_run(|run| T::add_clamped(&mut total, run, low, high));
        total
    }

    /// The sum of their squares.
    #[inline(always)]
    fn clamped_squares(&self, low: T, high: T) -> Int<T::Square>
    where
        T: Summable,
    {
        let mut squares = Int::ZERO;
        self.for_each_run(|run| sum::add_clamped_squares(&mut squares, run, low, high));
        squares
    }

    /// How many samples are less than `low`, and how many greater than `high`, by value.
    #[inline(always)]
    fn count_outside(&self, low: T, high: T) -> (u32, u32)
    where
        T: Ordered,
    {
        let (mut below, mut above) = (0, 0);
        self.for_each_run(|run| {
            let counts = portable::count_outside(run, low, high);
            (below, above) = (below + counts.0, above + counts.1);
        });
        (below, above)
    }
}

impl<T> Totals<T> for &[T] {}
