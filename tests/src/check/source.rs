//! Puts queries to the statistics that take any source.

use winsor_core::Prob;
use winsor_core::{DropRule, Limits, Statistics};

use super::batch::describe;
use super::expected::{Expected, Reply, compare, show_sample};
use super::{Query, Subject};
use crate::oracle::Cut;

/// The reply of `source` to a query that does not depend on the order of the samples.
pub(super) fn ask_source<T: Subject>(mut source: impl Statistics<T>, query: Query) -> Reply {
    let (location, spread, root) = (T::show_location, T::show_spread, T::show_root);
    match query {
        Query::Select(rank) => source.select(rank).map(show_sample),
        Query::Min => source.min().map(show_sample),
        Query::Max => source.max().map(show_sample),
        Query::Median => source.median().map(location),
        Query::Quantile(p, method) => source.quantile(Prob::from(p), method).map(location),
        Query::TrimmedMean(cut) => source.trimmed_mean(cut.into()).map(location),
        Query::WinsorizedMean(cut) => source.winsorized_mean(cut.into()).map(location),
        Query::Mad => source.mad().map(spread),
        Query::MadNormal => source.mad_normal().map(spread),
        Query::Quantiles(ps, method) => {
            let (ps, mut written) = (ps.map(Prob::from), [T::Location::default(); 3]);
            let show = |results: [T::Location; 3]| results.map(location).join(" ");
            let outcome = source.quantiles_into(&ps, method, &mut written);
            let returned = source.quantiles(ps, method).map(show);
            assert_eq!(outcome.map(|()| show(written)), returned);
            returned
        }
        Query::Iqr(method) => source.iqr(method).map(spread),
        Query::Sum => source.sum().map(spread),
        Query::Mean => source.mean().map(location),
        Query::Variance => source.variance().map(spread),
        Query::StdDev => source.std_dev().map(root),
        Query::WinsorizedVariance(cut) => source.winsorized_variance(cut.into()).map(spread),
        Query::TrimmedMeanVariance(cut) => source.trimmed_mean_variance(cut.into()).map(spread),
        Query::TrimmedMeanSe(cut) => source.trimmed_mean_se(cut.into()).map(root),
        Query::Tails(cut) => source.tails(cut.into()).map(describe),
        Query::Winsorize(_) | Query::Judge(_) => panic!("{query:?} needs a slice"),
    }
}

/// Checks the drop rule, the wide winsorized mean and the detailed limits of `cut`.
pub(super) fn check_cut_details<T: Subject>(data: &[T], expected: &Expected, cut: Cut) {
    check_drop_rule(data, expected, cut);
    let mean = (&*data)
        .wide_winsorized_mean(cut.into())
        .map(T::show_spread);
    let wanted = (expected.samples.winsorized_mean(cut)).and_then(|mean| T::expect(&mean));
    compare(&mean, &wanted, &("wide mean", cut), data);

    let (Ok((limits, sizes)), Ok(tails)) =
        ((&*data).limits(cut.into()), expected.samples.tails(cut))
    else {
        return assert!(wanted.is_err(), "{cut:?} of {data:?}");
    };
    assert_eq!(sizes, [tails.below as u64, tails.above as u64]);
    let within = if let Cut::At(..) = cut {
        let [low, high] = limits.within;
        assert_eq!((&*data).count_outside(low, high), Ok(sizes));
        [Some(tails.low.clone()), Some(tails.high.clone())]
    } else {
        let ranks = [tails.below, data.len() - 1 - tails.above];
        ranks.map(|rank| expected.samples.select(rank).ok())
    };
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
