//! Histograms as the panels of a picture.

use super::bins::{Bin, Histogram, Mark, in_units};
use super::draw::facts;
use crate::cli::{args::Hist, picture::limit_text};
use crate::output::picture::{Bar, BarPanel, Limit, coordinate, covering};
use winsor_engine::{Samples, Value};

/// A limit is placed in its bin to this many digits beyond those of the edges.
const LIMIT_DIGITS: i32 = 3;

pub fn panel(
    title: String,
    column: &str,
    histogram: &Histogram,
    samples: &dyn Samples,
    args: &Hist,
) -> BarPanel {
    let values = samples
        .amounts()
        .map(|(number, _)| [coordinate(&number.into()); 2]);
    let bar = |bin: &Bin| {
        let cut = bin.tails[0] + bin.tails[1];
        Bar {
            from: bin.from,
            to: bin.to,
            kept: coordinate(&histogram.size(bin.count - cut)),
            cut: coordinate(&histogram.size(cut)),
        }
    };
    let limit = |mark: &Mark| Limit {
        text: limit_text(&mark.limit, args.common.output.decimals),
        place: place(&mark.limit, histogram),
    };
    BarPanel {
        title,
        facts: facts(histogram, args, &args.cut.1),
        column: column.to_owned(),
        bars: histogram.bins.iter().map(bar).collect(),
        is_discrete: histogram.is_discrete,
        limits: (histogram.marks.as_ref()).map(|marks| marks.each_ref().map(limit)),
        has_fixed_limits: args.cut.0.fixed().is_some(),
        ends: covering(values).unwrap_or_default(),
    }
}

/// How many bins `limit` lies above the lowest edge. It is counted in decimals, since floats may
/// not tell the edges apart.
fn place(limit: &Value, histogram: &Histogram) -> Option<f64> {
    let (from, to) = histogram.bins.iter().find_map(|bin| bin.from.zip(bin.to))?;
    let (unit, from, to) = (0..=LIMIT_DIGITS).rev().find_map(|digits| {
        let unit = from.exponent() - digits;
        Some((unit, from.scaled_to(unit)?, to.scaled_to(unit)?))
    })?;
    let limit = limit.text(Some(unit.min(0).unsigned_abs())).parse().ok()?;
    Some(in_units(limit, unit).saturating_sub(from) as f64 / (to - from) as f64)
}
