//! Moves each group's windows on, and answers each row once its window is complete.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque, binary_heap::PeekMut},
    mem,
};

use super::{Answers, Extent};
use crate::cli::{Console, Failure, ScaleWatch, SmallGroups, args::Roll, zero_scale::ADVICE};
use crate::group::{Step, Work};
use crate::table::{Batch, Column};
use crate::text::{counted, quoted};
use winsor_engine::{DecimalWindow, FLOAT_FALLBACK, Stat, Value, WindowPlan, ZeroScale};

/// The rows that wait at the end of the input are answered about this many cells at a time.
const LAST_CELLS: usize = 1 << 14;

pub struct Group {
    windows: Vec<DecimalWindow>,
    /// The line, and the place in its batch, of each row whose centred window lacks later rows.
    waiting: VecDeque<(u64, usize)>,
    /// In a window by time, the instant of each row that it holds.
    instants: VecDeque<i128>,
}

impl Group {
    /// Drops the rows before `instant`.
    #[inline]
    fn drop_before(&mut self, instant: i128) {
        while self
            .instants
            .front()
            .is_some_and(|&oldest| oldest < instant)
        {
            self.instants.pop_front();
            self.windows.iter_mut().for_each(DecimalWindow::drop_oldest);
        }
    }

    /// The instant of the first row that waits, in a window by time.
    fn first_waiting(&self) -> Option<i128> {
        self.instants
            .get(self.instants.len() - self.waiting.len())
            .copied()
    }
}

pub struct Roller<'a> {
    pub args: &'a Roll,
    pub console: &'a Console,
    pub columns: &'a [Column],
    pub stats: &'a [Stat],
    plan: WindowPlan,
    /// How many later rows of its group a row waits for.
    delay: usize,
    min_count: Option<usize>,
    /// For each appended column, the spikes that it replaced.
    replaced: Vec<u64>,
    small: SmallGroups,
    zero_scale: ScaleWatch,
    /// Unless a filter of spikes has a least scale.
    zero_mad: Option<ZeroScale>,
    has_floats: bool,
}

impl<'a> Roller<'a> {
    pub fn new(
        args: &'a Roll,
        columns: &'a [Column],
        stats: &'a [Stat],
        console: &'a Console,
    ) -> Self {
        let size = args.window.rows();
        let min_count = args.min_count.or(size.is_none().then_some(1));
        Self {
            args,
            console,
            columns,
            stats,
            plan: WindowPlan::new(size, args.common.min_scale, stats),
            delay: size
                .filter(|_| args.center)
                .map_or(0, |size| size as usize / 2),
            min_count: min_count.map(|count| count as usize),
            replaced: vec![0; columns.len() * stats.len()],
            small: SmallGroups::new(stats.iter().filter_map(Stat::cut)),
            zero_scale: ScaleWatch::of_stats(stats),
            zero_mad: args.common.min_scale.is_none().then(ZeroScale::of_mad),
            has_floats: false,
        }
    }

    /// The name of the column and the statistic of each appended cell.
    pub fn appended(&self) -> impl Iterator<Item = (&'a str, &'a Stat)> + use<'a> {
        let stats = self.stats;
        (self.columns.iter()).flat_map(move |column| stats.iter().map(|stat| (column.name(), stat)))
    }

    /// Says how many spikes were replaced.
    pub fn report(&self) {
        for ((column, stat), &replaced) in self.appended().zip(&self.replaced) {
            if stat.threshold().is_some() {
                let (values, column) = (counted(replaced, "value"), quoted(column));
                (self.console).note(format_args!("{stat} replaced {values} of column {column}"));
            }
        }
    }

    /// The step of the pipeline that answers each batch.
    pub fn step<'s>(&'s mut self, groups: &'s mut Vec<Group>) -> Step<'s, Work<Answers>, Failure> {
        Step::in_order(|Work { batch, made, .. }: &mut Work<Answers>| {
            self.console.pass_on(&batch.notes);
            self.slide(groups, batch, made)
        })
    }

    /// Moves the windows on by the rows of `batch`.
    fn slide(
        &mut self,
        groups: &mut Vec<Group>,
        batch: &Batch,
        answers: &mut Answers,
    ) -> Result<(), Failure> {
        answers.reset(batch);
        let columns = batch.columns();
        for (row, group) in batch.groups.iter().map(|&group| group as usize).enumerate() {
            if group == groups.len() {
                let window = |_| DecimalWindow::new(self.plan);
                groups.push(Group {
                    windows: columns.iter().map(window).collect(),
                    waiting: VecDeque::new(),
                    instants: VecDeque::new(),
                });
            }
            if let Extent::Time(length) = self.args.window {
                self.slide_by_time(&mut groups[group], length.nanos(), batch, row, answers)?;
                continue;
            }
            let Group {
                windows, waiting, ..
            } = &mut groups[group];
            let (cells, mut due) = (windows.iter_mut().zip(columns), (batch.line(row), row));
            if waiting.len() < self.delay {
                cells.for_each(|(window, cells)| window.hold(cells[row].number()));
                waiting.push_back(due);
                continue;
            }
            cells.for_each(|(window, cells)| window.push(cells[row].number()));
            if let Some(earliest) = waiting.pop_front() {
                waiting.push_back(mem::replace(&mut due, earliest));
            }
            self.answer(windows, due, self.delay, answers)?;
        }
        Ok(())
    }

    /// Adds a row to a window of `length` nanoseconds, which is an even number.
    fn slide_by_time(
        &mut self,
        group: &mut Group,
        length: i128,
        batch: &Batch,
        row: usize,
        answers: &mut Answers,
    ) -> Result<(), Failure> {
        let (instant, due) = (batch.times()[row].instant(), (batch.line(row), row));
        if self.args.center {
            while group
                .first_waiting()
                .is_some_and(|first| first + length / 2 < instant)
            {
                self.answer_centered(group, length, answers)?;
            }
            group.drop_before(group.first_waiting().unwrap_or(instant) - length / 2);
        } else {
            group.drop_before(instant - length + 1);
        }
        if group.instants.len() == WindowPlan::MOST_ROWS as usize {
            let (line, most) = (due.0, WindowPlan::MOST_ROWS);
            return Err(Failure::Data(format!(
                "the window on line {line} holds over {most} rows"
            )));
        }
        group.instants.push_back(instant);
        for (window, cells) in group.windows.iter_mut().zip(batch.columns()) {
            window.push(cells[row].number());
        }
        if self.args.center {
            group.waiting.push_back(due);
            return Ok(());
        }
        self.answer(&group.windows, due, 0, answers)
    }

    /// Answers the first row that waits in a window by time, which holds no row too late for it.
    fn answer_centered(
        &mut self,
        group: &mut Group,
        length: i128,
        answers: &mut Answers,
    ) -> Result<(), Failure> {
        group.drop_before(group.first_waiting().expect("a row waits") - length / 2);
        let due = group.waiting.pop_front().expect("a row waits");
        self.answer(&group.windows, due, group.waiting.len(), answers)
    }

    /// Answers the rows whose windows reach past the end of the input. That goes in the order of
    /// their lines, so that each can be written at once.
    pub fn end(
        &mut self,
        mut groups: Vec<Group>,
        mut write: impl FnMut(&mut Answers) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let first = |(nth, Group { waiting, .. }): (usize, &Group)| {
            // The window of each row of a shorter group holds all of it already.
            let slides = waiting.len() == self.delay;
            Some(Reverse((waiting.front()?.0, nth, slides)))
        };
        let mut firsts: BinaryHeap<_> = groups.iter().enumerate().filter_map(first).collect();
        let mut answers = Answers::default();
        answers.clear();
        while let Some(mut earliest) = firsts.peek_mut() {
            let Reverse((_, nth, slides)) = *earliest;
            let group = &mut groups[nth];
            if let Extent::Time(length) = self.args.window {
                self.answer_centered(group, length.nanos(), &mut answers)?;
            } else {
                let Group {
                    windows, waiting, ..
                } = group;
                let due = waiting.pop_front().expect("its line is among the firsts");
                windows.iter_mut().for_each(if slides {
                    DecimalWindow::pass_end
                } else {
                    DecimalWindow::settle
                });
                self.answer(windows, due, waiting.len(), &mut answers)?;
            }
            if let Some(&(line, _)) = group.waiting.front() {
                *earliest = Reverse((line, nth, slides));
            } else {
                PeekMut::pop(earliest);
                group.windows.clear();
            }
            if answers.values.len() >= LAST_CELLS {
                write(&mut answers)?;
                answers.clear();
            }
        }
        write(&mut answers)
    }

    /// Answers the row that `later` rows of its group have followed.
    #[inline(always)]
    fn answer(
        &mut self,
        windows: &[DecimalWindow],
        (line, row): (u64, usize),
        later: usize,
        answers: &mut Answers,
    ) -> Result<(), Failure> {
        answers.start(line, row);
        for (nth, window) in windows.iter().enumerate() {
            let is_ready = window.is_ready(self.min_count);
            if is_ready {
                self.small
                    .see_and_report(window.count(), "window", self.console);
                let place = || {
                    let column = quoted(self.columns[nth].name());
                    format!("in the window of column {column} on line {line}")
                };
                if window.is_float() && !mem::replace(&mut self.has_floats, true) {
                    self.console
                        .note(format_args!("{} {FLOAT_FALLBACK}", place()));
                }
                if let Some(found) = self.zero_scale.find(|stat| window.evaluate(stat)) {
                    self.zero_scale.report(found, &place(), self.console);
                }
            }
            for (place, stat) in (nth * self.stats.len()..).zip(self.stats) {
                let value = match stat.threshold().map(|mads| (mads, window.reading(later))) {
                    None if is_ready => window.evaluate(stat)?,
                    None | Some((_, None)) => Value::None,
                    Some((mads, Some(reading))) => {
                        let median = is_ready.then(|| window.spike(reading, mads)).flatten();
                        if median.is_some() {
                            self.check_scale(window, stat, nth, line)?;
                            self.replaced[place] += 1;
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

    /// Refuses a spike on `line` of the `nth` column that is one only because the MAD is zero.
    #[cold]
    fn check_scale(
        &self,
        window: &DecimalWindow,
        filter: &Stat,
        nth: usize,
        line: u64,
    ) -> Result<(), Failure> {
        match &self.zero_mad {
            Some(zero) if zero.is_in(|stat| window.evaluate(stat)) => Err(Failure::Data(format!(
                "the MAD is zero in the window of column {} on line {line}, so {filter} would \
                 replace every value but the median; {ADVICE}",
                quoted(self.columns[nth].name())
            ))),
            _ => Ok(()),
        }
    }
}
