//! Runs of samples, and indexing them without linking a panic.

use core::ops::Range;

use super::Ordered;

/// Samples that can be read in slices, in any order.
pub trait Runs<T> {
    fn for_each_run(&self, visit: impl FnMut(&[T]));

    /// All the samples, if they are known to be one slice.
    #[inline(always)]
    fn as_one_run(&self) -> Option<&[T]> {
        None
    }
}

impl<T> Runs<T> for &[T] {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self);
    }

    #[inline(always)]
    fn as_one_run(&self) -> Option<&[T]> {
        Some(self)
    }
}

/// The samples in `range`, which is never out of bounds; saying so this way links no panic.
#[inline(always)]
pub fn part<T>(samples: &mut [T], range: Range<usize>) -> &mut [T] {
    samples.get_mut(range).unwrap_or_default()
}

/// The sample at `index`, which is never out of bounds.
#[inline(always)]
pub fn sample_at<T: Ordered>(samples: &[T], index: usize) -> T {
    samples.get(index).copied().unwrap_or(T::NIL)
}

/// Swaps two samples, which are never out of bounds.
#[inline(always)]
pub fn swap<T: Copy>(samples: &mut [T], left: usize, right: usize) {
    if left < samples.len() && right < samples.len() {
        samples.swap(left, right);
    }
}
