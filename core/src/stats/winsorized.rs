//! Samples clamped to two limits.

use super::applied::Applied;
use super::kept::Kept;
use super::point::Point;
use crate::arith::{Count, Int, Limbs};
use crate::base::Infinity;
use crate::number::{Denominator, Outcome};
use crate::param::{Position, Reach};
use crate::source::{Ranks, Totals};
use crate::{Cut, Error, Sample};

/// Winsorized samples whose limits need not be samples.
pub(super) struct Winsorized<T: Sample, C: Count> {
    /// What their mean is, if it is not finite. The limits then mean nothing.
    pub infinity: Result<Option<Infinity>, Error>,
    /// The lower and the upper limit, [scaled](Self::scaled).
    pub limits: [Int<C::Linear<T>>; 2],
    scales: [u64; 2],
    /// The ranks that keep their value, if any do.
    pub inner: Option<Kept<T, C>>,
    /// How many become the lower limit.
    pub below: C,
    /// How many become the upper limit.
    pub above: C,
}

impl<T: Sample, C: Count> Winsorized<T, C> {
    /// For a `cut` that winsorizes.
    #[inline(always)]
    pub fn by(ranks: &mut impl Ranks<T, C>, cut: Cut) -> Result<Self, Error> {
        if let Some(limits) = cut.fixed()? {
            let Kept { low, high, .. } = Kept::clamped_to(ranks, limits);
            let [low, high] = [low, high].map(|limit| (Point::of(limit), C::ZERO));
            return Ok(Self::between(low, high, true));
        }
        match cut.bounds(ranks.count())?.positions() {
            Ok((low, high)) => Ok(Self::new(ranks, low, high)),
            Err(reach) => Self::fenced(ranks, reach),
        }
    }

    pub fn new(ranks: &mut impl Ranks<T, C>, low: Position<C>, high: Position<C>) -> Self {
        let (below, above) = (low.ceil(), ranks.count() - C::ONE - high.rank);
        let any_inner = below <= high.rank;
        let (low, high) = (Point::at(ranks, low), Point::at(ranks, high));
        Self::between((low, below), (high, above), any_inner)
    }

    /// For each limit with the size of its tail. It names no source, so it is compiled only once.
    fn between((low, below): (Point<T>, C), (high, above): (Point<T>, C), any_inner: bool) -> Self {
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
            infinity: (low.infinity()).and_then(|low| Infinity::of_mean(low, high.infinity()?)),
            limits: Point::over_both_scales(&low, &high),
            scales: [low.scale, high.scale],
            inner,
            below,
            above,
        }
    }

    pub fn fenced(ranks: &mut impl Ranks<T, C>, reach: Reach) -> Result<Self, Error> {
        Applied::fenced(ranks, reach).map(Self::within_fences)
    }

    fn within_fences(Applied { fences, kept, .. }: Applied<T, C>) -> Self {
        let (limits, scale) = fences.map_or(([Int::ZERO; 2], 1), |fences| {
            (fences.numerators.map(Int::widened), fences.denominator)
        });
        let inner = kept.checked().ok();
        Self {
            infinity: inner.map_or(Ok(None), |inner| inner.infinity()),
            limits,
            scales: [scale, 1],
            inner,
            below: kept.below,
            above: kept.above,
        }
    }

    /// `value` times the scales of both limits, which makes every winsorized sample whole.
    pub fn scaled<L: Limbs>(&self, value: &Int<L>) -> Int<L> {
        value.times(self.scales[0]).times(self.scales[1])
    }

    /// The finite sum, scaled.
    pub fn scaled_total(&self, source: &impl Totals<T, C>) -> Int<C::Linear<T>> {
        let mut total = self
            .inner
            .map_or(Int::ZERO, |inner| self.scaled(&inner.total(source)));
        total.add(&self.limits[0], self.below);
        total.add(&self.limits[1], self.above);
        total
    }

    pub fn mean<O: Outcome>(&self, ranks: &impl Ranks<T, C>) -> Result<O, Error> {
        if let Some(infinity) = self.infinity? {
            return O::from_infinity(infinity);
        }
        let denominator = self.scaled(&Int::<Denominator>::from_count(ranks.count()));
        O::from_any_quotient(
            &mut self.scaled_total(ranks),
            &denominator.0,
            T::UNIT_EXPONENT,
        )
    }
}
