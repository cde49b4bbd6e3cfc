//! `winsor stats`: one row for each group and column.

use super::intervals::{Gaps, Intervals};
use super::summary::{Place, SummaryWriter, place_name, render};
use super::{Failure, Product, ScaleWatch, SmallGroups, WeightFlags, args::Stats};
use crate::group::{Gathered, pipeline};
use crate::output::{Layout, Sink};
use winsor_engine::{Accumulator, Spelled, Summary, Value, groups::for_each_run};

/// The results of rows that are not yet written.
type Held = Vec<(Place, Vec<Value>)>;

pub fn run(args: &Stats) -> Result<(), Failure> {
    let stats = (args.common).stats(&args.stats, args.weights.method(args.common.method)?)?;
    if let Some(filter) = stats.iter().find(|stat| stat.filter().is_some()) {
        return Err(Failure::Usage(format!(
            "{filter} filters a series, so it belongs to winsor roll"
        )));
    }
    let has_weights = args.weights.has_weights();
    if let Some(stat) = (stats.iter()).find(|stat| has_weights && !stat.takes_weights()) {
        return Err(WeightFlags::refusal(stat));
    }
    if has_weights && args.ci.is_some() {
        return Err(WeightFlags::refusal("a confidence interval"));
    }
    let intervals = Intervals::new(&stats, args.ci)?;
    let mut options = args.common.input.options()?;
    options.leaves_out_strays = true;
    let selection = args.weights.add_to(args.tables.selection(&args.time));
    let target = (args.common.output).open(&args.tables.paths, Product::Summary)?;
    let mut gathered = (args.tables).gather(&selection, &options, &args.common.input)?;

    if args.rank.is_some() && gathered.value_names.len() > 1 {
        let count = gathered.value_names.len();
        return Err(Failure::Usage(format!(
            "--rank takes one column of values, not {count}; -c chooses it"
        )));
    }

    let mut names = intervals.names(&stats);
    names.extend(args.rank.map(|_| "rank".to_owned()));
    let layout = args.tables.layout(&gathered.key_names, &names, &target);
    // A share of the weight is cut exactly, however few the values.
    let mut small = SmallGroups::of_stats(if has_weights { &[] } else { &stats });
    let mut all = (gathered.take_samples()).inspect(|row| small.see_count(row.2.count()));
    let mut writer = SummaryWriter::new(target, &layout)?;
    // A row is written at once, unless it must be ranked among the others or fitted with them.
    let at_once = Some(&layout).filter(|_| !writer.holds_rows() && args.rank.is_none());
    let asked = (&stats[..], &intervals);
    let (mut held, gaps) = evaluate(&mut all, asked, &gathered, at_once, &mut writer.sink)?;
    args.rank.inspect(|rank| rank.apply(&mut held));
    writer.finish(&gathered, held)?;
    gaps.report(&names, &gathered);
    small.report("group");
    Ok(())
}

/// What one thread makes of some rows: their text, or else their results.
#[derive(Default)]
struct Rows {
    /// Room for the results of one row.
    values: Vec<Value>,
    text: Vec<u8>,
    results: Held,
    gaps: Gaps,
    /// The first whose fences have no scale.
    zero_scale: Option<(usize, Place)>,
}

/// Computes the rows on all threads. With a `layout` it writes them, and otherwise it returns them.
fn evaluate(
    all: &mut (dyn Iterator<Item = (usize, usize, Accumulator)> + Send),
    (stats, intervals): (&[Spelled], &Intervals),
    gathered: &Gathered,
    layout: Option<&Layout>,
    sink: &mut Sink,
) -> Result<(Held, Gaps), Failure> {
    let summary = Summary::new(stats.iter().map(|stat| &stat.statistic));
    let (zero_scale, mut held) = (ScaleWatch::of_stats(stats), Vec::new());
    let mut gaps = Gaps::default();
    let compute = |(group, nth, samples), rows: &mut Rows| {
        let (place, values) = ((group, nth), &mut rows.values);
        let mut samples = summary.answer(samples, values)?;
        intervals.insert(&mut *samples, values, (&mut rows.gaps, place))?;
        match layout {
            Some(layout) => render(layout, gathered, place, values, &mut rows.text),
            None => rows.results.push((place, values.clone())),
        }
        if let Some(cut) = zero_scale.find_in(&mut *samples) {
            rows.zero_scale.get_or_insert((cut, place));
        }
        Ok::<_, Failure>(())
    };
    let write = |rows: &mut Rows| {
        if let Some((cut, place)) = rows.zero_scale.take() {
            zero_scale.report(cut, &format!("in {}", place_name(gathered, place)));
        }
        gaps.append(&mut rows.gaps);
        held.append(&mut rows.results);
        sink.write(&rows.text)?;
        rows.text.clear();
        Ok(())
    };
    let sized = all.map(|row| (row.2.count(), row));
    for_each_run(pipeline::all_threads(), sized, compute, write)?;
    Ok((held, gaps))
}
