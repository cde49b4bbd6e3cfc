//! Ranks of many samples: by sifting, and where that does not pay or has missed, in a plainer way.

use super::{Arrangement, Pair, Ranks, Span, Totals};
use crate::Error;
use crate::arith::Int;
use crate::arith::estimate::Estimate;
use crate::base::cpu;
use crate::param::Position;
use crate::sample::Summable;
use crate::select::sifting::{Aim, Finding};

/// A source that can be sifted, and that finds ranks by itself where sifting does not pay or has
/// missed. It may still hold NaN.
pub trait Siftable<T: Summable>: Ranks<T> {
    fn sifting_pays(&self) -> bool;
    fn sift(&mut self, aim: Aim) -> Result<Finding<T>, Error>;
    /// Takes a pass of its own.
    fn check_for_nan(&mut self) -> Result<(), Error>;
    /// Whether [`Ranks::around_each`] has a way that is quicker than `searches` siftings.
    fn finds_together(&self, searches: usize) -> bool;
    /// Whether [`Ranks::place_majority`] has a way that is quicker than sifting.
    const PLACES_MAJORITY: bool;
}

/// What the last sifting found. It takes no room on a small CPU, which never sifts. A statistic
/// lends it, since moving it out of a function would cost short inputs half their time.
pub struct SiftCache<T: Summable>([Option<Finding<T>>; cpu::ONE_UNLESS_SMALL]);

impl<T: Summable> SiftCache<T> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(core::array::from_fn(|_| None))
    }

    #[inline(always)]
    fn write(&mut self, finding: Option<Finding<T>>) {
        if let Some(note) = self.0.first_mut() {
            *note = finding;
        }
    }
}

pub struct Sifted<'a, T: Summable, R> {
    plain: R,
    cache: &'a mut SiftCache<T>,
}

impl<'a, T: Summable, R: Siftable<T>> Sifted<'a, T, R> {
    /// With an `aim`, one pass finds it and checks for NaN. The `cache` must be new.
    #[inline(always)]
    pub fn open(
        mut plain: R,
        aim: impl FnOnce(u32) -> Option<Aim>,
        cache: &'a mut SiftCache<T>,
    ) -> Result<Self, Error> {
        if plain.sifting_pays() {
            cache.write(Some(match aim(plain.count()) {
                Some(aim) => plain.sift(aim)?,
                None => plain.check_for_nan().map(|()| Finding::NOTHING)?,
            }));
        } else {
            plain.check_for_nan()?;
        }
        Ok(Self { plain, cache })
    }

    #[inline(always)]
    fn finding(&self) -> Option<&Finding<T>> {
        self.cache.0.first()?.as_ref()
    }

    /// Finds the next rank too, which is often asked for next. After a miss it sifts no more.
    fn sift_for(&mut self, rank: u32) -> Option<T> {
        let position = if rank + 1 < self.count() {
            Position::halfway_after(rank)
        } else {
            Position::at(rank)
        };
        let finding = self.plain.sift(Aim::at(position)).ok();
        let found = finding.as_ref()?.at(rank);
        self.cache.write(finding.filter(|_| found.is_some()));
        found
    }
}

impl<T: Summable, R: Siftable<T>> Totals<T> for Sifted<'_, T, R> {
    #[inline(always)]
    fn clamped_total(&self, low: T, high: T) -> Int<T::Linear> {
        match self
            .finding()
            .and_then(|finding| finding.clamped_total(low, high))
        {
            Some(total) => total,
            None => self.plain.clamped_total(low, high),
        }
    }

    #[inline(always)]
    fn clamped_squares(&self, low: T, high: T) -> Int<T::Square> {
        self.plain.clamped_squares(low, high)
    }

    #[inline(always)]
    fn estimated_deviations(&self, count: u32, low: T, high: T) -> Option<Estimate> {
        self.plain.estimated_deviations(count, low, high)
    }

    #[inline(always)]
    fn count_outside(&self, low: T, high: T) -> (u32, u32) {
        self.plain.count_outside(low, high)
    }

    #[inline(always)]
    fn one_run(&self) -> Option<&[T]> {
        self.plain.one_run()
    }

    #[inline(always)]
    fn may_change(&self) -> bool {
        self.plain.may_change()
    }
}

impl<T: Summable, R: Siftable<T>> Ranks<T> for Sifted<'_, T, R> {
    #[inline(always)]
    fn count(&self) -> u32 {
        self.plain.count()
    }

    #[inline(always)]
    fn at(&mut self, rank: u32) -> T {
        let known = self.finding().map(|finding| finding.at(rank));
        match known.and_then(|known| known.or_else(|| self.sift_for(rank))) {
            Some(sample) => sample,
            None => self.plain.at(rank),
        }
    }

    #[inline(always)]
    fn around_each<E>(
        &mut self,
        mut positions: impl ExactSizeIterator<Item = Position> + Clone,
        mut visit: impl FnMut(Position, Pair<T>) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.finding().is_none() || self.plain.finds_together(positions.len()) {
            return self.plain.around_each(positions, visit);
        }
        positions.try_for_each(|position| visit(position, self.around(position)))
    }

    #[inline(always)]
    fn arrangement(&self) -> Arrangement<'_, T> {
        self.plain.arrangement()
    }

    #[inline(always)]
    fn span(&mut self, first: u32, last: u32) -> Span<'_, T> {
        if self.finding().is_none() {
            return self.plain.span(first, last);
        }
        Span {
            low: self.at(first),
            high: self.at(last),
            run: None,
        }
    }

    #[inline(always)]
    fn place_majority(&mut self, moves_up: impl Fn(Pair<T>, T, T) -> bool) -> (Pair<T>, u32) {
        if self.finding().is_none() || R::PLACES_MAJORITY {
            // The ranks that are asked for next lie close to those that it has just settled.
            self.cache.write(None);
            return self.plain.place_majority(moves_up);
        }
        let (middle, count) = (self.middle(), self.count());
        (
            middle,
            super::search_majority(
                count,
                super::all_firsts(count),
                middle,
                |rank, _| self.at(rank),
                moves_up,
            ),
        )
    }
}
