//! What the fast path makes of a run of lines: their cells and keys, a column at a time.

use super::quick::{Form, Quick};
use crate::{
    number::Markers,
    table::{Delimiter, cells::ValueColumn, cursor::Plan, keys},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Kept,
    /// Kept, with a key that is not UTF-8, which earns a note.
    KeptWithGuessedKey,
    /// Left out by a filter. Its cells may still show a decimal mark.
    Filtered,
    /// For the plain reader, because of a cell.
    Odd,
    /// For the plain reader, because of its shape. Only such a line has no cells.
    Misshapen,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// Where the next line starts in the chunk.
    pub end: u32,
    pub key_length: u32,
    pub verdict: Verdict,
    /// The forms of its cells, as a set.
    forms: u8,
}

impl Line {
    #[inline]
    pub fn new(end: u32, verdict: Verdict) -> Self {
        Self {
            end,
            key_length: 0,
            verdict,
            forms: 0,
        }
    }
}

/// The whole lines at the start of a chunk, with their keys end to end.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub lines: Vec<Line>,
    pub keys: Vec<u8>,
    /// For each value column, its cells.
    pub columns: Vec<Vec<Quick>>,
}

impl Batch {
    pub fn reset(&mut self, rules: &Rules) {
        self.lines.clear();
        self.keys.clear();
        self.columns.resize(rules.values.len(), Vec::new());
        self.columns.iter_mut().for_each(Vec::clear);
    }
}

/// The fields of some lines that have the right shape.
pub(super) trait Fields<'a>: Copy {
    /// The bytes from the start of a field's text on, and how many of them are its own. Those that
    /// follow let it be read a word at a time.
    fn get(self, line: usize, index: usize) -> (&'a [u8], usize);

    fn line(self, line: usize) -> &'a [u8];

    fn text(self, line: usize, index: usize) -> &'a [u8] {
        let (bytes, length) = self.get(line, index);
        &bytes[..length]
    }
}

/// What the fast path needs to know of a table.
pub(super) struct Rules {
    pub plan: Plan,
    values: Vec<(usize, Markers)>,
    /// A lone column in which a comma may be a delimiter.
    fears_commas: bool,
}

impl Rules {
    pub fn new(plan: &Plan, columns: &[ValueColumn]) -> Self {
        Self {
            plan: plan.clone(),
            values: columns
                .iter()
                .map(|value| (value.column.index(), value.markers.clone()))
                .collect(),
            fears_commas: columns.iter().any(ValueColumn::fears_commas),
        }
    }

    /// Adds the cells and keys of the batch's lines from `first` on, which `fields` holds.
    #[inline(always)]
    pub fn read<'a>(&self, fields: impl Fields<'a>, batch: &mut Batch, first: usize) {
        let (plan, lines) = (&self.plan, &mut batch.lines[first..]);
        if !plan.filters.is_empty() {
            for (nth, line) in lines.iter_mut().enumerate() {
                if !plan.keeps(|index| fields.text(nth, index)) {
                    line.verdict = Verdict::Filtered;
                }
            }
        }
        for ((index, markers), cells) in self.values.iter().zip(&mut batch.columns) {
            self.read_column(fields, *index, markers, lines, cells);
        }
        for (nth, line) in lines.iter_mut().enumerate() {
            if (line.forms == Form::Missing as u8 || self.fears_commas)
                && self.needs_care(fields.line(nth), line.forms)
            {
                line.verdict = Verdict::Odd;
            }
        }
        if !plan.keys.is_empty() {
            self.read_keys(fields, lines, &mut batch.keys);
        }
    }

    #[inline(never)]
    fn read_column<'a>(
        &self,
        fields: impl Fields<'a>,
        index: usize,
        markers: &Markers,
        lines: &mut [Line],
        cells: &mut Vec<Quick>,
    ) {
        let first = cells.len();
        cells.resize(first + lines.len(), Quick::MISSING);
        let is_unmarked = markers.is_empty();
        for (nth, (line, cell)) in lines.iter_mut().zip(&mut cells[first..]).enumerate() {
            let (bytes, length) = fields.get(nth, index);
            match Quick::short(bytes, length) {
                Some(quick) if is_unmarked => {
                    *cell = quick;
                    line.forms |= quick.form as u8;
                }
                _ => self.read_cell(&bytes[..length], markers, line, cell),
            }
        }
    }

    #[inline(never)]
    fn read_cell(&self, text: &[u8], markers: &Markers, line: &mut Line, cell: &mut Quick) {
        let quick = if line.verdict == Verdict::Filtered {
            // Only its decimal mark matters, so markers do not, and text counts as missing.
            let has_no_mark = || {
                text.iter()
                    .all(|&byte| byte.is_ascii() && !matches!(byte, b'.' | b','))
            };
            Quick::read(text, self.plan.charset, &Markers::default())
                .or_else(|| has_no_mark().then_some(Quick::MISSING))
        } else {
            Quick::read(text, self.plan.charset, markers)
        };
        match quick {
            Some(quick) => (*cell, line.forms) = (quick, line.forms | quick.form as u8),
            None => line.verdict = Verdict::Odd,
        }
    }

    /// Whether a line may be blank, or may hold two columns and not one number.
    fn needs_care(&self, line: &[u8], forms: u8) -> bool {
        let is_text = |&byte: &u8| {
            byte.is_ascii_alphanumeric() && self.plan.head.delimiter != Delimiter::Byte(byte)
        };
        forms == Form::Missing as u8 && !line.iter().any(is_text)
            || self.fears_commas && line.contains(&b',')
    }

    #[inline(never)]
    fn read_keys<'a>(&self, fields: impl Fields<'a>, lines: &mut [Line], bytes: &mut Vec<u8>) {
        let (columns, charset) = (&self.plan.keys[..], self.plan.charset);
        for (nth, line) in lines.iter_mut().enumerate() {
            if line.verdict != Verdict::Kept {
                continue;
            }
            let start = bytes.len();
            for column in columns {
                let (field, length) = fields.get(nth, column.index());
                if keys::push_part_at(bytes, field, length, charset) {
                    line.verdict = Verdict::KeptWithGuessedKey;
                }
            }
            line.key_length = (bytes.len() - start) as u32;
        }
    }
}
