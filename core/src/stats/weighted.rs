//! What weights change. A share of the weight is taken exactly, so it may split a sample; all else
//! is the statistic of the samples, repeated as often as their weights say.

use super::applied::{Applied, Limits};
use super::kept::Kept;
use super::{mean, median};
use crate::arith::{Int, limbs};
use crate::number::{Denominator, Outcome};
use crate::param::Share;
use crate::source::{Open, Pairs, Ranks, Repeated, Totals, checked_total};
use crate::{Cut, Error, Fraction, Method, Sample};

pub(crate) fn quantile<T: Sample>(
    source: &mut impl Open<T, Count = u128>,
    prob: impl Share,
    method: Method,
) -> Result<T::Location, Error> {
    prob.check()?;
    method.check_takes_weights()?;
    super::quantile::quantile(source, prob, method)
}

/// The mean needs no rank, so the pairs may be read-only.
pub(crate) fn read_mean<T: Sample>(pairs: impl Pairs<T, u64>) -> Result<T::Location, Error> {
    let (weight, repeated) = (checked_total(pairs.pairs())?, Repeated(pairs));
    if weight == 0 {
        return Err(Error::Empty);
    }
    Kept::of(&repeated.ends(), 0, 0).mean(&repeated, weight)
}

pub fn trimmed_mean<T: Sample>(
    source: &mut impl Open<T, Count = u128>,
    cut: Cut,
) -> Result<T::Location, Error> {
    let cut = cut.for_weights()?;
    let Some((low_part, high_part, whole)) = cut.share_parts() else {
        return mean::trimmed_mean(source, cut);
    };
    let kept_part = whole - low_part - high_part;
    if kept_part == 0 {
        return median::median(source);
    }
    let mut ranks = source.ranks()?;
    let kept = Kept::by(&mut ranks, cut)?;
    if let Some(infinity) = kept.infinity()? {
        return Outcome::from_infinity(infinity);
    }
    let mut total = ranks.clamped_total(kept.low, kept.high).times(whole);
    for (limit, part) in [(kept.low, low_part), (kept.high, high_part)] {
        let mut tail = Int::ZERO;
        tail.add_value(limit, ranks.count());
        total.subtract(&tail, part);
    }
    let weight = Int::<Denominator>::from_count(ranks.count()).times(kept_part);
    Ok(Outcome::from_quotient(
        &mut total,
        &weight.0,
        T::UNIT_EXPONENT,
    ))
}

/// What a cut does to weighted samples.
#[derive(Clone, Copy, Debug)]
pub struct WeightedTails<T: Sample> {
    /// For shares, the lowest and the highest sample that keeps some weight.
    pub limits: Limits<T>,
    /// The weight of the lower and the upper tail: its share of the total, or what lies strictly
    /// beyond the limit.
    pub weights: [Fraction; 2],
}

pub fn tails<T: Sample>(
    source: &mut impl Open<T, Count = u128>,
    cut: Cut,
) -> Result<WeightedTails<T>, Error> {
    let cut = cut.for_weights()?;
    let mut ranks = source.ranks()?;
    let applied = Applied::new(&mut ranks, cut)?;
    let (weights, whole) = match cut.share_parts() {
        Some((low, high, whole)) => ([(ranks.count(), low), (ranks.count(), high)], whole),
        None => ([(applied.kept.below, 1), (applied.kept.above, 1)], 1),
    };
    Ok(WeightedTails {
        limits: applied.limits(),
        weights: weights.map(|(weight, part)| {
            let mut weight = Int::<Denominator>::from_count(weight).times(part);
            Fraction::from_quotient(&mut weight, &limbs::from_u64(whole), 0)
        }),
    })
}
