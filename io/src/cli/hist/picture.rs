//! Histograms as the panels of a picture.

use super::bins::{Bin, Histogram, Mark, in_units};
use super::draw::facts;
use crate::cli::picture::{check_panels, panel_title};
use crate::cli::{Failure, args::Hist};
use crate::output::picture::{Bar, BarPanel, Limit, coordinate, draw_bars};
use winsor_engine::Value;

/// A limit is placed in its bin to this many digits beyond those of the edges.
const LIMIT_DIGITS: i32 = 3;
/// Two labels of limits share a line, so a longer number gets an exponent.
const LONGEST_LIMIT: usize = 32;

pub struct Picture<'a> {
    args: &'a Hist,
    key_names: Vec<String>,
    panels: Vec<BarPanel>,
}

impl<'a> Picture<'a> {
    pub fn new(args: &'a Hist, key_names: Vec<String>) -> Self {
        Self {
            args,
            key_names,
            panels: Vec::new(),
        }
    }

    pub fn add(
        &mut self,
        keys: &[&str],
        column: &str,
        histogram: &Histogram,
    ) -> Result<(), Failure> {
        check_panels(
            self.panels.len() + 1,
            "choose fewer with -c, -g, --where or a longer --every",
        )?;
        let bar = |bin: &Bin| {
            let cut = bin.tails[0] + bin.tails[1];
            let [kept, cut] = [bin.count - cut, cut].map(|size| coordinate(&histogram.size(size)));
            Bar {
                from: bin.from,
                to: bin.to,
                kept,
                cut,
            }
        };
        let limit = |mark: &Mark| Limit {
            text: match mark.limit.text(self.args.common.output.decimals) {
                text if text.len() <= LONGEST_LIMIT => text,
                _ => format!("{:e}", coordinate(&mark.limit)),
            },
            place: place(&mark.limit, histogram),
        };
        self.panels.push(BarPanel {
            title: panel_title(column, &self.key_names, keys.iter().copied()),
            facts: facts(histogram, self.args, &self.args.cut.1),
            column: column.to_owned(),
            bars: histogram.bins.iter().map(bar).collect(),
            is_discrete: histogram.is_discrete,
            limits: (histogram.marks.as_ref()).map(|marks| marks.each_ref().map(limit)),
        });
        Ok(())
    }

    pub fn draw(&self) -> String {
        let Hist { cut, weights, .. } = self.args;
        draw_bars(&self.panels, &cut.1, weights.unit(), !weights.has_weights())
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
