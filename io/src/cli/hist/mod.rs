//! `winsor hist`: a text histogram that shows where a cut falls.

mod bins;
mod draw;
mod picture;

use self::{bins::Histogram, draw::Canvas, picture::Picture};
use super::{
    Console, Failure, Product, ScaleWatch, SmallGroups, WeightFlags, args::Hist, console::place,
};
use crate::group::Gathered;
use crate::output::{Format, Layout, Sink};
use winsor_engine::{DataCut, Value};

pub fn run(args: &Hist, console: &Console) -> Result<(), Failure> {
    let cut = (args.common).cut(args.cut.0, args.weights.method(args.common.method)?)?;
    if args.weights.has_weights() && cut.cut.check_takes_weights().is_err() {
        return Err(WeightFlags::refusal(format_args!("--cut {}", args.cut.1)));
    }
    let mut options = args.common.input.options()?;
    // The drawing shows them.
    options.refuses_sentinels = false;
    let selection = args.weights.add_to(args.tables.selection(&args.time));
    let mut target = (args.common.output).open(&args.tables.paths, Product::Drawing, console)?;
    let gathered = (args.tables).gather(&selection, &options, &args.common.input, console)?;

    let mut small;
    if target.format == Format::Table {
        let mut canvas = Canvas::new(args, gathered.key_names.clone(), target.is_terminal);
        small = for_each_histogram(gathered, args, cut, console, |keys, column, histogram| {
            Ok(target.write(canvas.draw(keys, column, histogram).as_bytes())?)
        })?;
        target.finish()?;
    } else if target.format == Format::Svg {
        let mut picture = Picture::new(args, gathered.key_names.clone());
        small = for_each_histogram(gathered, args, cut, console, |keys, column, histogram| {
            picture.add(keys, column, histogram)
        })?;
        target.write(picture.draw().as_bytes())?;
        target.finish()?;
    } else {
        let numbers = ["from", "to", "n", "cut"];
        let layout = args.tables.layout(&gathered.key_names, &numbers, &target);
        let mut sink = Sink::new(target, &layout)?;
        small = for_each_histogram(gathered, args, cut, console, |keys, column, histogram| {
            Ok(sink.write(&as_rows(&layout, keys, column, histogram))?)
        })?;
        sink.finish()?;
    }
    small.report("group", console);
    Ok(())
}

fn for_each_histogram(
    mut gathered: Gathered,
    args: &Hist,
    cut: DataCut,
    console: &Console,
    mut show: impl FnMut(&[&str], &str, &Histogram) -> Result<(), Failure>,
) -> Result<SmallGroups, Failure> {
    // A share of the weight is cut exactly, however few the values.
    let mut small = SmallGroups::new(Some(cut.cut).filter(|_| !args.weights.has_weights()));
    let zero_scale = ScaleWatch::new([cut]);
    for (group, nth, values) in gathered.take_samples() {
        let (count, missing) = (values.count(), values.missing);
        let samples = &mut *values.finish(cut.min_scale)?;
        small.see_count(count);
        if let Some(cut) = zero_scale.find_in(samples) {
            let place = place(&gathered.value_names[nth], gathered.key(group));
            zero_scale.report(cut, &format!("in {place}"), console);
        }
        let histogram = Histogram::of(samples, count, missing, cut, args.bins)?;
        let keys: Vec<_> = gathered.key(group).collect();
        show(&keys, &gathered.value_names[nth], &histogram)?;
    }
    Ok(small)
}

fn as_rows(layout: &Layout, keys: &[&str], column: &str, histogram: &Histogram) -> Vec<u8> {
    let mut rows = Vec::new();
    for bin in &histogram.bins {
        let mut line = layout.line(&mut rows, 0);
        keys.iter().for_each(|key| line.text(key));
        line.text(column);
        for edge in [bin.from, bin.to] {
            match edge {
                Some(edge) => line.digits(edge.normalized().full_text()),
                None => line.value(&Value::None),
            }
        }
        for count in [bin.count, bin.tails[0] + bin.tails[1]] {
            line.value(&histogram.size(count));
        }
        line.end();
    }
    rows
}
