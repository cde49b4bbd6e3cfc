//! Sorted samples, and the sums over them.

use std::cmp::Ordering;
use std::ops::Range;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};
use winsor_core::Error;

use super::sigma::kept_ends;
use super::{Answer, Ratio, Real, fraction};

/// At least one sample, in ascending order, each with the number of times that it is there.
///
/// They share a denominator, so that sorting and adding them needs only whole numbers.
#[derive(Clone, Debug)]
pub struct Sorted {
    numerators: Vec<Counted>,
    /// For each of them, the rank that follows its last.
    ends: Vec<usize>,
    denominator: BigInt,
}

type Counted = (Real<BigInt>, usize);

impl Sorted {
    /// Sorts `samples`, in which `None` stands for NaN, and each is there so many times.
    pub fn new<'a>(samples: impl Iterator<Item = (&'a Option<Real>, usize)>) -> Answer<Self> {
        let present = samples.filter(|&(_, times)| times > 0);
        let samples: Option<Vec<_>> = present
            .map(|(sample, times)| Some((sample.as_ref()?, times)))
            .collect();
        let samples = samples.ok_or(Error::Nan)?;
        if samples.is_empty() {
            return Err(Error::Empty);
        }
        let denominator = samples
            .iter()
            .map(|pair| pair.0)
            .fold(BigInt::one(), make_room_for);
        let numerators = samples
            .iter()
            .map(|&(sample, times)| (over(sample, &denominator), times));
        Ok(Self::sort(numerators.collect(), denominator))
    }

    fn sort(mut numerators: Vec<Counted>, denominator: BigInt) -> Self {
        numerators.sort();
        numerators.dedup_by(|later, earlier| {
            let is_tie = later.0 == earlier.0;
            earlier.1 += if is_tie { later.1 } else { 0 };
            is_tie
        });
        let ends = numerators.iter().scan(0, |end, pair| {
            *end += pair.1;
            Some(*end)
        });
        Self {
            ends: ends.collect(),
            numerators,
            denominator,
        }
    }

    /// How many samples there are.
    pub fn count(&self) -> usize {
        self.ends[self.ends.len() - 1]
    }

    fn index_of(&self, rank: usize) -> usize {
        self.ends.partition_point(|&end| end <= rank)
    }

    /// The sample of zero-based `rank`.
    pub fn at(&self, rank: usize) -> Real {
        let (numerator, _) = &self.numerators[self.index_of(rank)];
        numerator.map(|numerator| fraction(numerator.clone(), self.denominator.clone()))
    }

    /// How many samples lie strictly below `limit`, and how many strictly above.
    pub fn count_around(&self, limit: &Real) -> (usize, usize) {
        let denominator = make_room_for(self.denominator.clone(), limit);
        let limit = over(limit, &denominator);
        let samples = self.changed_over(denominator, |sample| sample).numerators;
        let count = |side| {
            samples
                .iter()
                .filter(|pair| pair.0.cmp(&limit) == side)
                .map(|pair| pair.1)
                .sum()
        };
        (count(Ordering::Less), count(Ordering::Greater))
    }

    /// How many samples sigma clipping drops from below, and how many from above.
    pub(super) fn sigma_tails(&self, k: Ratio, rounds: u32) -> Answer<(usize, usize)> {
        let entries = (self.numerators.iter()).map(|(own, times)| (own.clone(), (*times).into()));
        let [first, last] = kept_ends(&Vec::from_iter(entries), k, rounds)?;
        let below = self.ends[first] - self.numerators[first].1;
        Ok((below, self.count() - self.ends[last]))
    }

    /// The samples with these ranks.
    pub fn keep(&self, ranks: Range<usize>) -> Answer<Self> {
        if ranks.is_empty() {
            return Err(Error::NothingLeft);
        }
        let (first, last) = (self.index_of(ranks.start), self.index_of(ranks.end - 1));
        let mut kept = self.numerators[first..=last].to_vec();
        kept[0].1 = self.ends[first] - ranks.start;
        kept[last - first].1 -= self.ends[last] - ranks.end;
        Ok(Self::sort(kept, self.denominator.clone()))
    }

    /// Every sample, moved into `low..=high`.
    pub fn clamp(&self, low: &Real, high: &Real) -> Self {
        let denominator = make_room_for(make_room_for(self.denominator.clone(), low), high);
        let (low, high) = (over(low, &denominator), over(high, &denominator));
        self.changed_over(denominator, |sample| {
            sample.clamp(low.clone(), high.clone())
        })
    }

    /// Every sample's distance from `centre`, which must be finite.
    pub fn distances(&self, centre: &Real) -> Answer<Self> {
        let denominator = make_room_for(self.denominator.clone(), centre);
        let Real::Finite(centre) = over(centre, &denominator) else {
            return Err(Error::Undefined);
        };
        Ok(self.changed_over(denominator, |sample| match sample {
            Real::Finite(value) => Real::Finite((value - &centre).abs()),
            _ => Real::Infinity,
        }))
    }

    /// The sum of the samples.
    pub fn sum(&self) -> Answer {
        let product = |(sample, times): &Counted| sample.finite().map(|value| value * times);
        match self.numerators.iter().map(product).sum::<Option<BigInt>>() {
            Some(total) => Ok(Real::Finite(fraction(total, self.denominator.clone()))),
            None => self.at(0).plus(&self.at(self.count() - 1)),
        }
    }

    /// The sum of the samples' squares, which has no value here if one is infinite.
    pub fn sum_of_squares(&self) -> Answer<BigRational> {
        let square = |(sample, times): &Counted| sample.finite().map(|value| value * value * times);
        let total: Option<BigInt> = self.numerators.iter().map(square).sum();
        Ok(fraction(
            total.ok_or(Error::Undefined)?,
            self.denominator.pow(2),
        ))
    }

    /// What `change` makes of the samples' numerators over a multiple of their denominator.
    fn changed_over(
        &self,
        denominator: BigInt,
        change: impl Fn(Real<BigInt>) -> Real<BigInt>,
    ) -> Self {
        let factor = &denominator / &self.denominator;
        let changed = |(sample, times): &Counted| {
            (change(sample.map(|numerator| numerator * &factor)), *times)
        };
        Self::sort(self.numerators.iter().map(changed).collect(), denominator)
    }
}

/// The least multiple of `denominator` over which `value` has a whole numerator.
pub(super) fn make_room_for(denominator: BigInt, value: &Real) -> BigInt {
    match value.finite().map(BigRational::denom) {
        Some(own) if !(&denominator % own).is_zero() => {
            fraction(own.clone(), denominator.clone()).numer() * denominator
        }
        _ => denominator,
    }
}

/// The numerator of `value` over a multiple of its denominator.
pub(super) fn over(value: &Real, denominator: &BigInt) -> Real<BigInt> {
    value.map(|value| value.numer() * (denominator / value.denom()))
}
