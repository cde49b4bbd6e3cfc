//! Views of `heapless` 0.9 containers. They leave the order of age as it is.

use heapless::{Deque, HistoryBuf, LenType, Vec};

use crate::{Sample, View};

impl<'a, T: Sample, const N: usize, Len: LenType> From<&'a Vec<T, N, Len>> for View<'a, T> {
    fn from(samples: &'a Vec<T, N, Len>) -> Self {
        Self::new(samples)
    }
}

impl<'a, T: Sample, const N: usize> From<&'a Deque<T, N>> for View<'a, T> {
    fn from(samples: &'a Deque<T, N>) -> Self {
        let (front, back) = samples.as_slices();
        Self::ring(front, back)
    }
}

/// ```
/// use winsor_core::View;
/// let mut history = heapless::HistoryBuf::<i16, 3>::new();
/// history.extend([7, 20, 900, 21]);
/// assert_eq!(View::from(&history).median()?.round(), 21);
/// assert!(history.oldest_ordered().eq(&[20, 900, 21]));
/// # Ok::<(), winsor_core::Error>(())
/// ```
impl<'a, T: Sample, const N: usize> From<&'a HistoryBuf<T, N>> for View<'a, T> {
    fn from(samples: &'a HistoryBuf<T, N>) -> Self {
        Self::new(samples.as_slice())
    }
}
