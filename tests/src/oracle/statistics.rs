//! The statistics. Each refuses impossible parameters first, then the samples as a whole.

use num_rational::BigRational;
use winsor_core::{Error, Method};

use super::quantile::quantile_of;
use super::{Answer, Cut, Ratio, Real, Sorted, Tails, fraction};

/// Samples as a caller gives them: in any order, perhaps none, perhaps with NaN.
#[derive(Clone, Debug)]
pub struct Samples {
    given: Vec<Option<Real>>,
    sorted: Answer<Sorted>,
}

impl Samples {
    /// Takes the samples' exact values, with `None` for NaN.
    pub fn new(given: Vec<Option<Real>>) -> Self {
        let sorted = Sorted::new(given.iter().map(|sample| (sample, 1)));
        Self { given, sorted }
    }

    /// Samples that are each there so many times. They have no given order.
    pub fn counted(pairs: &[(Option<Real>, usize)]) -> Self {
        Self {
            given: Vec::new(),
            sorted: Sorted::new(pairs.iter().map(|(sample, times)| (sample, *times))),
        }
    }

    /// How many samples there are, or none if one is NaN.
    pub fn count(&self) -> usize {
        self.sorted().map_or(0, Sorted::count)
    }

    /// The samples in their given order.
    pub fn given(&self) -> &[Option<Real>] {
        &self.given
    }

    fn sorted(&self) -> Answer<&Sorted> {
        self.sorted.as_ref().map_err(|&error| error)
    }

    fn sorted_for(&self, cut: Cut) -> Answer<&Sorted> {
        cut.check().and(self.sorted())
    }

    /// The sample of zero-based `rank`.
    pub fn select(&self, rank: usize) -> Answer {
        let data = self.sorted()?;
        if rank >= data.count() {
            return Err(Error::RankOutOfRange);
        }
        Ok(data.at(rank))
    }

    /// The middle sample, or the midpoint of the middle two.
    pub fn median(&self) -> Answer {
        median(self.sorted()?)
    }

    /// The `p` quantile by `method`.
    pub fn quantile(&self, p: Ratio, method: Method) -> Answer {
        let p = p.probability()?;
        quantile_of(self.sorted()?, &p, method)
    }

    /// Whether the parameters and the samples allow for several quantiles at once.
    pub fn check_quantiles(&self, ps: &[Ratio]) -> Answer<()> {
        for p in ps {
            p.probability()?;
        }
        self.sorted().map(drop)
    }

    /// The upper quartile less the lower.
    pub fn iqr(&self, method: Method) -> Answer {
        let lower = self.quantile(Ratio(1, 4), method)?;
        self.quantile(Ratio(3, 4), method)?.minus(&lower)
    }

    /// The median distance from the median.
    pub fn mad(&self) -> Answer {
        mad(self.sorted()?)
    }

    /// 1.4826 times the MAD.
    pub fn mad_normal(&self) -> Answer {
        mad_normal(self.sorted()?)
    }

    /// The sum.
    pub fn sum(&self) -> Answer {
        self.sorted()?.sum()
    }

    /// The mean.
    pub fn mean(&self) -> Answer {
        mean(self.sorted()?)
    }

    /// The variance, which divides by n − 1.
    pub fn variance(&self) -> Answer {
        variance(self.sorted()?)
    }

    /// The limits of `cut`, and the size of each tail.
    pub fn tails(&self, cut: Cut) -> Answer<Tails> {
        cut.tails(self.sorted_for(cut)?)
    }

    /// The sum of the samples that `cut` keeps.
    pub fn trimmed_sum(&self, cut: Cut) -> Answer {
        cut.trim(self.sorted_for(cut)?)?.sum()
    }

    /// The mean of the samples that `cut` keeps.
    pub fn trimmed_mean(&self, cut: Cut) -> Answer {
        mean(&cut.trim(self.sorted_for(cut)?)?)
    }

    /// The mean, after moving each tail to its limit.
    pub fn winsorized_mean(&self, cut: Cut) -> Answer {
        cut.check_winsorizes()?;
        mean(&cut.winsorize(self.sorted_for(cut)?)?)
    }

    /// The variance, after moving each tail to its limit.
    pub fn winsorized_variance(&self, cut: Cut) -> Answer {
        cut.check_winsorizes()?;
        variance(&cut.winsorize(self.sorted_for(cut)?)?)
    }

    /// The square of the trimmed mean's standard error.
    pub fn trimmed_mean_variance(&self, cut: Cut) -> Answer {
        let n = self.count();
        cut.check()?;
        let kept = cut.kept_share(n.max(1))?;
        let variance = self.winsorized_variance(cut)?;
        Ok(variance.weighted(&(&kept * &kept * fraction(n, 1)).recip()))
    }

    /// The positions that judges' scoring drops. Of equal marks, the leftmost is the lowest.
    pub fn dropped(&self, cut: Cut) -> Answer<Vec<usize>> {
        let tails = self.tails(cut)?;
        if tails.below + tails.above == self.given.len() {
            return Err(Error::NothingLeft);
        }
        let mut positions: Vec<usize> = (0..self.given.len()).collect();
        positions.sort_by_key(|&position| (&self.given[position], position));
        positions.drain(tails.below..self.given.len() - tails.above);
        positions.sort();
        Ok(positions)
    }

    /// The median, if `sample` lies over `k` scales from it. The scale is the normal MAD, or
    /// `floor` if that is greater. Nothing lies beyond an infinite scale.
    pub fn spike(
        &self,
        sample: Option<&Real>,
        k: &BigRational,
        floor: &Real,
    ) -> Answer<Option<Real>> {
        self.sorted()?;
        let sample = sample.ok_or(Error::Nan)?;
        let (median, scale) = (self.median()?, self.mad_normal()?.max(floor.clone()));
        let distance = sample.minus(&median)?.max(median.minus(sample)?);
        Ok((distance > scale.map(|scale| scale * k)).then_some(median))
    }
}

fn mad(data: &Sorted) -> Answer {
    median(&data.distances(&median(data)?)?)
}

pub(super) fn mad_normal(data: &Sorted) -> Answer {
    Ok(mad(data)?.weighted(&fraction(14_826, 10_000)))
}

pub(super) fn median(data: &Sorted) -> Answer {
    let n = data.count();
    mean(&data.keep((n - 1) / 2..n / 2 + 1)?)
}

fn mean(data: &Sorted) -> Answer {
    Ok(data.sum()?.weighted(&fraction(1, data.count())))
}

fn variance(data: &Sorted) -> Answer {
    let n = data.count();
    if n < 2 {
        return Err(Error::TooFewSamples);
    }
    let squares = data.distances(&mean(data)?)?.sum_of_squares()?;
    Ok(Real::Finite(squares / fraction(n - 1, 1)))
}
