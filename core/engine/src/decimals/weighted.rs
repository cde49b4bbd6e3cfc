//! Values with weights, and which call of the core answers each statistic that takes them.

use std::cmp::Ordering;

use winsor_core::{Error, Extended, Fraction, Method, Prob, Rounding, weighted};

use crate::cut::weigh_outside;
use crate::number::Packed;
use crate::{DataCut, Limits, Samples, Scaled, Statistic, Value};

/// A tail's share of the weight is kept to this many digits beyond those of the weights.
const SHARE_DIGITS: u32 = 20;

#[derive(Default)]
pub(super) struct Weighted<T> {
    pub pairs: Vec<(T, u128)>,
    /// The powers of ten that the values and the weights are in units of.
    pub exponent: i32,
    pub weight_exponent: i32,
    /// How many values went into the pairs.
    pub count: u64,
    /// The least and the greatest of some values without weight, which count for `min` and `max`.
    pub weightless: Option<[Packed; 2]>,
}

impl Statistic {
    /// Whether it has a meaning for values with weights.
    pub fn takes_weights(&self) -> bool {
        let answer = Weighted::<Extended>::default().answer(self, 0);
        !matches!(answer, Err(Error::NotForWeights))
            && (self.cut()).is_none_or(|own| own.cut.check_takes_weights().is_ok())
    }
}

impl<T: Scaled> Weighted<T> {
    /// The least value on `side` 0, and the greatest on side 1.
    fn end(&mut self, side: usize) -> Result<Value, Error> {
        let (percent, outwards) = [(0, Ordering::Less), (100, Ordering::Greater)][side];
        let end = Statistic::Percentile(Prob::percent(percent), Method::InvertedCdf);
        let end = Value::or_none(self.answer(&end, 0))?;
        Ok(match self.weightless.map(|ends| Value::from(ends[side])) {
            Some(other) if matches!(end, Value::None) || other.compare(&end) == outwards => other,
            _ => end,
        })
    }
}

impl<T: Scaled> Samples for Weighted<T> {
    fn answer(&mut self, statistic: &Statistic, missing: u64) -> Result<Value, Error> {
        let (pairs, exponent) = (&mut self.pairs[..], self.exponent);
        let location = |result: Result<_, _>| result.map(|found| T::location(found, exponent));
        let spread = |result: Result<_, _>| result.map(|found| T::spread(found, exponent));
        let scaled = |cut: &DataCut| cut.for_samples::<T>(exponent);
        match statistic {
            Statistic::Count => Ok(Value::Count(self.count)),
            Statistic::Missing => Ok(Value::Count(missing)),
            Statistic::Min => self.end(0),
            Statistic::Max => self.end(1),
            Statistic::Mean => location(weighted::mean(pairs)),
            Statistic::Median => location(weighted::median(pairs)),
            Statistic::Percentile(prob, method) => {
                location(weighted::quantile(pairs, *prob, *method))
            }
            Statistic::Iqr(method) => spread(weighted::iqr(pairs, *method)),
            Statistic::Mad => spread(weighted::mad(pairs)),
            Statistic::MadNormal => spread(weighted::mad_normal(pairs)),
            Statistic::TrimmedMean(cut) => location(weighted::trimmed_mean(pairs, scaled(cut)?)),
            Statistic::WinsorizedMean(cut) => cut.weighted_winsorized_mean(pairs, exponent),
            _ => Err(Error::NotForWeights),
        }
    }

    fn limits(&mut self, cut: DataCut) -> Result<Limits, Error> {
        let total: u128 = self.pairs.iter().map(|&(_, weight)| weight).sum();
        if let Some(fixed) = &cut.fixed {
            let outside = &mut |low, high| weigh_outside(&self.pairs, low, high);
            return Limits::fixed(fixed, self.exponent, total, outside);
        }
        let digits = (i128::MAX as u128 / total.max(1))
            .ilog10()
            .min(SHARE_DIGITS);
        let factor = 10_u128.pow(digits);
        self.pairs.iter_mut().for_each(|pair| pair.1 *= factor);
        self.weight_exponent -= digits as i32;

        let tails = weighted::tails(&mut self.pairs, cut.for_samples::<T>(self.exponent)?)?;
        let whole = |weight: Fraction| weight.round_with(Rounding::Floor).map(i128::unsigned_abs);
        let [low, high] = tails.weights.map(whole);
        Limits::new(&tails.limits, [low?, high?], self.exponent)
    }

    fn amounts(&self) -> Box<dyn Iterator<Item = (Packed, u128)> + '_> {
        Box::new((self.pairs.iter()).map(|&(value, weight)| (value.number(self.exponent), weight)))
    }

    fn exponent(&self) -> i32 {
        self.exponent
    }

    fn weight_exponent(&self) -> Option<i32> {
        Some(self.weight_exponent)
    }
}
