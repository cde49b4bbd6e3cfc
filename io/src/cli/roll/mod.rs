//! `winsor roll`: the table again, with moving statistics appended.

mod backlog;
mod series;

use std::{collections::VecDeque, mem};

use self::{
    backlog::{Backlog, Ticket},
    series::Series,
};
use super::{
    Failure,
    args::Roll,
    console::Console,
    evaluate::FLOAT_FALLBACK,
    feed::Feed,
    grammar::{Rule, Stat},
    output::{Field, Sheet, Target},
    small_groups::SmallGroups,
    value::Value,
};
use crate::table::{Reader, Row, RowKind, counted, quoted};

pub fn run(args: &Roll, console: &Console) -> Result<(), Failure> {
    check(args).map_err(Failure::Usage)?;
    for arg in &args.stats {
        if let Some(Rule::Counts(low, high)) = arg.stat.cut().map(|cut| cut.rule)
            && low.saturating_add(high) >= usize::from(args.window)
        {
            console.note(format_args!(
                "{} leaves nothing of a window of {}",
                arg.text, args.window
            ));
        }
    }
    let options = args.common.input.options()?;
    let target = Target::open(&args.common.output)?;
    let input = console.open(&args.table.file.path, !target.is_terminal())?;
    let reader = Reader::new(input, &options, &args.table.columns.selection())?;

    let columns: Vec<_> = reader
        .values()
        .iter()
        .map(|column| column.name().to_owned())
        .collect();
    let fields = |column| {
        args.stats
            .iter()
            .map(move |arg| Field::number(format!("{column}_{}", arg.text)))
    };
    let appended: Vec<_> = columns.iter().flat_map(fields).collect();
    let mut roller = Roller {
        args,
        console,
        delay: if args.center {
            usize::from(args.window / 2)
        } else {
            0
        },
        replaced: vec![0; appended.len()],
        sheet: Sheet::new(&reader, appended, &args.common.output, target)?,
        columns,
        backlog: Backlog::default(),
        small: SmallGroups::new(args.stats.iter().filter_map(|arg| arg.stat.cut())),
        has_floats: false,
    };
    let (mut groups, mut feed) = (Vec::new(), Feed::new(reader)?);
    while let Some(row) = feed.next(&mut roller.sheet.sink, console)? {
        if row.kind() != RowKind::Data {
            let ticket = roller.backlog.reserve();
            roller.write(ticket, row)?;
            continue;
        }
        if row.group() == groups.len() {
            groups.push(roller.new_group());
        }
        roller.take(&mut groups[row.group()], row)?;
    }
    groups.into_iter().try_for_each(|group| roller.end(group))?;
    roller.finish()
}

fn check(args: &Roll) -> Result<(), String> {
    let size = args.window;
    if args.center && size.is_multiple_of(2) {
        return Err(format!(
            "--center needs an odd window, such as -w {} or -w {}",
            size - 1,
            size + 1
        ));
    }
    if let Some(count) = args.min_count.filter(|&count| count > size) {
        return Err(format!(
            "--min-count {count} is more than the {size} rows of the window"
        ));
    }
    if args.min_scale.is_some()
        && !args
            .stats
            .iter()
            .any(|arg| matches!(arg.stat, Stat::Hampel(_)))
    {
        return Err("--min-scale is for hampel, as in -s hampel:3".to_owned());
    }
    Ok(())
}

struct Group {
    series: Vec<Series>,
    /// The rows whose centred windows still lack later rows.
    waiting: VecDeque<(Ticket, Row)>,
}

struct Roller<'a> {
    args: &'a Roll,
    console: &'a Console,
    columns: Vec<String>,
    /// How many later rows of its group a row waits for.
    delay: usize,
    sheet: Sheet,
    backlog: Backlog,
    /// For each appended column, the spikes that it replaced.
    replaced: Vec<u64>,
    small: SmallGroups,
    has_floats: bool,
}

impl Roller<'_> {
    fn new_group(&self) -> Group {
        let series = |_| Series::new(self.args.window.into(), self.args.min_scale);
        Group {
            series: self.columns.iter().map(series).collect(),
            waiting: VecDeque::new(),
        }
    }

    /// Moves the group's windows on by `row`, and leaves any spent row in its place.
    fn take(&mut self, group: &mut Group, row: &mut Row) -> Result<(), Failure> {
        for (nth, series) in group.series.iter_mut().enumerate() {
            series.push(row.value(nth));
        }
        let mut ticket = self.backlog.reserve();
        if self.delay > 0 {
            if group.waiting.len() < self.delay {
                group.waiting.push_back((ticket, mem::take(row)));
                return Ok(());
            }
            let (due, earlier) = group.waiting.pop_front().expect("the delay is not zero");
            group
                .waiting
                .push_back((ticket, mem::replace(row, earlier)));
            ticket = due;
        }
        self.answer(&mut group.series, ticket, row)
    }

    /// Answers a group's last rows, whose windows reach past the end of the input.
    fn end(
        &mut self,
        Group {
            mut series,
            waiting,
        }: Group,
    ) -> Result<(), Failure> {
        for _ in waiting.len()..self.delay {
            series.iter_mut().for_each(Series::pass_end);
        }
        for (ticket, row) in waiting {
            series.iter_mut().for_each(Series::pass_end);
            self.answer(&mut series, ticket, &row)?;
        }
        Ok(())
    }

    fn answer(&mut self, series: &mut [Series], ticket: Ticket, row: &Row) -> Result<(), Failure> {
        let Roll {
            stats,
            min_count,
            common,
            ..
        } = self.args;
        for (nth, series) in series.iter_mut().enumerate() {
            let is_ready = series.is_ready(min_count.map(usize::from));
            if is_ready {
                self.small.see(series.count());
                self.small.report("window", self.console);
                if series.is_float() && !mem::replace(&mut self.has_floats, true) {
                    let (column, line) = (quoted(&self.columns[nth]), row.line());
                    self.console.note(format_args!(
                        "in the window of column {column} on line {line} {FLOAT_FALLBACK}"
                    ));
                }
            }
            for (arg, replaced) in stats.iter().zip(&mut self.replaced[nth * stats.len()..]) {
                let value = match (&arg.stat, row.value(nth)) {
                    (Stat::Hampel(threshold), Some(sample)) => {
                        let median = is_ready.then(|| series.spike(sample, *threshold)).flatten();
                        *replaced += u64::from(median.is_some());
                        median.unwrap_or(sample.into())
                    }
                    (Stat::Hampel(_), None) => Value::None,
                    (stat, _) if is_ready => series.stat(stat, common.method)?,
                    _ => Value::None,
                };
                self.sheet.append(nth, &value);
            }
        }
        self.write(ticket, row)
    }

    fn write(&mut self, ticket: Ticket, row: &Row) -> Result<(), Failure> {
        let (lines, sink) = self.sheet.render(row)?;
        self.backlog
            .fill(ticket, lines, &mut |lines| sink.write(lines))
    }

    fn finish(self) -> Result<(), Failure> {
        self.console.end_progress();
        self.sheet.sink.finish()?;
        let appended = self
            .columns
            .iter()
            .flat_map(|column| self.args.stats.iter().map(move |arg| (column, arg)));
        for ((column, arg), replaced) in appended.zip(self.replaced) {
            if matches!(arg.stat, Stat::Hampel(_)) {
                let (values, column) = (counted(replaced, "value"), quoted(column));
                self.console.note(format_args!(
                    "{} replaced {values} of column {column}",
                    arg.text
                ));
            }
        }
        Ok(())
    }
}
