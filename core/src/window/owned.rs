//! A window whose size is part of its type.

use core::{fmt, mem};

use super::slots::{MAX_SIZE, Slots};
use super::sorted_window;
use crate::Sample;

/// The last `N` readings of a stream, for `N` from 1 to 65,535.
///
/// Each query gives the same bits as the function of the same name on the samples that the window
/// holds, so nothing drifts. Ranks and quantiles take constant time, the MAD logarithmic time, and
/// means one pass. While it fills, it answers from the [`count`](Self::count) samples that it has.
///
/// It takes two samples and one byte a slot, and is all zero when new, so a `static` one costs no
/// flash.
///
/// ```
/// use winsor_core::{Error, Window};
/// let mut window = Window::<i16, 3>::new();
/// for sample in [20, 900, 21] {
///     window.push(sample);
/// }
/// assert_eq!(window.median()?.round(), 21);
/// for _ in 0..3 {
///     window.push_missing();
/// }
/// assert_eq!(window.median(), Err(Error::Empty));
/// # Ok::<(), Error>(())
/// ```
///
/// An impossible size does not compile:
///
/// ```compile_fail
/// let window = winsor_core::Window::<i16, 0>::new();
/// ```
#[derive(Clone)]
pub struct Window<T, const N: usize> {
    slots: Slots,
    ring: [T; N],
    sorted: [T; N],
    present: [bool; N],
}

impl<T: Sample, const N: usize> Window<T, N> {
    /// An empty window.
    pub const fn new() -> Self {
        const { assert!(0 < N && N <= MAX_SIZE, "a window has 1 to 65,535 slots") };
        Self {
            slots: Slots::EMPTY,
            ring: [T::NIL; N],
            sorted: [T::NIL; N],
            present: [false; N],
        }
    }

    /// The number of slots, `N`.
    #[inline]
    pub const fn size(&self) -> usize {
        N
    }

    /// The samples that it holds, in ascending order.
    #[inline(always)]
    pub fn sorted(&self) -> &[T] {
        self.sorted.get(..self.count()).unwrap_or_default()
    }

    #[inline(always)]
    fn reading_in(&self, slot: usize) -> Option<T> {
        self.present.get(slot)?.then_some(*self.ring.get(slot)?)
    }

    #[inline(always)]
    fn slide(&mut self, sample: T) {
        self.slots.slide(&mut self.ring, &mut self.sorted, sample);
    }

    #[inline(always)]
    fn advance(&mut self, reading: Option<T>) {
        let Some(present) = self.present.get_mut(self.slots.next()) else {
            return;
        };
        let held_sample = mem::replace(present, reading.is_some());
        self.slots
            .advance(&mut self.ring, &mut self.sorted, held_sample, reading);
    }
}

sorted_window!([T: Sample, const N: usize] Window<T, N>);

impl<T: Sample, const N: usize> Default for Window<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Sample, const N: usize> fmt::Debug for Window<T, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Window")
            .field("span", &self.span())
            .field("sorted", &self.sorted())
            .finish()
    }
}
