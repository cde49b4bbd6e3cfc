//! `winsor stats`: one row for each group and column.

use super::args::Stats;
use super::{
    Console, Failure, Product, ScaleWatch, SmallGroups, WeightFlags, console::place, rank::Rank,
};
use crate::group::{Gathered, pipeline};
use crate::output::{Format, Sink, WriteError, write_fitted};
use winsor_engine::{Accumulator, Spelled, Summary, Value, groups::for_each_run};

/// Ranked rows are written this many at a time.
const RANKED_ROWS: usize = 512;

/// The group and the column of a row.
type Place = (usize, usize);

pub fn run(args: &Stats, console: &Console) -> Result<(), Failure> {
    let stats = (args.common).stats(&args.stats, args.weights.method(args.common.method)?)?;
    if let Some(filter) = stats.iter().find(|stat| stat.filter().is_some()) {
        return Err(Failure::Usage(format!(
            "{filter} filters a series, so it belongs to winsor roll"
        )));
    }
    let has_weights = args.weights.has_weights();
    if let Some(stat) = stats
        .iter()
        .find(|stat| has_weights && !stat.takes_weights())
    {
        return Err(WeightFlags::refusal(stat));
    }
    let mut options = args.common.input.options()?;
    options.leaves_out_strays = true;
    let selection = args.weights.add_to(args.tables.selection(&args.time));
    let mut target = (args.common.output).open(&args.tables.paths, Product::Summary, console)?;
    let mut gathered = (args.tables).gather(&selection, &options, &args.common.input, console)?;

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
    let all = (gathered.take_samples()).inspect(|(.., samples)| small.see_count(samples.count()));
    let evaluation = Evaluation {
        stats: &stats,
        gathered: &gathered,
        console,
    };
    let render = |text: &mut Vec<u8>, (group, nth), values: &[Value]| {
        let mut line = layout.line(text, 0);
        gathered
            .labels(group, nth)
            .for_each(|label| line.text(label));
        values.iter().for_each(|value| line.value(value));
        line.end();
    };
    let may_round = target.format == Format::Table && target.decimals.is_none();
    if let Some(width) = target.screen_width.filter(|_| may_round) {
        let label = |((group, nth), values)| {
            let labels = gathered.labels(group, nth).map(str::to_owned);
            (labels.collect(), values)
        };
        let rows = Vec::from_iter(evaluation.rows(all, args.rank)?.into_iter().map(label));
        let has_rounded = write_fitted(&mut target, &layout, &rows, width)?;
        target.finish()?;
        if has_rounded {
            console.note("rounded to fit the terminal; --decimals N or --format csv shows more");
        }
    } else {
        let mut sink = Sink::new(target, &layout)?;
        if args.rank.is_some() {
            for rows in evaluation.rows(all, args.rank)?.chunks(RANKED_ROWS) {
                let mut text = Vec::new();
                (rows.iter()).for_each(|(place, values)| render(&mut text, *place, values));
                sink.write(&text)?;
            }
        } else {
            evaluation.run(all, render, |text| sink.write(text))?;
        }
        sink.finish()?;
    }
    small.report("group", console);
    Ok(())
}

struct Evaluation<'a> {
    stats: &'a [Spelled],
    gathered: &'a Gathered,
    console: &'a Console,
}

/// What a thread makes of some rows, the first of them whose fences have no scale, and room for the
/// results of one.
type Made<T> = (Vec<T>, Option<(usize, Place)>, Vec<Value>);

impl Evaluation<'_> {
    /// The results of every row, for output that must see them all first.
    fn rows(
        &self,
        all: impl Iterator<Item = (usize, usize, Accumulator)> + Send,
        rank: Option<Rank>,
    ) -> Result<Vec<(Place, Vec<Value>)>, Failure> {
        let mut rows = Vec::new();
        let keep = |made: &mut Vec<_>, place, values: &[Value]| made.push((place, values.to_vec()));
        self.run(all, keep, |made| {
            rows.append(made);
            Ok(())
        })?;
        rank.inspect(|rank| rank.apply(&mut rows));
        Ok(rows)
    }

    /// Has each row's results added to a batch by `render`, on any thread, and each batch written in
    /// its turn.
    fn run<T: Send>(
        &self,
        all: impl Iterator<Item = (usize, usize, Accumulator)> + Send,
        render: impl Fn(&mut Vec<T>, Place, &[Value]) + Sync,
        mut write: impl FnMut(&mut Vec<T>) -> Result<(), WriteError> + Send,
    ) -> Result<(), Failure> {
        let summary = Summary::new(self.stats.iter().map(|stat| &stat.statistic));
        let zero_scale = ScaleWatch::of_stats(self.stats);
        for_each_run(
            pipeline::all_threads(),
            all.map(|row| (row.2.count(), row)),
            |(group, nth, samples), (made, first_zero, values): &mut Made<T>| {
                let mut samples = summary.answer(samples, values)?;
                render(made, (group, nth), values);
                if let Some(cut) = zero_scale.find_in(&mut *samples) {
                    first_zero.get_or_insert((cut, (group, nth)));
                }
                Ok(())
            },
            |(made, first_zero, _)| {
                if let Some((cut, (group, nth))) = first_zero.take() {
                    let place = place(&self.gathered.value_names[nth], self.gathered.key(group));
                    zero_scale.report(cut, &format!("in {place}"), self.console);
                }
                write(made)?;
                made.clear();
                Ok(())
            },
        )
    }
}
