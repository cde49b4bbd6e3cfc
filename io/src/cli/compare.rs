//! `winsor compare`: how each group's mean differs from that of a baseline.

use super::summary::{SummaryWriter, place_name};
use super::{Failure, Product, SmallGroups, WeightFlags, args::Compare, console};
use crate::group::{Gathered, pipeline};
use crate::text::{PICKED_NAMES, listed, quoted};
use winsor_engine::groups::for_each_run;
use winsor_engine::{Accumulator, Comparison, Estimate, MeanToCompare, Value, why_no_interval};

const RESULTS: [&str; 9] = [
    "n",
    "estimate",
    "baseline",
    "difference",
    "low",
    "high",
    "t",
    "df",
    "p",
];

/// A test takes about as long as a mean of this many values.
const TEST_COST: u64 = 2000;

pub fn run(args: &Compare) -> Result<(), Failure> {
    let mean = MeanToCompare::new(&args.stat).map_err(|why| Failure::Usage(why.to_string()))?;
    if args.weights.has_weights() {
        return Err(WeightFlags::refusal("a comparison"));
    }
    let mut options = args.input.options()?;
    options.leaves_out_strays = true;
    let selection = args.weights.add_to(args.tables.selection(&args.time));
    let has_periods = (selection.time.as_ref()).is_some_and(|time| time.every.is_some());
    if selection.keys.is_empty() && !has_periods {
        return Err(Failure::Usage(
            "compare needs groups: -g COL names the column that tells them apart".to_owned(),
        ));
    }
    let target = (args.output).open(&args.tables.paths, Product::Summary)?;
    let mut gathered = (args.tables).gather(&selection, &options, &args.input)?;
    let baseline = baseline(&gathered, &args.baseline)?;

    let mut small = SmallGroups::of_stats(std::slice::from_ref(&args.stat));
    let all = (gathered.take_samples()).map(|(.., values)| (values.count(), values));
    let all = all.inspect(|&(count, _)| small.see_count(count));
    let estimates = map_on_threads(all, |values: Accumulator| {
        let mut samples = values.finish(None)?;
        Ok(mean.estimate(&mut |stat| samples.answer(stat, 0))?)
    })?;

    let width = gathered.value_names.len();
    let places = (0..estimates.len()).map(|at| (at / width, at % width));
    let places = places.filter(|&(group, _)| group != baseline);
    let compared = map_on_threads(places.map(|place| (TEST_COST, place)), |(group, nth)| {
        let [own, base] = [group, baseline].map(|group| &estimates[group * width + nth]);
        let comparison = own.compare(base, args.ci);
        Ok((
            comparison.gap,
            ((group, nth), results(own, base, comparison)),
        ))
    })?;
    let (mut gaps, mut rows) = (Vec::new(), Vec::new());
    for (gap, row) in compared {
        let reason = gap.map(why_no_interval);
        let is_new = |reason: &&str| gaps.iter().all(|(known, _)| known != reason);
        gaps.extend(reason.filter(is_new).map(|reason| (reason, row.0)));
        rows.push(row);
    }

    let layout = args.tables.layout(&gathered.key_names, &RESULTS, &target);
    SummaryWriter::new(target, &layout)?.finish(&gathered, rows)?;
    for (reason, place) in gaps {
        console::note(format_args!(
            "the interval and the test are empty, first in {}: there or in the baseline, {reason}",
            place_name(&gathered, place)
        ));
    }
    small.report("group");
    Ok(())
}

/// In the order of [`RESULTS`].
fn results(own: &Estimate, baseline: &Estimate, comparison: Comparison) -> Vec<Value> {
    let Comparison {
        difference,
        ends: [low, high],
        t,
        freedom,
        p,
        ..
    } = comparison;
    let (n, estimate, baseline) = (Value::Count(own.count), own.mean(), baseline.mean());
    vec![n, estimate, baseline, difference, low, high, t, freedom, p]
}

/// The number of the group that has the key `wanted`, or else of the first that has a key.
fn baseline(gathered: &Gathered, wanted: &[String]) -> Result<usize, Failure> {
    let key = |group| Vec::from_iter(gathered.key(group));
    let name = |group| quoted(&key(group).join(","));
    let mut groups = 0..gathered.group_count();
    if groups.len() < 2 {
        let found = groups.next().map(|only| format!("only {}", name(only)));
        return Err(Failure::Data(format!(
            "compare needs two groups or more, and there is {}",
            found.as_deref().unwrap_or("none")
        )));
    }
    if wanted.is_empty() {
        let has_key = |&group: &usize| gathered.key(group).all(|part| !part.is_empty());
        let first = groups.find(has_key).unwrap_or(0);
        let which = if first > 0 { " with a key" } else { "" };
        console::note(format_args!(
            "the baseline is the first group{which}, {}; --baseline chooses another",
            name(first)
        ));
        return Ok(first);
    }
    let wanted = Vec::from_iter(wanted.iter().map(|part| part.trim()));
    // One text may hold all the parts of a key. Where a part has a comma itself, it may fit several.
    let fits = |&group: &usize| match wanted[..] {
        [whole] => key(group).join(",") == whole,
        _ => key(group) == wanted,
    };
    let text = quoted(&wanted.join(","));
    match Vec::from_iter(groups.clone().filter(fits))[..] {
        [group] => Ok(group),
        [] => Err(Failure::Data(format!(
            "--baseline {text} is no group; the groups are {}",
            listed(groups.map(name), PICKED_NAMES)
        ))),
        _ => Err(Failure::Usage(format!(
            "--baseline {text} fits several groups; repeat the flag for each part of the key"
        ))),
    }
}

/// What `work` makes of each item, in their order. Each comes with its cost, as a number of values.
fn map_on_threads<Item: Send, Made: Send>(
    items: impl Iterator<Item = (u64, Item)> + Send,
    work: impl Fn(Item) -> Result<Made, Failure> + Sync,
) -> Result<Vec<Made>, Failure> {
    let mut all = Vec::new();
    let add = |item, run: &mut Vec<Made>| work(item).map(|made| run.push(made));
    for_each_run(pipeline::all_threads(), items, add, |run| {
        all.append(run);
        Ok(())
    })?;
    Ok(all)
}
