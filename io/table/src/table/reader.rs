//! The row-by-row reader.

use std::{fmt, iter, mem, sync::atomic::Ordering::SeqCst};

use super::{BLOCK_BYTES, Batch, Row, Table};
use crate::text::{
    Access, Column, End, Error, ErrorKind, Input, Note, Options, Selection, Splitter,
};

/// Reads a table row by row. The module `winsor_io::table` has an example.
pub struct Reader<'a> {
    table: Table<'a>,
    values: Vec<Column>,
    splitter: Splitter,
    batch: Batch,
    /// How many rows of the batch have been given.
    taken: usize,
    has_ended: bool,
}

impl<'a> Reader<'a> {
    /// Finds the header, and then streams: memory grows with the number of groups, not of rows.
    ///
    /// From a pipe or a device, each row is delivered as soon as it has arrived. The first reading
    /// of a column's decimal mark is final, and a later cell that contradicts it is an error.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, is empty, or lacks a selected column.
    pub fn new(input: Input<'a>, options: &Options, selection: &Selection) -> Result<Self, Error> {
        Table::streamed(input, options, selection).map(Self::of)
    }

    /// Loads and checks the whole input, so that any cell can settle its column's decimal mark.
    ///
    /// # Errors
    ///
    /// Those of [`Self::new`], and the first fault in any row.
    pub fn whole(
        input: Input<'a>,
        options: &Options,
        selection: &Selection,
    ) -> Result<Self, Error> {
        let mut table = Table::open(input, options, selection, Access::Held)?;
        let mut batch = Batch::default();
        while batch.end != End::Input {
            read_batch(&mut table, &mut batch)?;
            batch.fault.take().map_or(Ok(()), Err)?;
        }
        table.rewind()?;
        Ok(Self::of(table))
    }

    fn of(table: Table<'a>) -> Self {
        Self {
            values: table.values(),
            splitter: Splitter::new(table.dialect.syntax),
            table,
            batch: Batch::default(),
            taken: 0,
            has_ended: false,
        }
    }

    /// The names in the header, or `1`, `2` and so on if there is none.
    pub fn names(&self) -> &[String] {
        self.table.names()
    }

    /// The columns of numbers, in the order in which they were selected.
    pub fn values(&self) -> &[Column] {
        &self.values
    }

    /// The columns that make the groups.
    pub fn keys(&self) -> &[Column] {
        &self.table.request.keys
    }

    /// The data rows that are left. It ends after the first error.
    pub fn rows(&mut self) -> impl Iterator<Item = Result<Row, Error>> {
        let mut has_failed = false;
        iter::from_fn(move || {
            if has_failed {
                return None;
            }
            let mut row = Row::new();
            let outcome = self.read_row(&mut row);
            has_failed = outcome.is_err();
            outcome.map(|is_read| is_read.then_some(row)).transpose()
        })
    }

    /// Reads the next data row into `row`, which spares the allocations of [`Self::rows`]. Gives
    /// `false` at the end of the input.
    ///
    /// # Errors
    ///
    /// A bad cell, a row of the wrong shape, an unclosed quote, a limit, or a failed read. The
    /// reader does not move past a faulty row; [`Options::skip_bad`] does.
    pub fn read_row(&mut self, row: &mut Row) -> Result<bool, Error> {
        while self.taken == self.batch.len() {
            // A failed read may be tried again.
            let failed = self
                .batch
                .fault
                .take_if(|fault| fault.kind() == ErrorKind::Io);
            if let Some(fault) = failed.or_else(|| self.batch.fault.as_ref().map(Error::duplicate))
            {
                return Err(fault);
            } else if self.has_ended {
                self.table.notes.append(&mut self.batch.notes);
                return Ok(false);
            }
            read_batch(&mut self.table, &mut self.batch)?;
            self.has_ended = self.batch.end == End::Input && self.batch.fault.is_none();
            self.taken = 0;
            if !self.has_ended {
                self.table.notes.append(&mut self.batch.notes);
            }
        }
        let charset = self.table.dialect.syntax.charset;
        row.fill(&self.batch, self.taken, &self.splitter, charset);
        self.taken += 1;
        Ok(true)
    }

    /// Takes the notes that have come up since the last call. Some come only after the last row.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.table.notes)
    }
}

fn read_batch(table: &mut Table<'_>, batch: &mut Batch) -> Result<(), Error> {
    let (source, cursor) = table.parts()?;
    let has_surplus = cursor.has_surplus.load(SeqCst);
    batch.read(source, if has_surplus { 0 } else { BLOCK_BYTES });
    cursor.advance(batch, None);
    Ok(())
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("name", &self.table.source.name)
            .field("values", &self.values)
            .finish_non_exhaustive()
    }
}
