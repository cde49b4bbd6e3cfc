//! Confidence intervals of means and percentiles.

use std::sync::OnceLock;

use winsor_core::{Cut, Error, Prob};

use super::{Refusal, Statistic};
use crate::distribution::{Confidence, binomial, student};
use crate::{DataCut, Value};

/// Gives the other statistics of some samples, as [`Samples::answer`](crate::Samples::answer) does. What
/// takes this is compiled once, and serves groups and stacks too.
pub(crate) type Answers<'a> = &'a mut dyn FnMut(&Statistic) -> Result<Value, Error>;

/// The confidence interval of a statistic. The samples must have no weights.
#[derive(Debug)]
pub struct Interval {
    statistic: Statistic,
    confidence: Confidence,
    kind: Kind,
}

#[derive(Debug)]
enum Kind {
    /// With the critical t for each number of kept samples.
    Mean(DataCut, Memo<f64>),
    /// With each side's rank for each number of samples.
    Percentile(Prob, [Memo<Option<u64>>; 2]),
}

impl Interval {
    /// That of `statistic`.
    ///
    /// # Errors
    ///
    /// It has none.
    pub fn new(statistic: &Statistic, confidence: Confidence) -> Result<Self, Refusal> {
        let percentile = |prob| Kind::Percentile(prob, [Memo::new(), Memo::new()]);
        let kind = match *statistic {
            Statistic::Median => percentile(Prob::percent(50)),
            Statistic::Percentile(prob, _) if ![0, 100].map(Prob::percent).contains(&prob) => {
                percentile(prob)
            }
            _ => match cut_of_mean(statistic)? {
                Some(cut) => Kind::Mean(cut, Memo::new()),
                None => Err(format!(
                    "{statistic} has no confidence interval; mean, trim:20% and the like, median, \
                     and the percentiles between p0 and p100 have one"
                ))?,
            },
        };
        Ok(Self {
            statistic: statistic.clone(),
            confidence,
            kind,
        })
    }

    /// What it is the interval of.
    pub fn statistic(&self) -> &Statistic {
        &self.statistic
    }

    /// The lower and the upper end, for the samples that `answer` speaks for. An error that
    /// [is no result](crate::is_no_result) has its words in [`why_no_interval`].
    pub fn ends(&self, answer: Answers<'_>) -> [Result<Value, Error>; 2] {
        match &self.kind {
            Kind::Mean(cut, critical) => match self.around_mean(*cut, critical, answer) {
                Ok(ends) => ends.map(Ok),
                Err(error) => [Err(error), Err(error)],
            },
            Kind::Percentile(..) => [0, 1].map(|side| self.end(side, answer)),
        }
    }

    /// One of the [`ends`](Self::ends).
    pub(super) fn end(&self, side: usize, answer: Answers<'_>) -> Result<Value, Error> {
        let Kind::Percentile(prob, ranks) = &self.kind else {
            let [low, high] = self.ends(answer);
            return if side == 0 { low } else { high };
        };
        let count = count_of(answer)?;
        let rank = ranks[side].get(count, || {
            binomial::rank(count, *prob, self.confidence, side)
        });
        // This comes first, since a NaN must be noticed even where there is no rank.
        let least = answer(&Statistic::Min)?;
        let end = answer(&Statistic::AtRank(rank.ok_or(Error::TooFewSamples)?))?;
        if end.compare(&least).is_eq() && end.compare(&answer(&Statistic::Max)?).is_eq() {
            return Err(Error::Undefined);
        }
        Ok(end)
    }

    fn around_mean(
        &self,
        cut: DataCut,
        critical: &Memo<f64>,
        answer: Answers<'_>,
    ) -> Result<[Value; 2], Error> {
        let mean = Value::or_none(answer(&self.statistic))?.rounded();
        let (error, kept) = standard_error(cut, count_of(answer)?, answer)?;
        if error == 0.0 {
            return Err(Error::Undefined);
        }
        let t = critical.get(kept, || {
            student::critical(self.confidence, (kept - 1) as f64)
        });
        Ok(mean.plus_and_minus(t * error))
    }
}

/// Why samples have no interval or no test, given an error that [is no result](crate::is_no_result).
pub fn why_no_interval(error: Error) -> &'static str {
    match error {
        Error::Undefined => "the kept values have no spread, or one is infinite",
        _ => "there are too few values",
    }
}

/// The cut of a plain or a trimmed mean, and `None` for any other statistic.
///
/// # Errors
///
/// The mean has no standard error.
pub(crate) fn cut_of_mean(statistic: &Statistic) -> Result<Option<DataCut>, Refusal> {
    match statistic {
        Statistic::Mean => Ok(Some(DataCut::new(Cut::count(0), None))),
        Statistic::TrimmedMean(own) if own.cut.check_has_standard_error().is_ok() => Ok(Some(*own)),
        Statistic::TrimmedMean(_) => Err(format!(
            "{statistic} has no confidence interval; trim by a share under 50% or by a count, \
             as trim:20% and trim:n2 do"
        ))?,
        _ => Ok(None),
    }
}

/// The finite standard error of a mean of `count` samples, and how many it keeps, which is two or more.
///
/// The core takes the root of the exact variance, which itself may lie beyond the range of a float.
pub(crate) fn standard_error(
    cut: DataCut,
    count: u64,
    answer: Answers<'_>,
) -> Result<(f64, u64), Error> {
    let kept = cut.cut.kept_count(count).filter(|&kept| kept >= 2);
    let kept = kept.ok_or(Error::TooFewSamples)?;
    let error = answer(&Statistic::TrimmedMeanSe(cut))?.to_f64();
    (error.is_finite().then_some((error, kept))).ok_or(Error::Undefined)
}

pub(crate) fn count_of(answer: Answers<'_>) -> Result<u64, Error> {
    match answer(&Statistic::Count)? {
        Value::Count(count) => Ok(count),
        _ => unreachable!("a count is a count"),
    }
}

/// Keeps what depends only on the size of a group, which for a small one takes longer than its statistic.
#[derive(Debug)]
struct Memo<T>(Box<[OnceLock<T>]>);

impl<T: Copy> Memo<T> {
    const SIZES: usize = 2048;

    fn new() -> Self {
        Self((0..Self::SIZES).map(|_| OnceLock::new()).collect())
    }

    fn get(&self, size: u64, find: impl FnOnce() -> T) -> T {
        match usize::try_from(size).ok().and_then(|size| self.0.get(size)) {
            Some(place) => *place.get_or_init(find),
            None => find(),
        }
    }
}
