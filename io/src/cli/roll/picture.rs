//! The rows and their answers as the panels of a picture.

use std::collections::HashMap;

use super::{Answers, Extent, Roller};
use crate::cli::picture::{check_panels, panel_title, value_counts};
use crate::cli::{Failure, Stream, args::Roll};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::output::picture::{Along, LinePanel, Series, coordinate, draw_lines};
use crate::output::{Sink, Target};
use crate::table::{Batch, Column, Table, TimeColumn};
use crate::text::counted;
use crate::time::{AxisClock, Timeline};
use winsor_engine::{Spelled, Value};

/// Takes in every row, and then writes the picture.
pub fn draw(mut table: Table<'_>, roller: &mut Roller<'_>, target: Target) -> Result<(), Failure> {
    let begin = |_: &Table<'_>, target| Ok(((), Sink::bare(target)));
    let ((), mut stream) = Stream::start(&mut table, target, begin)?;

    let (mut picture, mut groups) = (Picture::new(roller, &table)?, Vec::new());
    let slide = roller.step(&mut groups);
    let plot = Step::in_order(|Work { batch, made, .. }: &mut Work<Answers>| {
        stream.end_batch(batch)?;
        picture.add_late(made);
        picture.add_rows(batch, made)
    });
    let outcome = for_each_batch(&mut table, Tuning::default(), [slide, plot]);
    let outcome = outcome.and_then(|()| {
        roller.end(groups, |answers| {
            picture.add_late(answers);
            Ok(())
        })
    });
    stream.finish(table, outcome, || picture.draw())
}

struct Picture<'a> {
    args: &'a Roll,
    columns: &'a [Column],
    stats: &'a [Spelled],
    key_names: Vec<String>,
    time: Option<TimeColumn>,
    /// Known from the first row that has a time.
    clock: Option<AxisClock>,
    groups: Vec<Group>,
    /// One for each column of the first group, then of the second, and so on.
    panels: Vec<LinePanel>,
    /// By line, the group and the place of each row that waits for its answers.
    waiting: HashMap<u64, (usize, f64)>,
}

#[derive(Default)]
struct Group {
    rows: u64,
    timeline: Timeline,
}

impl<'a> Picture<'a> {
    fn new(roller: &Roller<'a>, table: &Table<'_>) -> Result<Self, Failure> {
        let keys = table.request.keys.iter();
        let mut picture = Self {
            args: roller.args,
            columns: roller.columns,
            stats: roller.stats,
            key_names: keys.map(|key| key.name().to_owned()).collect(),
            time: table.request.time.clone(),
            clock: None,
            groups: Vec::new(),
            panels: Vec::new(),
            waiting: HashMap::new(),
        };
        if picture.key_names.is_empty() {
            picture.add_group(&[])?;
        }
        Ok(picture)
    }

    fn add_group(&mut self, keys: &[&str]) -> Result<(), Failure> {
        check_panels(
            self.panels.len() + self.columns.len(),
            "choose fewer with -c or -g, or draw a part of the rows",
        )?;
        self.groups.push(Group::default());
        self.panels
            .extend(self.columns.iter().map(|column| LinePanel {
                title: panel_title(column.name(), &self.key_names, keys.iter().copied()),
                facts: String::new(),
                column: column.name().to_owned(),
                readings: Series::default(),
                stats: self.stats.iter().map(|_| Series::default()).collect(),
            }));
        Ok(())
    }

    /// Adds the readings of `batch`, and those answers that it has for them.
    fn add_rows(&mut self, batch: &Batch, answers: &Answers) -> Result<(), Failure> {
        for (row, group) in batch.groups.iter().map(|&group| group as usize).enumerate() {
            if group == self.groups.len() {
                self.add_group(&Vec::from_iter(batch.key(row)))?;
            }
            let x = self.place(group, batch, row)?;
            let panels = &mut self.panels[group * self.columns.len()..];
            for (panel, cells) in panels.iter_mut().zip(batch.columns()) {
                let reading = cells[row]
                    .number()
                    .map_or(Value::None, |&number| number.into());
                panel.readings.add(x, coordinate(&reading));
            }
            match answers.own[row] {
                Some(first) => self.add_answers((group, x), answers, first),
                None => drop(self.waiting.insert(batch.line(row), (group, x))),
            }
        }
        Ok(())
    }

    /// Adds the answers to rows of earlier batches.
    fn add_late(&mut self, answers: &Answers) {
        for (line, first) in &answers.late {
            let row = self.waiting.remove(line).expect("a late row has waited");
            self.add_answers(row, answers, *first);
        }
    }

    /// Adds the answers to one row, which start at `first`.
    fn add_answers(&mut self, (group, x): (usize, f64), answers: &Answers, first: usize) {
        let panels = &mut self.panels[group * self.columns.len()..][..self.columns.len()];
        for (at, series) in (first..).zip(panels.iter_mut().flat_map(|panel| &mut panel.stats)) {
            series.add(x, coordinate(&answers.values[at]));
            if let Ok(nth) = answers.spikes.binary_search_by_key(&at, |spike| spike.0) {
                series.add_spike(x, coordinate(&answers.spikes[nth].1.into()));
            }
        }
    }

    /// Where a row stands along the axis: by its time, or else by its number in its group.
    fn place(&mut self, group: usize, batch: &Batch, row: usize) -> Result<f64, Failure> {
        let Group { rows, timeline } = &mut self.groups[group];
        *rows += 1;
        let (Some(column), Some(mut time)) = (&self.time, batch.times().get(row).copied()) else {
            return Ok(*rows as f64);
        };
        // A window of rows takes times in any order, so the reader has not told the two passes of
        // a repeated hour apart. Where they are in order, that is possible all the same.
        let mut ordered = time;
        if matches!(self.args.window, Extent::Rows(_)) && timeline.advance(&mut ordered).is_ok() {
            time = ordered;
        }
        let clock = (self.clock)
            .get_or_insert_with(|| AxisClock::new(time, &column.format, column.zone.clone()));
        clock.place(time).ok_or_else(|| {
            Failure::Data(format!(
                "line {}: only some times have an offset, so they share no axis; --tz places the others",
                batch.line(row)
            ))
        })
    }

    fn draw(mut self) -> String {
        for panel in &mut self.panels {
            panel.facts = value_counts(panel.readings.values, panel.readings.missing);
            for (stat, series) in self.stats.iter().zip(&panel.stats) {
                if stat.filter().is_some() {
                    panel.facts += &format!(", {stat} replaced {}", series.spike_count);
                }
            }
        }
        let along = match (&self.time, &self.clock) {
            (Some(time), Some(clock)) => Along::Time(&time.name, clock),
            _ if self.key_names.is_empty() => Along::Rows("row"),
            _ => Along::Rows("row of the group"),
        };
        let length = match self.args.window {
            Extent::Rows(rows) => counted(rows.into(), "row"),
            Extent::Time(length) => length.to_string(),
        };
        let kind = if self.args.center {
            "centred"
        } else {
            "trailing"
        };
        let window = format!("{kind} window of {length}");
        draw_lines(&self.panels, self.stats, &window, along)
    }
}
