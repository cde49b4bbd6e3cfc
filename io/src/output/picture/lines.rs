//! The picture of `roll`: the readings, a line for each statistic, and a ring around each spike.

use super::axis::{Axis, ROOM, Scale, covering};
use super::page::{Page, Symbol, length};
use super::plot::{Cost, Grain, Level, Line, Plot};
use super::{pens, series::Series};
use crate::time::AxisClock;
use winsor_engine::{Measure, Spelled};

/// The lines and marks of a picture get coarser until it is smaller.
const MOST_BYTES: usize = 1_000_000;
/// Of the frame of the readings, and of the one under it.
const HEIGHTS: [i32; 2] = [220, 110];

/// One column of one group.
pub struct LinePanel {
    pub title: String,
    pub facts: String,
    pub column: String,
    pub readings: Series,
    pub stats: Vec<Series>,
}

/// What the horizontal axis shows, with its name.
pub enum Along<'a> {
    Rows(&'a str),
    Time(&'a str, &'a AxisClock),
}

pub struct LineStyle<'a> {
    pub title: &'a str,
    /// Says what a window is.
    pub window: &'a str,
    /// The lower before the upper. They are finite.
    pub limits: &'a [Level],
    /// Even far values are within the axes.
    pub has_full_axis: bool,
}

/// Each panel has a series for each of `stats`.
pub fn draw_lines(
    panels: &[LinePanel],
    stats: &[Spelled],
    style: &LineStyle<'_>,
    along: Along<'_>,
) -> String {
    let (x_scale, x_axis) = x_axis(panels, along);
    let plots: Vec<_> = panels
        .iter()
        .map(|panel| panel.plots(stats, style))
        .collect();
    let mut legend = legend(panels, stats);
    if !style.limits.is_empty() {
        legend.push((Symbol::Line(pens::LIMIT), "limit".to_owned()));
    }
    if plots.iter().flatten().any(Plot::has_far_values) {
        legend.push((Symbol::Arrow(pens::FAR, true), "beyond the axis".to_owned()));
    }

    let mut grain = Grain::FINEST;
    loop {
        let mut cost = Cost::default();
        let y_axes = plots.iter().flatten().map(|plot| &plot.axis);
        let svg = Page::svg(style.title, &legend, y_axes, |page| {
            page.remark(style.window);
            grain.remarks().for_each(|remark| page.remark(&remark));
            if panels.is_empty() {
                page.heading("no rows", "");
            }
            for (panel, plots) in panels.iter().zip(&plots) {
                let facts = format!("{}{}", panel.facts, plots[0].far_facts());
                page.heading(&panel.title, &facts);
                for (nth, plot) in plots.iter().enumerate() {
                    let frame =
                        page.frame(&x_axis, &plot.axis, HEIGHTS[nth], nth + 1 == plots.len());
                    plot.draw(page, frame, &x_scale, grain, &mut cost);
                }
            }
        });
        if svg.len() < MOST_BYTES || !grain.coarsen(&cost) {
            return svg;
        }
    }
}

/// All panels share it.
fn x_axis(panels: &[LinePanel], along: Along<'_>) -> (Scale, Axis) {
    let ends = covering(
        panels
            .iter()
            .filter_map(|panel| panel.readings.line.x_ends()),
    );
    let ends = ends.unwrap_or([1.0; 2]);
    let scale = Scale::new(ends, [0.012, 0.988]);
    let axis = match along {
        Along::Rows(name) => scale.axis(name, 8, true),
        Along::Time(name, clock) => {
            let (mut ticks, remarks) = clock.ticks(ends, ROOM);
            ticks.iter_mut().for_each(|(x, _)| *x = scale.place(*x));
            let name = match remarks.join(", ") {
                remarks if remarks.is_empty() => name.to_owned(),
                remarks => format!("{name} ({remarks})"),
            };
            Axis { name, ticks }
        }
    };
    (scale, axis)
}

fn legend(panels: &[LinePanel], stats: &[Spelled]) -> Vec<(Symbol, String)> {
    let mut entries = vec![(Symbol::Line(pens::READINGS), "readings".to_owned())];
    for (nth, stat) in stats.iter().enumerate() {
        entries.push((Symbol::Line(pens::STATISTICS[nth]), stat.to_string()));
        if let Some(ring) = ring(stats, nth) {
            entries.push((ring, format!("replaced by {stat}")));
        }
    }
    let mut all = panels
        .iter()
        .flat_map(|panel| panel.stats.iter().chain([&panel.readings]));
    if all.any(|series| series.infinities.points().next().is_some()) {
        entries.push((Symbol::Arrow(pens::TEXT, true), "infinite".to_owned()));
    }
    entries
}

/// What marks the spikes of the `nth` statistic, if it replaces any. Those of several filters fit
/// inside one another.
fn ring(stats: &[Spelled], nth: usize) -> Option<Symbol> {
    let earlier = stats[..nth].iter().filter_map(|stat| stat.filter()).count();
    (stats[nth].filter()).map(|_| Symbol::Ring(4 + 3 * earlier as u32))
}

impl LinePanel {
    /// One for the readings, and one for any statistics that are apart from them: on their axis, a
    /// count or a spread would pass for a reading.
    fn plots<'a>(&'a self, stats: &[Spelled], style: &LineStyle<'a>) -> Vec<Plot<'a>> {
        let chosen = |apart: bool| {
            (0..stats.len())
                .filter(move |&nth| (stats[nth].measure() == Measure::Location) != apart)
        };
        let line = |nth: usize| Line {
            series: &self.stats[nth],
            pen: pens::STATISTICS[nth],
            ring: ring(stats, nth),
        };
        let readings = &self.readings;
        let near =
            (readings.extremes.near_ends(readings.levels())).filter(|_| !style.has_full_axis);
        let lines = Vec::from_iter(chosen(false).map(line));
        // A statistic that follows a far reading leaves the axis with it.
        let all = lines.iter().map(|line| line.series).chain([readings]);
        let ends = near.or_else(|| covering(all.filter_map(|series| series.extremes.ends())));
        let mut plots = vec![Plot::new(
            &self.column,
            Some(readings),
            lines,
            style.limits,
            ends,
        )];

        let names: Vec<_> = chosen(true).map(|nth| stats[nth].to_string()).collect();
        if !names.is_empty() {
            let all = names.join(", ");
            let fits = names.len() == 1 || length(&all) <= HEIGHTS[1];
            let lines = Vec::from_iter(chosen(true).map(line));
            // Only a far reading excuses a far spread: that of a step in level is worth seeing.
            let ends = covering(lines.iter().filter_map(|line| {
                let extremes = &line.series.extremes;
                (near.and_then(|_| extremes.near_ends(None))).or(extremes.ends())
            }));
            let name = if fits { &all } else { "statistics" };
            plots.push(Plot::new(name, None, lines, &[], ends));
        }
        plots
    }
}
