//! Ranks of samples that must stay as they are.

use core::cell::Cell;

use super::sifted::{SiftCache, Siftable, Sifted};
use super::{Arrangement, ByPasses, Entries, Open, Ranks, Span, borrowed, checked_count, sort};
use crate::Error;
use crate::base::{Key, Numbered, Ordered, Runs, cpu};
use crate::kernel::portable;
use crate::sample::Summable;
use crate::select::counting;
use crate::select::sifting::{self, Aim, Finding};

/// Samples in no order that may only be read: a shared slice, or a view.
pub(crate) trait ReadOnly {
    type Sample: Summable;

    /// A [`Counted`] over them, not yet checked for NaN.
    fn counted(&self) -> Result<impl Siftable<Self::Sample> + Runs<Self::Sample>, Error>;
}

impl<T: Summable> ReadOnly for [T] {
    type Sample = T;

    #[inline(always)]
    fn counted(&self) -> Result<impl Siftable<T> + Runs<T>, Error> {
        Counted::new(self, self.len())
    }
}

impl<T: Summable, S: ReadOnly<Sample = T> + ?Sized> Open<T> for &S {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        let mut counted = self.counted()?;
        counted.check_for_nan().map(|()| counted)
    }

    #[inline(always)]
    fn ranks_for(
        &mut self,
        aim: impl FnOnce(u32) -> Option<Aim>,
        cache: &mut SiftCache<T>,
    ) -> Result<impl Ranks<T>, Error> {
        Sifted::open(self.counted()?, aim, cache)
    }

    fn in_order<'a>(
        &'a mut self,
        room: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Entries<T>, Error> {
        let counted = self.counted()?;
        let copy = borrowed(room, counted.count() as usize)?;
        let mut slots = copy.iter_mut();
        counted.for_each_run(|run| {
            let pairs = run.iter().zip(&mut slots);
            pairs.for_each(|(sample, slot)| *slot = *sample);
        });
        sort(copy)
    }
}

/// Finds ranks by counting the digits of the keys, or by sifting.
pub struct Counted<'a, 'b, T: Ordered, R> {
    runs: R,
    /// Memory that a caller has lent for sifting. A small CPU never sifts, and has no room for it.
    scratch: [Option<&'a Cell<&'b mut [T]>>; cpu::ONE_UNLESS_SMALL],
    count: u32,
    /// Above `highest` until a pass has found both.
    lowest: T::Key,
    highest: T::Key,
}

impl<'a, 'b, T: Ordered, R: Runs<T>> Counted<'a, 'b, T, R> {
    #[inline(always)]
    pub fn new(runs: R, len: usize) -> Result<Self, Error> {
        Ok(Self {
            runs,
            scratch: Default::default(),
            count: checked_count(len)?,
            lowest: Key::MAX,
            highest: Key::ZERO,
        })
    }

    #[inline(always)]
    pub fn with_scratch(mut self, scratch: &'a Cell<&'b mut [T]>) -> Self {
        if let Some(own) = self.scratch.first_mut() {
            *own = Some(scratch);
        }
        self
    }

    /// With its ends found, and checked for NaN.
    #[inline(always)]
    pub fn measured(mut self) -> Result<Self, Error> {
        self.measure().map(|()| self)
    }

    #[inline]
    fn measure(&mut self) -> Result<(), Error> {
        let (mut lowest, mut highest) = (T::Key::MAX, T::Key::ZERO);
        self.runs.for_each_run(|run| {
            let (low, high) = portable::key_range(run);
            (lowest, highest) = (lowest.min(low), highest.max(high));
        });
        (self.lowest, self.highest) = (lowest, highest);
        // NaN keys lie beyond those of the infinities.
        if T::from_key(lowest).is_not_a_number() || T::from_key(highest).is_not_a_number() {
            return Err(Error::Nan);
        }
        Ok(())
    }
}

impl<T: Summable, R: Numbered<T>> Siftable<T> for Counted<'_, '_, T, R> {
    const PLACES_MAJORITY: bool = false;

    #[inline(always)]
    fn sifting_pays(&self) -> bool {
        sifting::pays_read_only(self.count as usize)
    }

    #[inline(always)]
    fn sift(&mut self, aim: Aim) -> Result<Finding<T>, Error> {
        let cell = self.scratch.first().copied().flatten();
        let scratch = cell.map(Cell::take).unwrap_or_default();
        let finding = sifting::read_only(&self.runs, self.count as usize, aim, scratch);
        if let Some(cell) = cell {
            cell.set(scratch);
        }
        finding
    }

    #[inline(always)]
    fn check_for_nan(&mut self) -> Result<(), Error> {
        self.measure()
    }

    #[inline(always)]
    fn finds_together(&self, _: usize) -> bool {
        false
    }
}

impl<T: Ordered, R: Runs<T>> Runs<T> for Counted<'_, '_, T, R> {
    const MAY_CHANGE: bool = R::MAY_CHANGE;

    #[inline(always)]
    fn for_each_run(&self, visit: impl FnMut(&[T])) {
        self.runs.for_each_run(visit);
    }

    #[inline(always)]
    fn as_one_run(&self) -> Option<&[T]> {
        self.runs.as_one_run()
    }
}

impl<T: Ordered, R> ByPasses for Counted<'_, '_, T, R> {}

impl<T: Summable, R: Runs<T>> Ranks<T> for Counted<'_, '_, T, R> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.count
    }

    #[inline]
    fn at(&mut self, rank: u32) -> T {
        if cpu::has_deep_stack() && self.lowest > self.highest {
            // Sifting has checked for NaN.
            let _ = self.measure();
        }
        match rank {
            0 => T::from_key(self.lowest),
            _ if rank == self.count - 1 => T::from_key(self.highest),
            _ => counting::select(&self.runs, self.count, self.lowest..=self.highest, rank),
        }
    }

    #[inline(always)]
    fn arrangement(&self) -> Arrangement<'_, T> {
        self.as_one_run()
            .map_or(Arrangement::Other, Arrangement::Unordered)
    }

    #[inline(always)]
    fn span(&mut self, first: u32, last: u32) -> Span<'_, T> {
        // Each takes passes of its own, and an interrupt may write between them.
        let (low, high) = (self.at(first), self.at(last));
        Span {
            low,
            high: T::from_key(high.key().max(low.key())),
            run: None,
        }
    }

    /// Only for one that is [measured](Self::measured).
    #[inline(always)]
    fn all(&mut self) -> Span<'_, T> {
        Span {
            low: T::from_key(self.lowest),
            high: T::from_key(self.highest),
            run: None,
        }
    }
}
