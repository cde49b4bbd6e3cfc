//! Samples clamped to two limits.

use super::kept::Kept;
use super::point::Point;
use crate::arith::{Int, Limbs};
use crate::base::Infinity;
use crate::number::Outcome;
use crate::param::Position;
use crate::source::{Ranks, Totals};
use crate::{Error, Sample};

/// Winsorized samples whose limits may lie between two samples.
pub(super) struct Winsorized<T> {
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
    pub fn new(ranks: &mut impl Ranks<T>, low: Position, high: Position) -> Self {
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
    pub fn scaled<L: Limbs>(&self, value: &Int<L>) -> Int<L> {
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
    pub fn scaled_total(&self, source: &impl Totals<T>) -> Int<T::Linear> {
        let mut total = self
            .inner
            .map_or(Int::ZERO, |inner| self.scaled(&inner.total(source)));
        let [low, high] = self.scaled_limits();
        total.add(&low, self.below);
        total.add(&high, self.above);
        total
    }

    pub fn mean(&self, ranks: &impl Ranks<T>) -> Result<T::Location, Error> {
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
