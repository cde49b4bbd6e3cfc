//! The rows and their answers as the panels of a picture.

use std::{cmp::Ordering, collections::HashMap};

use super::{Answers, Extent, Roller};
use crate::cli::picture::{check_draws, check_panels, limit_text, panel_title, value_counts};
use crate::cli::{Failure, Stream, args::Roll};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::number::{Number, Packed};
use crate::output::picture::{Along, Level, LinePanel, LineStyle, Series, coordinate, draw_lines};
use crate::output::{Sink, Target};
use crate::table::{Batch, Column, Table, TimeColumn};
use crate::text::counted;
use crate::time::{AxisClock, Timeline};
use winsor_engine::{Spelled, Value};

/// Refuses the flags of a picture where they would do nothing.
pub fn check(args: &Roll) -> Result<(), Failure> {
    if let Some(cut) = args.cut {
        if cut.fixed().is_none() {
            return Err(Failure::Usage(format!(
                "here --cut draws fixed limits, as in at:2:8; a statistic takes its own cut, as in -s trim:{cut}"
            )));
        }
        check_draws("--cut", &args.common.output)?;
    }
    args.picture.check(&args.common.output)
}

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
    limits: Option<[Packed; 2]>,
    /// For each panel, how many readings are under the lower limit and over the upper.
    outside: Vec<[u64; 2]>,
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
            limits: roller.args.cut.and_then(|cut| cut.fixed()),
            outside: Vec::new(),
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
        self.outside.resize(self.panels.len(), [0; 2]);
        Ok(())
    }

    /// Adds the readings of `batch`, and those answers that it has for them.
    fn add_rows(&mut self, batch: &Batch, answers: &Answers) -> Result<(), Failure> {
        for (row, group) in batch.groups.iter().map(|&group| group as usize).enumerate() {
            if group == self.groups.len() {
                self.add_group(&Vec::from_iter(batch.key(row)))?;
            }
            let x = self.place(group, batch, row)?;
            for (panel, cells) in (group * self.columns.len()..).zip(batch.columns()) {
                let number = cells[row].number().copied();
                let reading = number.map_or(Value::None, Value::from);
                (self.panels[panel].readings).add(x, coordinate(&reading));
                if let Some((number, limits)) = number.zip(self.limits) {
                    let [low, high] =
                        limits.map(|limit| Number::from(number).compare(limit.into()));
                    self.outside[panel][0] += u64::from(low == Ordering::Less);
                    self.outside[panel][1] += u64::from(high == Ordering::Greater);
                }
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
        // An infinite limit is none.
        let limits = self
            .limits
            .into_iter()
            .flatten()
            .map(Value::from)
            .enumerate();
        let limits = Vec::from_iter(limits.filter(|(_, limit)| coordinate(limit).is_finite()));
        for (panel, outside) in self.panels.iter_mut().zip(&self.outside) {
            panel.facts = value_counts(panel.readings.values, panel.readings.missing);
            for (side, limit) in &limits {
                let (count, word) = (outside[*side], ["below", "above"][*side]);
                panel.facts += &format!(", {count} {word} {}", limit_text(limit, None));
            }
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
        let level = |(side, limit): &(usize, Value)| Level {
            label: format!(
                "{} limit {}",
                ["low", "high"][*side],
                limit_text(limit, None)
            ),
            height: coordinate(limit),
        };
        let style = LineStyle {
            title: self.args.picture.title(),
            window: &window,
            limits: &Vec::from_iter(limits.iter().map(level)),
            has_full_axis: self.args.picture.full_axis,
        };
        draw_lines(&self.panels, self.stats, &style, along)
    }
}
