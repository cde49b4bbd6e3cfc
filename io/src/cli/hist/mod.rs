//! `winsor hist`: a text histogram that shows where a cut falls.

mod bins;
mod draw;
mod picture;

use self::{bins::Histogram, bins::Range, draw::Canvas};
use super::picture::{check_panels, panel_title};
use super::{Failure, Product, ScaleWatch, SmallGroups, WeightFlags, args::Hist, console};
use crate::output::{Format, Layout, Sink, picture::draw_bars};
use winsor_engine::Value;

pub fn run(args: &Hist) -> Result<(), Failure> {
    let cut = (args.common).cut(args.cut.0, args.weights.method(args.common.method)?)?;
    if args.weights.has_weights() && cut.cut.check_takes_weights().is_err() {
        return Err(WeightFlags::refusal(format_args!("--cut {}", args.cut.1)));
    }
    args.picture.check(&args.common.output)?;
    let mut options = args.common.input.options()?;
    // The drawing shows them.
    options.refuses_sentinels = false;
    let selection = args.weights.add_to(args.tables.selection(&args.time));
    let target = (args.common.output).open(&args.tables.paths, Product::Drawing)?;
    let mut gathered = (args.tables).gather(&selection, &options, &args.common.input)?;

    let (canvas, is_picture) = (Canvas::new(args, &target), target.format == Format::Svg);
    let layout = matches!(target.format, Format::Csv | Format::Json | Format::Markdown)
        .then(|| (args.tables).layout(&gathered.key_names, &["from", "to", "n", "cut"], &target));
    let mut sink = match &layout {
        Some(layout) => Sink::new(target, layout)?,
        None => Sink::bare(target),
    };
    let range = match cut.fixed() {
        _ if args.picture.full_axis => Range::All,
        Some(_) => Range::Bulk,
        None if is_picture => Range::BulkNearLimits,
        None => Range::NearLimits,
    };
    // A share of the weight is cut exactly, however few the values.
    let mut small = SmallGroups::new(Some(cut.cut).filter(|_| !args.weights.has_weights()));
    let (zero_scale, mut panels) = (ScaleWatch::new([cut]), Vec::new());
    for (group, nth, values) in gathered.take_samples() {
        let (count, missing) = (values.count(), values.missing);
        let samples = &mut *values.finish(cut.min_scale)?;
        let column = &gathered.value_names[nth];
        small.see_count(count);
        if let Some(cut) = zero_scale.find_in(samples) {
            let place = console::place(column, gathered.key(group));
            zero_scale.report(cut, &format!("in {place}"));
        }
        let histogram = Histogram::of(samples, count, missing, cut, args.bins, range)?;
        let title = || panel_title(column, &gathered.key_names, gathered.key(group));
        if let Some(layout) = &layout {
            let labels = Vec::from_iter(gathered.labels(group, nth));
            sink.write(&as_rows(layout, &labels, &histogram))?;
        } else if is_picture {
            let advice = "choose fewer with -c, -g, --where or a longer --every";
            check_panels(panels.len() + 1, advice)?;
            panels.push(picture::panel(title(), column, &histogram, samples, args));
        } else {
            sink.write(if (group, nth) == (0, 0) { b"" } else { b"\n" })?;
            sink.write(canvas.draw(&title(), &histogram).as_bytes())?;
        }
    }
    if is_picture {
        let (unit, is_whole) = (args.weights.unit(), !args.weights.has_weights());
        sink.write(
            draw_bars(&panels, args.picture.title(), &args.cut.1, unit, is_whole).as_bytes(),
        )?;
    }
    sink.finish()?;
    small.report("group");
    Ok(())
}

fn as_rows(layout: &Layout, labels: &[&str], histogram: &Histogram) -> Vec<u8> {
    let mut rows = Vec::new();
    for bin in &histogram.bins {
        let mut line = layout.labelled(&mut rows, labels.iter().copied());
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
