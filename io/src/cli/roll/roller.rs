//! Moves each group's windows on, and answers each row once its window is complete.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, binary_heap::PeekMut},
    mem,
};

use winsor_engine::rolling::{Due, Plan, Rolling};
use winsor_engine::{DecimalWindow, FLOAT_FALLBACK, Spelled, Value};

use super::Answers;
use crate::cli::{
    Failure, ScaleWatch, SmallGroups, args::Roll, console, extent::Extent, zero_scale::ADVICE,
};
use crate::group::{Step, Work};
use crate::table::{Batch, Column};
use crate::text::{counted, quoted};

/// The rows that wait at the end of the input are answered about this many cells at a time.
const LAST_CELLS: usize = 1 << 14;

/// A row's line, and its place in its batch.
type Row = (u64, usize);
pub type Group<'a> = Rolling<'a, Vec<DecimalWindow<'a>>, Row>;

pub struct Roller<'a> {
    pub args: &'a Roll,
    pub columns: &'a [Column],
    pub stats: &'a [Spelled],
    plan: &'a Plan,
    /// For each appended column, the spikes that it replaced.
    replaced: Vec<u64>,
    small: SmallGroups,
    zero_scale: ScaleWatch,
    has_floats: bool,
}

impl<'a> Roller<'a> {
    pub fn new(
        args: &'a Roll,
        plan: &'a Plan,
        columns: &'a [Column],
        stats: &'a [Spelled],
    ) -> Self {
        Self {
            args,
            columns,
            stats,
            plan,
            replaced: vec![0; columns.len() * stats.len()],
            small: SmallGroups::of_stats(stats),
            zero_scale: ScaleWatch::of_stats(stats),
            has_floats: false,
        }
    }

    /// The name of the column and the statistic of each appended cell.
    pub fn appended(&self) -> impl Iterator<Item = (&'a str, &'a Spelled)> + use<'a> {
        let stats = self.stats;
        (self.columns.iter()).flat_map(move |column| stats.iter().map(|stat| (column.name(), stat)))
    }

    /// Says how many spikes were replaced.
    pub fn report(&self) {
        for ((column, stat), &replaced) in self.appended().zip(&self.replaced) {
            if stat.filter().is_some() {
                let (values, column) = (counted(replaced, "value"), quoted(column));
                console::note(format_args!("{stat} replaced {values} of column {column}"));
            }
        }
    }

    /// The step of the pipeline that answers each batch.
    pub fn step<'s>(
        &'s mut self,
        groups: &'s mut Vec<Group<'a>>,
    ) -> Step<'s, Work<Answers>, Failure> {
        Step::in_order(|Work { batch, made, .. }: &mut Work<Answers>| {
            console::pass_on(&batch.notes);
            self.slide(groups, batch, made)
        })
    }

    /// Moves the windows on by the rows of `batch`.
    fn slide(
        &mut self,
        groups: &mut Vec<Group<'a>>,
        batch: &Batch,
        answers: &mut Answers,
    ) -> Result<(), Failure> {
        answers.reset(batch);
        let columns = batch.columns();
        for (row, group) in batch.groups.iter().map(|&group| group as usize).enumerate() {
            if group == groups.len() {
                let windows = columns.iter().map(|_| DecimalWindow::new(self.plan));
                groups.push(Rolling::new(self.plan, windows.collect()));
            }
            let (group, line) = (&mut groups[group], batch.line(row));
            if let Extent::Time(_) = self.args.window {
                let instant = batch.times()[row].instant();
                while group.is_due_before(instant) {
                    self.answer(group.take_waiting().expect("a row waits"), answers)?;
                }
                group.advance_to(instant);
                if group.rows() == Plan::MOST_ROWS {
                    let most = Plan::MOST_ROWS;
                    return Err(Failure::Data(format!(
                        "the window on line {line} holds over {most} rows"
                    )));
                }
            }
            let readings = columns.iter().map(|cells| cells[row].number());
            if let Some(due) = group.push((line, row), readings) {
                self.answer(due, answers)?;
            }
        }
        Ok(())
    }

    /// Answers the rows whose windows reach past the end of the input. That goes in the order of
    /// their lines, so that each can be written at once.
    pub fn end(
        &mut self,
        mut groups: Vec<Group<'a>>,
        mut write: impl FnMut(&mut Answers) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let first = |(nth, group): (usize, &Group)| Some(Reverse((group.first_waiting()?.0, nth)));
        let mut firsts: BinaryHeap<_> = groups.iter().enumerate().filter_map(first).collect();
        let mut answers = Answers::default();
        answers.clear();
        while let Some(mut earliest) = firsts.peek_mut() {
            let Reverse((_, nth)) = *earliest;
            let group = &mut groups[nth];
            self.answer(group.take_waiting().expect("a row waits"), &mut answers)?;
            if let Some(next) = first((nth, group)) {
                *earliest = next;
            } else {
                PeekMut::pop(earliest);
                // This frees its windows before those of the next groups are settled.
                *group = Rolling::new(self.plan, Vec::new());
            }
            if answers.values.len() >= LAST_CELLS {
                write(&mut answers)?;
                answers.clear();
            }
        }
        write(&mut answers)
    }

    #[inline(always)]
    fn answer(
        &mut self,
        due: Due<'_, DecimalWindow<'_>, Row>,
        answers: &mut Answers,
    ) -> Result<(), Failure> {
        let (line, row) = due.row;
        answers.start(line, row);
        for (nth, window) in due.windows.iter().enumerate() {
            let ready = due.ready(window);
            let place = || {
                let column = quoted(self.columns[nth].name());
                format!("in the window of column {column} on line {line}")
            };
            if let Some(ready) = &ready {
                (self.small).see_and_report(ready.count, "window");
                if window.is_float() && !mem::replace(&mut self.has_floats, true) {
                    console::note(format_args!("{} {FLOAT_FALLBACK}", place()));
                }
                if let Some(found) = self.zero_scale.find(|stat| ready.answer(stat)) {
                    self.zero_scale.report(found, &place());
                }
            }
            for (appended, stat) in (nth * self.stats.len()..).zip(self.stats) {
                let zero_mad = |_| {
                    Failure::Data(format!(
                        "the MAD is zero {}, so {stat} would replace every value but the median; {ADVICE}",
                        place()
                    ))
                };
                let filtered = (stat.filter()).map(|filter| (filter, window.reading(due.place)));
                let value = match (&ready, filtered) {
                    (Some(ready), None) => Value::or_none(ready.answer(stat))?,
                    (None, None) | (_, Some((_, None))) => Value::None,
                    (None, Some((_, Some(reading)))) => reading.into(),
                    (Some(ready), Some((filter, Some(reading)))) => {
                        let median = ready.spike(&reading, filter).map_err(zero_mad)?;
                        if median.is_some() {
                            self.replaced[appended] += 1;
                            answers.spikes.push((answers.values.len(), reading));
                        }
                        median.unwrap_or(reading.into())
                    }
                };
                answers.values.push(value);
            }
        }
        Ok(())
    }
}
