//! The interquartile range.

use super::aim::{self, QUARTILES};
use super::point::Point;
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
    match Quartiles::of(&mut source.ranks_for(aim, &mut SiftCache::new())?, method)? {
        Some(quartiles) => Ok(Outcome::from_quotient(
            &mut quartiles.range(),
            &[quartiles.denominator],
            T::UNIT_EXPONENT,
        )),
        None => Outcome::from_infinity(Infinity::Positive),
    }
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
        let low = Point::quantile(ranks, QUARTILES[0], method);
        Self::at(&low, &Point::quantile(ranks, QUARTILES[1], method))
    }

    fn at(low: &Point<T>, high: &Point<T>) -> Result<Option<Self>, Error> {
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
