//! Limits that are known beforehand, from `--cut at:2:8` or from a file. Rows are answered as they
//! come.

use std::path::Path;

use super::Job;
use super::action::{Clipped, Counts};
use crate::cli::limits::{LimitsFile, Lookup, NO_LIMITS};
use crate::cli::{Failure, Stream, console, rewrite::Rewriting};
use crate::group::Periods;
use crate::number::{DecimalMark, Packed};
use crate::output::Format;
use crate::table::{Batch, Cell, Selection};
use crate::text::{PICKED_NAMES, listed, quoted};
use winsor_engine::{Bounds, Value};

/// Applies the same `limits` to every value.
pub fn at(job: Job<'_>, limits: [Packed; 2]) -> Result<Counts, Failure> {
    let rows = open(job, &job.flags.columns.selection(job.time.request()))?;
    job.action.needs().check_columns(&rows.table, true)?;
    let limits = vec![limits; rows.table.values().len()];
    apply(job, rows, &limits, |batch, _| {
        batch.groups.fill(0);
        Ok(())
    })
}

/// Applies the limits that the file at `path` has for each group and column.
pub fn by_file(job: Job<'_>, path: &Path) -> Result<Counts, Failure> {
    if path == Path::new("-") && job.flags.file.path == path {
        return Err(Failure::Usage("stdin (-) can be read only once".to_owned()));
    } else if job.common.output.is_written_to(path) {
        return Err(Failure::Usage(format!(
            "cannot write to {}: it holds the limits; give -o another name",
            path.display()
        )));
    }
    let file = LimitsFile::read(path)?;
    let mut selection = job.flags.columns.selection(job.time.request());
    if selection.values.is_empty() {
        selection.values = file.columns();
    }
    let mut rows = open(job, &selection)?;
    let every = selection.time.as_ref().and_then(|time| time.every);
    rows.periods = every.map(|every| Periods::new(Some(every)));
    let mut left_alone = job.action.left_alone();
    let mut lookup = Lookup::new(file, &mut rows.table, &selection)?;
    let limits = Vec::from_iter(lookup.limits().map(|limits| limits.unwrap_or(NO_LIMITS)));
    let counts = apply(job, rows, &limits, |batch, periods| {
        lookup.regroup(batch, periods, &mut left_alone)
    })?;
    left_alone.report();
    Ok(counts)
}

fn open(job: Job<'_>, selection: &Selection) -> Result<Rewriting, Failure> {
    let (needs, mut options) = (job.action.needs(), job.common.input.options()?);
    options.refuses_sentinels = needs.no_sentinels;
    options.keeps_empty_columns = true;
    options.watches_empty_columns = needs.lone_column;
    let (input, target) = Stream::connect(&job.flags.file.path, needs.product, job.common)?;
    let table = Stream::table_with(input, options, selection, job.common, &target)?;
    Ok(Rewriting {
        table,
        target,
        periods: None,
    })
}

/// `regroup` gives each row the number of its group in `limits`, which has those of the first
/// group's columns, then those of the second, and so on. If it fails, it leaves the rows before.
fn apply(
    job: Job<'_>,
    rows: Rewriting,
    limits: &[[Packed; 2]],
    mut regroup: impl FnMut(&mut Batch, Option<&Periods>) -> Result<(), Failure> + Send,
) -> Result<Counts, Failure> {
    let (action, file) = (job.action, rows.table.source.name.clone());
    let names = Vec::from_iter(rows.table.values().iter().map(|own| own.name().to_owned()));
    let bounds = Vec::from_iter(limits.iter().copied().map(Bounds::new));
    let limits = Vec::from_iter(limits.iter().map(|pair| pair.map(Value::from)));
    let writes_marks = !action.trims() && rows.target.format == Format::Csv;
    let mut marks =
        writes_marks.then(|| WrittenMarks::new(&limits, names.len(), rows.target.decimals));
    let (mut counts, mut has_failed) = (Counts::default(), false);
    let mut has_values = vec![false; names.len()];
    // A column that nobody named may turn out to be one of text, whose cells are skipped.
    let may_be_text = rows.table.chooses_values;
    let is_filled = |cell: &Cell| cell.number().is_some() || may_be_text && *cell == Cell::Skipped;
    rows.write(
        action.headings(&names),
        |batch, periods, (_, failure): &mut (Clipped, Option<Failure>)| {
            batch.marks.look_ahead();
            // Batches that are under way when one fails are never written.
            if has_failed {
                batch.cut(0);
            } else {
                *failure = regroup(batch, periods).err();
                has_failed = failure.is_some();
            }
            Ok(())
        },
        |page, batch, (made, _)| {
            made.decide(batch, |place, number| Some(bounds[place].fate(number)));
            action.render(page, batch, &names, &limits, made);
        },
        |batch, (made, failure)| {
            counts.add(&made.counts);
            for (has_values, cells) in has_values.iter_mut().zip(batch.columns()) {
                *has_values = *has_values || cells.iter().any(is_filled);
            }
            let conflict = marks.as_mut().and_then(|marks| marks.conflict(batch, made));
            if let Some((nth, mark)) = conflict {
                let (column, shown, used) = (quoted(&names[nth]), mark.word(), mark.other().word());
                return Err(Failure::Data(format!(
                    "{file}: column {column} shows its decimal {shown} only after a limit was \
                     written with a {used}; give --decimal-mark {shown}"
                )));
            }
            failure.take().map_or(Ok(()), Err)
        },
    )?;
    // A dead sensor must not pass for one that kept within its limits.
    let empty = names.iter().zip(has_values).filter(|(_, has)| !has);
    let empty = Vec::from_iter(empty.map(|(name, _)| quoted(name)));
    if !empty.is_empty() {
        let empty = listed(empty.into_iter(), PICKED_NAMES);
        console::warn(format_args!(
            "{file}: there is no value to check in {empty}"
        ));
    }
    Ok(counts)
}

/// Without a first reading, a limit may be written before its column has shown a decimal mark. If
/// that guess was wrong, the output would hold both marks.
struct WrittenMarks {
    /// For each limit, whether it is written with a mark.
    has_mark: Vec<[bool; 2]>,
    /// For each column, the mark of the first such limit that was written.
    first: Vec<Option<DecimalMark>>,
}

impl WrittenMarks {
    fn new(limits: &[[Value; 2]], width: usize, decimals: Option<u32>) -> Self {
        let has_mark = |limit: &Value| limit.text(decimals).contains('.');
        Self {
            has_mark: Vec::from_iter(limits.iter().map(|pair| pair.each_ref().map(has_mark))),
            first: vec![None; width],
        }
    }

    /// A column that has by now shown another mark than was written, and that mark.
    fn conflict(&mut self, batch: &Batch, made: &Clipped) -> Option<(usize, DecimalMark)> {
        let width = self.first.len();
        self.first.iter_mut().enumerate().find_map(|(nth, first)| {
            if first.is_none() {
                let mut rows = made.fates.chunks_exact(width).zip(&batch.groups);
                let row = rows.position(|(fates, &group)| {
                    let has_mark = |side: usize| self.has_mark[group as usize * width + nth][side];
                    fates[nth].side().is_some_and(has_mark)
                })?;
                *first = Some(batch.marks.at(nth, batch.line(row)));
            }
            let shown = batch.marks.at(nth, u64::MAX);
            (*first != Some(shown)).then_some((nth, shown))
        })
    }
}
