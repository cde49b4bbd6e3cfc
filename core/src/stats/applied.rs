//! Any cut, applied to some samples.

use super::deviations::Deviations;
use super::fences::{self, Fences};
use super::iqr::Quartiles;
use super::kept::Kept;
use super::point::Point;
use super::sigma;
use crate::arith::Count;
use crate::arith::estimate::filters;
use crate::param::{Bounds, FenceScale, Position, Reach, ranks_without};
use crate::source::{Pair, Ranks};
use crate::{Cut, Error, Sample};

/// The lower and the upper limit of a cut.
#[derive(Clone, Copy, Debug)]
pub struct Limits<T: Sample> {
    /// The limits as [`Tails`](crate::Tails) gives them, so within the range of the sample type.
    pub locations: [Result<T::Location, Error>; 2],
    /// If they are finite fences, their values, which may lie beyond the range of the sample type.
    pub fences: Option<[T::Spread; 2]>,
    /// The lowest sample that is not under the lower limit, and the highest that is not over the upper.
    /// Fixed limits stand here themselves.
    pub within: [T; 2],
}

/// Where trimming falls among these samples, for a valid `cut` whose limits are not fixed.
#[inline(always)]
pub(super) fn trimming<T: Sample, C: Count>(
    ranks: &mut impl Ranks<T, C>,
    cut: Cut,
) -> Result<Bounds<C>, Error> {
    let Some(sigma) = cut.sigma() else {
        return cut.bounds(ranks.count());
    };
    let [below, above] = sigma::tails(ranks, &sigma)?;
    let (first, last) = ranks_without(ranks.count(), below, above)?;
    Ok(Bounds::Ranks(first, last))
}

/// The limits of a cut among some samples, and what lies within them.
pub(super) struct Applied<T: Sample, C> {
    /// Their exact values, if they are finite fences.
    pub fences: Option<Fences<T>>,
    /// The limits, as nearly as a location of the sample type can give them.
    pub points: [Point<T>; 2],
    /// If that is no sample, `low` is above `high`. Fixed limits are `low` and `high` themselves.
    pub kept: Kept<T, C>,
}

impl<T: Sample, C: Count> Applied<T, C> {
    /// For a valid `cut`.
    #[inline(always)]
    pub fn new(ranks: &mut impl Ranks<T, C>, cut: Cut) -> Result<Self, Error> {
        if let Some([low, high]) = cut.fixed()? {
            let (below, above) = ranks.count_outside(low, high);
            let kept = Kept {
                low,
                high,
                below,
                above,
            };
            return Ok(Self {
                fences: None,
                points: [low, high].map(Point::of),
                kept,
            });
        }
        let (points, kept) = match trimming(ranks, cut)? {
            Bounds::Ranks(first, last) => {
                let points = [first, last].map(|rank| Point::at(ranks, Position::at(rank)));
                let kept = Kept {
                    low: points[0].as_lower_limit()?,
                    high: points[1].as_upper_limit()?,
                    below: first,
                    above: ranks.count() - C::ONE - last,
                };
                (points, kept)
            }
            Bounds::Limits(low, high) => {
                let [low, high] = [low, high].map(|position| Point::at(ranks, position));
                ([low, high], Kept::between(&low, &high, ranks)?)
            }
            Bounds::Fences(reach) => return Self::fenced(ranks, reach),
        };
        Ok(Self {
            points,
            fences: None,
            kept,
        })
    }

    /// For a valid `reach`. It is never inlined, so that a program shows whether it links fences.
    #[inline(never)]
    pub fn fenced(ranks: &mut impl Ranks<T, C>, reach: Reach) -> Result<Self, Error> {
        let fences = match reach.scale {
            FenceScale::Mad => Fences::by_mad(&Deviations::of(ranks)?, reach),
            FenceScale::Iqr(method) => {
                Quartiles::of(ranks, method)?.map(|quartiles| Fences::by_iqr(&quartiles, reach))
            }
        };
        let (points, (below, above)) = match &fences {
            Some(fences) => {
                let ([low, high], [lowest, highest]) = (&fences.numerators, T::finite_ends());
                let (low, Pair { upper, .. }) = fences.among_samples(low, lowest);
                let (high, Pair { lower, .. }) = fences.among_samples(high, highest);
                ([low, high], ranks.count_outside(upper, lower))
            }
            None => {
                let ends = T::INFINITIES.map_or(T::finite_ends(), Into::into);
                (ends.map(Point::of), (C::ZERO, C::ZERO))
            }
        };
        let [low, high] = [below, ranks.count() - C::ONE - above].map(|rank| ranks.at(rank));
        let kept = Kept {
            low,
            high,
            below,
            above,
        };
        Ok(Self {
            fences,
            points,
            kept,
        })
    }

    pub fn limits(&self) -> Limits<T> {
        Limits {
            locations: self.points.map(|point| point.location()),
            fences: self.fences.as_ref().map(Fences::values),
            within: [self.kept.low, self.kept.high],
        }
    }
}

impl<T: Sample, C: Count> Kept<T, C> {
    /// What a valid `cut` keeps. Unlike [`Applied::new`], it skips the limits where ranks suffice.
    #[inline(always)]
    pub fn by(ranks: &mut impl Ranks<T, C>, cut: Cut) -> Result<Self, Error> {
        if let Some(limits) = cut.fixed()? {
            return Self::within_fixed(ranks, limits);
        }
        match trimming(ranks, cut)? {
            Bounds::Ranks(first, last) => {
                let above = ranks.count() - C::ONE - last;
                Ok(Self::of(&ranks.span(first, last), first, above))
            }
            Bounds::Limits(low, high) => Self::within(ranks, low, high),
            Bounds::Fences(reach) => Self::fenced(ranks, reach),
        }
    }

    /// What lies within the fences.
    pub fn fenced(ranks: &mut impl Ranks<T, C>, reach: Reach) -> Result<Self, Error> {
        if filters::<T>()
            && let Some(kept) = fences::kept(ranks, reach)
        {
            return Ok(kept);
        }
        Applied::fenced(ranks, reach)?.kept.checked()
    }
}
