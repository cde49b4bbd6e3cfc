//! A block of a table: its text, and the typed cells of its rows.

use std::{ops::Range, sync::Arc};

use super::{Cell, Counts, Keys, Marks, Rules};
use crate::text::{End, Error, Note, TextSource, stored::Block};
use crate::time::Time;

/// With its cells, a block of this size stays in a core's own cache.
pub const BLOCK_BYTES: usize = 1 << 17;

/// Some whole records. What lies between its rows is no data: blank lines, comments, and rows that
/// are skipped or filtered out.
#[derive(Default)]
pub struct Batch {
    /// Its records, as they are written.
    pub text: Vec<u8>,
    /// The rows of a stored table, until they are taken. Then the text is there only if it is needed.
    pub(super) block: Option<Block>,
    /// What follows the text.
    pub end: End,
    /// What the parser has found in it.
    pub parsed: Parsed,
    /// The line on which the text starts.
    pub(super) first_line: u64,
    /// How long a block of such lines may be, to stay well within a batch.
    pub fitting_bytes: Option<usize>,
    /// The group of each row.
    pub groups: Vec<u32>,
    /// How many groups there are so far, if it has a row.
    pub group_count: usize,
    /// Each row has exactly one field for each name.
    pub is_rectangular: bool,
    /// The decimal marks for new cells beside its rows.
    pub marks: Marks,
    /// What the user should know of it.
    pub notes: Vec<Note>,
    /// What keeps the record after the text from being read.
    pub fault: Option<Error>,
    ignored: Option<Arc<[u8]>>,
}

/// What a parser finds in a text.
#[derive(Default)]
pub struct Parsed {
    pub(super) rows: Vec<RowSpan>,
    /// The records that are no data, but must make room for appended columns.
    pub asides: Vec<(Aside, Range<usize>)>,
    /// The blank lines, counted from the first of the text.
    pub(super) blanks: Vec<u32>,
    /// The cells of each value column.
    pub(super) columns: Vec<Vec<Cell>>,
    pub(super) keys: Keys,
    /// The time of each row, if there is a column of times.
    pub(super) times: Vec<Time>,
    /// In ascending order, the rows that are left out, and only end the span of the row before.
    pub span_ends: Vec<usize>,
    /// The bytes and the lines of the records that were whole.
    pub(super) length: usize,
    pub(super) lines: u64,
    /// How many of those lines the scan has taken.
    pub scanned: usize,
    pub(super) oddities: Counts,
    pub(super) fault: Option<Error>,
}

/// A record that is no data.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    /// A row of units, or another above the data.
    Units,
    /// The header once more, as in joined files.
    RepeatedHeader,
    /// A row of units under such a header.
    RepeatedUnits,
    /// A skipped row with too many fields, which would pass for the appended cells.
    TooWide,
}

/// Where a row stands in its batch.
pub(super) struct RowSpan {
    pub start: u32,
    pub end: u32,
    pub line: u32,
}

impl Batch {
    /// Takes the next block of text from `source`.
    pub fn read(&mut self, source: &mut TextSource<'_>, size: usize) {
        self.block = None;
        let end = match source.stored {
            Some(_) => {
                self.text.clear();
                source.read_stored(size).map(|(block, end)| {
                    self.block = block;
                    end
                })
            }
            None => source.read_block(&mut self.text, size),
        };
        (self.end, self.fault) = match end {
            Ok(end) => (end, None),
            Err(fault) => (End::Buffer, Some(fault)),
        };
        self.notes = source.take_notes().collect();
        self.ignored = source.ignored();
    }

    /// Gives each row of its block a line, by which the parser goes.
    pub(super) fn print_block(&mut self) {
        if let Some(block) = &self.block {
            self.text.clear();
            block.print(0..block.rows, &mut self.text, drop);
        }
    }

    /// If the table ends with this batch, the lines under it that `--skip-last` ignores.
    pub fn ignored(&self) -> &[u8] {
        let is_last = self.end == End::Input && self.fault.is_none();
        let ignored = self.ignored.as_deref().filter(|_| is_last);
        ignored.unwrap_or_default()
    }

    /// How many rows of data it has.
    pub fn len(&self) -> usize {
        self.parsed.rows.len()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.parsed.rows.is_empty()
    }

    /// Where a row stands in the text, with its line ending.
    #[inline]
    pub fn range(&self, row: usize) -> Range<usize> {
        let span = &self.parsed.rows[row];
        span.start as usize..span.end as usize
    }

    /// The line of the input on which a row starts.
    #[inline]
    pub fn line(&self, row: usize) -> u64 {
        self.first_line + u64::from(self.parsed.rows[row].line)
    }

    /// The cells of each value column, one for each row.
    #[inline]
    pub fn columns(&self) -> &[Vec<Cell>] {
        &self.parsed.columns
    }

    /// The time of each row, if there is a column of times.
    #[inline]
    pub fn times(&self) -> &[Time] {
        &self.parsed.times
    }

    /// Ends it before `row`.
    pub fn cut(&mut self, row: usize) {
        let start = self.parsed.rows.get(row).map_or(0, |span| span.start);
        self.text.truncate(start as usize);
        self.parsed.truncate(row);
        (self.parsed.asides).retain(|(_, range)| range.start < start as usize);
        self.groups.truncate(row);
    }

    /// A row's trimmed text in each key column.
    pub fn key(&self, row: usize) -> impl Iterator<Item = &str> {
        self.parsed.keys.parts(row)
    }
}

impl Parsed {
    /// Whether it should take no more. Its offsets have 32 bits.
    pub(super) fn is_full(&self, rules: &Rules) -> bool {
        self.rows.len() >= rules.most_rows || self.length > 1 << 30
    }

    /// Keeps the first `count` rows and their cells.
    pub(super) fn truncate(&mut self, count: usize) {
        self.rows.truncate(count);
        self.times.truncate(count);
        (self.span_ends).truncate(self.span_ends.partition_point(|&row| row < count));
        self.columns
            .iter_mut()
            .for_each(|cells| cells.truncate(count));
    }

    /// Empties it for `width` columns, and keeps its capacity.
    pub(super) fn clear(&mut self, width: usize) {
        self.columns.resize(width, Vec::new());
        self.truncate(0);
        self.asides.clear();
        self.blanks.clear();
        self.keys.clear();
        (self.length, self.lines, self.scanned) = (0, 0, 0);
        (self.oddities, self.fault) = Default::default();
    }
}
