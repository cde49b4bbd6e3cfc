//! Some rows of a stored table.

use std::{ops::Range, sync::Arc};

use super::print::{keep_row, write_text};
use super::{Page, Value, Values};
use crate::number::{DecimalMark, Number};
use crate::text::{Error, ErrorKind, is_blank, origin::DATE};

/// A dictionary can make a long text of each of many rows.
const MAX_TEXT_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Block {
    pub rows: usize,
    /// The command needs the rows as CSV too.
    pub is_printed: bool,
    /// No row is a header or a comment.
    pub is_records: bool,
    /// Even a row whose cells here are all empty is data: it has other cells, or there is only
    /// one column. Otherwise it is passed over, as `,,` is in CSV.
    pub(in crate::text) keeps_all_rows: bool,
    /// Some row may be none of data: a blank one, or a comment.
    pub is_irregular: bool,
    /// In ascending order, the rows that stand for blank lines.
    pub(in crate::text) blanks: Vec<usize>,
    /// For each column that is read, its page and the first of these rows in that.
    pub(in crate::text) columns: Vec<Option<(Arc<dyn Page>, usize)>>,
    /// Pages that later blocks need. Decoding them early spares their threads a wait.
    pub(in crate::text) ahead: Vec<Arc<dyn Page>>,
    pub(in crate::text) mark: Option<DecimalMark>,
    /// The column in which [`DATE`] is written before each date.
    pub(in crate::text) date_column: Option<usize>,
}

/// The cells of one column in a block.
#[derive(Clone, Copy)]
pub struct Slice<'a> {
    values: &'a Values,
    /// The value of each row, or else a dictionary.
    pub list: &'a [Value],
    /// For a dictionary, each row's place in it.
    pub picks: Option<&'a [u32]>,
    mark: Option<DecimalMark>,
    marks_dates: bool,
}

impl Slice<'_> {
    /// Where the value of `row` stands in the list.
    #[inline(always)]
    pub fn place(&self, row: usize) -> usize {
        self.picks.map_or(row, |picks| picks[row] as usize)
    }

    /// The value of `row`, if it is stored as a number.
    pub fn number(&self, row: usize) -> Option<Number> {
        self.values.number(self.list[self.place(row)])
    }

    /// Whether each value is a short number or missing.
    pub fn has_no_text(&self) -> bool {
        !self.values.has_text
    }

    /// Writes the text of the value at `place`.
    pub fn write(&self, place: usize, out: &mut Vec<u8>) {
        let value = self.list[place];
        if self.marks_dates && matches!(value, Value::Date(_)) {
            out.push(DATE);
        }
        self.values.write(value, self.mark, out);
    }

    /// Writes `row` as a field of CSV. In a table of `records`, `#` must start no comment.
    fn write_field(&self, row: usize, records: bool, out: &mut Vec<u8>) {
        let (place, start) = (self.place(row), out.len());
        if let value @ Value::Text(_) = self.list[place] {
            let text = self.values.text_of(value);
            return write_text(text, records && text.starts_with('#'), out);
        }
        self.write(place, out);
        if self.mark == Some(DecimalMark::Comma) && out[start..].contains(&b',') {
            out.insert(start, b'"');
            out.push(b'"');
        }
    }

    fn is_empty(&self, row: usize) -> bool {
        match self.list[self.place(row)] {
            text @ Value::Text(_) => is_blank(self.values.text_of(text).as_bytes()),
            value => value == Value::Missing,
        }
    }
}

impl Block {
    /// Decodes the pages that no other block has. Until this has succeeded, there are no slices.
    pub fn load(&mut self) -> Result<(), Error> {
        for page in self.ahead.drain(..) {
            // A fault is told by the block that has its rows.
            let _ = page.cells();
        }
        for (page, _) in self.columns.iter().flatten() {
            page.cells()?;
        }
        let all = Vec::from_iter(self.slices());
        let slices = || all.iter().flatten();
        let longest: usize = slices().map(|slice| slice.values.longest).sum();
        let bytes = |slice: &Slice<'_>| {
            let length = |row| slice.values.text_of(slice.list[slice.place(row)]).len() as u64;
            (0..self.rows).map(length).sum::<u64>()
        };
        if longest.saturating_mul(self.rows) > MAX_TEXT_BYTES
            && slices().map(bytes).sum::<u64>() > MAX_TEXT_BYTES as u64
        {
            let message = format!("the text of {} rows is over the limit of 32 MiB", self.rows);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let is_passed = |row| self.passes_over(row, &all);
        self.is_irregular |= !self.keeps_all_rows && (0..self.rows).any(is_passed);
        Ok(())
    }

    fn passes_over(&self, row: usize, slices: &[Option<Slice<'_>>]) -> bool {
        !self.keeps_all_rows && slices.iter().flatten().all(|slice| slice.is_empty(row))
    }

    /// The cells of each column, if it is read.
    pub fn slices(&self) -> impl Iterator<Item = Option<Slice<'_>>> {
        self.columns.iter().enumerate().map(|(index, column)| {
            let (page, first) = column.as_ref()?;
            let (cells, rows) = (page.cells().ok()?, *first..first + self.rows);
            let (list, picks) = match &cells.picks {
                Some(picks) => (&cells.values.list[..], Some(&picks[rows])),
                None => (&cells.values.list[rows], None),
            };
            Some(Slice {
                values: &cells.values,
                list,
                picks,
                mark: self.mark,
                marks_dates: self.date_column == Some(index),
            })
        })
    }

    /// Writes some `rows` as lines of CSV, and tells `ended` where each ends. A column that is not
    /// read is empty.
    pub fn print(&self, rows: Range<usize>, out: &mut Vec<u8>, mut ended: impl FnMut(usize)) {
        let slices = Vec::from_iter(self.slices());
        for row in rows {
            let start = out.len();
            if self.blanks.binary_search(&row).is_err() {
                // In the print, a line break or a tab would not look blank.
                let is_empty = self.is_records && self.passes_over(row, &slices);
                for slice in &slices {
                    if let Some(slice) = slice.filter(|_| !is_empty) {
                        slice.write_field(row, self.is_records, out);
                    }
                    out.push(b',');
                }
                out.pop();
                if self.keeps_all_rows {
                    keep_row(out, start);
                }
            }
            out.push(b'\n');
            ended(out.len());
        }
    }
}
