//! One record of a table.

use std::borrow::Cow;

use super::{cells::Cell, encoding::Charset, keys, split::Record};
use crate::number::{DecimalMark, Number};

/// The part that a record plays in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// A row of the table that the filters keep.
    Data,
    /// The names of the columns.
    Header,
    /// A row of units under the header.
    Units,
    /// Anything else: titles, blank lines, comments, and rows that are skipped or filtered out.
    Other,
}

/// A row, as a [`Reader`](super::Reader) fills it in. Reuse one to spare its allocations.
#[derive(Clone, Debug)]
pub struct Row {
    pub(super) kind: RowKind,
    pub(super) line: u64,
    pub(super) charset: Charset,
    /// As in the file, with the line ending.
    pub(super) bytes: Vec<u8>,
    pub(super) record: Record,
    pub(super) cells: Vec<Cell>,
    /// The decimal mark of each value column, as far as it is known at this row.
    pub(super) marks: Vec<DecimalMark>,
    pub(super) key: Vec<u8>,
    pub(super) group: usize,
}

impl Row {
    /// An empty row to read into.
    pub fn new() -> Self {
        Self {
            kind: RowKind::Other,
            line: 0,
            charset: Charset::Guessed,
            bytes: Vec::new(),
            record: Record::default(),
            cells: Vec::new(),
            marks: Vec::new(),
            key: Vec::new(),
            group: 0,
        }
    }

    /// Becomes a record without fields or values.
    pub(super) fn reset(&mut self, kind: RowKind, line: u64, bytes: &[u8], charset: Charset) {
        (self.kind, self.line, self.charset, self.group) = (kind, line, charset, 0);
        self.bytes.clear();
        self.bytes.extend_from_slice(bytes);
        self.record.fields.clear();
        self.cells.clear();
        self.marks.clear();
        self.key.clear();
    }

    /// What part of the file it is.
    #[doc(hidden)]
    pub fn kind(&self) -> RowKind {
        self.kind
    }

    /// The line on which it starts, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// How many fields it has.
    pub fn len(&self) -> usize {
        self.record.fields.len()
    }

    /// Whether it has no fields, as a new one has none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The field at `index` in the table, without its quotes and the padding outside them. Empty if
    /// there is no such field.
    pub fn text(&self, index: usize) -> Cow<'_, str> {
        self.charset.decode(self.record.text(&self.bytes, index))
    }

    /// The number in the `nth` of [`Reader::values`](super::Reader::values), unless it is missing
    /// or bad.
    ///
    /// # Panics
    ///
    /// If there are not that many value columns: `nth` is no place in the table.
    pub fn value(&self, nth: usize) -> Option<Number> {
        match self.cell(nth) {
            Cell::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether the `nth` value is a bad cell that [`skip_bad`](super::Options::skip_bad) let pass.
    ///
    /// # Panics
    ///
    /// As [`Self::value`].
    pub fn is_bad(&self, nth: usize) -> bool {
        self.cell(nth) == Cell::Skipped
    }

    fn cell(&self, nth: usize) -> Cell {
        match self.kind {
            RowKind::Data => self.cells[nth],
            _ => Cell::Missing,
        }
    }

    /// The trimmed text in the `nth` of [`Reader::keys`](super::Reader::keys). Empty if there is no
    /// such key.
    pub fn key(&self, nth: usize) -> Cow<'_, str> {
        keys::parts(&self.key).nth(nth).unwrap_or_default().into()
    }

    /// The number of its group. Groups are counted from 0 in order of first appearance.
    pub fn group(&self) -> usize {
        self.group
    }
}

impl Default for Row {
    fn default() -> Self {
        Self::new()
    }
}
