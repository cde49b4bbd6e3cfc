//! The distance and the mean of two samples, in their exact order.

use super::Sample;
use crate::Error;
use crate::arith::estimate::{Estimate, filters, widened};
use crate::arith::halves::split_mean;
use crate::arith::{Addend, Frequency, Int, Limbs, limbs};
use crate::base::{Infinity, Key, Kind, Ordered};
use crate::number::Outcome;

/// Such a value as two keys, which order it as two digits would. The second is seldom needed.
#[derive(Clone, Copy)]
pub struct Code<K> {
    pub coarse: K,
    pub fine: K,
}

/// A value that two samples make.
pub trait Paired<T: Ordered>: Copy {
    /// Otherwise the coarse key says everything.
    const HAS_FINE: bool;

    fn coarse(self) -> T::Key;

    fn fine(self) -> T::Key;

    #[inline(always)]
    fn is_below(self, limit: Code<T::Key>) -> bool {
        let coarse = self.coarse();
        if Self::HAS_FINE && coarse == limit.coarse {
            return limit.fine != Key::ZERO && self.fine() < limit.fine;
        }
        coarse < limit.coarse
    }

    #[inline(always)]
    fn is_above(self, limit: Code<T::Key>) -> bool {
        let coarse = self.coarse();
        if Self::HAS_FINE && coarse == limit.coarse {
            return limit.fine != Key::MAX && self.fine() > limit.fine;
        }
        coarse > limit.coarse
    }

    #[inline(always)]
    fn is_less_than(self, other: Self) -> bool {
        let (coarse, others) = (self.coarse(), other.coarse());
        if Self::HAS_FINE && coarse == others {
            return self.fine() < other.fine();
        }
        coarse < others
    }
}

/// From a sample to one that is no lower. Between equal infinities it is zero, as for any tie.
#[derive(Clone, Copy)]
pub struct Distance<T: Ordered> {
    ends: [T; 2],
    coarse: T::Key,
}

impl<T: Ordered> Distance<T> {
    #[inline(always)]
    pub fn new(lower: T, upper: T) -> Self {
        let ends = [lower, upper];
        let coarse = if T::KIND == Kind::Float {
            Self::half(ends)[0].key()
        } else if lower.infinity() == upper.infinity() {
            upper.key().minus(lower.key())
        } else {
            Key::MAX
        };
        Self { ends, coarse }
    }

    /// Half of a distance between floats cannot overflow.
    #[inline(always)]
    fn half([lower, upper]: [T; 2]) -> [T; 2] {
        let sign = T::Key::ONE.shifted_up(T::Key::BITS - 1);
        split_mean(T::with_bits(lower.bits() ^ sign), upper)
    }
}

impl<T: Ordered> Paired<T> for Distance<T> {
    const HAS_FINE: bool = matches!(T::KIND, Kind::Float);

    #[inline(always)]
    fn coarse(self) -> T::Key {
        self.coarse
    }

    #[inline(always)]
    fn fine(self) -> T::Key {
        match T::KIND {
            Kind::Float => Self::half(self.ends)[1].key(),
            _ => Key::ZERO,
        }
    }
}

/// Of a sample and one that is no lower. They are not the two infinities.
#[derive(Clone, Copy)]
pub struct Mean<T>(pub T, pub T);

impl<T: Ordered> Paired<T> for Mean<T> {
    const HAS_FINE: bool = true;

    #[inline(always)]
    fn coarse(self) -> T::Key {
        let Self(lower, upper) = self;
        match (T::KIND, lower.infinity(), upper.infinity()) {
            (Kind::Float, ..) => split_mean(lower, upper)[0].key(),
            (_, Some(_), _) => lower.key(),
            (_, _, Some(_)) => upper.key(),
            _ => (lower.key()).plus(upper.key().minus(lower.key()).shifted_down(1)),
        }
    }

    #[inline(always)]
    fn fine(self) -> T::Key {
        let Self(lower, upper) = self;
        match T::KIND {
            Kind::Float => split_mean(lower, upper)[1].key(),
            _ if lower.infinity().or(upper.infinity()).is_some() => T::NIL.key(),
            _ => {
                let is_odd = (lower.key() ^ upper.key()).limb(0) % 2;
                T::NIL.key().plus(Key::from_limbs(&[is_odd]))
            }
        }
    }
}

/// A ratio whose parts have at most 270 bits.
pub type Factor = [Int<[u32; 9]>; 2];

impl<K: Key> Code<K> {
    pub const LOWEST: Self = Self {
        coarse: K::ZERO,
        fine: K::ZERO,
    };

    /// Twice the [`Mean`] that has this code, unless that is infinite.
    pub fn doubled_mean<T: Ordered<Key = K> + Addend, L: Limbs>(self) -> Result<Int<L>, Infinity> {
        let (nearest, mut sum) = (T::from_key(self.coarse), Int::ZERO);
        nearest.infinity().map_or(Ok(()), Err)?;
        sum.add_value(nearest, 2_u32);
        sum.add_value(T::from_key(self.fine), 1_u32);
        Ok(sum)
    }

    /// The [`Distance`] that has this code, times a positive factor.
    pub fn distance_times<T: Sample<Key = K>>(
        self,
        factor @ [numerator, denominator]: &Factor,
    ) -> Result<T::Spread, Error> {
        if filters::<T>()
            && let Some(product) = self.estimated_times::<T>(factor)
        {
            return Ok(product);
        }
        let distance: Result<Int<T::WideSquare>, _> = match T::KIND {
            Kind::Float => self.doubled_mean::<T, _>(),
            _ if T::INFINITIES.is_some() && self.coarse == K::MAX => Err(Infinity::Positive),
            _ => Ok(Int(Limbs::holding(
                &[0, 1, 2, 3].map(|index| self.coarse.limb(index)),
            ))),
        };
        distance.map_or_else(Outcome::from_infinity, |distance| {
            Ok(Outcome::from_quotient_in::<
                _,
                <u64 as Frequency>::RoundingWork,
            >(
                &mut distance.times_long(&numerator.0),
                &denominator.0,
                T::UNIT_EXPONENT,
            ))
        })
    }

    /// A filter for [`distance_times`](Self::distance_times) of floats.
    #[inline(always)]
    fn estimated_times<T: Sample<Key = K>>(self, factor: &Factor) -> Option<T::Spread> {
        let [half, rest] = [self.coarse, self.fine].map(|key| widened(T::from_key(key)));
        let [numerator, denominator] = factor.each_ref().map(|part| limbs::short(&part.0));
        let distance = Estimate::of_sum(2.0 * half, rest)?;
        if numerator? == denominator? {
            return Outcome::from_difference(2.0 * half + rest);
        }
        Outcome::from_estimate(distance.times(numerator?)?.over(denominator?)?)
    }
}
