//! `winsor stats`: one row for each group and column.

use super::{Failure, Product, ScaleWatch, SmallGroups, WeightFlags, args::Stats, console};
use crate::group::{Gathered, pipeline};
use crate::output::{Format, Layout, Sink, fitted};
use winsor_engine::{Accumulator, Spelled, Summary, Value, groups::for_each_run};

/// The group and the column of a row.
type Place = (usize, usize);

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

    let names = stats.iter().map(Spelled::to_string);
    let names = Vec::from_iter(names.chain(args.rank.map(|_| "rank".to_owned())));
    let layout = args.tables.layout(&gathered.key_names, &names, &target);
    // A share of the weight is cut exactly, however few the values.
    let mut small = SmallGroups::of_stats(if has_weights { &[] } else { &stats });
    let mut all = (gathered.take_samples()).inspect(|row| small.see_count(row.2.count()));
    let may_round = target.format == Format::Table && target.decimals.is_none();
    let width = target.screen_width.filter(|_| may_round);
    let mut sink = match width {
        Some(_) => Sink::bare(target),
        None => Sink::new(target, &layout)?,
    };
    // A row is written at once, unless it must be ranked among the others or fitted with them.
    let at_once = Some(&layout).filter(|_| width.is_none() && args.rank.is_none());
    let mut held = evaluate(&mut all, &stats, &gathered, at_once, &mut sink)?;
    args.rank.inspect(|rank| rank.apply(&mut held));
    let mut has_rounded = false;
    if let Some(width) = width {
        let labels = |(group, nth)| gathered.labels(group, nth).map(str::to_owned).collect();
        let rows = held.into_iter().map(|(at, values)| (labels(at), values));
        let text;
        (text, has_rounded) = fitted(&layout, &Vec::from_iter(rows), width);
        sink.write(&text)?;
    } else {
        let mut text = Vec::new();
        for (place, values) in held {
            text.clear();
            render(&layout, &gathered, place, &values, &mut text);
            sink.write(&text)?;
        }
    }
    sink.finish()?;
    if has_rounded {
        console::note("rounded to fit the terminal; --decimals N or --format csv shows more");
    }
    small.report("group");
    Ok(())
}

/// What one thread makes of some rows: their text, or else their results.
#[derive(Default)]
struct Rows {
    /// Room for the results of one row.
    values: Vec<Value>,
    text: Vec<u8>,
    results: Vec<(Place, Vec<Value>)>,
    /// The first whose fences have no scale.
    zero_scale: Option<(usize, Place)>,
}

/// Computes the rows on all threads. With a `layout` it writes them, and otherwise it returns them.
fn evaluate(
    all: &mut (dyn Iterator<Item = (usize, usize, Accumulator)> + Send),
    stats: &[Spelled],
    gathered: &Gathered,
    layout: Option<&Layout>,
    sink: &mut Sink,
) -> Result<Vec<(Place, Vec<Value>)>, Failure> {
    let summary = Summary::new(stats.iter().map(|stat| &stat.statistic));
    let (zero_scale, mut held) = (ScaleWatch::of_stats(stats), Vec::new());
    let compute = |(group, nth, samples), rows: &mut Rows| {
        let (place, values) = ((group, nth), &mut rows.values);
        let mut samples = summary.answer(samples, values)?;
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
        if let Some((cut, (group, nth))) = rows.zero_scale.take() {
            let place = console::place(&gathered.value_names[nth], gathered.key(group));
            zero_scale.report(cut, &format!("in {place}"));
        }
        held.append(&mut rows.results);
        sink.write(&rows.text)?;
        rows.text.clear();
        Ok(())
    };
    let sized = all.map(|row| (row.2.count(), row));
    for_each_run(pipeline::all_threads(), sized, compute, write)?;
    Ok(held)
}

fn render(layout: &Layout, gathered: &Gathered, at: Place, values: &[Value], out: &mut Vec<u8>) {
    let mut line = layout.labelled(out, gathered.labels(at.0, at.1));
    values.iter().for_each(|value| line.value(value));
    line.end();
}
