//! The last rows of a table, where a summary or a row cut short may pass for data.

use std::collections::VecDeque;

use super::{Batch, Cell, Rules, ValueColumn};
use crate::number::{Notated, Packed};
use crate::text::{End, Note, Record, Splitter, counted, is_blank, line_breaks, quoted, trimmed};

/// A summary or a legend is looked for in this many lines.
const LAST_LINES: usize = 12;

/// Labels of a row that sums up the others.
const SUMMARIES: &str = "total|totals|grand total|subtotal|overall|sum|mean|average|avg|median|minimum|maximum|\
    stdev|std|std dev|stddev|st dev|standard deviation|variance|rsd|%rsd|mittelwert|moyenne|media|promedio|\
    平均|summe|gesamt|insgesamt|totaal|totale|totalt|summa|suma|итого|合計|合计";
/// The same, but they are names and codes too, so no other row may follow them.
const LIKELY_SUMMARIES: &str = "min|max|sd";
/// These count only beside one of the others.
const LESSER_SUMMARIES: &str = "n|count|se|sem|cv|%cv|range|iqr|mad|q1|q3|mode|all";

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Label {
    Other,
    Lesser,
    Likely,
    Sure,
}

pub(super) struct LastRow {
    pub line: u64,
    pub text: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Ending {
    pub rows: VecDeque<LastRow>,
    first_row: Option<Vec<u8>>,
    /// The last line that is not blank.
    last_line: u64,
    /// The fewest decimals in the table's last column, in rows that have a line ending.
    fewest_decimals: Option<i32>,
    /// The decimals there in a last row that has none.
    last_decimals: Option<i32>,
}

impl Ending {
    pub fn watch(&mut self, batch: &Batch, rules: &Rules, values: &[ValueColumn]) {
        if let Some(last) = batch.text.iter().rposition(|&byte| !is_blank(&[byte])) {
            let is_open = !matches!(batch.text.last(), Some(b'\r' | b'\n'));
            let later = line_breaks(&batch.text[last..]) + u64::from(is_open);
            self.last_line = (batch.first_line + batch.parsed.lines).saturating_sub(later);
        }
        let Some(last) = batch.len().checked_sub(1) else {
            return;
        };
        let text = |row| batch.text[batch.range(row)].to_vec();
        self.first_row.get_or_insert_with(|| text(0));
        let latest = batch.len().saturating_sub(LAST_LINES)..batch.len();
        self.rows.extend(latest.map(|row| LastRow {
            line: batch.line(row),
            text: text(row),
        }));
        self.rows
            .drain(..self.rows.len().saturating_sub(LAST_LINES));

        let is_last = |value: &ValueColumn| value.column.index() + 1 == rules.shape.width;
        let Some(mut cells) = values
            .iter()
            .position(is_last)
            .map(|nth| &batch.columns()[nth][..])
        else {
            return;
        };
        if !matches!(batch.text[batch.range(last)], [.., b'\r' | b'\n']) {
            (self.last_decimals, cells) = (decimals(&cells[last]), &cells[..last]);
        }
        if self.fewest_decimals != Some(0) {
            self.fewest_decimals = cells
                .iter()
                .filter_map(decimals)
                .chain(self.fewest_decimals)
                .min();
        }
    }

    pub fn warnings(&self, rules: &Rules) -> impl Iterator<Item = Note> {
        let warnings = [self.summary_warning(rules), self.cut_warning(rules)];
        warnings
            .into_iter()
            .flatten()
            .map(|note| note.in_file(&rules.file))
    }

    fn cut_warning(&self, rules: &Rules) -> Option<Note> {
        let row = self.rows.back().filter(|_| {
            self.last_decimals
                .zip(self.fewest_decimals)
                .is_some_and(|(last, fewest)| last < fewest)
        })?;
        let cell = cells(rules, &row.text).pop()?;
        // A closing quote, a unit or an exponent shows that the cell is whole.
        let is_bare = row
            .text
            .last()
            .is_some_and(|byte| b"0123456789.,".contains(byte));
        let is_open = is_bare && !cell.contains(['e', 'E']) && Notated::read(&cell).is_some();
        let text = format!(
            "line {} may be cut short: it has no line ending, and {} has fewer decimals than any value above it",
            row.line,
            quoted(&cell)
        );
        let hint = format!("--skip-last {} leaves it out", rules.skip_last + 1);
        is_open.then(|| Note::warning(text).with_hint(hint))
    }

    fn summary_warning(&self, rules: &Rules) -> Option<Note> {
        let is_near_end =
            |row: &&LastRow| self.last_line < row.line + line_breaks(&row.text) + LAST_LINES as u64;
        let rows = self.rows.iter().filter(is_near_end);
        let rows: Vec<_> = rows
            .map(|row| (row.line, label(rules, &row.text)))
            .collect();
        let labels: Vec<_> = rows.iter().map(|(_, (label, _))| *label).collect();
        let run_start = |end| {
            labels[..end]
                .iter()
                .rposition(|&label| label == Label::Other)
                .map_or(0, |at| at + 1)
        };
        let last_run = run_start(labels.len());
        let is_summary = |&at: &usize| {
            labels[at] == Label::Sure || labels[at] == Label::Likely && at >= last_run
        };
        let first = (0..labels.len()).find(is_summary)?;
        let (line, (_, word)) = &rows[first];

        // In a table of statistics, the first row has such a label too.
        let (first_label, first_word) = label(rules, self.first_row.as_ref()?);
        if first_label == Label::Sure
            || rows[first..]
                .iter()
                .any(|(_, (label, word))| *label > Label::Other && *word == first_word)
        {
            return None;
        }
        let count = self.last_line + 1 - rows[run_start(first)].0;
        let text = format!(
            "line {line} starts with {}, and is counted as data",
            quoted(word)
        );
        Some(Note::warning(text).with_hint(skip_last_hint(count, "a summary", rules)))
    }
}

pub(super) fn skip_last_hint(count: u64, what: &str, rules: &Rules) -> String {
    let lines = match count {
        1 => "line is".to_owned(),
        _ => format!("{} are", counted(count, "line")),
    };
    let them = if count == 1 { "it" } else { "them" };
    format!(
        "if the last {lines} {what}, --skip-last {} leaves {them} out",
        count + rules.skip_last
    )
}

#[inline(always)]
fn decimals(cell: &Cell) -> Option<i32> {
    match *cell {
        Cell::Number(Packed::Short(_, exponent) | Packed::Long(_, exponent)) => {
            Some(-exponent.min(0))
        }
        Cell::Doubtful(_) => Some(3),
        _ => None,
    }
}

fn cells(rules: &Rules, row: &[u8]) -> Vec<String> {
    let mut record = Record::default();
    let is_split = Splitter::new(rules.syntax)
        .split(row, End::Input, &mut record)
        .is_ok();
    let texts = record.texts(row).filter(|_| is_split);
    texts
        .map(|cell| trimmed(&rules.syntax.charset.decode(cell)).to_owned())
        .collect()
}

/// The first cell of a row that holds anything, and what it says of the row.
fn label(rules: &Rules, row: &[u8]) -> (Label, String) {
    let first = cells(rules, row)
        .into_iter()
        .find(|cell| !cell.is_empty())
        .unwrap_or_default();
    let word = first.split(['(', '[', '±']).next().unwrap_or_default();
    let word = word.replace(['.', ':'], "").trim().to_lowercase();
    let lists = [
        (SUMMARIES, Label::Sure),
        (LIKELY_SUMMARIES, Label::Likely),
        (LESSER_SUMMARIES, Label::Lesser),
    ];
    let found = lists
        .iter()
        .find(|(words, _)| words.split('|').any(|known| known == word));
    (found.map_or(Label::Other, |&(_, label)| label), first)
}
