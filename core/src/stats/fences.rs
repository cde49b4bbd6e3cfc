//! Limits at a multiple of the samples' spread from their centre.
//!
//! Unlike a percentile, a fence may lie beyond every sample, and beyond the range of their type.

use super::deviations::{Deviations, NORMAL_FACTOR};
use super::enclosure::Enclosure;
use super::iqr::{self, Quartiles};
use super::kept::Kept;
use super::mad_filter::RoundedDeviations;
use super::point::Point;
use crate::Sample;
use crate::arith::{Count, Int, limbs};
use crate::base::{Key, Kind};
use crate::number::{Location, Outcome};
use crate::param::{FenceScale, Position, Reach};
use crate::source::{Arrangement, Pair, Ranks};

/// A filter for the floats that fences keep. It gives limits that keep the same, but are no samples.
#[inline]
pub(super) fn kept<T: Sample, C: Count>(
    ranks: &mut impl Ranks<T, C>,
    reach: Reach,
) -> Option<Kept<T, C>> {
    #[cfg(feature = "std")]
    let least = (reach.min_scale).map_or(T::NIL, |key| T::from_key(Key::from_limbs(&key)));
    #[cfg(not(feature = "std"))]
    let least = T::NIL;
    let times = (reach.times.numerator, reach.times.denominator);
    let basis = match reach.scale {
        FenceScale::Mad => RoundedDeviations::of(ranks)?.basis(),
        FenceScale::Iqr(method) => iqr::basis(&iqr::points(ranks, method))?,
    };
    let Enclosure { outer, inner } = Enclosure::new(basis, times, least)?;
    let count_outside = |[low, high]: [T; 2]| match ranks.arrangement() {
        Arrangement::Sorted(run) => (
            C::from(run.iter().take_while(|&&sample| sample < low).count() as u32),
            C::from(
                run.iter()
                    .rev()
                    .take_while(|&&sample| sample > high)
                    .count() as u32,
            ),
        ),
        _ => ranks.count_outside(low, high),
    };
    let ([low, high], (below, above)) = (inner, count_outside(inner));
    let is_sure = below + above == C::ZERO || (below, above) == count_outside(outer);
    (is_sure && below + above < ranks.count()).then_some(Kept {
        low,
        high,
        below,
        above,
    })
}

/// The lower and the upper fence, over one denominator of at most 47 bits.
pub(super) struct Fences<T: Sample> {
    pub numerators: [Int<T::Linear>; 2],
    pub denominator: u64,
}

impl<T: Sample> Fences<T> {
    /// Measured from the median. There are none if the MAD is infinite.
    pub fn by_mad(deviations: &Deviations<T>, reach: Reach) -> Option<Self> {
        let (factor, per) = NORMAL_FACTOR;
        let median = deviations.doubled_median().times(2 * per);
        let mad = deviations.quadrupled_mad()?.times(factor);
        Some(Self::new([median; 2], &mad, 4 * per, reach))
    }

    /// Measured from the quartiles.
    pub fn by_iqr(quartiles: &Quartiles<T>, reach: Reach) -> Self {
        let range = quartiles.range();
        Self::new(quartiles.numerators, &range, quartiles.denominator, reach)
    }

    /// From the two `starts` outwards. They and the `spread` are over the `denominator`.
    fn new(
        starts: [Int<T::Linear>; 2],
        spread: &Int<T::Linear>,
        denominator: u32,
        reach: Reach,
    ) -> Self {
        #[cfg(feature = "std")]
        let spread = &reach.min_scale.map_or(*spread, |key| {
            let mut least = Int::ZERO;
            least.add_value(T::from_key(Key::from_limbs(&key)), denominator);
            let mut excess = *spread;
            excess.subtract(&least, 1_u32);
            if excess.is_negative() { least } else { *spread }
        });
        let times = reach.times;
        let [mut low, mut high] = starts.map(|start| start.times(times.denominator));
        low.subtract(spread, times.numerator);
        high.add(spread, times.numerator);
        Self {
            numerators: [low, high],
            denominator: u64::from(denominator) * u64::from(times.denominator),
        }
    }

    pub fn values(&self) -> [T::Spread; 2] {
        let denominator = limbs::from_u64(self.denominator);
        self.numerators.map(|mut numerator| {
            Outcome::from_quotient(&mut numerator, &denominator, T::UNIT_EXPONENT)
        })
    }

    /// One fence as a point, and the values of the sample type on either side of it. Both are the
    /// `end` of the finite ones if it lies beyond that.
    pub fn among_samples(&self, numerator: &Int<T::Linear>, end: T) -> (Point<T>, Pair<T>) {
        let both = |sample| Pair {
            lower: sample,
            upper: sample,
        };
        let (mut excess, scale) = (*numerator, self.denominator);
        let location = T::Location::from_any_quotient(
            &mut { excess },
            &limbs::from_u64(scale),
            T::UNIT_EXPONENT,
        );
        let nearest = match location.map(Location::to_sample) {
            Ok(nearest) if nearest.infinity().is_none() => nearest,
            beyond => return (Point::of(beyond.unwrap_or(end)), both(end)),
        };
        excess.subtract_value(nearest, scale);
        let is_under = excess.take_sign();
        let (mut pair, mut weight) = (both(nearest), u64::from_limbs(excess.0.as_ref()));
        if is_under {
            pair.lower = T::from_key(nearest.key().minus(Key::ONE));
            weight = scale.wrapping_sub(weight);
        } else if !limbs::is_zero(excess.0.as_ref()) {
            pair.upper = T::from_key(nearest.key().plus(Key::ONE));
        }
        // The weight holds where the pair is one unit apart. A float needs it only for a zero's sign.
        if T::KIND == Kind::Float && nearest.value_key() != T::NIL.key() {
            return (Point::of(nearest), pair);
        }
        let position = Position {
            rank: 0_u32,
            weight,
            scale,
        };
        (Point::new(position, pair), pair)
    }
}
