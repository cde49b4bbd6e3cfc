//! Where the samples of a view lie: in two slices, interleaved with other channels, or in pieces.

use super::counted::Counted;
use crate::Error;
use crate::base::{Numbered, Ordered, Runs, cpu, sample_at};

/// How many samples of a channel are copied at a time, which lets every kernel work on slices alone.
const RUN: usize = 16 + 496 * cpu::ONE_UNLESS_SMALL;

/// Samples that only their owner can find, as in a column with nulls or in several chunks.
/// [`View::pieces`](crate::View::pieces) reads them.
#[cfg(feature = "std")]
pub trait Pieces<T>: Sync + core::panic::RefUnwindSafe {
    /// How many samples there are.
    fn count(&self) -> usize;

    /// Shows `visit` each sample once, in slices of any length and order. Long ones are quicker.
    fn for_each(&self, visit: &mut dyn FnMut(&[T]));

    /// One of the samples, for an `index` below their count. It only steers a search, which is
    /// quickest where evenly spread indices give evenly spread samples.
    fn near(&self, index: usize) -> T;
}

#[cfg(feature = "std")]
impl<T> core::fmt::Debug for dyn Pieces<T> + '_ {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(formatter, "{} samples", self.count())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Layout<'a, T> {
    Slices([&'a [T]; 2]),
    Interleaved {
        frames: &'a [T],
        channel: usize,
        channels: usize,
    },
    #[cfg(feature = "std")]
    Pieces(&'a dyn Pieces<T>),
}

impl<T: Ordered> Numbered<T> for &Layout<'_, T> {
    #[inline(always)]
    fn nth(&self, index: usize) -> T {
        match **self {
            Layout::Slices([first, _]) if index < first.len() => sample_at(first, index),
            Layout::Slices([first, second]) => sample_at(second, index - first.len()),
            Layout::Interleaved {
                frames,
                channel,
                channels,
            } => sample_at(frames, channel + index * channels),
            #[cfg(feature = "std")]
            Layout::Pieces(pieces) => pieces.near(index),
        }
    }
}

impl<T: Ordered> Layout<'_, T> {
    #[inline(always)]
    pub fn counted<'b>(&self) -> Result<Counted<'_, 'b, T, &Self>, Error> {
        let len = match *self {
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
            #[cfg(feature = "std")]
            Layout::Pieces(pieces) => pieces.count(),
        };
        Counted::new(self, len)
    }
}

impl<T: Ordered> Runs<T> for &Layout<'_, T> {
    const MAY_CHANGE: bool = true;

    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        if cpu::is_small() {
            // Every pass then shares one copy of the walk in flash.
            self.walk::<dyn FnMut(&[T])>(&mut visit);
        } else {
            self.walk(&mut visit);
        }
    }
}

impl<T: Ordered> Layout<'_, T> {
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
                let mut run = [T::NIL; RUN];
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
            #[cfg(feature = "std")]
            Layout::Pieces(pieces) => pieces.for_each(&mut |run| {
                if !run.is_empty() {
                    visit(run);
                }
            }),
        }
    }
}
