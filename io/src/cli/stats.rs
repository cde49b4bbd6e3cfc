//! `winsor stats`: one row for each group and column.

use super::{Console, Failure, SmallGroups, args::Stats};
use crate::column::{Samples, Stat};
use crate::group::{Step, Then, pipeline};
use crate::output::Sink;

/// A thread takes rows that cost about as much as this many values.
const BATCH_COST: usize = 1 << 16;
/// What one row costs, counted in values.
const ROW_COST: usize = 100;

/// The group, the column and the samples of some rows, and then their text.
type ResultRows = (Vec<(usize, usize, Samples)>, Vec<u8>);

pub fn run(args: &Stats, console: &Console) -> Result<(), Failure> {
    let stats = args.common.with_method(&args.stats);
    if let Some(filter) = stats.iter().find(|stat| stat.threshold().is_some()) {
        return Err(Failure::Usage(format!(
            "{filter} filters a series, so it belongs to winsor roll"
        )));
    }
    let options = args.common.input.options()?;
    let target = args.common.output.open(&args.tables.paths, console)?;
    let mut gathered = args
        .tables
        .gather(&options, args.common.input.baud, console)?;

    let layout = args.tables.layout(&gathered.key_names, &stats, &target);
    let mut sink = Sink::new(target, &layout)?;
    let mut small = SmallGroups::new(stats.iter().filter_map(Stat::cut));

    let mut all = gathered.take_samples();
    let take = |(rows, _): &mut ResultRows| {
        let mut cost = 0;
        while cost < BATCH_COST
            && let Some(row) = all.next()
        {
            small.see(row.2.len());
            cost += row.2.len() + ROW_COST;
            rows.push(row);
        }
        let is_last = cost < BATCH_COST;
        (cost > 0).then_some(if is_last { Then::Wait } else { Then::More })
    };
    let render = Step::parallel(|(rows, text): &mut ResultRows| {
        text.clear();
        for (group, nth, mut samples) in rows.drain(..) {
            let mut line = layout.line(text, 0);
            gathered.key(group).for_each(|key| line.text(key));
            line.text(&gathered.value_names[nth]);
            for stat in &stats {
                line.value(&samples.evaluate(stat)?);
            }
            line.end();
        }
        Ok::<_, Failure>(())
    });
    let write = Step::in_order(|(_, text): &mut ResultRows| Ok(sink.write(text)?));
    pipeline::run(pipeline::all_threads(), take, &[render, write])?;
    sink.flush()?;
    let has_wrapped = sink.has_wrapped();
    sink.finish()?;
    if has_wrapped && args.common.output.decimals.is_none() {
        console.note("the table is wider than the terminal; --decimals 2 or -s narrows it");
    }
    small.report("group", console);
    Ok(())
}
