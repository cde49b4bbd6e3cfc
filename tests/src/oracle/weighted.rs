//! The statistics of weighted samples, straight from their definitions.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;
use winsor_core::{Error, Method};

use super::cut::{Limit, fences};
use super::sigma::kept_ends;
use super::sorted::{make_room_for, over};
use super::{Answer, Cut, Ratio, Real, fraction};

/// Samples and their weights as a caller gives them: in any order, perhaps none, perhaps with NaN.
#[derive(Clone, Debug)]
pub struct Weighted(Answer<Line>);

/// What a cut does to weighted samples.
#[derive(Clone, Debug)]
pub struct WeightedTails {
    /// The values to which winsorizing moves the two tails.
    pub limits: [Real; 2],
    /// The weight of each.
    pub weights: [BigRational; 2],
}

/// Samples in ascending order, each with a weight above zero.
#[derive(Clone, Debug)]
struct Line(Vec<(Real, BigRational)>);

impl Weighted {
    /// Takes the samples' exact values, with `None` for NaN.
    pub fn new(given: &[(Option<Real>, u128)]) -> Self {
        let present = || given.iter().filter(|pair| pair.1 > 0);
        let total: BigInt = present().map(|pair| BigInt::from(pair.1)).sum();
        let pairs: Option<Vec<_>> = present()
            .map(|(sample, weight)| Some((sample.clone()?, fraction(*weight, 1))))
            .collect();
        Self(match pairs {
            _ if total > i128::MAX.into() => Err(Error::TotalTooLarge),
            None => Err(Error::Nan),
            Some(pairs) => Line::of(pairs).ok_or(Error::Empty),
        })
    }

    fn line(&self) -> Answer<&Line> {
        self.0.as_ref().map_err(|&error| error)
    }

    /// Σwx / W.
    pub fn mean(&self) -> Answer {
        self.line()?.mean()
    }

    /// The lowest sample at which the weight so far reaches p·W, or its midpoint with the next.
    pub fn quantile(&self, p: Ratio, method: Method) -> Answer {
        let p = p.probability()?;
        check_method(method)?;
        self.line()?.quantile(&p, method)
    }

    /// The quantile of one half, with the midpoint.
    pub fn median(&self) -> Answer {
        self.line()?.median()
    }

    /// The upper quartile less the lower.
    pub fn iqr(&self, method: Method) -> Answer {
        let lower = self.quantile(Ratio(1, 4), method)?;
        self.quantile(Ratio(3, 4), method)?.minus(&lower)
    }

    /// The weighted median of the distances from the weighted median.
    pub fn mad(&self) -> Answer {
        let median = self.median()?;
        median.finite().ok_or(Error::Undefined)?;
        let distance = |sample: &Real| Ok(sample.minus(&median)?.max(median.minus(sample)?));
        self.line()?.map(distance)?.median()
    }

    /// 1.4826 times the MAD.
    pub fn mad_normal(&self) -> Answer {
        Ok(self.mad()?.weighted(&fraction(14_826, 10_000)))
    }

    /// The limits of `cut`, and the weight of each tail.
    pub fn tails(&self, cut: Cut) -> Answer<WeightedTails> {
        cut.check()?;
        match cut {
            Cut::Counts(..) => Err(Error::NotForWeights),
            Cut::Shares(low, high, _) => {
                let line = self.line()?;
                let weights = [low.probability()?, high.probability()?].map(|s| s * line.total());
                let end = line.total() - &weights[1];
                let mut limits = [
                    line.first_where(|so_far| *so_far > weights[0]),
                    line.first_where(|so_far| *so_far >= end),
                ];
                // At 50% a side nothing keeps any weight, and the two have passed each other.
                limits.sort();
                Ok(WeightedTails { limits, weights })
            }
            Cut::Between(low, high, method) => {
                self.outside([self.quantile(low, method)?, self.quantile(high, method)?])
            }
            Cut::At(limits, _) => self.outside(Limit::both(limits)?),
            Cut::Sigma(k, rounds) => {
                let pairs = &self.line()?.0;
                let unit = (pairs.iter().map(|pair| &pair.0)).fold(1.into(), make_room_for);
                let whole = (pairs.iter()).map(|pair| (over(&pair.0, &unit), pair.1.to_integer()));
                let ends = kept_ends(&Vec::from_iter(whole), k, rounds.get())?;
                self.outside(ends.map(|place| pairs[place].0.clone()))
            }
            Cut::MadFences(k) => {
                let centre = [self.median()?, self.median()?];
                self.outside(fences(centre, &self.mad_normal()?, k)?)
            }
            Cut::IqrFences(k, method) => {
                let quartile = |nth| self.quantile(Ratio(nth, 4), method);
                self.outside(fences([quartile(1)?, quartile(3)?], &self.iqr(method)?, k)?)
            }
        }
    }

    fn outside(&self, limits: [Real; 2]) -> Answer<WeightedTails> {
        let pairs = &self.line()?.0;
        let below = pairs.iter().filter(|pair| pair.0 < limits[0]);
        let above = pairs.iter().filter(|pair| pair.0 > limits[1]);
        let weights = [
            below.map(|pair| &pair.1).sum(),
            above.map(|pair| &pair.1).sum(),
        ];
        Ok(WeightedTails { limits, weights })
    }

    /// The mean of the weight that lies between the tails.
    pub fn trimmed_mean(&self, cut: Cut) -> Answer {
        let [below, above] = self.tails(cut)?.weights;
        let line = self.line()?;
        if cut.is_median() {
            return line.median();
        }
        let end = line.total() - above;
        let kept = line.with_weight_so_far().map(|((sample, weight), so_far)| {
            let start = (&so_far - weight).max(below.clone());
            (sample.clone(), so_far.min(end.clone()) - start)
        });
        Line::of(kept.collect()).ok_or(Error::NothingLeft)?.mean()
    }

    /// The mean, after moving each tail to its limit.
    pub fn winsorized_mean(&self, cut: Cut) -> Answer {
        cut.check_winsorizes()?;
        let [low, high] = self.tails(cut)?.limits;
        let clamp = |sample: &Real| Ok(sample.clamp(&low, &high).clone());
        self.line()?.map(clamp)?.mean()
    }
}

fn check_method(method: Method) -> Answer<()> {
    let is_allowed = [Method::InvertedCdf, Method::AveragedInvertedCdf].contains(&method);
    is_allowed.then_some(()).ok_or(Error::NotForWeights)
}

impl Line {
    /// Those of the `pairs` that have weight, if any has.
    fn of(mut pairs: Vec<(Real, BigRational)>) -> Option<Self> {
        pairs.retain(|pair| pair.1 > BigRational::zero());
        pairs.sort();
        (!pairs.is_empty()).then_some(Self(pairs))
    }

    fn map(&self, change: impl Fn(&Real) -> Answer) -> Answer<Self> {
        let pairs = self
            .0
            .iter()
            .map(|(sample, weight)| Ok((change(sample)?, weight.clone())));
        Self::of(pairs.collect::<Answer<_>>()?).ok_or(Error::Empty)
    }

    fn total(&self) -> BigRational {
        self.0.iter().map(|pair| &pair.1).sum()
    }

    fn with_weight_so_far(&self) -> impl Iterator<Item = (&(Real, BigRational), BigRational)> {
        self.0.iter().scan(BigRational::zero(), |so_far, pair| {
            *so_far += &pair.1;
            Some((pair, so_far.clone()))
        })
    }

    /// The lowest sample at which the weight so far is enough, or else the highest.
    fn first_where(&self, is_enough: impl Fn(&BigRational) -> bool) -> Real {
        let found = self
            .with_weight_so_far()
            .find(|(_, so_far)| is_enough(so_far));
        let pair = found.map(|(pair, _)| pair).or(self.0.last());
        pair.expect("there is a sample").0.clone()
    }

    fn quantile(&self, p: &BigRational, method: Method) -> Answer {
        let wanted = p * self.total();
        let reaching = self.first_where(|so_far| *so_far >= wanted);
        if method == Method::InvertedCdf {
            return Ok(reaching);
        }
        let passing = self.first_where(|so_far| *so_far > wanted);
        Ok(reaching.plus(&passing)?.weighted(&fraction(1, 2)))
    }

    fn median(&self) -> Answer {
        self.quantile(&fraction(1, 2), Method::AveragedInvertedCdf)
    }

    fn mean(&self) -> Answer {
        let mut products = self
            .0
            .iter()
            .map(|(sample, weight)| sample.weighted(weight));
        let sum = products.try_fold(Real::whole(0), |sum, product| sum.plus(&product))?;
        Ok(sum.weighted(&self.total().recip()))
    }
}
