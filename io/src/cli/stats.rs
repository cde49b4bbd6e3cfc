//! `winsor stats`: one row for each group and column.

use super::args::Stats;
use super::{
    Console, Failure, Product, ScaleWatch, SmallGroups, WeightFlags, console::place, rank::Rank,
};
use crate::group::{Gathered, Step, Then, pipeline};
use crate::output::{Format, Sink, WriteError, write_fitted};
use winsor_engine::{Accumulator, Spelled, Summary, Value};

/// A thread takes rows that cost about as much as this many values.
const BATCH_COST: usize = 1 << 16;
/// What one row costs, counted in values.
const ROW_COST: usize = 100;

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
            for rows in evaluation
                .rows(all, args.rank)?
                .chunks(BATCH_COST / ROW_COST)
            {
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

/// The rows that one thread takes, and what it makes of them.
struct Rows<T> {
    samples: Vec<(usize, usize, Accumulator)>,
    made: Vec<T>,
    /// The first whose fences have no scale.
    zero_scale: Option<(usize, Place)>,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self {
            samples: Vec::new(),
            made: Vec::new(),
            zero_scale: None,
        }
    }
}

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
        mut all: impl Iterator<Item = (usize, usize, Accumulator)> + Send,
        render: impl Fn(&mut Vec<T>, Place, &[Value]) + Sync,
        mut write: impl FnMut(&mut Vec<T>) -> Result<(), WriteError> + Send,
    ) -> Result<(), Failure> {
        let take = |rows: &mut Rows<T>| {
            let mut cost = 0;
            while cost < BATCH_COST
                && let Some(row) = all.next()
            {
                cost += row.2.count().min(BATCH_COST as u64) as usize + ROW_COST;
                rows.samples.push(row);
            }
            let is_last = cost < BATCH_COST;
            (cost > 0).then_some(if is_last { Then::Wait } else { Then::More })
        };
        let summary = Summary::new(self.stats.iter().map(|stat| &stat.statistic));
        let zero_scale = ScaleWatch::of_stats(self.stats);
        let render = Step::parallel(|rows: &mut Rows<T>| {
            let mut values = Vec::new();
            rows.made.clear();
            for (group, nth, samples) in rows.samples.drain(..) {
                let mut samples = summary.answer(samples, &mut values)?;
                render(&mut rows.made, (group, nth), &values);
                if let Some(cut) = zero_scale.find_in(&mut *samples) {
                    rows.zero_scale.get_or_insert((cut, (group, nth)));
                }
            }
            Ok::<_, Failure>(())
        });
        let write = Step::in_order(|rows: &mut Rows<T>| {
            if let Some((cut, (group, nth))) = rows.zero_scale.take() {
                let place = place(&self.gathered.value_names[nth], self.gathered.key(group));
                zero_scale.report(cut, &format!("in {place}"), self.console);
            }
            Ok(write(&mut rows.made)?)
        });
        pipeline::run(pipeline::all_threads(), take, &[render, write])
    }
}
