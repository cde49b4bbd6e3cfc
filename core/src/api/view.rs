//! Statistics of samples that must stay where they are.

use super::read_only_queries;
use crate::backend::Backend;
use crate::stats::{Counted, Runs};
use crate::{Error, Sample};

/// Read-only samples: a DMA buffer, a table in flash, a ring, or one channel of several.
///
/// Each query gives the same bits as the function of the same name, with no scratch buffer. On a
/// microcontroller, finding a rank takes one pass, and one more for every four bits of the range of
/// the samples.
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

#[derive(Clone, Copy, Debug)]
enum Layout<'a, T> {
    Slices([&'a [T]; 2]),
    Interleaved {
        frames: &'a [T],
        channel: usize,
        channels: usize,
    },
}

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
    /// be incomplete. Queries report a channel out of range as [`Error::InvalidLayout`].
    #[inline(always)]
    pub const fn channel(frames: &'a [T], channel: usize, channels: usize) -> Self {
        Self(Layout::Interleaved {
            frames,
            channel,
            channels,
        })
    }

    read_only_queries!();

    #[inline(always)]
    fn ranks(&self) -> Result<Counted<T, &Layout<'a, T>>, Error> {
        let len = match self.0 {
            Layout::Slices([first, second]) => first.len().saturating_add(second.len()),
            Layout::Interleaved {
                frames,
                channel,
                channels,
            } if channel < channels => frames
                .len()
                .saturating_sub(channel)
                .div_ceil(channels.max(1)),
            Layout::Interleaved { .. } => return Err(Error::InvalidLayout),
        };
        Counted::new(&self.0, len)
    }
}

impl<T: Sample> Runs<T> for &Layout<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        if Backend::current().is_compact() {
            // Every pass then shares one copy of the walk in flash.
            self.walk::<dyn FnMut(&[T])>(&mut visit);
        } else {
            self.walk(&mut visit);
        }
    }
}

impl<T: Sample> Layout<'_, T> {
    fn walk<Visit: FnMut(&[T]) + ?Sized>(&self, visit: &mut Visit) {
        match *self {
            Layout::Slices(slices) => slices
                .into_iter()
                .filter(|run| !run.is_empty())
                .for_each(visit),
            Layout::Interleaved {
                frames,
                channel,
                channels,
            } => {
                // Copying a few samples at a time lets every kernel work on slices alone.
                let mut run = [T::NIL; 16];
                let mut next = channel;
                while next < frames.len() {
                    let mut len = 0;
                    for place in &mut run {
                        let Some(sample) = frames.get(next) else {
                            break;
                        };
                        (*place, len, next) = (*sample, len + 1, next.saturating_add(channels));
                    }
                    visit(run.get(..len).unwrap_or_default());
                }
            }
        }
    }
}
