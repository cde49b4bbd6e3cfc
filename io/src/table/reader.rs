//! The row-by-row reader.

use std::{fmt, iter, mem};

use super::{
    Column, Error, Input, Note, Options, Row, RowKind, Selection,
    cells::Role,
    keys::KeyIndex,
    sniff::{Opening, no_numbers},
    source::Source,
    split::{End, Splitter},
    suspicion::{Outermost, total_row_warning},
};

/// The records that come before the cursor's first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Titles,
    Header,
    Body,
    Ended,
}

/// Reads a table row by row. The [module](super) has an example.
pub struct Reader<'a> {
    pub(super) source: Source<'a>,
    pub(super) opening: Opening,
    values: Vec<Column>,
    groups: KeyIndex,
    stage: Stage,
    is_surveyed: bool,
    is_whole: bool,
    /// For each value column.
    outermost: Vec<Outermost>,
    last_row: Vec<u8>,
    /// The notes that come after the last row have been given.
    has_closed: bool,
    /// The last line ended in a CR whose LF may be on its way.
    awaits_line_feed: bool,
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
        let mut reader = Self::open(Source::open(input, options, true)?, options, selection)?;
        reader.keep_numeric_columns()?;
        Ok(reader)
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
        let mut source = Source::open(input, options, false)?;
        source.fill_to(usize::MAX)?;
        let mut reader = Self::open(source, options, selection)?;
        reader.is_whole = true;
        let (source, cursor) = (&mut reader.source, &mut reader.opening.cursor);
        cursor.patient = true;
        while !source.pending().is_empty() {
            cursor.step(source.pending(), End::Input)?;
            source.consume(cursor.record.length);
        }
        cursor.conclude()?;
        cursor.patient = false;
        reader.keep_numeric_columns()?;
        reader.rewind();
        Ok(reader)
    }

    fn open(
        mut source: Source<'a>,
        options: &Options,
        selection: &Selection,
    ) -> Result<Self, Error> {
        let mut opening = Opening::new(&mut source, options, selection)?;
        // A header is passed on at once, unless the rows must say which columns to use.
        let is_surveyed = opening.survey(&mut source, &[], selection.values.is_empty())?;
        Ok(Self {
            awaits_line_feed: false,
            source,
            opening,
            values: Vec::new(),
            groups: KeyIndex::default(),
            stage: Stage::Titles,
            is_surveyed,
            is_whole: false,
            outermost: Vec::new(),
            last_row: Vec::new(),
            has_closed: false,
        })
    }

    fn keep_numeric_columns(&mut self) -> Result<(), Error> {
        let columns = &mut self.opening.cursor.columns;
        columns.retain(|value| value.role == Role::Numbers);
        self.values = columns.iter().map(|value| value.column.clone()).collect();
        self.outermost = vec![Outermost::default(); self.values.len()];
        if self.values.is_empty() {
            Err(no_numbers().in_file(&self.source.name))
        } else {
            Ok(())
        }
    }

    /// The names in the header, or `1`, `2` and so on if there is none.
    pub fn names(&self) -> &[String] {
        &self.opening.cursor.plan.head.names.list
    }

    /// The columns of numbers, in the order in which they were selected.
    pub fn values(&self) -> &[Column] {
        &self.values
    }

    /// The columns that make the groups.
    pub fn keys(&self) -> &[Column] {
        &self.opening.cursor.plan.keys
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
        while self.read_any(row)? {
            if row.kind == RowKind::Data {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Like [`Self::read_row`], but also stops at what is not data. Together these records hold
    /// all the text of the file, so a `Writer` can write it again.
    #[doc(hidden)]
    pub fn read_any(&mut self, row: &mut Row) -> Result<bool, Error> {
        let Opening { cursor, top, .. } = &self.opening;
        let (head, charset) = (&cursor.plan.head, cursor.plan.charset);
        let (titles, header) = top.split_at(head.start.offset);
        if self.stage == Stage::Titles {
            self.stage = Stage::Header;
            if !titles.is_empty() {
                row.reset(RowKind::Other, 1, titles, charset);
                return Ok(true);
            }
        }
        if self.stage == Stage::Header {
            self.stage = Stage::Body;
            self.awaits_line_feed = top.ends_with(b"\r");
            if !header.is_empty() {
                row.reset(RowKind::Header, head.start.line, header, charset);
                let split =
                    Splitter::new(head.delimiter).split(header, End::Input, &mut row.record);
                debug_assert_eq!(split, Ok(()));
                return Ok(true);
            }
        }
        if self.stage == Stage::Ended {
            Ok(false)
        } else {
            self.read_body(row)
        }
    }

    fn read_body(&mut self, row: &mut Row) -> Result<bool, Error> {
        if mem::take(&mut self.awaits_line_feed) {
            self.source.fill_to(1)?;
            if self.source.pending() == b"\r" {
                self.source.fill_to(2)?;
            }
            let rests: [&[u8]; 2] = [b"\n", b"\r\n"];
            if let Some(rest) = rests
                .into_iter()
                .find(|rest| self.source.pending().starts_with(rest))
            {
                let cursor = &self.opening.cursor;
                row.reset(RowKind::Other, cursor.line - 1, rest, cursor.plan.charset);
                self.source.consume(rest.len());
                return Ok(true);
            }
        }
        if !self.is_surveyed {
            self.is_surveyed = self.opening.survey(&mut self.source, &[], true)?;
        }
        let Opening {
            cursor,
            notes,
            usual_mark,
            ..
        } = &mut self.opening;
        let line = cursor.line;
        let kind = loop {
            let (bytes, end) = (self.source.pending(), self.source.end());
            if !bytes.is_empty() {
                if let Some(kind) = cursor.step(bytes, end)? {
                    break kind;
                }
            } else if end == End::Input {
                self.stage = Stage::Ended;
                if !mem::replace(&mut self.has_closed, true) {
                    notes.extend(cursor.closing_notes());
                    notes.extend(total_row_warning(&cursor.plan, &self.last_row));
                    for (column, outermost) in self.values.iter().zip(&self.outermost) {
                        notes.extend(outermost.warnings(column.name()));
                    }
                }
                return Ok(false);
            }
            self.source.fill()?;
        };
        row.reset(
            kind,
            line,
            &self.source.pending()[..cursor.record.length],
            cursor.plan.charset,
        );
        self.source.consume(row.bytes.len());
        if self.source.live && cursor.plan.skip_bad {
            cursor.oddities.early_warnings(&cursor.plan.file, notes);
        }
        self.awaits_line_feed = row.bytes.ends_with(b"\r");
        mem::swap(&mut row.record, &mut cursor.record);
        if kind == RowKind::Data {
            mem::swap(&mut row.cells, &mut cursor.cells);
            mem::swap(&mut row.key, &mut cursor.key);
            self.last_row.clone_from(&row.bytes);
            for (nth, outermost) in self.outermost.iter_mut().enumerate() {
                row.value(nth)
                    .into_iter()
                    .for_each(|number| outermost.see(number));
            }
            let usual = cursor
                .columns
                .iter()
                .find_map(|value| value.mark)
                .unwrap_or(*usual_mark);
            row.marks.extend(
                cursor
                    .columns
                    .iter()
                    .map(|value| value.mark.unwrap_or(usual)),
            );
            row.group = if row.key.is_empty() {
                0
            } else {
                self.groups.group(&row.key)
            };
        }
        Ok(true)
    }

    /// Whether the next read may have to wait for the sender. Flush any output first if so.
    #[doc(hidden)]
    pub fn would_wait(&self) -> bool {
        let pending = self.source.pending();
        let pending = pending.strip_prefix(b"\n").unwrap_or(pending);
        // A blank line or an open quote is not answered until more has come.
        let line = memchr::memchr2(b'\n', b'\r', pending).map(|end| &pending[..end]);
        let is_ready = |line: &[u8]| {
            !super::split::is_blank(line)
                && memchr::memchr_iter(b'"', line).count().is_multiple_of(2)
        };
        self.source.end() == End::Pause && !(self.is_surveyed && line.is_some_and(is_ready))
    }

    /// Goes back to the top of the file, in a reader made by [`Self::whole`].
    #[doc(hidden)]
    pub fn rewind(&mut self) {
        assert!(self.is_whole, "only Reader::whole keeps the input");
        self.source.rewind();
        self.source.consume(self.opening.top.len());
        self.opening.cursor.rewind();
        self.stage = Stage::Titles;
    }

    /// Takes the notes that have come up since the last call. Some come only after the last row.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.opening.notes)
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("name", &self.source.name)
            .field("values", &self.values)
            .finish_non_exhaustive()
    }
}
