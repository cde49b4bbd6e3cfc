//! Ranks of a slice that may be reordered.

use super::counted::Counted;
use super::sifted::{SiftCache, Siftable, Sifted};
use super::{
    Arrangement, ByPasses, Entries, Open, Pair, Ranks, Span, checked_count, search_majority, sort,
};
use crate::Error;
use crate::base::{Ordered, Runs, cpu, sample_at};
use crate::kernel::portable;
use crate::param::Position;
use crate::sample::Summable;
use crate::select::sifting::{self, Aim, Finding};
use crate::select::{self, Selector, settle_all};

/// For fewer positions, a search for each is quicker than partitioning for all.
const SETTLING_ALL_FROM: usize = 4;

impl<T: Summable> Open<T> for [T] {
    type Count = u32;

    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        checked_count(self.len())?;
        let mut selector = Selector::new(self);
        selector.check_for_nan().map(|()| selector)
    }

    #[inline(always)]
    fn ranks_for(
        &mut self,
        aim: impl FnOnce(u32) -> Option<Aim>,
        cache: &mut SiftCache<T>,
    ) -> Result<impl Ranks<T>, Error> {
        checked_count(self.len())?;
        Sifted::open(Selector::new(self), aim, cache)
    }

    #[inline(always)]
    fn ranks_at_ends(&mut self) -> Result<impl Ranks<T>, Error> {
        Counted::new(&*self, self.len())?.measured()
    }

    fn in_order<'a>(
        &'a mut self,
        _: impl FnOnce(usize) -> &'a mut [T],
    ) -> Result<impl Entries<T>, Error> {
        sort(self)
    }
}

impl<T: Summable> Siftable<T> for Selector<'_, T> {
    const PLACES_MAJORITY: bool = true;

    #[inline(always)]
    fn sifting_pays(&self) -> bool {
        sifting::pays_in_place::<T>(self.samples().len())
    }

    #[inline(always)]
    fn sift(&mut self, aim: Aim) -> Result<Finding<T>, Error> {
        sifting::in_place(self.unsettled(), aim)
    }

    #[inline(always)]
    fn check_for_nan(&mut self) -> Result<(), Error> {
        if portable::has_nan(self.samples()) {
            Err(Error::Nan)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn finds_together(&self, searches: usize) -> bool {
        searches >= SETTLING_ALL_FROM
    }
}

impl<T> ByPasses for Selector<'_, T> {}

impl<T: Ordered> Runs<T> for Selector<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self.samples());
    }

    #[inline(always)]
    fn as_one_run(&self) -> Option<&[T]> {
        Some(self.samples())
    }
}

impl<T: Summable> Ranks<T> for Selector<'_, T> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.samples().len() as u32
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        self.select(rank as usize)
    }

    #[inline(always)]
    fn around_each<E>(
        &mut self,
        mut positions: impl ExactSizeIterator<Item = Position> + Clone,
        mut visit: impl FnMut(Position, Pair<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        // A microcontroller has too few samples to repay the flash and the stack.
        if cpu::is_small() || positions.len() < SETTLING_ALL_FROM {
            return positions.try_for_each(|position| visit(position, self.around(position)));
        }
        let ranks = |position: Position| [position.rank as usize, position.ceil() as usize];
        let samples = self.unsettled();
        settle_all(samples, positions.clone().flat_map(ranks));
        positions.try_for_each(|position| {
            let [lower, upper] = ranks(position).map(|rank| sample_at(samples, rank));
            visit(position, Pair { lower, upper })
        })
    }

    #[inline(always)]
    fn arrangement(&self) -> Arrangement<'_, T> {
        if self.is_sorted() {
            Arrangement::Sorted(self.samples())
        } else {
            Arrangement::Unordered(self.samples())
        }
    }

    #[inline(always)]
    fn span(&mut self, first: u32, last: u32) -> Span<'_, T> {
        if cpu::is_small() {
            select::settle_both(self.unsettled(), first as usize, last as usize);
            return Span::of_run(self.samples(), first, last);
        }
        Span {
            low: self.at(first),
            high: self.at(last),
            // Larger CPUs add up all the samples, as they do after sifting, in the same code.
            run: None,
        }
    }

    #[inline(always)]
    fn place_majority(&mut self, moves_up: impl Fn(Pair<T>, T, T) -> bool) -> (Pair<T>, u32) {
        // Each rank found stays in its place, so the open ranks are a range of positions.
        let (middle, count) = (self.middle(), self.count());
        let first = search_majority(
            count,
            super::all_firsts(count),
            middle,
            |rank, open| self.select_within(rank as usize, open.start as usize..open.end as usize),
            moves_up,
        );
        (middle, first)
    }
}
