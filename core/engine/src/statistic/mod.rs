//! The statistics, with their parameters and their properties.

mod answer;
mod interval;
mod spelling;
mod suggest;

use std::sync::Arc;

use winsor_core::{Cut, FenceScale, LongProb, Method, Prob};

use crate::number::Packed;
use crate::{DataCut, SpikeFilter, check_winsorizes};

pub use answer::Context;
pub(crate) use interval::{Answers, count_of, cut_of_mean, standard_error};
pub use interval::{Interval, why_no_interval};
pub use spelling::{Spelled, help};

/// Why a text or a cut makes no statistic, in words for the user.
pub type Refusal = Box<dyn std::error::Error + Send + Sync>;

/// A statistic with its parameters. It parses from its name on the command line, and prints so.
#[derive(Clone, Debug)]
pub enum Statistic {
    /// How many values there are.
    Count,
    /// How many were missing.
    Missing,
    /// The least value.
    Min,
    /// The greatest value.
    Max,
    /// The sum.
    Sum,
    /// The plain mean.
    Mean,
    /// The standard deviation, dividing by n − 1.
    StdDev,
    /// The middle value, or the midpoint of the middle two.
    Median,
    /// One percentile.
    Percentile(Prob, Method),
    /// A result for each probability. It has no spelling.
    Quantiles(Vec<LongProb>, Method),
    /// The value that sorting would put at this zero-based rank. It has no spelling.
    AtRank(u64),
    /// The lower end of a confidence interval for side 0, and the upper for side 1. It has no spelling.
    IntervalEnd(Arc<Interval>, usize),
    /// The interquartile range.
    Iqr(Method),
    /// The median absolute deviation.
    Mad,
    /// 1.4826 times the median absolute deviation.
    MadNormal,
    /// The mean without the tails.
    TrimmedMean(DataCut),
    /// The same for a cut by share or count, but exact for floats too. It has no spelling.
    UnroundedMean(DataCut),
    /// The mean with the tails clamped to the limits.
    WinsorizedMean(DataCut),
    /// The variance with the tails clamped to the limits.
    WinsorizedVariance(DataCut),
    /// The standard error of the trimmed mean.
    TrimmedMeanSe(DataCut),
    /// Rousseeuw and Croux's Qn.
    Qn,
    /// Qn as an estimate of the standard deviation.
    QnNormal,
    /// Rousseeuw and Croux's Sn.
    Sn,
    /// Sn as an estimate of the standard deviation.
    SnNormal,
    /// The median of the means of all pairs.
    HodgesLehmann,
    /// The robust mean of ISO 13528.
    AlgorithmA,
    /// The robust standard deviation of ISO 13528.
    AlgorithmASd,
    /// The standard uncertainty of its robust mean.
    AlgorithmAU,
    /// It judges one reading by its window, so only [`Ready::spike`](crate::rolling::Ready::spike) answers it.
    Hampel(SpikeFilter),
}

/// What a statistic's result is, which decides its unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// A number of values.
    Count,
    /// It lies among the samples, so a picture draws it on their axis.
    Location,
    /// A distance between samples.
    Spread,
    /// The square of such a distance.
    Variance,
    /// The total of the samples.
    Sum,
}

/// What a statistic does with the samples, which decides its cost.
#[derive(PartialEq)]
enum Work {
    /// It finds a few ranks at most.
    Ranks,
    /// It also adds up samples.
    Sums,
    /// It needs all the samples in order.
    Sorts,
}

struct About {
    name: &'static str,
    measure: Measure,
    work: Work,
    /// Neighbours with the same text share a line of help.
    help: &'static str,
}

impl Statistic {
    /// One of each that has a spelling, in the order of the help. Parsing replaces the parameters.
    #[rustfmt::skip]
    fn examples() -> Vec<Self> {
        use Statistic::*;
        let (cut, method) = (DataCut::new(Cut::percent(10), None), Method::default());
        vec![
            Count, Missing, Min, Max, Sum, Mean, StdDev, Median,
            Percentile(Prob::percent(95), method), Iqr(method), Mad, MadNormal,
            TrimmedMean(cut), WinsorizedMean(cut), WinsorizedVariance(cut), TrimmedMeanSe(cut),
            Qn, QnNormal, Sn, SnNormal, HodgesLehmann, AlgorithmA, AlgorithmASd, AlgorithmAU,
            Hampel(SpikeFilter { mads: (3, 1), min_scale: None }),
        ]
    }

    #[rustfmt::skip]
    #[inline]
    fn about(&self) -> About {
        use {Measure::*, Work::*};
        const BY_METHOD: &str = "Percentiles and the interquartile range, by --method";
        const MAD: &str = "The median absolute deviation, raw and times 1.4826";
        const QN: &str = "Rousseeuw and Croux's Qn, raw and as an estimate of sd";
        const SN: &str = "Their Sn, likewise";
        let (name, measure, work, help) = match self {
            Self::Count => ("n", Count, Ranks, ""),
            Self::Missing => ("missing", Count, Ranks, ""),
            Self::Min => ("min", Location, Ranks, ""),
            Self::Max => ("max", Location, Ranks, ""),
            Self::Sum => ("sum", Sum, Sums, ""),
            Self::Mean => ("mean", Location, Sums, ""),
            Self::StdDev => ("sd", Spread, Sums, ""),
            Self::Median => ("median", Location, Ranks, ""),
            Self::Percentile(..) => ("p", Location, Ranks, BY_METHOD),
            Self::Quantiles(..) => ("quantiles", Location, Ranks, ""),
            Self::AtRank(_) => ("rank", Location, Ranks, ""),
            Self::IntervalEnd(..) => ("interval", Location, Sums, ""),
            Self::Iqr(_) => ("iqr", Spread, Ranks, BY_METHOD),
            Self::Mad => ("mad", Spread, Ranks, MAD),
            Self::MadNormal => ("mad-normal", Spread, Ranks, MAD),
            Self::TrimmedMean(_) | Self::UnroundedMean(_) => ("trim", Location, Sums, "The mean without the tails"),
            Self::WinsorizedMean(_) => ("winsor", Location, Sums, "The mean with the tails clamped to the limits"),
            Self::WinsorizedVariance(_) => ("winsor-var", Variance, Sums, "The variance with the tails clamped"),
            Self::TrimmedMeanSe(_) => ("trim-se", Spread, Sums, "The standard error of trim:CUT"),
            Self::Qn => ("qn", Spread, Sorts, QN),
            Self::QnNormal => ("qn-normal", Spread, Sorts, QN),
            Self::Sn => ("sn", Spread, Sorts, SN),
            Self::SnNormal => ("sn-normal", Spread, Sorts, SN),
            Self::HodgesLehmann => ("hodges-lehmann", Location, Sorts, "The median of the means of all pairs"),
            Self::AlgorithmA => ("algorithm-a", Location, Sorts, "The robust mean of ISO 13528, by iterated winsorizing"),
            Self::AlgorithmASd => ("algorithm-a-sd", Spread, Sorts, "Its robust standard deviation"),
            Self::AlgorithmAU => ("algorithm-a-u", Spread, Sorts, "The standard uncertainty of that mean"),
            Self::Hampel(_) => ("hampel", Location, Ranks, "The value, or the median if it is over 3 normal MADs away"),
        };
        About { name, measure, work, help }
    }

    fn cut_mut(&mut self) -> Option<&mut DataCut> {
        match self {
            Self::TrimmedMean(cut)
            | Self::UnroundedMean(cut)
            | Self::WinsorizedMean(cut)
            | Self::WinsorizedVariance(cut)
            | Self::TrimmedMeanSe(cut) => Some(cut),
            _ => None,
        }
    }

    /// Gives the statistic back if its cut suits it.
    ///
    /// # Errors
    ///
    /// The cut cannot winsorize, or the cut has no standard error.
    pub fn checked(self) -> Result<Self, Refusal> {
        match &self {
            Self::WinsorizedMean(own) | Self::WinsorizedVariance(own) => check_winsorizes(own.cut)?,
            Self::TrimmedMeanSe(own) if own.fixed.is_some() => {
                Err("fixed limits have no standard error: use a share or a count")?
            }
            Self::TrimmedMeanSe(own) => own.cut.check_has_standard_error()?,
            _ => {}
        }
        Ok(self)
    }

    /// Has it find any percentiles by `method`.
    pub fn set_method(&mut self, method: Method) {
        if let Self::Percentile(_, own) | Self::Quantiles(_, own) | Self::Iqr(own) = self {
            *own = method;
        } else if let Some(own) = self.cut_mut() {
            *own = own.with_method(method);
        }
    }

    /// Sets the least scale of its fences or its filter, and says whether it has either.
    pub fn set_min_scale(&mut self, min_scale: Packed) -> bool {
        if let Self::Hampel(filter) = self {
            filter.min_scale = Some(min_scale);
        } else if let Some(own) = self.cut_mut() {
            *own = own.with_min_scale(Some(min_scale));
        }
        self.min_scale().is_some()
    }

    /// The least scale of its fences or its filter, if one was set.
    pub fn min_scale(&self) -> Option<Packed> {
        (self.filter()).map_or_else(|| self.cut()?.min_scale, |filter| filter.min_scale)
    }

    /// Its cut, if it takes one.
    pub fn cut(&self) -> Option<DataCut> {
        match self {
            Self::IntervalEnd(interval, _) => interval.statistic().cut(),
            _ => self.clone().cut_mut().copied(),
        }
    }

    /// The same statistic with another cut, if it takes one.
    #[must_use]
    pub fn with_cut(&self, cut: DataCut) -> Self {
        let mut statistic = self.clone();
        if let Some(own) = statistic.cut_mut() {
            *own = cut;
        }
        statistic
    }

    /// Its filter, if it replaces spikes.
    #[inline]
    pub fn filter(&self) -> Option<&SpikeFilter> {
        match self {
            Self::Hampel(filter) => Some(filter),
            _ => None,
        }
    }

    /// How many results [`answer_each`](Self::answer_each) gives.
    pub fn results(&self) -> usize {
        match self {
            Self::Quantiles(probs, _) => probs.len(),
            _ => 1,
        }
    }

    /// What its results are.
    #[inline]
    pub fn measure(&self) -> Measure {
        self.about().measure
    }

    /// Whether it adds up samples.
    pub fn sums(&self) -> bool {
        self.about().work == Work::Sums
    }

    /// Whether it needs all the samples in order, and so takes far longer than the others.
    #[inline]
    pub fn sorts(&self) -> bool {
        self.about().work == Work::Sorts
    }

    /// Whether it has no result where the MAD is zero.
    pub fn starts_from_mad(&self) -> bool {
        matches!(
            self,
            Self::AlgorithmA | Self::AlgorithmASd | Self::AlgorithmAU
        )
    }

    /// Whether it finds many ranks. Each takes a pass over read-only samples, so a copy is quicker.
    pub(crate) fn needs_many_ranks(&self) -> bool {
        const MANY: usize = 4;
        let is_searched =
            |cut: Cut| cut.has_scale() && !matches!(cut.fence_scale(), Some(FenceScale::Iqr(_)));
        matches!(self, Self::Mad | Self::MadNormal)
            || self.cut().is_some_and(|own| is_searched(own.cut))
            || self.results() >= MANY
    }
}
