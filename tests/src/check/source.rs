//! Puts queries to the statistics that take any source.

use winsor_core::Prob;
use winsor_core::unstable::{DropRule, Source, stats};

use super::batch::describe;
use super::expected::{Expected, Reply, show_sample};
use super::{Query, Subject};
use crate::oracle::Cut;

/// The reply of `source`, unless the query is about the order of the samples.
pub(super) fn ask_source<T: Subject>(source: &mut impl Source<T>, query: Query) -> Option<Reply> {
    let (location, spread, root) = (T::show_location, T::show_spread, T::show_root);
    Some(match query {
        Query::Select(rank) => stats::select(source, rank).map(show_sample),
        Query::Min => stats::min(source).map(show_sample),
        Query::Max => stats::max(source).map(show_sample),
        Query::Median => stats::median(source).map(location),
        Query::Quantile(p, method) => stats::quantile(source, p.into(), method).map(location),
        Query::TrimmedMean(cut) => stats::trimmed_mean(source, cut.into()).map(location),
        Query::WinsorizedMean(cut) => stats::winsorized_mean(source, cut.into()).map(location),
        Query::Mad => stats::mad(source).map(spread),
        Query::MadNormal => stats::mad_normal(source).map(spread),
        Query::Quantiles(ps, method) => {
            let mut results = [T::Location::default(); 3];
            stats::quantiles_into(source, &ps.map(Prob::from), method, &mut results)
                .map(|()| results.map(location).join(" "))
        }
        Query::Iqr(method) => stats::iqr(source, method).map(spread),
        Query::Sum => stats::sum(source).map(spread),
        Query::Mean => stats::mean(source).map(location),
        Query::Variance => stats::variance(source).map(spread),
        Query::StdDev => stats::std_dev(source).map(root),
        Query::WinsorizedVariance(cut) => {
            stats::winsorized_variance(source, cut.into()).map(spread)
        }
        Query::TrimmedMeanVariance(cut) => {
            stats::trimmed_mean_variance(source, cut.into()).map(spread)
        }
        Query::TrimmedMeanSe(cut) => stats::trimmed_mean_se(source, cut.into()).map(root),
        Query::Tails(cut) => stats::tails(source, cut.into()).map(describe),
        Query::Winsorize(_) | Query::Judge(_) => return None,
    })
}

/// A rule made from a copy that it may reorder drops what the oracle drops of `data`.
pub(super) fn check_drop_rule<T: Subject>(data: &[T], expected: &Expected, cut: Cut) {
    let found = DropRule::new(&mut data.to_vec()[..], cut.into()).map(|mut rule| {
        let positions = 0..data.len();
        positions
            .filter(|&position| rule.drops(data[position]))
            .collect()
    });
    assert_eq!(found, expected.samples.dropped(cut), "{cut:?} of {data:?}");
}
