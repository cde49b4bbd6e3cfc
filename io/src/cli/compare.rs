//! `winsor compare`: how each group's mean differs from that of a baseline.

use super::baseline::baselines;
use super::summary::{SummaryWriter, place_name};
use super::{Failure, Product, SmallGroups, WeightFlags, args::Compare, console};
use crate::group::pipeline;
use crate::text::quoted;
use winsor_engine::groups::for_each_run;
use winsor_engine::{
    Accumulator, Comparison, Estimate, MeanToCompare, Spelled, Value, why_no_interval,
};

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

const USUAL_STAT: &str = "trim:20%";

/// A test takes about as long as a mean of this many values.
const TEST_COST: u64 = 2000;

pub fn run(args: &Compare) -> Result<(), Failure> {
    let usual = || USUAL_STAT.parse().expect("it is a statistic");
    let stat: Spelled = args.stat.clone().unwrap_or_else(usual);
    let mean = MeanToCompare::new(&stat).map_err(|why| Failure::Usage(why.to_string()))?;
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
    let baselines = baselines(&gathered, &args.baseline)?;

    let mut small = SmallGroups::of_stats(std::slice::from_ref(&stat));
    let all = (gathered.take_samples()).map(|(.., values)| (values.count(), values));
    let all = all.inspect(|&(count, _)| small.see_count(count));
    let estimate = |values: Accumulator| {
        let mut samples = values.finish(None)?;
        let is_flag = |(number, _)| [0.0, 1.0].contains(&Value::from(number).to_f64());
        let has_only_flags = samples.amounts().all(is_flag);
        Ok((
            mean.estimate(&mut |stat| samples.answer(stat, 0))?,
            has_only_flags,
        ))
    };
    let (estimates, have_only_flags): (Vec<_>, Vec<_>) =
        map_on_threads(all, estimate)?.into_iter().unzip();
    let (absent, _) = estimate(Accumulator::default())?;

    let width = gathered.value_names.len();
    if args.stat.is_none() {
        let is_rate = |&nth: &usize| {
            let mut groups = (nth..estimates.len()).step_by(width);
            groups.clone().all(|at| have_only_flags[at]) && groups.any(|at| estimates[at].count > 0)
        };
        if let Some(nth) = (0..width).find(is_rate) {
            return Err(Failure::Data(format!(
                "column {} holds only 0 and 1, and {USUAL_STAT} would cut the rarer; -s mean compares rates",
                quoted(&gathered.value_names[nth])
            )));
        }
        console::note(format_args!(
            "the estimates are {USUAL_STAT}; -s mean keeps every value"
        ));
    }
    let places = (0..estimates.len()).map(|at| (at / width, at % width));
    let places = places.filter(|&(group, _)| baselines[group] != Some(group));
    let compared = map_on_threads(places.map(|place| (TEST_COST, place)), |(group, nth)| {
        let of = |group: usize| &estimates[group * width + nth];
        let (own, base) = (of(group), baselines[group].map_or(&absent, of));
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

    let mut layout = args.tables.layout(&gathered.key_names, &RESULTS, &target);
    layout.ends_in_p = true;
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
