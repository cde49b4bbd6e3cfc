//! Runs of samples, and indexing them without linking a panic.

use core::ops::Range;

use super::Ordered;

/// Samples that can be read in slices, in any order.
pub trait Runs<T> {
    /// Whether they are a view, which a C program may let an interrupt or DMA write between two passes.
    const MAY_CHANGE: bool = false;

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

/// Runs whose samples can also be read one by one.
pub trait Numbered<T>: Runs<T> {
    /// `index` is below the number of samples.
    fn nth(&self, index: usize) -> T;
}

impl<T: Ordered> Numbered<T> for &[T] {
    #[inline(always)]
    fn nth(&self, index: usize) -> T {
        sample_at(self, index)
    }
}

/// The samples in `range`, which is never out of bounds; saying so this way links no panic.
#[inline(always)]
pub fn part_of<T>(samples: &[T], range: Range<usize>) -> &[T] {
    debug_assert!(range.start <= range.end && range.end <= samples.len());
    samples.get(range).unwrap_or_default()
}

/// The mutable samples in `range`, which is never out of bounds.
#[inline(always)]
pub fn part<T>(samples: &mut [T], range: Range<usize>) -> &mut [T] {
    debug_assert!(range.start <= range.end && range.end <= samples.len());
    samples.get_mut(range).unwrap_or_default()
}

/// The sample at `index`, which is never out of bounds.
#[inline(always)]
pub fn sample_at<T: Ordered>(samples: &[T], index: usize) -> T {
    debug_assert!(index < samples.len());
    samples.get(index).copied().unwrap_or(T::NIL)
}

/// Changes the sample at `index`, which is never out of bounds.
#[inline(always)]
pub fn update<T: Copy>(samples: &mut [T], index: usize, change: impl FnOnce(T) -> T) {
    debug_assert!(index < samples.len());
    if let Some(sample) = samples.get_mut(index) {
        *sample = change(*sample);
    }
}

/// Swaps two samples, which are never out of bounds.
#[inline(always)]
pub fn swap<T: Copy>(samples: &mut [T], left: usize, right: usize) {
    debug_assert!(left < samples.len() && right < samples.len());
    if left < samples.len() && right < samples.len() {
        samples.swap(left, right);
    }
}

/// Copies the `count` samples at `source` to `target`, which are never out of bounds.
#[inline(always)]
#[allow(unsafe_code)]
pub fn shift<T: Copy>(samples: &mut [T], source: usize, target: usize, count: usize) {
    let fits = samples.len().checked_sub(count) >= Some(source.max(target));
    debug_assert!(fits);
    if fits {
        let start = samples.as_mut_ptr();
        // SAFETY: both ranges lie within `samples`.
        unsafe { start.add(source).copy_to(start.add(target), count) }
    }
}
