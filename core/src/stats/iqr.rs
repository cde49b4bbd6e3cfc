//! The interquartile range.

use super::aim::{self, QUARTILES};
use super::enclosure::Basis;
use super::point::Point;
use crate::arith::estimate::{filters, widened};
use crate::arith::{Count, Int};
use crate::base::Infinity;
use crate::number::Outcome;
use crate::source::{Open, Ranks, SiftCache};
use crate::{Cut, Error, Method, Sample};

#[inline(always)]
pub fn iqr<T: Sample>(
    source: &mut (impl Open<T> + ?Sized),
    method: Method,
) -> Result<T::Spread, Error> {
    let aim = aim::limits(Cut::between(QUARTILES[0], QUARTILES[1], method));
    let points = points(&mut source.ranks_for(aim, &mut SiftCache::new())?, method);
    if filters::<T>()
        && let Some(range) = short_range(&points)
    {
        return Ok(range);
    }
    match Quartiles::at(&points)? {
        Some(quartiles) => Ok(Outcome::from_quotient(
            &mut quartiles.range(),
            &[quartiles.denominator],
            T::UNIT_EXPONENT,
        )),
        None => Outcome::from_infinity(Infinity::Positive),
    }
}

/// The lower and the upper quartile.
#[inline(always)]
pub(super) fn points<T: Sample, C: Count>(
    ranks: &mut impl Ranks<T, C>,
    method: Method,
) -> [Point<T>; 2] {
    let low = Point::quantile(ranks, QUARTILES[0], method);
    [low, Point::quantile(ranks, QUARTILES[1], method)]
}

/// The exact range between the quartiles of floats, if it fits 128 bits.
fn short_range<T: Sample>([low, high]: &[Point<T>; 2]) -> Option<T::Spread> {
    let [a, b] = (low.terms()).map(|(sample, weight)| (-widened(sample), weight * high.scale));
    let [c, d] = (high.terms()).map(|(sample, weight)| (widened(sample), weight * low.scale));
    Outcome::from_short_sum([a, b, c, d], low.scale * high.scale)
}

/// For fences from the quartiles of floats, unless both lie between the same two samples.
#[inline(always)]
pub(super) fn basis<T: Sample>(quartiles: &[Point<T>; 2]) -> Option<Basis> {
    // Each sample beside a quartile, with its distance from that.
    let [[low, low_upper], [high, high_upper]] = quartiles.map(|point| {
        let [(lower, rest), (upper, weight)] = point.terms().map(|(sample, weight)| {
            (
                widened(sample),
                f64::from(weight as u32) / f64::from(point.scale as u32),
            )
        });
        [
            (lower, (upper - lower) * weight),
            (upper, (upper - lower) * rest),
        ]
    });
    let scale = (high.0 - low_upper.0) + low_upper.1 + high.1;
    (low_upper.0 <= high.0 && scale.is_finite()).then_some(Basis {
        starts: [low, high],
        scale,
        is_point: low.0 == high_upper.0,
    })
}

/// The lower and the upper quartile, over one denominator.
pub(super) struct Quartiles<T: Sample> {
    pub numerators: [Int<T::Linear>; 2],
    pub denominator: u32,
}

impl<T: Sample> Quartiles<T> {
    /// There are none if they are infinitely far apart.
    pub fn of<C: Count>(
        ranks: &mut impl Ranks<T, C>,
        method: Method,
    ) -> Result<Option<Self>, Error> {
        Self::at(&points(ranks, method))
    }

    fn at([low, high]: &[Point<T>; 2]) -> Result<Option<Self>, Error> {
        match (low.infinity()?, high.infinity()?) {
            (None, None) => Ok(Some(Self {
                numerators: Point::over_both_scales(low, high),
                // Quartiles have scales of at most 32.
                denominator: (low.scale * high.scale) as u32,
            })),
            (low, high) if low == high => Err(Error::Undefined),
            _ => Ok(None),
        }
    }

    /// The numerator of the distance between them.
    pub fn range(&self) -> Int<T::Linear> {
        let [low, mut range] = self.numerators;
        range.subtract(&low, 1_u32);
        range
    }
}
