//! `winsor roll`: the table again, with moving statistics appended.

mod answers;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque, binary_heap::PeekMut},
    mem,
};

use winsor_core::unstable::leaves_nothing;

use self::answers::Answers;
use super::{Console, Failure, SmallGroups, Stream, args::Roll};
use crate::column::{DecimalWindow, FLOAT_FALLBACK, Stat, Value, WindowPlan};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::number::Packed;
use crate::output::{Backlog, Heading};
use crate::table::{Batch, Column, Marks};
use crate::text::{End, counted, quoted};

/// The rows that wait at the end of the input are answered about this many cells at a time.
const LAST_CELLS: usize = 1 << 14;

pub fn run(args: &Roll, console: &Console) -> Result<(), Failure> {
    check(args).map_err(Failure::Usage)?;
    let stats = args.common.with_method(&args.stats);
    let size = args.window;
    let is_futile = |stat: &&Stat| stat.cut().is_some_and(|cut| leaves_nothing(cut, size));
    for stat in stats.iter().filter(is_futile) {
        console.note(format_args!("{stat} leaves nothing of a window of {size}"));
    }
    let (path, selection) = (&args.table.file.path, args.table.columns.selection());
    let (mut table, target) = Stream::open(path, &selection, &args.common, console)?;

    let columns = table.values();
    let appended = || {
        columns
            .iter()
            .flat_map(|column| stats.iter().map(|stat| (column.name(), stat)))
    };
    let headings = appended().map(|(column, stat)| Heading::number(format!("{column}_{stat}")));
    let (sheet, mut stream) = Stream::start(&mut table, headings.collect(), target, console)?;

    let mut roller = Roller {
        args,
        console,
        columns: &columns,
        stats: &stats,
        plan: WindowPlan::new(size, args.min_scale.map(Packed::from), &stats),
        delay: if args.center { size as usize / 2 } else { 0 },
        replaced: vec![0; appended().count()],
        small: SmallGroups::new(stats.iter().filter_map(Stat::cut)),
        has_floats: false,
    };
    let (mut groups, mut backlog, mut marks) = (Vec::new(), Backlog::default(), Marks::default());
    let slide = Step::in_order(|Work { batch, made, .. }: &mut Work<Answers>| {
        console.pass_on(&batch.notes);
        roller.slide(&mut groups, batch, made)
    });
    let render = Step::parallel(|Work { batch, made, .. }: &mut Work<Answers>| {
        made.render(&sheet, batch, columns.len(), stats.len());
        Ok(())
    });
    let write = Step::in_order(|Work { batch, made, .. }: &mut Work<Answers>| {
        made.write(&mut backlog, &mut stream.sink)?;
        if batch.end == End::Input {
            marks = mem::take(&mut batch.marks);
        }
        stream.end_batch(batch)
    });
    let outcome = for_each_batch(&mut table, Tuning::default(), [slide, render, write]);
    let outcome = outcome.and_then(|()| {
        roller.end(groups, |answers| {
            answers.render_late(&sheet, &marks, columns.len(), stats.len());
            Ok(answers.write(&mut backlog, &mut stream.sink)?)
        })
    });
    stream.finish(table, outcome, console)?;
    for ((column, stat), replaced) in appended().zip(roller.replaced) {
        if stat.threshold().is_some() {
            let (values, column) = (counted(replaced, "value"), quoted(column));
            console.note(format_args!("{stat} replaced {values} of column {column}"));
        }
    }
    Ok(())
}

fn check(args: &Roll) -> Result<(), String> {
    let size = args.window;
    if args.center && size.is_multiple_of(2) {
        let (less, more) = (size - 1, size + 1);
        return Err(format!(
            "--center needs an odd window, such as -w {less} or -w {more}"
        ));
    }
    if let Some(count) = args.min_count.filter(|&count| count > size) {
        return Err(format!(
            "--min-count {count} is more than the {size} rows of the window"
        ));
    }
    if args.min_scale.is_some() && !args.stats.iter().any(|stat| stat.threshold().is_some()) {
        return Err("--min-scale is for hampel, as in -s hampel:3".to_owned());
    }
    Ok(())
}

struct Group {
    windows: Vec<DecimalWindow>,
    /// The line, and the place in its batch, of each row whose centred window lacks later rows.
    waiting: VecDeque<(u64, usize)>,
}

struct Roller<'a> {
    args: &'a Roll,
    console: &'a Console,
    columns: &'a [Column],
    stats: &'a [Stat],
    plan: WindowPlan,
    /// How many later rows of its group a row waits for.
    delay: usize,
    /// For each appended column, the spikes that it replaced.
    replaced: Vec<u64>,
    small: SmallGroups,
    has_floats: bool,
}

impl Roller<'_> {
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
                });
            }
            let Group { windows, waiting } = &mut groups[group];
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

    /// Answers the rows whose windows reach past the end of the input. That goes in the order of
    /// their lines, so that each can be written at once.
    fn end(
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
            let Group { windows, waiting } = &mut groups[nth];
            let due = waiting.pop_front().expect("its line is among the firsts");
            windows.iter_mut().for_each(if slides {
                DecimalWindow::pass_end
            } else {
                DecimalWindow::settle
            });
            self.answer(windows, due, waiting.len(), &mut answers)?;
            if let Some(&(line, _)) = waiting.front() {
                *earliest = Reverse((line, nth, slides));
            } else {
                PeekMut::pop(earliest);
                windows.clear();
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
            let is_ready = window.is_ready(self.args.min_count.map(|count| count as usize));
            if is_ready {
                self.small
                    .see_and_report(window.count(), "window", self.console);
                if window.is_float() && !mem::replace(&mut self.has_floats, true) {
                    let column = quoted(self.columns[nth].name());
                    self.console.note(format_args!(
                        "in the window of column {column} on line {line} {FLOAT_FALLBACK}"
                    ));
                }
            }
            for (place, stat) in (nth * self.stats.len()..).zip(self.stats) {
                answers.values.push(match stat.threshold() {
                    None if is_ready => window.evaluate(stat)?,
                    None => Value::None,
                    Some(threshold) => window.reading(later).map_or(Value::None, |reading| {
                        let median = is_ready.then(|| window.spike(reading, threshold)).flatten();
                        self.replaced[place] += u64::from(median.is_some());
                        median.unwrap_or(reading.into())
                    }),
                });
            }
        }
        Ok(())
    }
}
