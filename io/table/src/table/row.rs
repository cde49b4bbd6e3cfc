//! One record of a table.

use std::borrow::Cow;

use super::{Batch, Cell};
use crate::number::Number;
use crate::text::{Charset, Record, Splitter};

/// A row, as a [`Reader`](super::Reader) fills it in. Reuse one to spare its allocations.
#[derive(Clone, Debug, Default)]
pub struct Row {
    line: u64,
    charset: Charset,
    /// As in the file, with the line ending.
    bytes: Vec<u8>,
    record: Record,
    cells: Vec<Cell>,
    key: Vec<String>,
    group: usize,
}

impl Row {
    /// An empty row to read into.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn fill(
        &mut self,
        batch: &Batch,
        row: usize,
        splitter: &Splitter,
        charset: Charset,
    ) {
        (self.line, self.charset) = (batch.line(row), charset);
        self.group = batch.groups[row] as usize;
        batch.text[batch.range(row)].clone_into(&mut self.bytes);
        splitter.split_again(&self.bytes, &mut self.record);
        self.cells.clear();
        (self.cells).extend(batch.columns().iter().map(|cells| cells[row]));
        self.key.resize(batch.key(row).count(), String::new());
        for (part, room) in batch.key(row).zip(&mut self.key) {
            part.clone_into(room);
        }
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
        self.cell(nth).number().map(|&number| number.into())
    }

    /// Whether the `nth` value is a bad cell that [`skip_bad`](crate::text::Options::skip_bad) let pass.
    ///
    /// # Panics
    ///
    /// As [`Self::value`].
    pub fn is_bad(&self, nth: usize) -> bool {
        *self.cell(nth) == Cell::Skipped
    }

    fn cell(&self, nth: usize) -> &Cell {
        if self.is_empty() {
            &Cell::Missing
        } else {
            &self.cells[nth]
        }
    }

    /// The trimmed text in the `nth` of [`Reader::keys`](super::Reader::keys). Empty if there is no
    /// such key.
    pub fn key(&self, nth: usize) -> Cow<'_, str> {
        self.key.get(nth).map_or("", String::as_str).into()
    }

    /// The number of its group. Groups are counted from 0 in order of first appearance.
    pub fn group(&self) -> usize {
        self.group
    }
}
