//! `winsor judge`: the table again, with each row's panel score.

use winsor_core::{Cut, Error, judge};

use super::{
    Failure,
    args::Judge,
    console::Console,
    evaluate::{FLOAT_FALLBACK, or_no_value},
    feed::Feed,
    naming::note_chosen_columns,
    output::{Field, Sheet, Target},
    sample::{Scaled, is_float, with_slice},
    small_groups::SmallGroups,
    value::Value,
};
use crate::{
    gather::Samples,
    number::{self, Number, Reading},
    table::{Reader, RowKind, Selection, counted, quoted},
};

/// What a score is multiplied by.
#[derive(Clone, Copy)]
enum Factor {
    One,
    Constant(Number),
    /// The place of a column among the reader's values.
    Column(usize),
}

pub fn run(args: &Judge, console: &Console) -> Result<(), Failure> {
    let constant = args.times.as_ref().and_then(|times| constant(times));
    let factor_column = args.times.as_ref().filter(|_| constant.is_none());
    if factor_column.is_some() && args.columns.is_empty() {
        return Err(Failure::Usage(
            "--times COL needs -c, to tell the marks from the factor".to_owned(),
        ));
    }
    let selection = args
        .columns
        .iter()
        .chain(factor_column)
        .fold(Selection::new(), Selection::value);
    let options = args.common.input.options()?;
    let target = Target::open(&args.common.output)?;
    let input = console.open(&args.file.path, !target.is_terminal())?;
    let reader = Reader::new(input, &options, &selection)?;
    if args.columns.is_empty() {
        note_chosen_columns(&reader, console);
    }
    let (judges, factor) = match factor_column {
        Some(_) => judges_and_factor(&reader, args.columns.len())?,
        None => (
            judges(&reader, reader.values().len()),
            constant.map_or(Factor::One, Factor::Constant),
        ),
    };
    let appended = vec![Field::number("score"), Field::text("dropped")];
    let mut sheet = Sheet::new(&reader, appended, &args.common.output, target)?;

    let (cut, mut small) = (
        args.cut.by(args.common.method),
        SmallGroups::new([&args.cut]),
    );
    let (mut feed, mut marks, mut present) = (Feed::new(reader)?, Samples::new(), Vec::new());
    let (mut dropped, mut has_floats) = (String::new(), false);
    let (mut unscored, mut first_unscored) = (0, None);
    while let Some(row) = feed.next(&mut sheet.sink, console)? {
        if row.kind() == RowKind::Data {
            marks.clear();
            present.clear();
            for (nth, name) in &judges {
                if let Some(mark) = row.value(*nth) {
                    marks.push(mark);
                    present.push(name.as_str());
                }
            }
            small.see(marks.len());
            small.report("row", console);
            if is_float(&mut marks) && !std::mem::replace(&mut has_floats, true) {
                console.note(format_args!("on line {} {FLOAT_FALLBACK}", row.line()));
            }

            dropped.clear();
            let exponent = marks.exponent();
            let panel = Panel {
                cut,
                is_sum: args.sum,
                exponent,
                names: &present,
            };
            let score = or_no_value(with_slice!(marks, slice => panel.score(slice, &mut dropped)))?;
            let score = match factor {
                Factor::One => score,
                Factor::Constant(number) => score.times(number.into())?,
                Factor::Column(nth) => {
                    score.times(row.value(nth).map_or(Value::None, Value::from))?
                }
            };
            if matches!(score, Value::None) {
                unscored += 1;
                first_unscored.get_or_insert(row.line());
            }
            sheet.append(judges[0].0, &score);
            sheet.append_text(&dropped);
        }
        sheet.write(row)?;
    }
    sheet.sink.finish()?;
    if let Some(line) = first_unscored {
        console.note(format_args!(
            "no score for {}, first on line {line}",
            counted(unscored, "row")
        ));
    }
    Ok(())
}

/// A number with either decimal mark, since a sheet with decimal commas invites `2,5`.
fn constant(text: &str) -> Option<Number> {
    match number::read(text.trim()) {
        Ok(Reading::Marked(_, number)) => Some(number),
        _ => text.parse().ok(),
    }
}

/// The first `count` value columns, each once and in table order: their places and names.
fn judges(reader: &Reader<'_>, count: usize) -> Vec<(usize, String)> {
    let mut columns: Vec<_> = reader.values()[..count].iter().enumerate().collect();
    columns.sort_by_key(|(_, column)| column.index());
    columns.dedup_by_key(|(_, column)| column.index());
    columns
        .into_iter()
        .map(|(nth, column)| (nth, column.name().to_owned()))
        .collect()
}

/// Tells apart the columns of the first `requests` requests, and that of the one after them.
fn judges_and_factor(
    reader: &Reader<'_>,
    requests: usize,
) -> Result<(Vec<(usize, String)>, Factor), Failure> {
    let count = reader
        .values()
        .partition_point(|column| column.request() < requests);
    let (marks, [factor]) = reader.values().split_at(count) else {
        return Err(Failure::Usage(
            "--times takes one column, not a range".to_owned(),
        ));
    };
    if marks.iter().any(|mark| mark.index() == factor.index()) {
        let name = quoted(factor.name());
        return Err(Failure::Usage(format!(
            "column {name} is both a judge (-c) and the factor (--times)"
        )));
    }
    Ok((judges(reader, count), Factor::Column(count)))
}

/// The judges who gave a mark in one row, and how their marks are scored.
struct Panel<'a> {
    cut: Cut,
    is_sum: bool,
    exponent: i32,
    names: &'a [&'a str],
}

impl Panel<'_> {
    fn score<T: Scaled>(&self, marks: &[T], dropped: &mut String) -> Result<Value, Error> {
        let verdict = judge(marks, self.cut)?;
        for (count, position) in verdict.dropped().enumerate() {
            dropped.extend([if count > 0 { "+" } else { "" }, self.names[position]]);
        }
        Ok(if self.is_sum {
            T::spread(verdict.sum()?, self.exponent)
        } else {
            T::location(verdict.mean()?, self.exponent)
        })
    }
}
