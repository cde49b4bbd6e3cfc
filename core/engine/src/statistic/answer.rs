//! Which call of the core answers each statistic.

use winsor_core::{Ascending, Cut, Error, Method, Probability, Statistics};

use super::Statistic;
use crate::fixed::Correction;
use crate::scaled::winsorized_variance;
use crate::{DataCut, Scaled, Value};

/// What a statistic must know beside the samples.
#[derive(Clone, Copy, Debug)]
pub struct Context {
    /// How many samples there are.
    pub count: u64,
    /// How many values were missing.
    pub missing: u64,
    /// Each sample stands for itself times ten to this power.
    pub exponent: i32,
}

type Answer = Result<Value, Error>;

impl Statistic {
    /// The result for `samples`, which it may reorder.
    ///
    /// # Errors
    ///
    /// Those of the core, of which [`Value::or_none`] takes some for results. A filter, and a
    /// statistic with several results, give [`Error::Undefined`].
    #[inline]
    pub fn answer<T: Scaled, S: Statistics<T> + ?Sized>(
        &self,
        samples: &mut S,
        context: Context,
    ) -> Answer {
        self.dispatch::<T, S, true>(samples, context)
    }

    /// Shows `visit` each of its [results](Self::results) in turn.
    ///
    /// # Errors
    ///
    /// A NaN among the samples, or the first error that `visit` returns.
    #[inline(always)]
    pub fn answer_each<T: Scaled, S: Statistics<T> + ?Sized>(
        &self,
        samples: &mut S,
        context: Context,
        mut visit: impl FnMut(&Answer) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Self::Quantiles(probs, method) = self else {
            return visit(&self.answer(samples, context));
        };
        match probs[..] {
            // Alone, its first pass can aim at its rank.
            [prob] => visit(&context.location::<T>(samples.quantile(prob, *method))),
            _ => context.quantiles(samples, probs, *method, visit),
        }
    }

    /// Without `SORTS`, the statistics that [sort](Self::sorts) are not compiled for these samples.
    /// The caller then answers those from a copy, which costs little beside them.
    #[rustfmt::skip]
    #[inline(always)]
    pub(crate) fn dispatch<T: Scaled, S: Statistics<T> + ?Sized, const SORTS: bool>(
        &self,
        data: &mut S,
        at: Context,
    ) -> Answer {
        let power = at.exponent;
        match self {
            Self::Count => Ok(Value::Count(at.count)),
            Self::Missing => Ok(Value::Count(at.missing)),
            Self::Min => apart(move || Ok(S::min(data)?.value(power))),
            Self::Max => apart(move || Ok(S::max(data)?.value(power))),
            Self::Sum => apart(move || Ok(T::spread(data.sum()?, power))),
            Self::Mean => apart(move || Ok(T::location(data.mean()?, power))),
            Self::StdDev => apart(move || T::std_dev(data, power).map(Value::Float)),
            // A window's median costs little more than a call would.
            Self::Median => at.location::<T>(data.median()),
            Self::Percentile(prob, method) => apart(move || Ok(T::location(data.quantile(*prob, *method)?, power))),
            Self::AtRank(rank) => apart(move || Ok(data.select(*rank)?.value(power))),
            Self::IntervalEnd(interval, side) => apart(move || interval.end(*side, &mut |part| part.dispatch::<T, S, SORTS>(data, at))),
            Self::Iqr(method) => apart(move || Ok(T::spread(data.iqr(*method)?, power))),
            Self::Mad => apart(move || Ok(T::spread(data.mad()?, power))),
            Self::MadNormal => apart(move || Ok(T::spread(data.mad_normal()?, power))),
            Self::UnroundedMean(own) if T::IS_FLOAT => apart(move || data.unrounded_trimmed_mean(own.cut).map(Value::from)),
            Self::TrimmedMean(cut) | Self::UnroundedMean(cut) => with_cut::<T>(cut, power, move |cut| Ok(T::location(data.trimmed_mean(cut)?, power))),
            Self::WinsorizedMean(cut) => winsorized_mean(data, cut, at),
            Self::WinsorizedVariance(cut) => variance(data, cut, at),
            Self::TrimmedMeanSe(cut) => with_cut::<T>(cut, power, move |cut| T::standard_error(data, cut, power).map(Value::Float)),
            Self::Quantiles(..) | Self::Hampel(_) => Err(Error::Undefined),

            _ if !SORTS => unreachable!("the caller answers those that sort"),
            Self::Qn => apart(move || Ok(T::spread(sorted(data, &mut vec![])?.qn()?, power))),
            Self::QnNormal => apart(move || Ok(T::spread(sorted(data, &mut vec![])?.qn_normal()?, power))),
            Self::Sn => apart(move || Ok(T::spread(sorted(data, &mut vec![])?.sn()?, power))),
            Self::SnNormal => apart(move || Ok(T::spread(sorted(data, &mut vec![])?.sn_normal()?, power))),
            Self::HodgesLehmann => apart(move || Ok(T::location(sorted(data, &mut vec![])?.hodges_lehmann()?, power))),
            Self::AlgorithmA => apart(move || Ok(Value::Float(T::root(sorted(data, &mut vec![])?.algorithm_a()?, power)))),
            Self::AlgorithmASd => apart(move || Ok(Value::Float(T::root(sorted(data, &mut vec![])?.algorithm_a_sd()?, power)))),
            Self::AlgorithmAU => apart(move || Ok(Value::Float(T::root(sorted(data, &mut vec![])?.algorithm_a_u()?, power)))),
        }
    }
}

impl Context {
    #[inline(always)]
    fn location<T: Scaled>(self, result: Result<T::Location, Error>) -> Answer {
        Ok(T::location(result?, self.exponent))
    }

    /// Shows `visit` the quantile at each of `probs`. Finding them together shares most of the work.
    #[inline(always)]
    pub(crate) fn quantiles<T: Scaled>(
        self,
        samples: &mut (impl Statistics<T> + ?Sized),
        probs: &[impl Probability],
        method: Method,
        mut visit: impl FnMut(&Answer) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if self.count == 0 {
            return probs.iter().try_for_each(|_| visit(&Err(Error::Empty)));
        }
        let visit = move |one| visit(&self.location::<T>(one));
        samples.for_each_quantile(probs, method, visit)
    }
}

/// Keeps a statistic in a function of its own. All of them in one would take long to compile, and
/// the cheapest would pay for the stack frame of the largest.
#[inline(never)]
fn apart(statistic: impl FnOnce() -> Answer) -> Answer {
    statistic()
}

/// Does what [`apart`] does, for a statistic that takes a cut.
#[inline(never)]
fn with_cut<T: Scaled>(
    cut: &DataCut,
    exponent: i32,
    statistic: impl FnOnce(Cut) -> Answer,
) -> Answer {
    statistic(cut.for_samples::<T>(exponent)?)
}

#[inline(always)]
fn winsorizing<T: Scaled>(
    data: &mut (impl Statistics<T> + ?Sized),
    cut: &DataCut,
    at: Context,
) -> Result<(Cut, Option<Correction>), Error> {
    let count_outside = &mut |low, high| Ok(data.count_outside(low, high)?.map(u128::from));
    cut.winsorizing(at.exponent, at.count.into(), count_outside)
}

#[inline(never)]
fn winsorized_mean<T: Scaled>(
    data: &mut (impl Statistics<T> + ?Sized),
    cut: &DataCut,
    at: Context,
) -> Answer {
    let (cut, correction) = winsorizing(data, cut, at)?;
    let mean = match data.winsorized_mean(cut) {
        // A fence that clamps an infinity can take the mean beyond the range of the samples' type.
        Err(Error::Overflow) if T::IS_EXTENDED => {
            T::spread(data.wide_winsorized_mean(cut)?, at.exponent)
        }
        mean => T::location(mean?, at.exponent),
    };
    match correction {
        Some(correction) => correction.mean(&mean),
        None => Ok(mean),
    }
}

/// The winsorized variance.
#[inline(never)]
fn variance<T: Scaled>(
    data: &mut (impl Statistics<T> + ?Sized),
    cut: &DataCut,
    at: Context,
) -> Answer {
    let (cut, correction) = winsorizing(data, cut, at)?;
    let variance = T::spread(winsorized_variance(data, cut)?, 2 * at.exponent);
    match correction {
        Some(correction) => {
            let mean = winsorized_mean(data, &DataCut::new(cut, None), at)?;
            correction.variance(&mean, &variance)
        }
        None => Ok(variance),
    }
}

/// All the samples in order. A source that cannot sort them where they are copies them to `room`.
#[inline(never)]
fn sorted<'a, T: Scaled>(
    data: &'a mut (impl Statistics<T> + ?Sized),
    room: &'a mut Vec<T>,
) -> Result<impl Ascending<T>, Error> {
    data.ascending(|len| {
        room.resize(len, T::default());
        room
    })
}
