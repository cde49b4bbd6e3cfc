//! The reply that the library must give to a query.

use winsor_core::Error;

use super::{Query, Subject};
use crate::oracle::{Answer, Real, Samples};

/// A result as text, or an error.
pub(super) type Reply = Answer<String>;

/// The oracle's view of some samples, and the way their type shows results.
pub(super) struct Expected {
    pub(super) samples: Samples,
    /// How many samples have their sign bit set: the oracle has no negative zero.
    signed: usize,
    show_sample: fn(&Real) -> String,
    show: fn(&Real) -> Reply,
    show_root: fn(&Real) -> String,
    held: fn(&Real) -> Real,
    has_negative_zero: bool,
}

impl Expected {
    pub(super) fn new<T: Subject>(data: &[T]) -> Self {
        let samples = Samples::new(data.iter().map(|sample| sample.real()).collect());
        Self::of(samples, data.iter().map(|&sample| (sample, 1)))
    }

    pub(super) fn counted<T: Subject>(pairs: &[(T, u64)]) -> Self {
        let pairs = pairs
            .iter()
            .map(|&(sample, count)| (sample, count as usize));
        let exact = pairs.clone().map(|(sample, count)| (sample.real(), count));
        Self::of(Samples::counted(&Vec::from_iter(exact)), pairs)
    }

    fn of<T: Subject>(samples: Samples, pairs: impl Iterator<Item = (T, usize)>) -> Self {
        let zero = T::from_steps(0);
        let is_signed =
            |&(sample, _): &(T, usize)| sample < zero || sample == zero && sample.raw() != 0;
        Self {
            samples,
            signed: pairs.filter(is_signed).map(|pair| pair.1).sum(),
            show_sample: |value| format!("{:?}", T::from_real(value)),
            show: T::expect,
            show_root: T::expect_root,
            held: T::held,
            has_negative_zero: zero.opposite() == zero,
        }
    }

    pub(super) fn reply(&self, query: Query) -> Reply {
        let (samples, show) = (&self.samples, self.show);
        match query {
            Query::Select(rank) => self.sample(rank),
            Query::Min => self.sample(0),
            Query::Max => self.sample(samples.count().saturating_sub(1)),
            Query::Median => show(&samples.median()?),
            Query::Quantile(p, method) => show(&samples.quantile(p, method)?),
            Query::TrimmedMean(cut) => show(&samples.trimmed_mean(cut)?),
            Query::WinsorizedMean(cut) => show(&fitting(samples.winsorized_mean(cut)?, self.held)?),
            Query::Mad => show(&samples.mad()?),
            Query::MadNormal => show(&samples.mad_normal()?),
            Query::Quantiles(ps, method) => {
                samples.check_quantiles(&ps)?;
                let each = ps.map(|p| self.reply(Query::Quantile(p, method)));
                Ok(each.into_iter().collect::<Answer<Vec<_>>>()?.join(" "))
            }
            Query::Iqr(method) => show(&samples.iqr(method)?),
            Query::Sum => show(&samples.sum()?),
            Query::Mean => show(&samples.mean()?),
            Query::Variance => show(&samples.variance()?),
            Query::StdDev => Ok((self.show_root)(&samples.variance()?)),
            Query::WinsorizedVariance(cut) => show(&samples.winsorized_variance(cut)?),
            Query::TrimmedMeanVariance(cut) => show(&samples.trimmed_mean_variance(cut)?),
            Query::TrimmedMeanSe(cut) => Ok((self.show_root)(&samples.trimmed_mean_variance(cut)?)),
            Query::Tails(cut) | Query::Winsorize(cut) => {
                if matches!(query, Query::Winsorize(_)) {
                    cut.check_winsorizes()?;
                }
                let tails = samples.tails(cut)?;
                let limits = [&tails.low, &tails.high].map(|limit| show(&(self.held)(limit)));
                Ok(show_tails(limits, tails.below, tails.above))
            }
            Query::Judge(cut) => {
                let dropped = samples.dropped(cut)?;
                let mean = samples.trimmed_mean(cut).and_then(|mean| show(&mean));
                let sum = samples.trimmed_sum(cut).and_then(|sum| show(&sum));
                Ok(show_panel(mean, sum, &dropped))
            }
        }
    }

    fn sample(&self, rank: usize) -> Reply {
        let value = self.samples.select(rank)?;
        let negative_zero = self.has_negative_zero && rank < self.signed && value == Real::whole(0);
        let sign = if negative_zero { "-" } else { "" };
        Ok(format!("{sign}{}", (self.show_sample)(&value)))
    }
}

/// A `mean`, unless it lies beyond what a location can hold.
pub(super) fn fitting(mean: Real, held: fn(&Real) -> Real) -> Answer {
    (held(&mean) == mean).then_some(mean).ok_or(Error::Overflow)
}

pub(super) fn show_tails(limits: [Reply; 2], below: usize, above: usize) -> String {
    format!("limits {limits:?}, {below} below, {above} above")
}

pub(super) fn show_panel(mean: Reply, sum: Reply, dropped: &[usize]) -> String {
    format!("mean {mean:?}, sum {sum:?}, dropped {dropped:?}")
}

/// Panics unless the replies agree, naming the case and as many of its samples as are of use.
pub(super) fn compare<T: std::fmt::Debug>(
    found: &Reply,
    wanted: &Reply,
    case: &dyn std::fmt::Debug,
    data: &[T],
) {
    assert!(
        found == wanted,
        "{case:?}\n library: {found:?}\n  oracle: {wanted:?}\n on {} {}, starting {:?}",
        data.len(),
        std::any::type_name::<T>(),
        &data[..data.len().min(64)],
    );
}

pub(super) fn show_sample<T: Subject>(sample: T) -> String {
    format!("{sample:?}")
}
