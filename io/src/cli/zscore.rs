//! `winsor zscore`: the table again, with each value's distance from its group's centre, in scales.

use std::mem;

use super::estimate::Estimate;
use super::rewrite::{Needs, Rewriting};
use super::{Failure, LeftAlone, Product, ScaleWatch, SmallGroups, args::Zscore, console};
use crate::group::{Pool, pipeline};
use crate::output::{Heading, Page};
use crate::table::{Batch, Keys};
use crate::text::changed;
use winsor_engine::groups::for_each_run;
use winsor_engine::{
    Accumulator, Accumulators, FLOAT_FALLBACK, Spelled, Summary, Value, ZScorer, ZeroScale,
};

const NEEDS: Needs = Needs {
    product: Product::Table,
    lone_column: false,
    no_sentinels: true,
    lists: false,
};

const NO_START: &str = "over half of its values are equal, so the MAD is zero and Algorithm A cannot \
    start; use --location median, with --scale sd or a number";

pub fn run(args: &Zscore) -> Result<(), Failure> {
    let (mut rows, mut pool) =
        Rewriting::after_reading(&args.table, &args.common, &args.time, NEEDS)?;
    let heading = |name: &str| Heading::number(format!("{name}_z"));
    let headings = Vec::from_iter(pool.columns.iter().map(|column| heading(&column.name)));
    let scorers = find_scorers(args, &mut pool, &*rows.keys()?)?;
    let (file, group_count) = (
        rows.table.source.name.clone(),
        scorers.len() / headings.len(),
    );
    rows.write(
        headings,
        |batch, _, _: &mut ()| match batch.group_count > group_count {
            true => Err(changed().in_file(&file).into()),
            false => Ok(()),
        },
        |page, batch, _| render(page, batch, &scorers, args.common.output.decimals),
        |_, _| Ok(()),
    )
}

fn render(mut page: Page<'_>, batch: &Batch, scorers: &[Option<ZScorer>], decimals: Option<u32>) {
    let width = batch.columns().len();
    for (row, &group) in batch.groups.iter().enumerate() {
        let scorers = &scorers[group as usize * width..][..width];
        page.append(row, |mut cells| {
            for (nth, (scorer, column)) in scorers.iter().zip(batch.columns()).enumerate() {
                let score = match (scorer, column[row].number()) {
                    (Some(scorer), Some(number)) => scorer.score(number, decimals),
                    _ => Value::None,
                };
                cells.value(nth, &score);
            }
        });
    }
    page.end(batch.len());
}

/// What one column of one group gives.
struct Found {
    /// Or else why its values have no scores.
    scorer: Result<ZScorer, &'static str>,
    count: u64,
    is_float: bool,
    /// Which statistic has fences with a scale of zero.
    closed_fences: Option<usize>,
}

/// The scorers of the first group's columns, then those of the second, and so on.
fn find_scorers(
    args: &Zscore,
    pool: &mut Pool,
    keys: &Keys,
) -> Result<Vec<Option<ZScorer>>, Failure> {
    let (stats, least) = (statistics(args), args.common.min_scale.map(Value::from));
    let summary = Summary::new(stats.iter().map(|stat| &stat.statistic));
    let zero_scale = ScaleWatch::new(stats.iter().filter_map(|stat| stat.cut()));
    let find = |values: Accumulator, run: &mut Vec<Found>| {
        let (count, is_float, mut results) = (values.count(), values.is_float(), Vec::new());
        let mut samples = summary.answer(values, &mut results)?;
        let mut results = results.into_iter();
        let [centre, scale] = [&args.location, &args.scale].map(|estimate| match *estimate {
            Estimate::Found(_) => results.next().expect("each statistic has a result"),
            Estimate::Given(number) => number.into(),
        });
        let is_above =
            |least: &&Value| !matches!(scale, Value::None) && least.compare(&scale).is_gt();
        let scale = least.as_ref().filter(is_above).unwrap_or(&scale);
        let why_not = || {
            let needs_mad = count > 1 && stats.iter().any(|stat| stat.starts_from_mad());
            match needs_mad && ZeroScale::MAD.is_zero(|stat| samples.answer(stat, 0)) {
                true => NO_START,
                false => reason(&centre, scale),
            }
        };
        run.push(Found {
            scorer: ZScorer::new(&centre, scale).ok_or_else(why_not),
            count,
            is_float,
            closed_fences: zero_scale.find_in(&mut *samples),
        });
        Ok::<_, Failure>(())
    };

    let (width, group_count) = (pool.columns.len(), pool.columns[0].groups.groups());
    let columns = (pool.columns.iter_mut()).map(|column| mem::take(&mut column.groups));
    let mut columns = Vec::from_iter(columns.map(Accumulators::into_groups));
    let all = (0..group_count * width).map(|at| columns[at % width].next().unwrap_or_default());
    let (mut scorers, mut has_floats) = (Vec::new(), false);
    let mut small = SmallGroups::of_stats(&stats);
    let mut unscored = LeftAlone::new(["has no scores", "have no scores"]);
    let collect = |run: &mut Vec<Found>| {
        for found in run.drain(..) {
            let (group, nth) = (scorers.len() / width, scorers.len() % width);
            let place = || console::place(&pool.columns[nth].name, keys.parts(group));
            small.see_count(found.count);
            if let (Err(reason), 1..) = (&found.scorer, found.count) {
                unscored.add(place, reason);
            }
            if let Some(stat) = found.closed_fences {
                zero_scale.report(stat, &format!("in {}", place()));
            }
            if found.is_float && !stats.is_empty() && !mem::replace(&mut has_floats, true) {
                console::note(format_args!("in {} {FLOAT_FALLBACK}", place()));
            }
            scorers.push(found.scorer.ok());
        }
        Ok(())
    };
    let sized = all.map(|values| (values.count(), values));
    for_each_run(pipeline::all_threads(), sized, find, collect)?;
    small.report("group");
    unscored.report();
    Ok(scorers)
}

/// The centre and the scale, as far as they are not given.
fn statistics(args: &Zscore) -> Vec<Spelled> {
    let mut stats = Vec::new();
    for estimate in [&args.location, &args.scale] {
        if let Estimate::Found(mut stat) = estimate.clone() {
            stat.statistic
                .set_method(args.common.method.unwrap_or_default());
            if let Some(least) = args.common.min_scale {
                stat.statistic.set_min_scale(least);
            }
            stats.push(stat);
        }
    }
    stats
}

fn reason(centre: &Value, scale: &Value) -> &'static str {
    match (centre, scale) {
        (_, Value::None) => "--scale has no result for its values",
        (Value::None, _) => "--location has no result for its values",
        _ if scale.to_f64() == 0.0 => "its scale is zero; --min-scale X sets a least scale",
        _ => "its centre or its scale is infinite",
    }
}
