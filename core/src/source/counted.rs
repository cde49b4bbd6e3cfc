//! Ranks of samples that must stay as they are.

use super::sifted::{Notes, Siftable, Sifted};
use super::{ByPasses, Open, Ranks, Span, checked_count};
use crate::Error;
use crate::base::{Key, Numbered, Ordered, Runs, cpu};
use crate::kernel::portable;
use crate::sample::Summable;
use crate::select::counting;
use crate::select::sifting::{self, Aim, Finding};

impl<T: Summable> Open<T> for &[T] {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        Counted::new(*self, self.len())?.measured()
    }

    #[inline(always)]
    fn ranks_for(
        &mut self,
        aim: impl FnOnce(u32) -> Option<Aim>,
        notes: &mut Notes<T>,
    ) -> Result<impl Ranks<T>, Error> {
        Sifted::open(Counted::new(*self, self.len())?, aim, notes)
    }
}

pub struct Counted<'a, T: Ordered, R> {
    runs: R,
    scratch: [&'a mut [T]; cpu::ONE_UNLESS_SMALL],
    count: u32,
    /// The wrong way round until a pass has found them.
    lowest: T::Key,
    highest: T::Key,
}

impl<'a, T: Ordered, R: Runs<T>> Counted<'a, T, R> {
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
    pub fn with_scratch(mut self, scratch: &'a mut [T]) -> Self {
        if let Some(own) = self.scratch.first_mut() {
            *own = scratch;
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

impl<T: Summable, R: Numbered<T>> Siftable<T> for Counted<'_, T, R> {
    const PLACES_MAJORITY: bool = false;

    #[inline(always)]
    fn sifting_pays(&self) -> bool {
        sifting::pays_read_only(self.count as usize)
    }

    #[inline(always)]
    fn sift(&mut self, aim: Aim) -> Result<Finding<T>, Error> {
        let scratch = self
            .scratch
            .first_mut()
            .map_or(&mut [][..], |scratch| scratch);
        sifting::read_only(&self.runs, self.count as usize, aim, scratch)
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

impl<T: Ordered, R: Runs<T>> Runs<T> for Counted<'_, T, R> {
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

impl<T: Ordered, R> ByPasses for Counted<'_, T, R> {}

impl<T: Summable, R: Runs<T>> Ranks<T> for Counted<'_, T, R> {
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
