//! The samples that a cut keeps, and their sum. That takes one pass, which clamps and adds every
//! sample unless the kept ones lie side by side.

use super::point::Point;
use crate::arith::{Count, Int};
use crate::base::Infinity;
use crate::kernel::sum;
use crate::number::{Location, Outcome};
use crate::param::{Position, ranks_without};
use crate::source::{Ranks, Span, Totals};
use crate::{Error, Sample};

/// What trimming keeps: the samples from `low` to `high`, once `below` and `above` are dropped.
#[derive(Clone, Copy)]
pub(crate) struct Kept<T, C = u32> {
    pub low: T,
    pub high: T,
    pub below: C,
    pub above: C,
}

impl<T: Sample, C: Count> Kept<T, C> {
    /// The `span` that has `below` ranks under it and `above` over it.
    #[inline(always)]
    pub fn of(span: &Span<'_, T>, below: C, above: C) -> Self {
        Self {
            low: span.low,
            high: span.high,
            below,
            above,
        }
    }

    /// What lies between two percentiles, ties included.
    pub fn within(
        ranks: &mut impl Ranks<T, C>,
        low: Position<C>,
        high: Position<C>,
    ) -> Result<Self, Error> {
        Self::between(&Point::at(ranks, low), &Point::at(ranks, high), ranks)?.checked()
    }

    /// All the samples, clamped to fixed `limits`.
    ///
    /// A limit that no sample passes gives way to the outermost sample. It may be infinite, or so
    /// far out that a sum of floats would lose its quick way.
    #[inline]
    pub fn clamped_to(ranks: &mut impl Ranks<T, C>, [low, high]: [T; 2]) -> Self {
        let all = ranks.all();
        Self {
            low: all.low.clamped(low, high),
            high: all.high.clamped(low, high),
            below: C::ZERO,
            above: C::ZERO,
        }
    }

    /// What lies within fixed `limits`.
    #[inline]
    pub fn within_fixed(ranks: &mut impl Ranks<T, C>, limits: [T; 2]) -> Result<Self, Error> {
        let (below, above) = ranks.count_outside(limits[0], limits[1]);
        ranks_without(ranks.count(), below, above)?;
        Ok(Self {
            below,
            above,
            ..Self::clamped_to(ranks, limits)
        })
    }

    /// Refuses limits that have no sample between them.
    #[inline(always)]
    pub fn checked(self) -> Result<Self, Error> {
        if self.low.value_key() > self.high.value_key() {
            Err(Error::NothingLeft)
        } else {
            Ok(self)
        }
    }

    /// If no sample lies between the limits, `low` is above `high`.
    pub fn between(
        low: &Point<T>,
        high: &Point<T>,
        runs: &impl Totals<T, C>,
    ) -> Result<Self, Error> {
        let (low, high) = (low.as_lower_limit()?, high.as_upper_limit()?);
        let (below, above) = runs.count_outside(low, high);
        Ok(Self {
            low,
            high,
            below,
            above,
        })
    }

    #[inline(always)]
    pub fn infinity(&self) -> Result<Option<Infinity>, Error> {
        Infinity::of_mean(self.low.infinity(), self.high.infinity())
    }

    /// The sum of all the samples, clamped to finite limits.
    #[inline(always)]
    pub fn clamped_total(&self, runs: &impl Totals<T, C>) -> Int<C::Linear<T>> {
        runs.clamped_total(self.low, self.high)
    }

    /// The sum of the kept samples, if they are finite.
    #[inline(always)]
    pub fn total(&self, runs: &impl Totals<T, C>) -> Int<C::Linear<T>> {
        if let Some(run) = runs.one_run()
            && let Some(total) = sum::of_few(
                run,
                (self.low, self.below.narrowed()),
                (self.high, self.above.narrowed()),
            )
        {
            return Int::from_i128(total);
        }
        let mut total = self.clamped_total(runs);
        total.subtract_value(self.low, self.below);
        total.subtract_value(self.high, self.above);
        total
    }

    /// The mean of what is kept of the `count` samples in `runs`.
    #[inline(always)]
    pub fn mean(&self, runs: &impl Totals<T, C>, count: C) -> Result<T::Location, Error> {
        if let Some(infinity) = self.infinity()? {
            return Outcome::from_infinity(infinity);
        }
        let count = count - self.below - self.above;
        if let Some(run) = runs.one_run() {
            let fewer = [self.below, self.above].map(|cut| -i64::from(cut.narrowed()));
            if let Some(mean) = self.short_mean(run, fewer, count.narrowed()) {
                return Ok(mean);
            }
        }
        let mut total = self.total(runs);
        if runs.may_change()
            && self.below + self.above != C::ZERO
            && let Some(limit) = self.limit_passed(&total, count)
        {
            return Ok(Location::from_sample(limit));
        }
        Ok(Location::from_mean(&mut total, count))
    }

    /// The limit that the mean lies beyond, if the samples changed after the limits were found. It
    /// could otherwise wrap around the end of their type.
    fn limit_passed(&self, total: &Int<C::Linear<T>>, count: C) -> Option<T> {
        let mut excess = *total;
        excess.subtract_value(self.low, count);
        if excess.is_negative() {
            return Some(self.low);
        }
        excess = *total;
        excess.subtract_value(self.high, count);
        (!excess.is_negative()).then_some(self.high)
    }

    /// The mean of all the `count` samples in `runs`, clamped.
    #[inline(always)]
    pub fn clamped_mean(&self, runs: &impl Totals<T, C>, count: C) -> Result<T::Location, Error> {
        if let Some(infinity) = self.infinity()? {
            return Outcome::from_infinity(infinity);
        }
        if let Some(run) = runs.one_run()
            && let Some(mean) = self.short_mean(run, [0, 0], count.narrowed())
        {
            return Ok(mean);
        }
        Ok(Location::from_mean(&mut self.clamped_total(runs), count))
    }

    #[inline(always)]
    fn short_mean(&self, run: &[T], more: [i64; 2], count: u32) -> Option<T::Location> {
        let limits = [(self.low, more[0]), (self.high, more[1])];
        Location::from_short(run, limits, count)
    }

    /// The mean of the kept samples in `run`, with `below` more of `low` and `above` of `high`.
    #[inline(always)]
    pub fn mean_with(&self, run: &[T], below: u32, above: u32) -> Result<T::Location, Error> {
        if let Some(infinity) = self.infinity()? {
            return Outcome::from_infinity(infinity);
        }
        let count = run.len() as u32 + below + above;
        // No closures here: with several callers they would stay calls, and link every way.
        if let Some(mean) = Location::from_narrow(run, self.low, (self.high, above), count) {
            return Ok(mean);
        }
        Ok(
            match self.short_mean(run, [below.into(), above.into()], count) {
                Some(mean) => mean,
                None => self.wide_mean(run, below, above),
            },
        )
    }

    #[inline]
    fn wide_mean(&self, run: &[T], below: u32, above: u32) -> T::Location {
        let mut total = run.clamped_total(self.low, self.high);
        if below | above != 0 {
            total.add_value(self.low, below);
            total.add_value(self.high, above);
        }
        Location::from_mean(&mut total, run.len() as u32 + below + above)
    }

    #[inline]
    pub fn sum(&self, runs: &impl Totals<T, C>) -> Result<T::Spread, Error> {
        match self.infinity()? {
            Some(infinity) => Outcome::from_infinity(infinity),
            None => Ok(Outcome::from_quotient(
                &mut self.total(runs),
                &[1],
                T::UNIT_EXPONENT,
            )),
        }
    }
}
