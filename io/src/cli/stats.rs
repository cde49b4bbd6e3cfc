//! `winsor stats`: one row for each group and column.

use rayon::prelude::*;

use super::{
    Failure,
    args::Stats,
    console::Console,
    evaluate,
    grammar::Stat,
    output::{Field, Layout, Sink, Target},
    small_groups::SmallGroups,
};
use crate::gather::{Group, Samples};

/// Rows are computed this many at a time, so that the text of a million is never held at once.
const BATCH_ROWS: usize = 1 << 14;
/// Starting threads costs as much as the statistics of about this many values.
const VALUES_WORTH_THREADS: usize = 1 << 15;
/// What one row costs, counted in values.
const ROW_COST: usize = 100;

pub fn run(args: &Stats, console: &Console) -> Result<(), Failure> {
    if let Some(hampel) = args
        .stats
        .iter()
        .find(|arg| matches!(arg.stat, Stat::Hampel(_)))
    {
        let text = &hampel.text;
        return Err(Failure::Usage(format!(
            "{text} filters a series, so it belongs to winsor roll"
        )));
    }
    let options = args.common.input.options()?;
    let target = Target::open(&args.common.output)?;
    let mut gathered = args.tables.gather(&options, console)?;

    let (key_count, columns) = (gathered.key_names().len(), gathered.value_names().to_vec());
    let keys = gathered
        .key_names()
        .iter()
        .map(Field::text)
        .chain([Field::text("column")]);
    let fields = keys
        .chain(args.stats.iter().map(|arg| Field::number(&arg.text)))
        .collect();
    let layout = Layout::new(fields, &args.common.output, &target).raw_text(args.tables.raw_text);
    let mut sink = Sink::new(target, &layout)?;
    let mut small = SmallGroups::new(args.stats.iter().filter_map(|arg| arg.stat.cut()));

    let mut groups = gathered.groups_mut();
    loop {
        let mut batch: Vec<Group<'_>> = groups
            .by_ref()
            .take(BATCH_ROWS.div_ceil(columns.len().max(1)))
            .collect();
        if batch.is_empty() {
            break;
        }
        let keys: Vec<&str> = batch.iter().flat_map(Group::keys).collect();
        let rows: Vec<&mut Samples> = batch.iter_mut().flat_map(Group::columns).collect();
        let mut cost = 0;
        for samples in &rows {
            small.see(samples.len());
            cost += samples.len() + ROW_COST;
        }
        let render = |mut text: String, (row, samples): (usize, &mut Samples)| {
            let (group, column) = (row / columns.len(), row % columns.len());
            let mut line = layout.line(&mut text);
            keys[group * key_count..][..key_count]
                .iter()
                .for_each(|key| line.text(key));
            line.text(&columns[column]);
            for arg in &args.stats {
                line.value(&evaluate::of_samples(
                    &arg.stat,
                    args.common.method,
                    samples,
                )?);
            }
            line.end();
            Ok::<_, winsor_core::Error>(text)
        };
        let texts = if cost < VALUES_WORTH_THREADS {
            vec![
                rows.into_iter()
                    .enumerate()
                    .try_fold(String::new(), render)?,
            ]
        } else {
            rows.into_par_iter()
                .enumerate()
                .try_fold(String::new, render)
                .collect::<Result<_, _>>()?
        };
        texts
            .iter()
            .try_for_each(|text| sink.write(text.as_bytes()))?;
    }
    sink.flush()?;
    let has_wrapped = sink.has_wrapped();
    sink.finish()?;
    if has_wrapped && args.common.output.decimals.is_none() {
        console.note("the table is wider than the terminal; --decimals 2 or -s narrows it");
    }
    small.report("group", console);
    Ok(())
}
