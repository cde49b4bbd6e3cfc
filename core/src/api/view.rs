//! Statistics of samples that must stay where they are.

use core::cell::Cell;
use core::fmt;

use crate::base::Runs;
use crate::source::{Layout, ReadOnly, Siftable};
use crate::stats::statistic_methods;
use crate::{Error, Sample};

/// Read-only samples: a DMA buffer that is finished, a table in flash, a ring, or one channel of several.
///
/// Each query gives the same bits as the function of the same name, with no scratch buffer. A rank,
/// or both limits of a cut and the mean between them, mostly take two passes over a million samples,
/// and 4,096 samples' worth of stack. On a microcontroller a rank takes one pass, one more for every
/// four bits of the range of the samples, and hardly any stack.
///
/// Each of several quantiles is a search of its own, and the MAD takes about 2·log₂ n searches. Where
/// there is room for a copy, the functions on `&mut [T]` find those sooner.
///
/// ```
/// use winsor_core::{Cut, View};
/// static STEREO: [i16; 8] = [10, -1, 900, -2, 12, -3, 11, -4];
/// let left = View::channel(&STEREO, 0, 2);
/// assert_eq!(left.max()?, 900);
/// assert_eq!(left.trimmed_mean(Cut::count(1))?.to_f32(), 11.5);
/// assert_eq!(View::new(&STEREO).select(0)?, -4);
/// # Ok::<(), winsor_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a, T>(Layout<'a, T>);

impl<'a, T: Sample> View<'a, T> {
    /// All of `samples`.
    #[inline(always)]
    pub const fn new(samples: &'a [T]) -> Self {
        Self::ring(samples, &[])
    }

    /// The two halves of a ring buffer, in either order.
    #[inline(always)]
    pub const fn ring(first: &'a [T], second: &'a [T]) -> Self {
        Self(Layout::Slices([first, second]))
    }

    /// Every `channels`-th sample of `frames`, from the zero-based `channel` on. The last frame may
    /// be incomplete. Queries report a channel out of range as
    /// [`Error::InvalidLayout`].
    #[inline(always)]
    pub const fn channel(frames: &'a [T], channel: usize, channels: usize) -> Self {
        Self(Layout::Interleaved {
            frames,
            channel,
            channels,
        })
    }

    /// Samples in any number of pieces. It needs the feature `std`.
    ///
    /// ```
    /// use winsor_core::{Pieces, View};
    ///
    /// struct Pages(Vec<[i32; 2]>);
    /// impl Pieces<i32> for Pages {
    ///     fn count(&self) -> usize {
    ///         2 * self.0.len()
    ///     }
    ///     fn for_each(&self, visit: &mut dyn FnMut(&[i32])) {
    ///         self.0.iter().for_each(|page| visit(page));
    ///     }
    ///     fn near(&self, index: usize) -> i32 {
    ///         self.0[index / 2][0]
    ///     }
    /// }
    /// assert_eq!(View::pieces(&Pages(vec![[9, 1], [4, 6], [7, 2]])).median()?, 5);
    /// # Ok::<(), winsor_core::Error>(())
    /// ```
    #[cfg(feature = "std")]
    pub fn pieces(pieces: &'a dyn crate::Pieces<T>) -> Self {
        Self(Layout::Pieces(pieces))
    }

    /// Lends the queries some memory, with which they find a rank or a trimmed mean of many samples
    /// in one pass. A tenth of the number of samples is enough, and less does no harm. A
    /// microcontroller does not use it.
    ///
    /// ```
    /// let samples: Vec<f64> = (0..100_001).map(f64::from).collect();
    /// let mut scratch = vec![0.0; samples.len() / 10];
    /// assert_eq!(winsor_core::View::new(&samples).with_scratch(&mut scratch).median(), Ok(50_000.0));
    /// ```
    pub fn with_scratch(self, scratch: &'a mut [T]) -> ScratchView<'a, T> {
        ScratchView {
            layout: self.0,
            scratch: Cell::new(scratch),
        }
    }

    statistic_methods!(rank: usize);
}

impl<T: Sample> ReadOnly for View<'_, T> {
    type Sample = T;

    #[inline(always)]
    fn counted(&self) -> Result<impl Siftable<T> + Runs<T>, Error> {
        self.0.counted()
    }
}

/// A [`View`] [with scratch](View::with_scratch).
pub struct ScratchView<'a, T> {
    layout: Layout<'a, T>,
    scratch: Cell<&'a mut [T]>,
}

impl<T: Sample> ScratchView<'_, T> {
    statistic_methods!(rank: usize);
}

impl<T: Sample> ReadOnly for ScratchView<'_, T> {
    type Sample = T;

    #[inline(always)]
    fn counted(&self) -> Result<impl Siftable<T> + Runs<T>, Error> {
        Ok(self.layout.counted()?.with_scratch(&self.scratch))
    }
}

impl<T: fmt::Debug> fmt::Debug for ScratchView<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("ScratchView")
            .field(&self.layout)
            .finish_non_exhaustive()
    }
}
