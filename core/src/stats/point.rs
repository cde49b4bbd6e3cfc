//! An exact value on the line between two neighbouring samples.

use crate::arith::{Count, Int, Limbs, limbs};
use crate::base::{Infinity, cpu};
use crate::number::{Location, Outcome};
use crate::param::{Position, Share};
use crate::source::{Pair, Ranks};
use crate::{Error, Method, Sample};

/// `lower`, plus `weight / scale` of the way to `upper`. With no weight, `upper` is `lower`.
#[derive(Clone, Copy)]
pub struct Point<T> {
    lower: T,
    upper: T,
    weight: u64,
    pub scale: u64,
}

impl<T: Sample> Point<T> {
    /// For a valid `prob`.
    #[inline]
    pub(crate) fn quantile<C: Count>(
        ranks: &mut impl Ranks<T, C>,
        prob: impl Share,
        method: Method,
    ) -> Self {
        Self::at(ranks, method.position(prob, ranks.count()))
    }

    #[inline]
    pub(crate) fn at<C: Count>(ranks: &mut impl Ranks<T, C>, position: Position<C>) -> Self {
        Self::new(position, ranks.around(position))
    }

    /// From the samples around `position`.
    #[inline(always)]
    pub(crate) fn new<C>(position: Position<C>, Pair { lower, upper }: Pair<T>) -> Self {
        let Position { weight, scale, .. } = position;
        Self {
            lower,
            upper,
            weight,
            scale: if weight == 0 { 1 } else { scale },
        }
    }

    #[inline(always)]
    pub fn of(sample: T) -> Self {
        Self::new(
            Position::at(0_u32),
            Pair {
                lower: sample,
                upper: sample,
            },
        )
    }

    #[inline(always)]
    pub fn infinity(&self) -> Result<Option<Infinity>, Error> {
        Infinity::of_mean(self.lower.infinity(), self.upper.infinity())
    }

    /// The samples below this point are those below the returned one.
    #[inline(always)]
    pub fn as_lower_limit(&self) -> Result<T, Error> {
        Ok(if self.infinity()? == Some(Infinity::Negative) {
            self.lower
        } else {
            self.upper
        })
    }

    /// The samples above this point are those above the returned one.
    #[inline(always)]
    pub fn as_upper_limit(&self) -> Result<T, Error> {
        Ok(if self.infinity()? == Some(Infinity::Positive) {
            self.upper
        } else {
            self.lower
        })
    }

    /// The two samples, each with its part of the `scale`.
    #[inline(always)]
    pub fn terms(&self) -> [(T, u64); 2] {
        [
            (self.lower, self.scale - self.weight),
            (self.upper, self.weight),
        ]
    }

    /// The finite value times `scale`.
    pub fn numerator<L: Limbs>(&self) -> Int<L> {
        let (mut lower, mut step) = (Int::ZERO, Int::ZERO);
        lower.add_value(self.lower, 1_u32);
        step.add_value(self.upper, 1_u32);
        step.subtract_value(self.lower, 1_u32);
        let mut numerator = lower.times(self.scale);
        numerator.add(&step.times(self.weight), 1_u32);
        numerator
    }

    /// Two finite values, each times the scales of both.
    pub fn over_both_scales<L: Limbs>(low: &Self, high: &Self) -> [Int<L>; 2] {
        [
            low.numerator().times(high.scale),
            high.numerator().times(low.scale),
        ]
    }

    #[inline]
    pub fn location(&self) -> Result<T::Location, Error> {
        if let Some(infinity) = self.infinity()? {
            return Outcome::from_infinity(infinity);
        }
        if self.lower.key() == self.upper.key() {
            return Ok(Location::from_sample(self.lower));
        }
        if !cpu::is_small()
            && let Some(location) = Location::from_short_pair(self.terms())
        {
            return Ok(location);
        }
        Ok(Outcome::from_quotient(
            &mut self.numerator::<T::Linear>(),
            &limbs::from_u64(self.scale),
            T::UNIT_EXPONENT,
        ))
    }

    /// The nearest value of the sample type.
    pub fn rounded(&self) -> Result<T, Error> {
        match self.infinity()? {
            Some(Infinity::Negative) => Ok(self.lower),
            Some(Infinity::Positive) => Ok(self.upper),
            None => self.location().map(Location::to_sample),
        }
    }
}
