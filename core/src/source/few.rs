//! Ranks of a handful of samples, from a copy that a sorting network orders.

use super::Sorted;
use crate::Error;
use crate::base::{Key, Ordered};
use crate::select::network::{self, MAX_LEN};

/// The first `len` places hold the samples in ascending order, NaN included.
#[derive(Clone, Copy)]
pub struct Few<T> {
    sorted: [T; MAX_LEN],
    len: usize,
}

impl<T: Ordered> Few<T> {
    /// A sorted copy, unless there are too many `samples`.
    #[inline(always)]
    pub fn of(samples: &[T]) -> Option<Self> {
        let len = samples.len();
        let sorted = match len {
            ..=6 => padded_and_sorted::<T, 6>(samples),
            7..=10 => padded_and_sorted::<T, 10>(samples),
            11..=MAX_LEN => padded_and_sorted::<T, MAX_LEN>(samples),
            _ => return None,
        };
        Some(Self { sorted, len })
    }

    #[inline(always)]
    pub fn ranks(&self) -> Result<Sorted<'_, T>, Error> {
        Sorted::checking_for_nan(self.sorted.get(..self.len).unwrap_or_default())
    }
}

/// Sorts at most `N` samples. The highest key fills the other places, and so stays behind them.
#[inline(always)]
fn padded_and_sorted<T: Ordered, const N: usize>(samples: &[T]) -> [T; MAX_LEN] {
    let highest = T::from_key(Key::MAX);
    let mut padded: [T; N] =
        core::array::from_fn(|index| samples.get(index).copied().unwrap_or(highest));
    network::sort(&mut padded);
    core::array::from_fn(|index| padded.get(index).copied().unwrap_or(T::NIL))
}
