//! Makes a table of outliers fit the width of a terminal, by leaving out columns.
//!
//! After its cells, a row of data brings two that are not shown: its line, and a character for each
//! value column, which is the digit of its tail or else a dash.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use super::aligned::{Align, GAP};
use super::{Aligned, Heading, Layout, Paint, escaped, rename_repeats, shortened, width};
use crate::table::Table;
use crate::time::is_time;

/// What follows the name of a column for a value in its lower tail, and in its upper.
pub const TAIL_NAMES: [&str; 2] = [":low", ":high"];
/// A key that would have to be shorter is left out.
const SHORTEST_KEY: usize = 8;

/// What a column on the screen shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Line,
    /// A column of the whole table, of which `outlier` is the last.
    Cell(usize),
    /// One outlier of the row, and its name. Each outlier then has a line of its own.
    Value,
    Tail,
}

/// A column on the screen, and the width to which its text is shortened.
type Shown = (Source, usize);

pub struct Narrow {
    headings: Vec<Heading>,
    /// The indices of the columns that were asked for.
    values: Vec<usize>,
    times: Vec<usize>,
    keys: Vec<usize>,
    screen: usize,
    paint: Paint,
    /// What is shown, unless that is everything.
    shown: Option<Vec<Shown>>,
    aligned: Aligned,
    has_started: bool,
    pub has_narrowed: Arc<AtomicBool>,
}

impl Narrow {
    pub fn new(table: &Table<'_>, layout: &Layout, screen: usize) -> Self {
        let request = &table.request;
        Self {
            headings: layout.headings.clone(),
            values: table.values().iter().map(|value| value.index()).collect(),
            times: (request.time.iter().flat_map(|time| time.indices.clone())).collect(),
            keys: request.keys.iter().map(|key| key.index()).collect(),
            screen,
            paint: layout.paint,
            shown: None,
            aligned: Aligned::new(&layout.headings, layout.paint),
            has_started: false,
            has_narrowed: Arc::default(),
        }
    }

    fn heading(&self, (source, room): Shown) -> Heading {
        let mut heading = match source {
            Source::Cell(index) => self.headings[index].clone(),
            Source::Tail => self.headings[self.headings.len() - 1].clone(),
            Source::Line => Heading::number("line"),
            Source::Value => Heading::number("value"),
        };
        if matches!(source, Source::Line | Source::Value) {
            let taken = Vec::from_iter(self.headings.iter().map(|other| other.name.clone()));
            rename_repeats(&taken, std::slice::from_mut(&mut heading));
        }
        heading.name = fit(&escaped(&heading.name), room);
        heading
    }

    fn aligned(&self, shown: &[Shown]) -> Aligned {
        let headings = Vec::from_iter(shown.iter().map(|&column| self.heading(column)));
        Aligned::new(&headings, self.paint)
    }

    /// The `shown` cells of these `rows`, between tabs.
    fn lines(&self, rows: &[Vec<&str>], shown: &[Shown]) -> String {
        let is_by_value = (shown.iter()).any(|column| column.0 >= Source::Value);
        let mut lines = String::new();
        for row in rows {
            let (line, tails) = match row[self.headings.len()..] {
                [line, tails] => (line, tails),
                // Without their columns, units say nothing.
                _ if is_by_value => continue,
                _ => ("", ""),
            };
            let mut write = |value: &str, tail: &str| {
                let cell = |&(source, room): &Shown| match source {
                    Source::Line => line.to_owned(),
                    Source::Cell(index) => fit(row[index], room),
                    Source::Value => value.to_owned(),
                    Source::Tail => fit(tail, room),
                };
                lines.extend([&Vec::from_iter(shown.iter().map(cell)).join("\t"), "\n"]);
            };
            let sides = self.values.iter().zip(tails.chars());
            let mut outliers = sides
                .filter_map(|(&index, side)| Some((index, side.to_digit(2)? as usize)))
                .filter(|_| is_by_value)
                .peekable();
            if outliers.peek().is_none() {
                write("", "");
            }
            for (index, side) in outliers {
                let name = escaped(&self.headings[index].name);
                write(row[index], &format!("{name}{}", TAIL_NAMES[side]));
            }
        }
        lines
    }

    /// The columns of the screen that `source` takes in full, with the gap beside it.
    fn need(&self, rows: &[Vec<&str>], source: Source) -> usize {
        let shown = [(source, usize::MAX)];
        let (mut aligned, lines) = (self.aligned(&shown), self.lines(rows, &shown));
        aligned.measure(&lines);
        GAP + lines.lines().map(width).fold(aligned.width(), usize::max)
    }

    /// The line and the outliers, then the times and the keys, and then any text that has room.
    fn choose(&self, rows: &[Vec<&str>]) -> Vec<Shown> {
        let outlier = self.headings.len() - 1;
        let others = Vec::from_iter((0..outlier).filter(|index| {
            !self.values.contains(index) && rows.iter().any(|row| !row[*index].is_empty())
        }));
        // A bare number is seldom a time.
        let holds_times = |&index: &usize| {
            let cell = rows.last().map_or("", |row| row[index]);
            cell.parse::<f64>().is_err() && is_time(cell)
        };
        let times = match others.iter().copied().find(holds_times) {
            // A date may have its clock beside it.
            Some(first) if self.times.is_empty() => {
                (first..=first + 1).filter(holds_times).collect()
            }
            _ => self.times.clone(),
        };

        let need = |source| self.need(rows, source);
        let cells = |indices: &[usize]| Vec::from_iter(indices.iter().copied().map(Source::Cell));
        let mut sources = [cells(&self.values), cells(&times), cells(&self.keys)].concat();
        sources.extend([Source::Line, Source::Cell(outlier)]);
        sources.sort_unstable();
        sources.dedup();
        let mut room = self.screen + GAP;
        let take = |room: usize, &source: &Source| room.checked_sub(need(source));
        let mut shown = match sources.iter().try_fold(room, take) {
            Some(_) => Vec::from_iter(sources.iter().map(|&source| (source, need(source) - GAP))),
            None => vec![
                (Source::Line, need(Source::Line) - GAP),
                (Source::Value, need(Source::Value) - GAP),
                (
                    Source::Tail,
                    (need(Source::Tail) - GAP).min(self.screen * 2 / 5),
                ),
            ],
        };
        room = room.saturating_sub(shown.iter().map(|column| column.1 + GAP).sum());

        for &index in times.iter().chain(&self.keys).chain(&others) {
            let source = Source::Cell(index);
            if room <= GAP || shown.iter().any(|column| column.0 == source) {
                continue;
            }
            let taken = match self.keys.iter().position(|&key| key == index) {
                // The keys that are still to come share the room.
                Some(nth) if !self.headings[index].is_number => {
                    need(source).min((room / (self.keys.len() - nth)).max(SHORTEST_KEY + GAP))
                }
                _ => need(source),
            };
            if taken <= room {
                room -= taken;
                shown.push((source, taken - GAP));
            }
        }
        shown.sort_unstable();
        shown
    }

    /// The lines of `rows` in the columns that are shown now, if those can hold them.
    fn continued(&mut self, rows: &[Vec<&str>]) -> Option<String> {
        let lines = match &self.shown {
            Some(shown) => {
                let whole = shown.iter().map(|&(source, _)| (source, usize::MAX));
                self.lines(rows, &Vec::from_iter(whole))
            }
            None => (rows.iter())
                .map(|row| row[..self.headings.len()].join("\t") + "\n")
                .collect(),
        };
        self.aligned.measure(&lines);
        let widest = (lines.lines().map(width)).fold(self.aligned.width(), usize::max);
        (widest <= self.screen).then_some(lines)
    }
}

impl Align for Narrow {
    /// Rows that outgrow the columns of earlier ones start another table.
    fn align(&mut self, lines: &[u8]) -> Vec<u8> {
        let lines = String::from_utf8_lossy(lines);
        let rows = Vec::from_iter(lines.lines().map(|line| Vec::from_iter(line.split('\t'))));
        let has_started = std::mem::replace(&mut self.has_started, true);
        if has_started && rows.is_empty() {
            return Vec::new();
        }
        let continued = self.continued(&rows);
        if (continued.is_none() || self.shown.is_some())
            && rows.iter().any(|row| row.len() > self.headings.len())
        {
            self.has_narrowed.store(true, Ordering::Relaxed);
        }
        if let Some(lines) = continued {
            return self.aligned.align(lines.as_bytes());
        }
        let shown = self.choose(&rows);
        let lines = self.lines(&rows, &shown);
        (self.aligned, self.shown) = (self.aligned(&shown), Some(shown));
        let gap: &[u8] = if has_started { b"\n" } else { b"" };
        [gap, &self.aligned.align(lines.as_bytes())].concat()
    }
}

fn fit(text: &str, room: usize) -> String {
    shortened(text, room, width)
}
