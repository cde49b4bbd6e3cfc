//! `winsor judge`: the table again, with each row's panel score.

use winsor_core::{Error, judge};

use super::{
    Failure, Product, ScaleWatch, SmallGroups, Stream, args::Judge, chosen::choose_panel, console,
};
use crate::group::{Step, Tuning, Work, for_each_batch};
use crate::number::{Packed, read_typed};
use crate::output::{Heading, Sheet};
use crate::table::{Batch, Column, Selection};
use crate::text::{counted, quoted};
use winsor_engine::{DataCut, FLOAT_FALLBACK, Scaled, Value, Values};

/// The place of each among the value columns, and its name.
type Judges = Vec<(usize, String)>;

/// What a score is multiplied by.
enum Factor {
    Constant(Packed),
    /// The place of a column among the value columns.
    Column(usize),
}

pub fn run(args: &Judge) -> Result<(), Failure> {
    let is_column = |factor: &&String| read_typed(factor).is_none();
    let factor_columns = Vec::from_iter(args.times.iter().filter(is_column));
    if !factor_columns.is_empty() && args.columns.is_empty() {
        return Err(Failure::Usage(
            "--times COL needs -c, to tell the marks from the factor".to_owned(),
        ));
    }
    let cut = (args.common).cut(args.cut, args.common.method.unwrap_or_default())?;
    let requests = args.columns.iter().chain(factor_columns);
    let selection = requests.fold(Selection::new(), Selection::value);
    let (input, target) = Stream::connect(&args.file.path, Product::Table, &args.common)?;
    let mut table = Stream::table(input, &selection, &args.common, &target)?;
    choose_panel(&mut table)?;
    let (judges, factors) = judges_and_factors(&table.values(), args)?;
    let rules = Scoring {
        judges,
        factors,
        cut,
        zero_scale: ScaleWatch::new([cut]),
        is_sum: args.sum,
    };
    let appended = vec![Heading::number("score"), Heading::text("dropped")];
    let (sheet, mut stream) = Stream::start(&mut table, target, |table, target| {
        Sheet::new(table, appended, target)
    })?;

    let (mut small, mut has_floats) = (SmallGroups::new([cut.cut]), false);
    let (mut unscored, mut first_unscored) = (0, None);
    let (mut short, mut first_short) = (0, None);
    // The marks that a whole panel adds, and the line: for the first, and the first that differs.
    let mut added = Vec::<(usize, u64)>::new();
    let score = Step::parallel(|Work { batch, made, .. }: &mut Work<Scored>| {
        made.fault = rules.score_all(batch, &sheet, made).err();
        Ok(())
    });
    let write = Step::in_order(|Work { batch, made, .. }: &mut Work<Scored>| {
        console::pass_on(&batch.notes);
        for (row, facts) in made.rows.iter().enumerate() {
            let line = || batch.line(row);
            small.see_and_report(facts.marks, "row");
            if facts.is_float && !std::mem::replace(&mut has_floats, true) {
                console::note(format_args!("on line {} {FLOAT_FALLBACK}", line()));
            }
            let is_new = |added: &[(usize, u64)]| added.iter().all(|seen| seen.0 != facts.kept);
            if rules.lacks_judge(facts.marks) {
                short += 1;
                first_short.get_or_insert(line());
            } else if !facts.has_score {
                unscored += 1;
                first_unscored.get_or_insert(line());
            } else if rules.is_sum && added.len() < 2 && is_new(&added) {
                added.push((facts.kept, line()));
            }
        }
        if let Some(row) = made.zero_scale {
            let place = format!("on line {}", batch.line(row));
            rules.zero_scale.report(0, &place);
        }
        stream.sink.write(&made.text)?;
        made.fault
            .map_or_else(|| stream.end_batch(batch), |fault| Err(fault.into()))
    });
    let outcome = for_each_batch(&mut table, Tuning::default(), [score, write]);
    stream.finish(table, outcome, String::new)?;
    if let Some(line) = first_short {
        console::note(format_args!(
            "a judge is absent from {}, first on line {line}, so --sum gives no score there; \
             without it, the score is a mean",
            counted(short, "row")
        ));
    }
    if let [(first, first_line), (other, line)] = added[..] {
        console::warn(format_args!(
            "--sum adds {} on line {first_line} but {other} on line {line}, since {} cuts by value; \
             without it, the score is a mean",
            counted(first as u64, "mark"),
            args.cut
        ));
    }
    if let Some(line) = first_unscored {
        console::note(format_args!(
            "no score for {}, first on line {line}",
            counted(unscored, "row")
        ));
    }
    Ok(())
}

/// These value columns, each once and in table order.
fn judges(columns: &[Column]) -> Judges {
    let mut columns: Vec<_> = columns.iter().enumerate().collect();
    columns.sort_by_key(|(_, column)| column.index());
    columns.dedup_by_key(|(_, column)| column.index());
    columns
        .into_iter()
        .map(|(nth, column)| (nth, column.name().to_owned()))
        .collect()
}

/// Tells apart the value columns that `-c` asked for, and those of `--times` after them.
fn judges_and_factors(columns: &[Column], args: &Judge) -> Result<(Judges, Vec<Factor>), Failure> {
    let mut request = args.columns.len();
    let is_mark = |column: &Column| request == 0 || column.request() < request;
    let marks = &columns[..columns.partition_point(is_mark)];
    let factor = |text: &String| {
        if let Some(constant) = read_typed(text) {
            return Ok(Factor::Constant(constant.into()));
        }
        let nth = columns.partition_point(|column| column.request() < request);
        request += 1;
        let [factor] = &columns[nth..columns.partition_point(|column| column.request() < request)]
        else {
            return Err(Failure::Usage(
                "--times takes one column, not a range; repeat it for more".to_owned(),
            ));
        };
        if marks.iter().any(|mark| mark.index() == factor.index()) {
            let name = quoted(factor.name());
            return Err(Failure::Usage(format!(
                "column {name} is both a judge (-c) and a factor (--times)"
            )));
        }
        Ok(Factor::Column(nth))
    };
    let factors = args.times.iter().map(factor).collect::<Result<_, _>>()?;
    Ok((judges(marks), factors))
}

struct Scoring {
    judges: Judges,
    factors: Vec<Factor>,
    zero_scale: ScaleWatch,
    cut: DataCut,
    is_sum: bool,
}

/// A batch with its scores, up to any row that cannot have one.
#[derive(Default)]
struct Scored {
    text: Vec<u8>,
    rows: Vec<Row>,
    /// The first row whose fences have no scale.
    zero_scale: Option<usize>,
    fault: Option<Error>,
}

/// What the notes need to know of a row.
struct Row {
    marks: usize,
    kept: usize,
    is_float: bool,
    has_score: bool,
}

impl Scoring {
    /// A sum of fewer `marks` could not be compared with the others.
    fn lacks_judge(&self, marks: usize) -> bool {
        self.is_sum && marks < self.judges.len()
    }

    fn score_all(&self, batch: &Batch, sheet: &Sheet, scored: &mut Scored) -> Result<(), Error> {
        let mut page = sheet.page(batch, &mut scored.text);
        let (mut marks, mut dropped) = (winsor_engine::Column::default(), String::new());
        scored.rows.clear();
        scored.zero_scale = None;
        let outcome = (0..batch.len()).try_for_each(|row| {
            let number = |nth: usize| batch.columns()[nth][row].number();
            marks.replace(self.judges.iter().filter_map(|(nth, _)| number(*nth)));
            marks.make_room_for(self.cut.min_scale);
            dropped.clear();
            let mut kept = marks.len();
            // So few marks gain nothing from narrower types, and each type lengthens the build.
            marks.widen();
            let (exponent, verdict) = (marks.exponent(), (&mut dropped, &mut kept));
            let mut score = Value::or_none(match &marks.values {
                Values::I16(_) | Values::I32(_) => unreachable!("they were widened"),
                Values::I64(marks) => self.score(marks, exponent, number, verdict),
                Values::Extended(marks) => self.score(marks, exponent, number, verdict),
                Values::F64(marks) => self.score(marks, exponent, number, verdict),
            })?;
            if self.zero_scale.find_in(&mut marks).is_some() {
                scored.zero_scale.get_or_insert(row);
            }
            for factor in &self.factors {
                let factor = match factor {
                    Factor::Constant(constant) => Some(constant),
                    Factor::Column(nth) => number(*nth),
                };
                score = factor.map_or(Ok(Value::None), |&factor| score.times(&factor.into()))?;
            }
            page.append(row, |mut cells| {
                cells.value(self.judges[0].0, &score);
                cells.text(&dropped);
            });
            scored.rows.push(Row {
                marks: marks.len(),
                kept,
                is_float: marks.is_float(),
                has_score: !matches!(score, Value::None),
            });
            Ok(())
        });
        page.end(scored.rows.len());
        outcome
    }

    /// Scores the `marks` that `number` gives, and names the judges whose marks were dropped.
    /// Each of those is taken from `kept`.
    fn score<'a, T: Scaled>(
        &self,
        marks: &[T],
        exponent: i32,
        number: impl Fn(usize) -> Option<&'a Packed>,
        (dropped, kept): (&mut String, &mut usize),
    ) -> Result<Value, Error> {
        if self.lacks_judge(marks.len()) {
            return Ok(Value::None);
        }
        let panel = judge(marks, self.cut.for_samples::<T>(exponent)?)?;
        let mut present = self.judges.iter().filter(|(nth, _)| number(*nth).is_some());
        let mut passed = 0;
        for position in panel.dropped() {
            let (_, name) = if marks.len() == self.judges.len() {
                &self.judges[position]
            } else {
                present.nth(position - passed).expect("it gave a mark")
            };
            if passed > 0 {
                dropped.push('+');
            }
            dropped.push_str(name);
            passed = position + 1;
            *kept -= 1;
        }
        Ok(if self.is_sum {
            T::spread(panel.sum()?, exponent)
        } else {
            T::location(panel.mean()?, exponent)
        })
    }
}
