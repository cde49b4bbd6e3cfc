//! Sorted samples, and the sums over them.

use std::ops::Range;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};
use winsor_core::Error;

use super::{Answer, Real, fraction};

/// At least one sample, in ascending order.
///
/// They share a denominator, so that sorting and adding them needs only whole numbers.
#[derive(Clone, Debug)]
pub struct Sorted {
    numerators: Vec<Real<BigInt>>,
    denominator: BigInt,
}

impl Sorted {
    /// Sorts `samples`, in which `None` stands for NaN.
    pub fn new(samples: &[Option<Real>]) -> Answer<Self> {
        if samples.is_empty() {
            return Err(Error::Empty);
        }
        if samples.contains(&None) {
            return Err(Error::Nan);
        }
        let samples = samples.iter().flatten();
        let denominator = samples.clone().fold(BigInt::one(), make_room_for);
        let numerators = samples.map(|sample| over(sample, &denominator)).collect();
        Ok(Self::sort(numerators, denominator))
    }

    fn sort(mut numerators: Vec<Real<BigInt>>, denominator: BigInt) -> Self {
        numerators.sort();
        Self {
            numerators,
            denominator,
        }
    }

    /// How many samples there are.
    pub fn count(&self) -> usize {
        self.numerators.len()
    }

    /// The sample of zero-based `rank`.
    pub fn at(&self, rank: usize) -> Real {
        self.numerators[rank].map(|numerator| fraction(numerator.clone(), self.denominator.clone()))
    }

    /// How many samples lie strictly below `limit`, and how many strictly above.
    pub fn count_around(&self, limit: &Real) -> (usize, usize) {
        let denominator = make_room_for(self.denominator.clone(), limit);
        let limit = over(limit, &denominator);
        let samples = self.over(&denominator);
        let below = samples.iter().filter(|&sample| *sample < limit).count();
        let above = samples.iter().filter(|&sample| *sample > limit).count();
        (below, above)
    }

    /// The samples with these ranks.
    pub fn keep(&self, ranks: Range<usize>) -> Answer<Self> {
        if ranks.is_empty() {
            return Err(Error::NothingLeft);
        }
        let kept = self.numerators[ranks].to_vec();
        Ok(Self::sort(kept, self.denominator.clone()))
    }

    /// Every sample, moved into `low..=high`.
    pub fn clamp(&self, low: &Real, high: &Real) -> Self {
        let denominator = make_room_for(make_room_for(self.denominator.clone(), low), high);
        let (low, high) = (over(low, &denominator), over(high, &denominator));
        let clamp = |sample: Real<BigInt>| sample.clamp(low.clone(), high.clone());
        let clamped = self.over(&denominator).into_iter().map(clamp).collect();
        Self::sort(clamped, denominator)
    }

    /// Every sample's distance from `centre`, which must be finite.
    pub fn distances(&self, centre: &Real) -> Answer<Self> {
        let denominator = make_room_for(self.denominator.clone(), centre);
        let Real::Finite(centre) = over(centre, &denominator) else {
            return Err(Error::Undefined);
        };
        let distance = |sample: &Real<BigInt>| match sample {
            Real::Finite(value) => Real::Finite((value - &centre).abs()),
            _ => Real::Infinity,
        };
        let distances = self.over(&denominator).iter().map(distance).collect();
        Ok(Self::sort(distances, denominator))
    }

    /// The sum of the samples.
    pub fn sum(&self) -> Answer {
        if self
            .numerators
            .iter()
            .all(|sample| sample.finite().is_some())
        {
            let total: BigInt = self.numerators.iter().filter_map(Real::finite).sum();
            Ok(Real::Finite(fraction(total, self.denominator.clone())))
        } else {
            self.at(0).plus(&self.at(self.count() - 1))
        }
    }

    /// The sum of the samples' squares, which has no value here if one is infinite.
    pub fn sum_of_squares(&self) -> Answer<BigRational> {
        let square = |sample: &Real<BigInt>| sample.finite().map(|value| value * value);
        let total: Option<BigInt> = self.numerators.iter().map(square).sum();
        Ok(fraction(
            total.ok_or(Error::Undefined)?,
            self.denominator.pow(2),
        ))
    }

    /// The samples' numerators over a multiple of their denominator.
    fn over(&self, denominator: &BigInt) -> Vec<Real<BigInt>> {
        let factor = denominator / &self.denominator;
        let expand = |sample: &Real<BigInt>| sample.map(|numerator| numerator * &factor);
        self.numerators.iter().map(expand).collect()
    }
}

/// The least multiple of `denominator` over which `value` has a whole numerator.
fn make_room_for(denominator: BigInt, value: &Real) -> BigInt {
    match value.finite().map(BigRational::denom) {
        Some(own) if !(&denominator % own).is_zero() => {
            fraction(own.clone(), denominator.clone()).numer() * denominator
        }
        _ => denominator,
    }
}

/// The numerator of `value` over a multiple of its denominator.
fn over(value: &Real, denominator: &BigInt) -> Real<BigInt> {
    value.map(|value| value.numer() * (denominator / value.denom()))
}
