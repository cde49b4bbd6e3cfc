//! The last rows of a table, where a summary, a legend or a row cut short may pass for data.

use super::{Batch, Cell, Role, Rules, ValueColumn, rules::cells, summary::Label};
use crate::number::Notated;
use crate::text::{Column, Error, ErrorKind, Hint, Note, is_blank, line_breaks, quoted};

/// A summary or a legend is looked for in this many lines.
const LAST_LINES: u64 = 12;
/// A last row is surely cut short if the 20 above it have more decimals, and all as many.
pub(super) const LAST_ROWS: usize = 21;
/// So many rows from the top show whether a column's number of decimals varies.
const FIRST_ROWS: usize = 1000;

/// A warning, or an error if the result would be wrong.
pub(super) type Finding = Result<Note, Error>;

struct KeptRow {
    line: u64,
    group: u32,
    text: Vec<u8>,
    values: Vec<Cell>,
}

#[derive(Default)]
pub(super) struct Ending {
    first: Option<KeptRow>,
    last: Vec<KeptRow>,
    /// The highest group of the rows above those. Groups are numbered as they first come.
    earlier_group: Option<u32>,
    /// How many rows there have been.
    pub rows: usize,
    /// The last line that is not blank.
    last_line: u64,
    /// The lines after the last two runs of blank lines, the later one first.
    after_blanks: [u64; 2],
    /// For each value column, the fewest decimals in those first rows that have a line ending.
    fewest_decimals: Vec<i32>,
}

impl Ending {
    pub fn watch(&mut self, batch: &Batch) {
        let is_open = !matches!(batch.text.last(), Some(b'\r' | b'\n'));
        if let Some(last) = batch.text.iter().rposition(|&byte| !is_blank(&[byte])) {
            let later = line_breaks(&batch.text[last..]) + u64::from(is_open);
            self.last_line = (batch.first_line + batch.parsed.lines).saturating_sub(later);
        }
        for &blank in &batch.parsed.blanks {
            let (line, [last, earlier]) = (batch.first_line + u64::from(blank), self.after_blanks);
            self.after_blanks = [line + 1, if last == line { earlier } else { last }];
        }
        let Some(last) = batch.len().checked_sub(1) else {
            return;
        };
        let keep = |row| KeptRow {
            line: batch.line(row),
            group: batch.groups[row],
            text: batch.text[batch.range(row)].to_vec(),
            values: batch.columns().iter().map(|cells| cells[row]).collect(),
        };
        self.first.get_or_insert_with(|| keep(0));
        let above = batch.len().saturating_sub(LAST_ROWS);
        self.last.extend((above..=last).map(keep));
        let dropped = self.last.drain(..self.last.len().saturating_sub(LAST_ROWS));
        let groups = dropped.map(|row| row.group).chain(self.earlier_group);
        self.earlier_group = groups.chain(batch.groups[..above].iter().copied()).max();

        let ended = last + usize::from(!is_open || batch.range(last).end < batch.text.len());
        let counted = ended.min(FIRST_ROWS.saturating_sub(self.rows));
        self.fewest_decimals.resize(batch.columns().len(), i32::MAX);
        for (fewest, cells) in self.fewest_decimals.iter_mut().zip(batch.columns()) {
            let decimals = cells[..counted].iter().filter_map(Cell::decimals);
            *fewest = decimals.fold(*fewest, i32::min);
        }
        self.rows += batch.len();
    }

    /// The first of the few lines up to `line` that a blank line parts from the rows above them.
    pub fn set_off(&self, line: u64) -> Option<u64> {
        let start = self.after_blanks.into_iter().find(|&start| start <= line)?;
        (self.first.as_ref()?.line < start && line < start + LAST_LINES).then_some(start)
    }

    /// What the last rows call for.
    pub fn findings(&self, rules: &Rules, columns: &[ValueColumn]) -> Vec<Finding> {
        let mut findings = Vec::new();
        if !rules.options.has_known_end {
            findings.extend(self.legend(rules, columns).or_else(|| self.summary(rules)));
            findings.extend(self.cut(rules, columns));
        }
        findings.extend(self.mixed_tally(rules));
        findings
    }

    /// The error for a table that may end above the line `first`.
    fn doubt(&self, text: String, first: u64, rules: &Rules) -> Error {
        let count = self.last_line + 1 - first + rules.options.skip_last;
        Error::new(ErrorKind::Ambiguous, text).with_hint(Hint::SkipLast(count, first - 1))
    }

    /// Skipping the bad lines of a legend leaves those that happen to hold a number.
    fn legend(&self, rules: &Rules, columns: &[ValueColumn]) -> Option<Finding> {
        let skips = rules.options.skip_bad && !rules.request.has_conditions();
        let start = self.set_off(self.last_line).filter(|_| skips)?;
        let mut rows = self.last.iter().filter(|row| row.line >= start);
        let is_sound = |row: &&KeptRow| {
            let mut cells = columns.iter().zip(&row.values);
            cells.all(|(own, &cell)| own.role != Role::Numbers || cell != Cell::Skipped)
        };
        let sound = rows.clone().filter(is_sound).count() as u64;
        let line = rows.find(|row| row.values.iter().any(Cell::is_value))?.line;
        let text =
            format!("line {line} has a number, but stands among bad lines under a blank one");
        let warning = Note::warning(self.doubt(text, start, rules).to_string());
        (2 * sound <= self.last_line + 1 - start).then_some(Ok(warning))
    }

    /// Refuses to take the values of several tallied columns together. Such a tally starts with
    /// the first of them, and ends with the last.
    fn mixed_tally(&self, rules: &Rules) -> Option<Finding> {
        let index = rules.request.weight.as_ref()?.0.index().checked_sub(2)?;
        let is_tally = rules.head.names.list[index..] == ["column", "value", "count"];
        let is_pooled = is_tally && rules.request.used().all(|used| used != index);
        let name = |row: &KeptRow| Some(quoted(cells(&row.text, rules.syntax).get(index)?));
        let (first, last) = (name(self.first.as_ref()?)?, name(self.last.last()?)?);
        let text = format!("this tally has the values of both {first} and {last}");
        let error = Error::new(ErrorKind::Ambiguous, text).with_hint(Hint::PartTally);
        (is_pooled && first != last).then_some(Err(error))
    }

    fn cut(&self, rules: &Rules, columns: &[ValueColumn]) -> Option<Finding> {
        let (row, above) = self.last.split_last()?;
        // A line ending, a closing quote, a unit or an exponent shows that the cell is whole.
        let last_byte = row.text.iter().rfind(|&&byte| byte != 0)?;
        let mut cells = cells(&row.text, rules.syntax);
        let cell = cells.pop().filter(|cell| !cell.contains(['e', 'E']))?;
        let is_open = b"0123456789.,".contains(last_byte) && Notated::read(&cell).is_some();
        let mut indices = columns.iter().map(|own| own.column.index());
        let nth = indices.position(|index| index == cells.len())?;
        let above = Vec::from_iter(above.iter().map(|row| row.values[nth].decimals()));
        let fewest = self.fewest_decimals[nth].min(*above.iter().flatten().min()?);
        if !is_open || row.values[nth].decimals()? >= fewest {
            return None;
        }
        let (line, cell) = (row.line, quoted(&cell));
        let text = format!(
            "line {line} may be cut short: it has no line ending, and {cell} has fewer decimals than the values above it"
        );
        let doubt = self.doubt(text, line, rules);
        match above == [above[0]; LAST_ROWS - 1] {
            true => Some(Err(doubt)),
            false => Some(Ok(Note::warning(doubt.to_string()))),
        }
    }

    fn summary(&self, rules: &Rules) -> Option<Finding> {
        let label = |row: &KeptRow| Label::of(&row.text, rules.syntax);
        let labels = Vec::from_iter(self.last.iter().map(label));
        let is_near =
            |row: &KeptRow| self.last_line < row.line + line_breaks(&row.text) + LAST_LINES;
        let near = self.last.iter().position(is_near)?..labels.len();
        let has_min = labels[near.clone()].iter().any(|own| own.word == "min");
        let is_repeated = |at: usize| {
            let (line, own) = (self.last[at].line, &labels[at].text);
            let at_end = labels.iter().filter(|other| other.text == *own);
            let at_top = rules.body.labels.iter().filter(|other| *other == own);
            at_end.count() > 1 || at_top.count() > usize::from(line <= rules.body.last_line)
        };
        // A key that other rows have too names a group like any other. So does any key of a
        // strict reading, which has no flag to say so.
        let is_group = |at: usize| {
            let mut keys = rules.request.keys.iter().map(Column::index);
            keys.any(|key| key == labels[at].index)
                && (rules.options.is_strict
                    || is_repeated(at)
                    || Some(self.last[at].group) <= self.earlier_group)
        };
        let is_summary = |&at: &usize| {
            (labels[at].is_summary() || has_min && labels[at].word == "max") && !is_group(at)
        };
        let at = near.clone().find(is_summary)?;
        let (line, own) = (self.last[at].line, &labels[at]);
        // A table of statistics starts with such a label.
        if label(self.first.as_ref()?).may_be_summary() {
            return None;
        }
        let text = format!("line {line} starts with {}", quoted(&own.text));
        if is_repeated(at) {
            let warning = Note::warning(format!("{text}, as others do, and is counted as data"));
            return Some(Ok(warning.with_hint(Hint::Subtotals)));
        }
        let belongs = |&at: &usize| labels[at].may_be_summary() && !is_group(at);
        let start = at - (near.start..at).rev().take_while(belongs).count();
        let text = format!("{text}, and so may be a summary");
        // Leaving out the last rows would still count the likes of `North Total` among the others.
        let is_subtotal = |label: &Label| label.word.ends_with(" total") && !label.is_summary();
        Some(Err(match labels.iter().any(is_subtotal) {
            true => Error::new(ErrorKind::Ambiguous, text).with_hint(Hint::Subtotals),
            false => self.doubt(text, self.last[start].line, rules),
        }))
    }
}
