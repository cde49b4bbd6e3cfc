//! Ranks of a slice that may be reordered.

use super::counted::Counted;
use super::{Middle, Open, Ranks, Span, checked_count, run_of, search_majority};
use crate::Error;
use crate::base::{Ordered, Runs, cpu};
use crate::kernel::portable;
use crate::select::Selector;

impl<T: Ordered> Open<T> for [T] {
    #[inline(always)]
    fn ranks(&mut self) -> Result<impl Ranks<T>, Error> {
        checked_count(self.len())?;
        if portable::has_nan(self) {
            return Err(Error::Nan);
        }
        Ok(Selector::new(self))
    }

    #[inline(always)]
    fn ranks_near(&mut self, first: impl FnOnce(usize) -> usize) -> Result<impl Ranks<T>, Error> {
        checked_count(self.len())?;
        let rank = first(self.len());
        let mut selector = Selector::new(self);
        if selector.finds_nan_on_the_way_to(rank) {
            return Err(Error::Nan);
        }
        Ok(selector)
    }

    #[inline(always)]
    fn ranks_at_ends(&mut self) -> Result<impl Ranks<T>, Error> {
        Counted::new(&*self, self.len())
    }
}

impl<T: Ordered> Runs<T> for Selector<'_, T> {
    #[inline(always)]
    fn for_each_run(&self, mut visit: impl FnMut(&[T])) {
        visit(self.samples());
    }
}

impl<T: Ordered> Ranks<T> for Selector<'_, T> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.samples().len() as u32
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        self.select(rank as usize)
    }

    #[inline(always)]
    fn span(&mut self, first: u32, last: u32) -> Span<'_, T> {
        Span {
            low: self.at(first),
            high: self.at(last),
            // Larger CPUs may find a rank without putting it in its place.
            run: cpu::is_small().then(|| run_of(self.samples(), first, last)),
        }
    }

    #[inline(always)]
    fn place_majority(&mut self, moves_up: impl Fn(Middle<T>, T, T) -> bool) -> (Middle<T>, u32) {
        // Each rank found then stays in its place, so the open ranks are a range of positions.
        self.stop_gathering();
        let (middle, count) = (self.middle(), self.count());
        let first = search_majority(
            count,
            middle,
            |rank, open| self.select_within(rank as usize, open.start as usize..open.end as usize),
            moves_up,
        );
        (middle, first)
    }
}
