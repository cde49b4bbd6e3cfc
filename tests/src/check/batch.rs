//! Checks the functions on slices, and the read-only views.

use winsor_core::{self as library, Burst, Prob, Tails, View};

use super::expected::{Expected, Reply, compare, show_panel, show_sample, show_tails};
use super::source::{ask_source, check_cut_details};
use super::{CodePath, Query, Subject};
use crate::oracle::{Answer, Cut};
use crate::patterns::Rng;

/// Checks each query on each path: the result, and what becomes of the samples.
///
/// Each is asked a second time of the same samples in another order, which must change no bit.
pub fn check_batch<T: Subject>(data: &[T], queries: &[Query], paths: &[CodePath]) {
    let expected = Expected::new(data);
    let unordered = fingerprint(data);
    let mut shuffled = data.to_vec();
    let mut rng = Rng::new(unordered);
    rng.shuffle(&mut shuffled);

    for &query in queries {
        let wanted = expected.reply(query);
        let check = |given: &[T], path: CodePath, order: &str| {
            let (mut buffer, case) = (given.to_vec(), (query, path, order));
            path.run(&mut || compare(&ask(&mut buffer, query), &wanted, &case, given));
            match query {
                Query::Winsorize(cut) => check_clamped(given, &buffer, &expected, cut),
                _ => assert_eq!(fingerprint(&buffer), unordered, "{case:?} lost a sample"),
            }
        };
        paths.iter().for_each(|&path| check(data, path, "as given"));
        // Positions are part of a panel's result.
        match query {
            Query::Judge(cut) => rng
                .pick(paths)
                .run(&mut || check_cut_details(data, &expected, cut)),
            _ => check(&shuffled, rng.pick(paths), "shuffled"),
        }
        if !matches!(query, Query::Winsorize(_) | Query::Judge(_)) {
            let case = (query, "read-only");
            (rng.pick(paths)).run(&mut || compare(&ask_source(data, query), &wanted, &case, data));
        }
    }
    check_without_nan(data);
}

/// Checks each query on `data` as a whole, as a ring that starts at `split`, and as the last of
/// `channels` interleaved channels, and with scratch.
pub fn check_views<T: Subject>(
    data: &[T],
    queries: &[Query],
    paths: &[CodePath],
    split: usize,
    channels: usize,
) {
    let (front, back) = data.split_at(split);
    // The other channels hold what would do most harm if it were read.
    let stranger = T::NANS.first().copied().unwrap_or(T::ENDS[1]);
    let mut frames = vec![stranger; data.len() * channels];
    let channel = split % channels;
    for (frame, &sample) in frames.chunks_mut(channels).zip(data) {
        frame[channel] = sample;
    }
    let views = [
        ("whole", View::new(data)),
        ("ring", View::ring(back, front)),
        ("channel", View::channel(&frames, channel, channels)),
    ];

    let mut scratch = vec![stranger; 2 * split];
    let lent = View::new(data).with_scratch(&mut scratch);

    let expected = Expected::new(data);
    for (turn, &query) in (split..).zip(queries) {
        let wanted = expected.reply(query);
        for (nth, path) in paths.iter().enumerate() {
            // A search of many samples is slow, so there each path gets one of the layouts in turn.
            let is_due = |layout| data.len() <= 300 || (turn + nth) % (views.len() + 1) == layout;
            for (layout, (name, view)) in views.iter().enumerate() {
                let case = (query, path, name, split, channels);
                if is_due(layout) {
                    path.run(&mut || compare(&ask_source(view, query), &wanted, &case, data));
                }
            }
            if is_due(views.len()) {
                let case = (query, path, "scratch");
                path.run(&mut || compare(&ask_source(&lent, query), &wanted, &case, data));
            }
        }
    }
}

/// Checks each query on `data` as a burst.
pub fn check_burst<T: Subject, const N: usize>(data: [T; N], queries: &[Query]) {
    let expected = Expected::new(&data);
    for &query in queries {
        for path in CodePath::backends() {
            path.run(&mut || {
                let found = ask_source(&Burst::new(data), query);
                compare(&found, &expected.reply(query), &(query, path), &data);
            });
        }
    }
}

fn ask<T: Subject>(data: &mut [T], query: Query) -> Reply {
    let (location, spread, root) = (T::show_location, T::show_spread, T::show_root);
    match query {
        Query::Select(rank) => library::select(data, rank).map(show_sample),
        Query::Min => library::min(data).map(show_sample),
        Query::Max => library::max(data).map(show_sample),
        Query::Median => library::median(data).map(location),
        Query::Quantile(p, method) => library::quantile(data, p.into(), method).map(location),
        Query::TrimmedMean(cut) => library::trimmed_mean(data, cut.into()).map(location),
        Query::WinsorizedMean(cut) => library::winsorized_mean(data, cut.into()).map(location),
        Query::Mad => library::mad(data).map(spread),
        Query::MadNormal => library::mad_normal(data).map(spread),
        Query::Quantiles(ps, method) => {
            let ps = ps.map(Prob::from);
            let returned = library::quantiles(data, ps, method)?;
            let mut written = [returned[1], returned[2], returned[0]];
            library::quantiles_into(data, &ps, method, &mut written).expect("as above");
            assert_eq!(written.map(location), returned.map(location));
            Ok(returned.map(location).join(" "))
        }
        Query::Iqr(method) => library::iqr(data, method).map(spread),
        Query::Sum => library::sum(data).map(spread),
        Query::Mean => library::mean(data).map(location),
        Query::Variance => library::variance(data).map(spread),
        Query::StdDev => library::std_dev(data).map(root),
        Query::WinsorizedVariance(cut) => {
            library::winsorized_variance(data, cut.into()).map(spread)
        }
        Query::TrimmedMeanVariance(cut) => {
            library::trimmed_mean_variance(data, cut.into()).map(spread)
        }
        Query::TrimmedMeanSe(cut) => library::trimmed_mean_se(data, cut.into()).map(root),
        Query::Tails(cut) => library::tails(data, cut.into()).map(describe),
        Query::Winsorize(cut) => library::winsorize(data, cut.into()).map(describe),
        Query::Judge(cut) => {
            let panel = library::judge(data, cut.into())?;
            let dropped: Vec<usize> = panel.dropped().collect();
            let (mean, sum) = (panel.mean().map(location), panel.sum().map(spread));
            Ok(show_panel(mean, sum, &dropped))
        }
    }
}

pub(super) fn describe<T: Subject>(tails: Tails<T>) -> String {
    let show = |limit: Answer<T::Location>| limit.map(T::show_location);
    let limits = [show(tails.low_limit()), show(tails.high_limit())];
    show_tails(limits, tails.below() as usize, tails.above() as usize)
}

/// Winsorizing moves the tails to the sample nearest their limit, and touches nothing else.
fn check_clamped<T: Subject>(before: &[T], after: &[T], expected: &Expected, cut: Cut) {
    let [low, high] = match cut.check_winsorizes().and(expected.samples.tails(cut)) {
        Ok(tails) => [&tails.low, &tails.high].map(|limit| T::from_real(&T::held(limit))),
        Err(_) => T::ENDS,
    };
    for (position, (&old, &new)) in before.iter().zip(after).enumerate() {
        let right = match old {
            _ if old < low => new == low,
            _ if old > high => new == high,
            // A zero may take the sign of a limit that is too small to be told from zero.
            _ => new.raw() == old.raw() || (new == old && (old == low || old == high)),
        };
        assert!(right, "{cut:?} turned {old:?} into {new:?} at {position}");
    }
}

fn check_without_nan<T: Subject>(data: &[T]) {
    let is_number = |sample: &&T| sample.partial_cmp(sample).is_some();
    let mut buffer = data.to_vec();
    let kept = library::without_nan(&mut buffer).iter();
    let in_order = data.iter().filter(is_number).map(|sample| sample.raw());
    assert!(kept.map(|sample| sample.raw()).eq(in_order));
    assert_eq!(fingerprint(&buffer), fingerprint(data));
}

/// A hash of the samples' bits that ignores their order.
pub(super) fn fingerprint<T: Subject>(data: &[T]) -> u64 {
    let mut total = 0_u64;
    for sample in data {
        let raw = sample.raw();
        let high = Rng::new((raw >> 64) as u64).bits();
        total = total.wrapping_add(Rng::new(high ^ raw as u64).bits());
    }
    total
}
