//! The lines and marks in one frame, as finely as the size of the file allows.

use std::{cmp::Reverse, collections::HashSet};

use super::axis::{Axis, Scale, brief, covering};
use super::page::{Frame, Page, Pixel, Symbol, WIDTH, length};
use super::pens::{self, Pen};
use super::{series::Series, trace::Point};

/// A symbol takes about as many bytes as this many corners of a line.
const SYMBOL_COST: usize = 10;
/// Up to this many readings each get a dot.
const MOST_DOTS: u64 = 100;
/// Of the far values in one frame.
const MOST_LABELS: usize = 8;
const LABEL_HEIGHT: i32 = 13;
const LABEL_GAP: i32 = 8;

/// How finely a picture is drawn, in pixels.
#[derive(Clone, Copy)]
pub struct Grain {
    /// A line keeps its extremes in each column of this width.
    column: i32,
    /// Each square of this size gets at most one mark of a kind.
    cell: i32,
}

/// The bytes of a drawing, counted in corners of a line.
#[derive(Default)]
pub struct Cost {
    lines: usize,
    marks: usize,
}

impl Grain {
    pub const FINEST: Self = Self { column: 1, cell: 3 };

    /// What a reader must know so as not to take the thinning for the data.
    pub fn remarks(self) -> impl Iterator<Item = String> {
        let Self { column, cell } = self;
        let lines =
            format!("lines join the extremes of each {column} pixels, and bridge narrower gaps");
        let marks = format!("marks within {cell} pixels are drawn as one");
        let lines = (column > Self::FINEST.column).then_some(lines);
        lines
            .into_iter()
            .chain((cell > Self::FINEST.cell).then_some(marks))
    }

    /// Gives up some of the detail that costs most, and says whether there was any.
    pub fn coarsen(&mut self, cost: &Cost) -> bool {
        let size = if cost.marks > cost.lines {
            &mut self.cell
        } else {
            &mut self.column
        };
        *size += (*size / 3).max(1);
        *size < WIDTH
    }
}

/// A fixed limit, which is a line across the readings.
pub struct Level {
    pub label: String,
    pub height: f64,
}

pub struct Line<'a> {
    pub series: &'a Series,
    pub pen: Pen,
    pub ring: Option<Symbol>,
}

/// What shares one vertical axis.
pub struct Plot<'a> {
    readings: Option<&'a Series>,
    lines: Vec<Line<'a>>,
    limits: &'a [Level],
    /// Any value outside them is far.
    ends: [f64; 2],
    scale: Scale,
    pub axis: Axis,
}

impl<'a> Plot<'a> {
    /// The axis covers `ends` and the `limits`.
    pub fn new(
        name: &str,
        readings: Option<&'a Series>,
        lines: Vec<Line<'a>>,
        limits: &'a [Level],
        ends: Option<[f64; 2]>,
    ) -> Self {
        let ends = covering(limits.iter().map(|limit| [limit.height; 2]).chain(ends));
        // The edges are left to the infinities, the far values and the labels of limits.
        let places = if limits.is_empty() {
            [0.07, 0.93]
        } else {
            [0.11, 0.89]
        };
        let scale = Scale::around(ends.unwrap_or_default(), places);
        let mut axis = scale.axis(name, if readings.is_some() { 7 } else { 5 }, false);
        axis.ticks.retain(|_| ends.is_some());
        Self {
            readings,
            lines,
            limits,
            ends: ends.unwrap_or_default(),
            scale,
            axis,
        }
    }

    /// The far values that get a mark: those of the readings, or else those of the statistics.
    fn far_points(&self) -> impl Iterator<Item = Point> {
        let lines = self.lines.iter().filter(|_| self.readings.is_none());
        let all = lines.map(|line| line.series).chain(self.readings);
        let is_far = |point: &Point| !(self.ends[0]..=self.ends[1]).contains(&point.y);
        all.flat_map(|series| series.line.points()).filter(is_far)
    }

    pub fn has_far_values(&self) -> bool {
        self.far_points().next().is_some()
    }

    /// Counts the far readings, after a comma, since not each may have room for a mark.
    pub fn far_facts(&self) -> String {
        let Some(Series { extremes, .. }) = self.readings else {
            return String::new();
        };
        let words = ["below the axis (down", "above the axis (up"];
        let (counts, ends) = (
            extremes.count_beyond(self.ends),
            extremes.ends().unwrap_or_default(),
        );
        let fact = |side: usize| {
            format!(
                ", {} {} to {})",
                counts[side],
                words[side],
                brief(ends[side])
            )
        };
        (0..2).filter(|&side| counts[side] > 0).map(fact).collect()
    }

    /// Draws the limits, and writes the furthest of the far values that have room.
    fn annotate(&self, page: &Page<'_>, frame: Frame, at: impl Fn(Point) -> Pixel) {
        // The upper left corner and the right end of each label and mark. Marks that are drawn as one
        // must not keep out the label of the furthest.
        let (marks, slack) = (self.far_points().map(&at), Grain::FINEST.cell);
        let mut taken = Vec::from_iter(marks.map(|(x, y)| ((x + slack, y - 5), x - slack)));
        let mut label = |text: &str, (x, y): Pixel| {
            let end = x + length(text);
            let is_clear = |&((left, top), right): &(Pixel, i32)| {
                right + LABEL_GAP <= x || end + LABEL_GAP <= left || (top - y).abs() >= LABEL_HEIGHT
            };
            let has_room = taken.iter().all(is_clear);
            if has_room {
                page.label(text, (x, y));
                taken.push(((x, y), end));
            }
            has_room
        };
        let mut far = Vec::from_iter(self.far_points());
        let excess = |point: &Point| (point.y - self.ends[1]).max(self.ends[0] - point.y);
        far.sort_by(|a, b| excess(b).total_cmp(&excess(a)));
        let far_label = |point: Point| {
            let (text, (x, y)) = (brief(point.y), at(point));
            let x = match x + LABEL_GAP + length(&text) < frame.x.1 {
                true => x + LABEL_GAP,
                false => x - LABEL_GAP - length(&text),
            };
            (text, (x, (y - 5).min(frame.y.0 - LABEL_HEIGHT)))
        };
        // Each limit's label lies outside the two lines, where few readings are.
        for (nth, limit) in self.limits.iter().enumerate() {
            let (_, y) = frame.at(0.0, self.scale.place(limit.height));
            page.line(vec![(frame.x.0, y), (frame.x.1, y)], pens::LIMIT);
            let is_low = nth + 1 < self.limits.len();
            let y = if is_low { y + 3 } else { y - LABEL_HEIGHT - 1 };
            page.label(&limit.label, (frame.x.0 + 4, y));
        }
        let labels = far.into_iter().map(far_label);
        (labels
            .filter(|(text, at)| label(text, *at))
            .take(MOST_LABELS))
        .for_each(drop);
    }

    pub fn draw(
        &self,
        page: &Page<'_>,
        frame: Frame,
        x_scale: &Scale,
        grain: Grain,
        cost: &mut Cost,
    ) {
        let at = |point: Point| frame.at(x_scale.place(point.x), self.scale.place(point.y));
        let runs = |series: &Series| {
            let column = |x| frame.at(x_scale.place(x), 0.0).0 / grain.column;
            let pixels = |run: Vec<Point>| {
                let mut pixels: Vec<_> = run.into_iter().map(at).collect();
                pixels.dedup();
                pixels
            };
            Vec::from_iter(series.line.runs(column).into_iter().map(pixels))
        };
        let mut stroke = |runs: Vec<Vec<Pixel>>, pen: Pen| {
            for run in runs {
                cost.lines += SYMBOL_COST + run.len();
                match run[..] {
                    [alone] => page.symbol(Symbol::Dot(pen.colour), alone),
                    _ => page.line(run, pen),
                }
            }
        };
        let mut mark = |points: &mut dyn Iterator<Item = Point>,
                        symbol: &dyn Fn(Point) -> Symbol| {
            let mut cells = HashSet::new();
            for point in points {
                let (x, y) = at(point);
                if cells.insert((x / grain.cell, y / grain.cell)) {
                    cost.marks += SYMBOL_COST;
                    page.symbol(symbol(point), (x, y));
                }
            }
        };

        if let Some(readings) = self.readings {
            stroke(runs(readings), pens::READINGS);
            if readings.values <= MOST_DOTS {
                mark(&mut readings.line.points(), &|_| {
                    Symbol::Dot(pens::READINGS.colour)
                });
            }
        }
        // A line that swings widely would hide a calm one, so it goes under that.
        let mut lines: Vec<_> = self
            .lines
            .iter()
            .map(|line| (runs(line.series), line.pen))
            .collect();
        lines.sort_by_cached_key(|(runs, _)| Reverse(swing(runs)));
        lines.into_iter().for_each(|(runs, pen)| stroke(runs, pen));

        for Line { series, ring, .. } in &self.lines {
            ring.iter()
                .for_each(|&ring| mark(&mut series.spikes.points(), &|_| ring));
        }
        let lines = self.lines.iter().map(|line| (line.series, line.pen.colour));
        for (series, colour) in lines.chain(self.readings.map(|series| (series, pens::TEXT))) {
            mark(&mut series.infinities.points(), &|point| {
                Symbol::Arrow(colour, point.y > 0.0)
            });
        }
        self.annotate(page, frame, at);
        mark(&mut self.far_points(), &|point| {
            Symbol::Arrow(pens::FAR, point.y > self.ends[1])
        });
    }
}

/// The pixels by which a line rises and falls in all.
fn swing(runs: &[Vec<Pixel>]) -> u32 {
    let steps = runs.iter().flat_map(|run| run.windows(2));
    steps.map(|step| step[0].1.abs_diff(step[1].1)).sum()
}
