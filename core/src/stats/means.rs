//! Trimmed and winsorized means. Each takes one pass, which clamps and adds every sample unless
//! the kept ones lie together.

use super::{Counted, Point, Ranks, Runs};
use crate::arith::{Int, sum};
use crate::cut::Bounds;
use crate::method::Position;
use crate::number::{Location, Outcome};
use crate::sample::{Infinity, Key};
use crate::{Cut, Error, Sample};

/// What trimming keeps: the samples from `low` to `high`, once `below` and `above` are dropped.
#[derive(Clone, Copy)]
pub struct Kept<T> {
    pub low: T,
    pub high: T,
    pub below: u32,
    pub above: u32,
}

impl<T: Sample> Kept<T> {
    /// For a valid `cut`.
    #[inline(always)]
    pub fn by(ranks: &mut impl Ranks<T>, cut: Cut) -> Result<Self, Error> {
        match cut.bounds(ranks.count())? {
            Bounds::Ranks(first, last) => Ok(Self::ranks(ranks, first, last)),
            Bounds::Limits(low, high) => Self::within(ranks, low, high),
        }
    }

    #[inline]
    pub fn all<S: Runs<T>>(ranks: &Counted<T, S>) -> Self {
        let (low, high) = ranks.extremes();
        Self {
            low,
            high,
            below: 0,
            above: 0,
        }
    }

    #[inline]
    fn ranks(ranks: &mut impl Ranks<T>, first: u32, last: u32) -> Self {
        let (low, high) = (ranks.at(first), ranks.at(last));
        Self {
            low,
            high,
            below: first,
            above: ranks.count() - 1 - last,
        }
    }

    fn within(ranks: &mut impl Ranks<T>, low: Position, high: Position) -> Result<Self, Error> {
        let kept = Self::between(&Point::at(ranks, low), &Point::at(ranks, high), ranks)?;
        if kept.low.value_key() > kept.high.value_key() {
            Err(Error::NothingLeft)
        } else {
            Ok(kept)
        }
    }

    /// If no sample lies between the limits, `low` is above `high`.
    pub fn between(low: &Point<T>, high: &Point<T>, source: &impl Runs<T>) -> Result<Self, Error> {
        let (low, high) = (low.as_lower_limit()?, high.as_upper_limit()?);
        let (below, above) = source.count_outside(low, high);
        Ok(Self {
            low,
            high,
            below,
            above,
        })
    }

    #[inline(always)]
    fn infinity(&self) -> Result<Option<Infinity>, Error> {
        Infinity::of_mean(self.low.infinity(), self.high.infinity())
    }

    /// The sum of all the samples, clamped to finite limits.
    #[inline(always)]
    fn clamped_total(&self, source: &impl Runs<T>) -> Int<T::Linear> {
        let mut total = Int::ZERO;
        source.for_each_run(|run| T::add_clamped(&mut total, run, self.low, self.high));
        total
    }

    /// The sum of the kept samples, if they are finite.
    #[inline(always)]
    fn total(&self, source: &impl Runs<T>) -> Int<T::Linear> {
        let mut total = self.clamped_total(source);
        total.subtract_sample(self.low, self.below);
        total.subtract_sample(self.high, self.above);
        total
    }

    /// The mean of what is kept of the `count` samples in `source`.
    #[inline(always)]
    pub fn mean(&self, source: &impl Runs<T>, count: u32) -> Result<T::Location, Error> {
        match self.infinity()? {
            Some(infinity) => Outcome::from_infinity(infinity),
            None => Ok(Location::from_mean(
                &mut self.total(source),
                count - self.below - self.above,
            )),
        }
    }

    /// The mean of the kept samples in `run`, with `below` more of `low` and `above` of `high`.
    #[inline(always)]
    fn mean_with(&self, run: &[T], below: u32, above: u32) -> Result<T::Location, Error> {
        if let Some(infinity) = self.infinity()? {
            return Outcome::from_infinity(infinity);
        }
        let count = run.len() as u32 + below + above;
        let repeated = |limit: T, times| u64::from(limit.key().limb(0)) * u64::from(times);
        let keys = || sum::of_keys(run) + repeated(self.low, below) + repeated(self.high, above);
        Ok(Location::from_keys(keys, count).unwrap_or_else(|| {
            let mut total = self.clamped_total(&run);
            if below | above != 0 {
                total.add_sample(self.low, below);
                total.add_sample(self.high, above);
            }
            Location::from_mean(&mut total, count)
        }))
    }

    pub fn sum(&self, source: &impl Runs<T>) -> Result<T::Spread, Error> {
        match self.infinity()? {
            Some(infinity) => Outcome::from_infinity(infinity),
            None => Ok(Outcome::from_quotient(
                &mut self.total(source),
                &[1],
                T::UNIT_EXPONENT,
            )),
        }
    }
}

/// For a valid `cut`.
#[inline(always)]
pub fn trimmed_mean<T: Sample>(ranks: &mut impl Ranks<T>, cut: Cut) -> Result<T::Location, Error> {
    let kept = match cut.bounds(ranks.count())? {
        Bounds::Ranks(first, last) => {
            let kept = Kept::ranks(ranks, first, last);
            if let Some(run) = ranks.together(first, last) {
                return kept.mean_with(run, 0, 0);
            }
            kept
        }
        Bounds::Limits(low, high) => Kept::within(ranks, low, high)?,
    };
    kept.mean(ranks, ranks.count())
}

/// For a valid `cut`.
#[inline(always)]
pub fn winsorized_mean<T: Sample>(
    ranks: &mut impl Ranks<T>,
    cut: Cut,
) -> Result<T::Location, Error> {
    let (low, high) = cut.bounds(ranks.count())?.positions();
    if low.weight != 0 || high.weight != 0 {
        return Winsorized::new(ranks, low, high).mean(ranks);
    }
    let kept = Kept::ranks(ranks, low.rank, high.rank);
    if let Some(run) = ranks.together(low.rank, high.rank) {
        return kept.mean_with(run, kept.below, kept.above);
    }
    match kept.infinity()? {
        Some(infinity) => Outcome::from_infinity(infinity),
        None => Ok(Location::from_mean(
            &mut kept.clamped_total(ranks),
            ranks.count(),
        )),
    }
}

/// Winsorized samples whose limits may lie between two samples.
pub struct Winsorized<T> {
    pub low: Point<T>,
    pub high: Point<T>,
    /// The ranks that keep their value, if any do.
    pub inner: Option<Kept<T>>,
    /// How many become `low`.
    pub below: u32,
    /// How many become `high`.
    pub above: u32,
}

impl<T: Sample> Winsorized<T> {
    pub(crate) fn new(ranks: &mut impl Ranks<T>, low: Position, high: Position) -> Self {
        let (below, above) = (low.ceil(), ranks.count() - 1 - high.rank);
        let any_inner = below <= high.rank;
        let (low, high) = (Point::at(ranks, low), Point::at(ranks, high));
        let inner = match (low.as_lower_limit(), high.as_upper_limit()) {
            (Ok(low), Ok(high)) if any_inner => Some(Kept {
                low,
                high,
                below,
                above,
            }),
            _ => None,
        };
        Self {
            low,
            high,
            inner,
            below,
            above,
        }
    }

    pub fn infinity(&self) -> Result<Option<Infinity>, Error> {
        Infinity::of_mean(self.low.infinity()?, self.high.infinity()?)
    }

    /// `value` times the scales of both limits, which makes every winsorized sample whole.
    pub fn scaled<L: crate::arith::Limbs>(&self, value: &Int<L>) -> Int<L> {
        value.times(self.low.scale).times(self.high.scale)
    }

    /// The two finite limits, scaled.
    pub fn scaled_limits(&self) -> [Int<T::Linear>; 2] {
        [
            self.low.numerator().times(self.high.scale),
            self.high.numerator().times(self.low.scale),
        ]
    }

    /// The finite sum, scaled.
    pub fn scaled_total(&self, source: &impl Runs<T>) -> Int<T::Linear> {
        let mut total = self
            .inner
            .map_or(Int::ZERO, |inner| self.scaled(&inner.total(source)));
        let [low, high] = self.scaled_limits();
        total.add(&low, self.below);
        total.add(&high, self.above);
        total
    }

    fn mean(&self, ranks: &impl Ranks<T>) -> Result<T::Location, Error> {
        if let Some(infinity) = self.infinity()? {
            return Outcome::from_infinity(infinity);
        }
        let denominator = self.scaled(&Int::<[u32; 4]>::from_u64(ranks.count().into()));
        Ok(Outcome::from_quotient(
            &mut self.scaled_total(ranks),
            &denominator.0,
            T::UNIT_EXPONENT,
        ))
    }
}
