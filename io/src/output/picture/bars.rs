//! The picture of `hist`: bars with their tails in another colour, and a line at each limit.

use plotters::style::text_anchor::HPos;

use super::axis::{Axis, ROOM, Scale, brief, round_steps};
use super::page::{Frame, LINE, Page, Symbol, length};
use super::pens;
use crate::{number::Decimal, text::counted};

const HEIGHT: i32 = 200;
/// No part of a bar that holds a value is lower.
const LEAST_HEIGHT: i32 = 2;
/// The axis spans at least this many bins, so that one alone still looks like a bar.
const FEWEST_BINS: f64 = 5.0;
/// The axis reaches out to a limit that is at most this many times its own length away.
const REACH: f64 = 2.0;
/// Fixed limits are what the values are to be compared with, so it reaches further for those.
pub const FIXED_REACH: f64 = 20.0;

pub struct BarPanel {
    pub title: String,
    pub facts: String,
    pub column: String,
    /// Even bins with edges of one exponent, and perhaps an open one at each end.
    pub bars: Vec<Bar>,
    /// Whether an even bin holds only the value of its lower edge.
    pub is_discrete: bool,
    pub limits: Option<[Limit; 2]>,
    pub has_fixed_limits: bool,
    /// The least and the greatest value.
    pub ends: [f64; 2],
}

pub struct Bar {
    pub from: Option<Decimal>,
    pub to: Option<Decimal>,
    pub kept: f64,
    pub cut: f64,
}

pub struct Limit {
    pub text: String,
    /// How many even bins it lies above the lowest of their edges, if there are any.
    pub place: Option<f64>,
}

/// The heights are in `unit`, which `is_whole` if it counts values.
pub fn draw_bars(
    panels: &[BarPanel],
    title: &str,
    cut: &str,
    unit: &str,
    is_whole: bool,
) -> String {
    let legend = [
        (Symbol::Swatch(pens::KEPT), "kept".to_owned()),
        (Symbol::Swatch(pens::CUT), format!("cut by {cut}")),
        (Symbol::Line(pens::LIMIT), "limit".to_owned()),
    ];
    let heights = |panel: &BarPanel| {
        // An open bin has its labels above it.
        let room = |bar: &Bar| bar.from.and(bar.to).map_or(1.2, |_| 1.0);
        let sizes = (panel.bars.iter()).map(|bar| (bar.kept + bar.cut) * room(bar));
        let highest = sizes.fold(f64::MIN_POSITIVE, f64::max).min(f64::MAX);
        let scale = Scale::new([0.0, highest], [0.0, 0.95]);
        (scale, scale.axis(unit, 6, is_whole))
    };
    let heights: Vec<_> = panels.iter().map(heights).collect();
    Page::svg(
        title,
        &legend,
        heights.iter().map(|(_, axis)| axis),
        |page| {
            if panels.is_empty() {
                page.heading("no rows", "");
            }
            for (panel, (scale, axis)) in panels.iter().zip(&heights) {
                page.heading(&panel.title, &panel.facts);
                if !panel.bars.is_empty() {
                    panel.draw(page, scale, axis, is_whole);
                }
            }
        },
    )
}

/// Where the bins of a panel stand.
struct Spread {
    /// From even bins, counted from the lowest edge, to places.
    scale: Scale,
    /// The bins that it covers.
    ends: [f64; 2],
    /// The middle and the label of the open bin on each side.
    open: [Option<(f64, String)>; 2],
}

impl BarPanel {
    fn even_bars(&self) -> impl Iterator<Item = (&Bar, Decimal, Decimal)> {
        (self.bars.iter()).filter_map(|bar| Some((bar, bar.from?, bar.to?)))
    }

    /// A bar of one value stands around that value, and any other starts at its edge.
    fn shift(&self) -> f64 {
        if self.is_discrete { -0.5 } else { 0.0 }
    }

    fn spread(&self) -> Spread {
        let count = self.even_bars().count() as f64;
        let spare = (FEWEST_BINS - count).max(0.0) / 2.0;
        let mut ends = [self.shift() - spare, self.shift() + count + spare];
        let low = self.bars.first().filter(|bar| bar.from.is_none());
        let high = self.bars.last().filter(|bar| bar.to.is_none());
        // A limit among the values of an open bin has no place on the axis.
        let [down, up] = [low, high].map(|open| match open {
            Some(bar) if bar.kept > 0.0 => 0.0,
            _ if self.has_fixed_limits => FIXED_REACH * (ends[1] - ends[0]),
            _ => REACH * (ends[1] - ends[0]),
        });
        let near = ends[0] - down..=ends[1] + up;
        let limits = self.limits.iter().flatten().filter_map(|limit| limit.place);
        for place in limits.filter(|place| near.contains(place)) {
            ends = [ends[0].min(place), ends[1].max(place)];
        }

        let labels = [
            low.and_then(|bar| Some(format!("< {}", edge_text(bar.to?)))),
            high.and_then(|bar| Some(format!("≥ {}", edge_text(bar.from?)))),
        ];
        // An open bin stands apart, with room for its label.
        let [left, right] = labels.each_ref().map(|label| match label {
            Some(label) => (2.0 * share(label)).clamp(0.1, 0.4),
            None => 0.02,
        });
        let [low, high] = labels;
        Spread {
            scale: Scale::new(ends, [left, 1.0 - right]),
            ends,
            open: [
                low.map(|label| (0.4 * left, label)),
                high.map(|label| (1.0 - 0.4 * right, label)),
            ],
        }
    }

    /// The roundest edges whose labels have room, between those of the open bins.
    fn x_axis(&self, spread: &Spread) -> Axis {
        let mut edges = Vec::new();
        if let Some((_, from, to)) = self.even_bars().next() {
            let step = to.mantissa() - from.mantissa();
            // An open bin holds all that lies beyond the even ones on its side.
            let even = [0.0, self.even_bars().count() as f64].map(|edge| edge + self.shift());
            let [first, last] = [0, 1].map(|side| match spread.open[side] {
                Some(_) => even[side],
                None => spread.ends[side],
            });
            for bins in first.ceil() as i128..=last.floor() as i128 {
                if let Some(mantissa) = from.mantissa().checked_add(bins * step) {
                    let label = edge_text(Decimal::new(mantissa, from.exponent()));
                    edges.push((mantissa, (spread.scale.place(bins as f64), label)));
                }
            }
        }
        let are_apart = |(left, one): &(f64, String), (right, other): &(f64, String)| {
            2.0 * (left - right).abs() >= share(one) + share(other)
        };
        let multiples = |(factor, power): (i128, i32)| {
            let stride = factor * 10_i128.pow(power as u32);
            let round = edges.iter().filter(|(mantissa, _)| mantissa % stride == 0);
            Vec::from_iter(round.map(|(_, tick)| tick.clone()))
        };
        let mut ticks = round_steps(0)
            .map(multiples)
            .find(|ticks| ticks.is_sorted_by(are_apart))
            .expect("a long stride leaves one tick at most");
        ticks.retain(|tick| {
            spread
                .open
                .iter()
                .flatten()
                .all(|open| are_apart(tick, open))
        });
        let [low, high] = spread.open.clone();
        Axis {
            name: self.column.clone(),
            ticks: low.into_iter().chain(ticks).chain(high).collect(),
        }
    }

    fn draw(&self, page: &mut Page<'_>, heights: &Scale, y_axis: &Axis, is_whole: bool) {
        let spread = self.spread();
        page.skip();
        let frame = page.frame(&self.x_axis(&spread), y_axis, HEIGHT, true);
        let draw = |bar: &Bar, [from, to]: [f64; 2]| {
            let ((left, mut bottom), (right, _)) = (frame.at(from, 0.0), frame.at(to, 0.0));
            let right = (right - i32::from(right - left > 3)).max(left + 1);
            let parts = [(bar.kept, 0.0, pens::KEPT), (bar.cut, bar.kept, pens::CUT)];
            for (size, below, colour) in parts.into_iter().filter(|part| part.0 > 0.0) {
                let (_, top) = frame.at(from, heights.place(below + size));
                let top = top.min(bottom - LEAST_HEIGHT);
                page.block([(left, top), (right, bottom)], colour);
                bottom = top;
            }
        };
        let edge = |nth: usize| spread.scale.place(nth as f64 + self.shift());
        for (nth, (bar, ..)) in self.even_bars().enumerate() {
            draw(bar, [edge(nth), edge(nth + 1)]);
        }
        let half = (edge(1) - edge(0)).clamp(0.01, 0.04) / 2.0;
        for (side, bar) in [self.bars.first(), self.bars.last()].iter().enumerate() {
            if let (Some(bar), Some((middle, _))) = (bar, &spread.open[side]) {
                draw(bar, [middle - half, middle + half]);
                let size = bar.kept + bar.cut;
                let link = if is_whole && size == 1.0 { "at" } else { "to" };
                let reach = format!("{link} {}", brief(self.ends[side]));
                let count = is_whole.then(|| counted(size as u64, "value"));
                let (x, mut y) = frame.at(*middle, heights.place(size));
                for label in [reach].into_iter().chain(count) {
                    let half = length(&label) / 2;
                    y -= LINE - 2;
                    page.text(
                        &label,
                        (x.min(frame.x.1 + 16 - half).max(frame.x.0 + half), y),
                        HPos::Center,
                    );
                }
            }
        }
        if let Some(limits) = &self.limits {
            draw_limits(limits, &spread, page, frame);
        }
    }
}

/// All its digits, since rounding would move values to its other side.
fn edge_text(edge: Decimal) -> String {
    match edge.mantissa() {
        0 => "0".to_owned(),
        _ => edge.full_text(),
    }
}

/// The share of an axis that a label takes, with the gap to the next.
fn share(label: &str) -> f64 {
    (label.chars().count() + 2) as f64 / ROOM as f64
}

/// A limit that lies beyond the axis gets an arrow in the place of its line.
fn draw_limits([low, high]: &[Limit; 2], spread: &Spread, page: &Page<'_>, frame: Frame) {
    let (bottom, top) = (frame.y.0, frame.y.1 - LINE);
    let draw = |limit: &Limit, side: &str| {
        let label = format!("{side} {}", limit.text);
        match limit.place {
            None => (frame.at(0.5, 0.0).0, label),
            Some(place) if place < spread.ends[0] => (frame.x.0, format!("← {label}")),
            Some(place) if place > spread.ends[1] => (frame.x.1, format!("{label} →")),
            Some(place) => {
                let (x, _) = frame.at(spread.scale.place(place), 0.0);
                page.line(vec![(x, top + LINE - 3), (x, bottom)], pens::LIMIT);
                (x, label)
            }
        }
    };
    if (&low.text, low.place) == (&high.text, high.place) {
        let (x, label) = draw(low, "both limits");
        let half = length(&label) / 2;
        let x = x.min(frame.x.1 - half).max(frame.x.0 + half);
        return page.text(&label, (x, top), HPos::Center);
    }
    let ((left, low), (right, high)) = (draw(low, "low limit"), draw(high, "high limit"));
    // Each label is centred on its line, unless that would put it on the other or off the frame.
    let [before, after] = [&low, &high].map(|label| length(label) / 2);
    let lack = (before + after - (right - left)).max(0);
    let left = (left - lack / 2).min(frame.x.1 - before - 2 * after);
    let left = left.max(frame.x.0 + before);
    let right = right.min(frame.x.1 - after).max(left + before + after);
    page.text(&low, (left, top), HPos::Center);
    page.text(&high, (right, top), HPos::Center);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_beyond_the_bins_widens_the_axis_or_gets_an_arrow() {
        let bar = |from| Bar {
            from: Some(Decimal::new(from, 0)),
            to: Some(Decimal::new(from + 2, 0)),
            kept: 1.0,
            cut: 0.0,
        };
        let limit = |value: f64| Limit {
            text: value.to_string(),
            place: Some(value / 2.0),
        };
        let panel = BarPanel {
            title: String::new(),
            facts: String::new(),
            column: String::new(),
            bars: (0..10).step_by(2).map(bar).collect(),
            is_discrete: false,
            limits: Some([-7.0, 500.0].map(limit)),
            has_fixed_limits: false,
            ends: [0.0, 9.0],
        };
        let ticks = panel.x_axis(&panel.spread()).ticks;
        let labels = Vec::from_iter(ticks.iter().map(|(_, label)| label.as_str()));
        assert_eq!(labels.join(" "), "-6 -4 -2 0 2 4 6 8 10");
        let svg = draw_bars(&[panel], "", "", "", true);
        assert!(svg.contains("\nlow limit -7\n") && svg.contains("\nhigh limit 500 →\n"));
    }
}
