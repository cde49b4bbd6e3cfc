//! Ranks of read-only samples that are not one slice.

use core::cell::Cell;
use core::mem;

use super::counted::Counted;
use super::sifted::{Notes, Sifted};
use super::{Open, Ranks};
use crate::Error;
use crate::base::{Numbered, Ordered, Runs, cpu, sample_at};
use crate::sample::Summable;
use crate::select::sifting::Aim;

/// How many samples of a channel are copied at a time, which lets every kernel work on slices alone.
const RUN: usize = 16 + 496 * cpu::ONE_UNLESS_SMALL;

#[derive(Clone, Copy, Debug)]
pub enum Layout<'a, T> {
    Slices([&'a [T]; 2]),
    Interleaved {
        frames: &'a [T],
        channel: usize,
        channels: usize,
    },
}

impl<T: Summable> Open<T> for &Layout<'_, T> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        self.counted()?.measured()
    }

    #[inline(always)]
    fn ranks_for(
        &mut self,
        aim: impl FnOnce(u32) -> Option<Aim>,
        notes: &mut Notes<T>,
    ) -> Result<impl Ranks<T>, Error> {
        Sifted::open(self.counted()?, aim, notes)
    }
}

/// A layout, and scratch that it takes from a cell for the length of a query.
pub struct WithScratch<'a, 'b, T> {
    layout: &'a Layout<'b, T>,
    scratch: &'b mut [T],
    cell: &'a Cell<&'b mut [T]>,
}

impl<'a, 'b, T> WithScratch<'a, 'b, T> {
    #[inline(always)]
    pub fn new(layout: &'a Layout<'b, T>, cell: &'a Cell<&'b mut [T]>) -> Self {
        Self {
            layout,
            scratch: cell.take(),
            cell,
        }
    }
}

impl<T> Drop for WithScratch<'_, '_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        self.cell.set(mem::take(&mut self.scratch));
    }
}

impl<T: Summable> Open<T> for WithScratch<'_, '_, T> {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        self.layout.counted()?.measured()
    }

    #[inline(always)]
    fn ranks_for(
        &mut self,
        aim: impl FnOnce(u32) -> Option<Aim>,
        notes: &mut Notes<T>,
    ) -> Result<impl Ranks<T>, Error> {
        Sifted::open(
            self.layout.counted()?.with_scratch(self.scratch),
            aim,
            notes,
        )
    }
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
        }
    }
}

impl<T: Ordered> Layout<'_, T> {
    #[inline(always)]
    fn counted(&self) -> Result<Counted<'_, T, &Self>, Error> {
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
        }
    }
}
