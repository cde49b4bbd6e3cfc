//! Some rows of a stored table.

use std::{ops::Range, sync::Arc};

use super::{Page, Value, Values, print::keep_row};
use crate::number::{DecimalMark, Number};
use crate::text::{Error, ErrorKind};

/// A dictionary can make a long text of each of many rows.
const MAX_TEXT_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Block {
    pub rows: usize,
    /// The command needs the rows as CSV too.
    pub is_printed: bool,
    /// Each row is data, whatever it holds.
    pub is_records: bool,
    /// Some row may be none of data: a blank one, or a comment.
    pub is_irregular: bool,
    /// In ascending order, the rows that stand for blank lines.
    pub(in crate::text) blanks: Vec<usize>,
    /// For each column that is read, its page and the first of these rows in that.
    pub(in crate::text) columns: Vec<Option<(Arc<dyn Page>, usize)>>,
    /// Pages that later blocks need. Decoding them early spares their threads a wait.
    pub(in crate::text) ahead: Vec<Arc<dyn Page>>,
    pub(in crate::text) mark: Option<DecimalMark>,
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
        self.values.write(self.list[place], self.mark, out);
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
        let slices = || self.slices().flatten();
        let longest: usize = slices().map(|slice| slice.values.longest).sum();
        let bytes = |slice: Slice<'_>| {
            let length = |row| slice.values.length(slice.list[slice.place(row)]) as u64;
            (0..self.rows).map(length).sum::<u64>()
        };
        if longest.saturating_mul(self.rows) > MAX_TEXT_BYTES
            && slices().map(bytes).sum::<u64>() > MAX_TEXT_BYTES as u64
        {
            let message = format!("the text of {} rows is over the limit of 32 MiB", self.rows);
            return Err(Error::new(ErrorKind::Limit, message));
        }
        Ok(())
    }

    /// The cells of each column, if it is read.
    pub fn slices(&self) -> impl Iterator<Item = Option<Slice<'_>>> {
        self.columns.iter().map(|column| {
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
                for slice in &slices {
                    if let Some(slice) = slice {
                        let value = slice.list[slice.place(row)];
                        (slice.values).write_field(value, self.mark, self.is_records, out);
                    }
                    out.push(b',');
                }
                out.pop();
                if self.is_records {
                    keep_row(out, start);
                }
            }
            out.push(b'\n');
            ended(out.len());
        }
    }
}
