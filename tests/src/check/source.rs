//! Puts queries to the statistics that take any source.

use winsor_core::Prob;
use winsor_core::unstable::{DropRule, Limits, Source, stats};

use super::batch::describe;
use super::expected::{Expected, Reply, compare, show_sample};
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
        Query::Quantile(p, method) => stats::quantile(source, Prob::from(p), method).map(location),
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

/// Checks what only `winsor-io` asks of a cut.
pub(super) fn check_unstable<T: Subject>(data: &[T], expected: &Expected, cut: Cut) {
    check_drop_rule(data, expected, cut);
    let mean = stats::wide_winsorized_mean(&mut &*data, cut.into()).map(T::show_spread);
    let wanted = (expected.samples.winsorized_mean(cut)).and_then(|mean| T::expect(&mean));
    compare(&mean, &wanted, &("wide mean", cut), data);

    let (Ok((limits, sizes)), Ok(tails)) = (
        stats::limits(&mut &*data, cut.into()),
        expected.samples.tails(cut),
    ) else {
        return assert!(wanted.is_err(), "{cut:?} of {data:?}");
    };
    assert_eq!(sizes, [tails.below as u64, tails.above as u64]);
    let ranks = [tails.below, data.len() - 1 - tails.above];
    let within = ranks.map(|rank| expected.samples.select(rank).ok());
    assert_eq!(limits.within.map(T::real), within, "{cut:?} of {data:?}");
    let wanted = [tails.low, tails.high].map(|limit| T::expect(&limit));
    assert_eq!(show_limits(&limits), wanted, "{cut:?} of {data:?}");
}

pub(super) fn show_limits<T: Subject>(limits: &Limits<T>) -> [Reply; 2] {
    match limits.fences {
        Some(fences) => fences.map(|fence| Ok(T::show_spread(fence))),
        None => limits.locations.map(|limit| limit.map(T::show_location)),
    }
}

/// A rule made from a copy that it may reorder drops what the oracle drops of `data`.
fn check_drop_rule<T: Subject>(data: &[T], expected: &Expected, cut: Cut) {
    let found = DropRule::new(&mut data.to_vec()[..], cut.into()).map(|mut rule| {
        let sides = Vec::from_iter(data.iter().map(|&sample| rule.tails_of(sample)));
        let sizes = [0, 1].map(|side| sides.iter().filter(|sides| sides[side]).count());
        let tails = expected.samples.tails(cut);
        assert_eq!(Ok(sizes), tails.map(|tails| [tails.below, tails.above]));
        Vec::from_iter((0..data.len()).filter(|&position| sides[position] != [false; 2]))
    });
    assert_eq!(found, expected.samples.dropped(cut), "{cut:?} of {data:?}");
}
