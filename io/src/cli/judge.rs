//! `winsor judge`: the table again, with each row's panel score.

use winsor_core::{Cut, Error, judge};

use super::{
    Failure, args::Judge, console::Console, rewrite::end_batch, rewrite::note_chosen_columns,
    rewrite::start, small_groups::SmallGroups,
};
use crate::column::{FLOAT_FALLBACK, Samples, Scaled, Value, with_values};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::number::{self, Number, Packed, Reading};
use crate::output::{Heading, Sheet};
use crate::table::{Batch, Column, Selection, Table};
use crate::text::{counted, quoted};

/// What a score is multiplied by.
#[derive(Clone, Copy)]
enum Factor {
    One,
    Constant(Packed),
    /// The place of a column among the value columns.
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
    let target = args.common.output.open()?;
    let input = console.open(&args.file.path, !target.is_terminal)?;
    let mut table = Table::streamed(input, &options, &selection)?;
    if args.columns.is_empty() {
        note_chosen_columns(&table, console);
    }
    let (judges, factor) = match factor_column {
        Some(_) => judges_and_factor(&table.values(), args.columns.len())?,
        None => (
            judges(&table.values()),
            constant.map_or(Factor::One, Factor::Constant),
        ),
    };
    let cut = args.cut.with_method(args.common.method);
    let rules = Scoring {
        judges,
        factor,
        cut,
        is_sum: args.sum,
    };
    let appended = vec![Heading::number("score"), Heading::text("dropped")];
    let (sheet, mut sink) = start(&mut table, appended, target, console)?;

    let (mut small, mut has_floats) = (SmallGroups::new([cut]), false);
    let (mut unscored, mut first_unscored) = (0, None);
    let score = Step::parallel(|Work { batch, made, .. }: &mut Work<Scored>| {
        made.fault = rules.score_all(batch, &sheet, made).err();
        Ok(())
    });
    let write = Step::in_order(|Work { batch, made, .. }: &mut Work<Scored>| {
        console.pass_on(&batch.notes);
        for (row, outcome) in made.rows.iter().enumerate() {
            small.see_and_report(outcome.marks, "row", console);
            if outcome.is_float && !std::mem::replace(&mut has_floats, true) {
                console.note(format_args!("on line {} {FLOAT_FALLBACK}", batch.line(row)));
            }
            if !outcome.has_score {
                unscored += 1;
                first_unscored.get_or_insert(batch.line(row));
            }
        }
        sink.write(&made.text)?;
        made.fault
            .map_or_else(|| end_batch(batch, &mut sink), |fault| Err(fault.into()))
    });
    for_each_batch(&mut table, Tuning::default(), [score, write])?;
    sink.finish()?;
    if let Some(line) = first_unscored {
        console.note(format_args!(
            "no score for {}, first on line {line}",
            counted(unscored, "row")
        ));
    }
    Ok(())
}

/// A number with either decimal mark, since a sheet with decimal commas invites `2,5`.
fn constant(text: &str) -> Option<Packed> {
    match number::read(text.trim()) {
        Ok(Reading::Marked(_, number)) => Some(number.into()),
        _ => text.parse::<Number>().ok().map(Packed::from),
    }
}

/// These value columns, each once and in table order: their places and names.
fn judges(columns: &[Column]) -> Vec<(usize, String)> {
    let mut columns: Vec<_> = columns.iter().enumerate().collect();
    columns.sort_by_key(|(_, column)| column.index());
    columns.dedup_by_key(|(_, column)| column.index());
    columns
        .into_iter()
        .map(|(nth, column)| (nth, column.name().to_owned()))
        .collect()
}

/// Tells apart the columns of the first `requests` requests, and that of the one after them.
fn judges_and_factor(
    columns: &[Column],
    requests: usize,
) -> Result<(Vec<(usize, String)>, Factor), Failure> {
    let count = columns.partition_point(|column| column.request() < requests);
    let (marks, [factor]) = columns.split_at(count) else {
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
    Ok((judges(marks), Factor::Column(count)))
}

struct Scoring {
    judges: Vec<(usize, String)>,
    factor: Factor,
    cut: Cut,
    is_sum: bool,
}

/// A batch with its scores, up to any row that cannot have one.
#[derive(Default)]
struct Scored {
    text: Vec<u8>,
    rows: Vec<RowFacts>,
    fault: Option<Error>,
}

/// What the notes need to know of a row.
struct RowFacts {
    marks: usize,
    is_float: bool,
    has_score: bool,
}

impl Scoring {
    fn score_all(&self, batch: &Batch, sheet: &Sheet, scored: &mut Scored) -> Result<(), Error> {
        let (mut page, mut marks, mut dropped) = (
            sheet.page(batch, &mut scored.text),
            Samples::default(),
            String::new(),
        );
        scored.rows.clear();
        let outcome = (0..batch.len()).try_for_each(|row| {
 let number = |nth: usize| batch.columns()[nth][row].number();
            marks.replace(self.judges.iter().filter_map(|(nth, _)| number(*nth)));
            dropped.clear();
            let exponent = marks.exponent();
            let score = with_values!(&marks.values, marks => self.score(marks, exponent, number, &mut dropped));
            let score = match (Value::or_none(score)?, self.factor) {
                (score, Factor::One) => score,
                (score, Factor::Constant(number)) => score.times(&number.into())?,
                (score, Factor::Column(nth)) => score.times(&number(nth).map_or(Value::None, |&factor| factor.into()))?,
            };
            page.append(row, |mut cells| {
                cells.value(self.judges[0].0, &score);
                cells.text(&dropped);
            });
            let has_score = !matches!(score, Value::None);
            scored.rows.push(RowFacts { marks: marks.len(), is_float: marks.is_float(), has_score });
            Ok(())
        });
        page.end(scored.rows.len());
        outcome
    }

    /// Scores the `marks` that `number` gives for some value columns, and names the judges whose marks were dropped.
    fn score<'a, T: Scaled>(
        &self,
        marks: &[T],
        exponent: i32,
        number: impl Fn(usize) -> Option<&'a Packed>,
        dropped: &mut String,
    ) -> Result<Value, Error> {
        let panel = judge(marks, self.cut)?;
        let mut present = self.judges.iter().filter(|(nth, _)| number(*nth).is_some());
        let mut passed = 0;
        for position in panel.dropped() {
            let (_, name) = if marks.len() == self.judges.len() {
                &self.judges[position]
            } else {
                present
                    .nth(position - passed)
                    .expect("each mark has its judge")
            };
            dropped.extend([if passed > 0 { "+" } else { "" }, name]);
            passed = position + 1;
        }
        Ok(if self.is_sum {
            T::spread(panel.sum()?, exponent)
        } else {
            T::location(panel.mean()?, exponent)
        })
    }
}
