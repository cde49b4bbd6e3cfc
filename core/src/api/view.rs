//! Statistics of samples that must stay where they are.

use crate::Sample;
use crate::source::Layout;
use crate::stats::all_queries;

/// Read-only samples: a DMA buffer, a table in flash, a ring, or one channel of several.
///
/// Each query gives the same bits as the function of the same name, with no scratch buffer. A rank,
/// or both limits of a cut and the mean between them, take one or two passes over a million samples,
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
    /// [`Error::InvalidLayout`](crate::Error::InvalidLayout).
    #[inline(always)]
    pub const fn channel(frames: &'a [T], channel: usize, channels: usize) -> Self {
        Self(Layout::Interleaved {
            frames,
            channel,
            channels,
        })
    }

    all_queries!();

    #[inline(always)]
    fn source(&self) -> &Layout<'a, T> {
        &self.0
    }
}
