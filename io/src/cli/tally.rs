//! `winsor tally`: how often each value comes, in each group and column.

use super::{Failure, Product, args::Tally};
use crate::number::{Number, Packed};
use crate::output::Sink;
use winsor_engine::Value;

/// Rows are written about this many bytes at a time.
const PAGE_BYTES: usize = 1 << 16;

pub fn run(args: &Tally) -> Result<(), Failure> {
    if args.output.decimals.is_some() {
        return Err(Failure::Usage(
            "a tally keeps all digits, so it takes no --decimals".to_owned(),
        ));
    }
    let (options, selection) = (args.input.options()?, args.tables.selection(&args.time));

    let target = (args.output).open(&args.tables.paths, Product::Summary)?;
    let mut gathered = (args.tables).gather(&selection, &options, &args.input)?;

    let layout = (args.tables).layout(&gathered.key_names, &["value", "count"], &target);
    let (mut sink, mut page) = (Sink::new(target, &layout)?, Vec::new());
    for (group, nth, samples) in gathered.take_samples() {
        let mut write = |value: Option<Packed>, count: u64| {
            let mut line = layout.labelled(&mut page, gathered.labels(group, nth));
            match value.map(Number::from) {
                Some(Number::Exact(decimal)) => line.digits(decimal.normalized().full_text()),
                _ => line.value(&value.map_or(Value::None, Value::from)),
            }
            line.value(&Value::Count(count));
            line.end();
            if page.len() >= PAGE_BYTES {
                sink.write(&std::mem::take(&mut page))?;
            }
            Ok::<_, Failure>(())
        };
        if samples.missing > 0 {
            write(None, samples.missing)?;
        }
        for (value, count) in samples.to_pairs()?.amounts() {
            write(Some(value), count as u64)?;
        }
    }
    sink.write(&page)?;
    Ok(sink.finish()?)
}
