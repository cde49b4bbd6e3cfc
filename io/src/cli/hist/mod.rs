//! `winsor hist`: a text histogram that shows where a cut falls.

mod bins;
mod draw;

use self::{bins::Histogram, draw::Canvas};
use super::{
    Failure,
    args::Hist,
    console::Console,
    output::{Field, Format, Layout, Sink, Target},
    sample::with_slice,
    small_groups::SmallGroups,
    value::Value,
};
use crate::gather::Gathered;

pub fn run(args: &Hist, console: &Console) -> Result<(), Failure> {
    let options = args.common.input.options()?;
    let mut target = Target::open(&args.common.output)?;
    let mut gathered = args.tables.gather(&options, console)?;
    let key_names = gathered.key_names().to_vec();
    let mut small = SmallGroups::new([&args.cut]);

    if args
        .common
        .output
        .format
        .is_none_or(|format| format == Format::Table)
    {
        let mut canvas = Canvas::new(args, key_names, target.is_terminal());
        for_each_histogram(
            &mut gathered,
            args,
            &mut small,
            |keys, column, histogram| target.write(canvas.draw(keys, column, histogram).as_bytes()),
        )?;
        target.finish()?;
    } else {
        let texts = key_names
            .iter()
            .map(Field::text)
            .chain([Field::text("column")]);
        let fields = texts
            .chain(["from", "to", "n", "cut"].map(Field::number))
            .collect();
        let layout =
            Layout::new(fields, &args.common.output, &target).raw_text(args.tables.raw_text);
        let mut sink = Sink::new(target, &layout)?;
        for_each_histogram(
            &mut gathered,
            args,
            &mut small,
            |keys, column, histogram| {
                sink.write(as_rows(&layout, keys, column, histogram).as_bytes())
            },
        )?;
        sink.finish()?;
    }
    small.report("group", console);
    Ok(())
}

fn for_each_histogram(
    gathered: &mut Gathered,
    args: &Hist,
    small: &mut SmallGroups,
    mut show: impl FnMut(&[&str], &str, &Histogram) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let (columns, cut) = (
        gathered.value_names().to_vec(),
        args.cut.by(args.common.method),
    );
    for mut group in gathered.groups_mut() {
        let keys: Vec<_> = group.keys().collect();
        for (column, samples) in columns.iter().zip(group.columns()) {
            small.see(samples.len());
            let (exponent, missing) = (samples.exponent(), samples.missing());
            let histogram = with_slice!(samples, slice => Histogram::new(slice, exponent, missing, cut, args.bins))?;
            show(&keys, column, &histogram)?;
        }
    }
    Ok(())
}

fn as_rows(layout: &Layout, keys: &[&str], column: &str, histogram: &Histogram) -> String {
    let mut rows = String::new();
    for bin in &histogram.bins {
        let mut line = layout.line(&mut rows);
        keys.iter()
            .chain([&column])
            .for_each(|text| line.text(text));
        for edge in [bin.from, bin.to] {
            line.number(
                &edge
                    .map(|edge| bins::edge_text(edge.normalized()))
                    .unwrap_or_default(),
            );
        }
        for count in [bin.count, bin.tails[0] + bin.tails[1]] {
            line.value(&Value::Count(count as u64));
        }
        line.end();
    }
    rows
}
