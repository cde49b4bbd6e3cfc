//! Which samples a cut counts as tails.

use std::num::NonZeroU32;

use num_rational::BigRational;
use num_traits::ToPrimitive;
use winsor_core::{Error, Method, Rounding};

use super::quantile::quantile_of;
use super::statistics::{mad_normal, median};
use super::{Answer, Ratio, Real, Sorted, fraction, round_to_whole};

/// A cut as a caller gives it, low side first: perhaps an impossible one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// So many samples a side.
    Counts(usize, usize),
    /// A share of the samples a side, rounded to a count.
    Shares(Ratio, Ratio, Rounding),
    /// Whatever lies outside two quantiles.
    Between(Ratio, Ratio, Method),
    /// Whatever lies over so many normal MADs from the median.
    MadFences(Ratio),
    /// Whatever lies over so many interquartile ranges beyond the quartiles.
    IqrFences(Ratio, Method),
    /// Whatever lies over so many standard deviations from the median, after at most so many rounds.
    Sigma(Ratio, NonZeroU32),
    /// Whatever lies outside two limits, where `None` is NaN. The library's cut comes along, as only
    /// its maker knows the type of the samples.
    At([Option<Limit>; 2], winsor_core::Cut),
}

/// The value of a sample in a form that is `Copy`: a whole number times a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit(Real<(i128, i32)>);

impl Limit {
    /// For the exact value of a sample.
    pub fn of(sample: &Real) -> Self {
        Self(sample.map(|value| {
            let zeros = value.numer().trailing_zeros().unwrap_or(0);
            let odd = (value.numer() >> zeros).to_i128().expect("it is a sample");
            (odd, zeros as i32 + 1 - value.denom().bits() as i32)
        }))
    }

    pub(super) fn both(limits: [Option<Self>; 2]) -> Answer<[Real; 2]> {
        let value = |&(odd, power): &(i128, i32)| fraction(odd, 1) * fraction(2, 1).pow(power);
        match limits.map(|limit| limit.map(|limit| limit.0.map(value))) {
            [Some(low), Some(high)] if low <= high => Ok([low, high]),
            _ => Err(Error::InvalidCut),
        }
    }
}

/// What a cut does to some samples.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tails {
    /// The value to which winsorizing raises the low tail.
    pub low: Real,
    /// The value to which winsorizing lowers the high tail.
    pub high: Real,
    /// How many samples the low tail holds.
    pub below: usize,
    /// How many samples the high tail holds.
    pub above: usize,
}

impl Tails {
    fn outside([low, high]: [Real; 2], data: &Sorted) -> Self {
        Self {
            below: data.count_around(&low).0,
            above: data.count_around(&high).1,
            low,
            high,
        }
    }
}

/// `k` times the `scale` outwards from two values. Nothing lies beyond an infinite scale.
pub(super) fn fences([low, high]: [Real; 2], scale: &Real, k: Ratio) -> Answer<[Real; 2]> {
    if scale.finite().is_none() {
        return Ok([Real::NegInfinity, Real::Infinity]);
    }
    let reach = scale.weighted(&fraction(k.0, k.1));
    Ok([low.minus(&reach)?, high.plus(&reach)?])
}

impl Cut {
    /// Whether the cut makes sense for any samples at all.
    pub fn check(self) -> Answer<()> {
        let possible = match self {
            Self::Counts(..) => true,
            Self::At(limits, _) => Limit::both(limits).is_ok(),
            Self::Shares(low, high, _) => {
                low.probability()? + high.probability()? < fraction(1, 1) || self.is_median()
            }
            Self::Between(low, high, _) => low.probability()? <= high.probability()?,
            Self::MadFences(Ratio(_, 0))
            | Self::IqrFences(Ratio(_, 0), _)
            | Self::Sigma(Ratio(_, 0), _) => {
                return Err(Error::InvalidRatio);
            }
            Self::MadFences(_) | Self::IqrFences(..) | Self::Sigma(..) => true,
        };
        possible.then_some(()).ok_or(Error::InvalidCut)
    }

    /// Whether samples can be clamped to its limits.
    pub fn check_winsorizes(self) -> Answer<()> {
        self.check()?;
        match self {
            Self::Sigma(..) => Err(Error::OnlyTrims),
            _ => Ok(()),
        }
    }

    /// Whether the cut is 50% a side, which by convention leaves the median.
    pub(super) fn is_median(self) -> bool {
        let is_half = |share: Ratio| share.probability() == Ok(fraction(1, 2));
        matches!(self, Self::Shares(low, high, _) if is_half(low) && is_half(high))
    }

    /// The nominal share of `count` samples that trimming keeps.
    pub(super) fn kept_share(self, count: usize) -> Answer<BigRational> {
        let cut = match self {
            Self::Counts(low, high) => fraction(low, count) + fraction(high, count),
            Self::Shares(low, high, _) if !self.is_median() => {
                low.probability()? + high.probability()?
            }
            _ => return Err(Error::NoStandardError),
        };
        Ok(fraction(1, 1) - cut)
    }

    pub(super) fn tails(self, data: &Sorted) -> Answer<Tails> {
        let n = data.count();
        let (below, above) = match self {
            Self::Counts(low, high) => (low, high),
            Self::Shares(..) if self.is_median() => ((n - 1) / 2, (n - 1) / 2),
            Self::Shares(low, high, rounding) => {
                let count = |share: BigRational| {
                    let count = round_to_whole(&(share * fraction(n, 1)), rounding);
                    count.to_usize().expect("a share of a count fits")
                };
                (count(low.probability()?), count(high.probability()?))
            }
            Self::Between(low, high, method) => {
                let low = quantile_of(data, &low.probability()?, method)?;
                let high = quantile_of(data, &high.probability()?, method)?;
                return Ok(Tails::outside([low, high], data));
            }
            Self::At(limits, _) => return Ok(Tails::outside(Limit::both(limits)?, data)),
            Self::Sigma(k, rounds) => data.sigma_tails(k, rounds.get())?,
            Self::MadFences(k) => {
                let limits = fences([median(data)?, median(data)?], &mad_normal(data)?, k)?;
                return Ok(Tails::outside(limits, data));
            }
            Self::IqrFences(k, method) => {
                let quartile = |nth| quantile_of(data, &fraction(nth, 4), method);
                let (low, high) = (quartile(1)?, quartile(3)?);
                let range = high.minus(&low)?;
                return Ok(Tails::outside(fences([low, high], &range, k)?, data));
            }
        };
        if below.saturating_add(above) >= n {
            return Err(Error::NothingLeft);
        }
        Ok(Tails {
            low: data.at(below),
            high: data.at(n - 1 - above),
            below,
            above,
        })
    }

    pub(super) fn trim(self, data: &Sorted) -> Answer<Sorted> {
        let tails = self.tails(data)?;
        data.keep(tails.below..data.count() - tails.above)
    }

    pub(super) fn winsorize(self, data: &Sorted) -> Answer<Sorted> {
        let tails = self.tails(data)?;
        Ok(data.clamp(&tails.low, &tails.high))
    }
}
