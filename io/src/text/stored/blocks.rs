//! Cuts the pages of a stored table into blocks of rows.

use std::{io, iter::Peekable, ops::Range, sync::Arc};

use super::{Block, Page, Pages, StoredTable};
use crate::number::DecimalMark;
use crate::text::{Chunks, Error, Names, Options, Selection, Spelling, Stream, cell::write_header};

/// A block has about as many cells and bytes as one of text may.
const BLOCK_CELLS: usize = 1 << 17;
const BLOCK_BYTES: u64 = 1 << 20;
/// The first rows often have something to teach, which is slow, so their block is short.
const FIRST_ROWS: usize = 128;
/// One page of each column has at most this many cells in all.
const PAGE_CELLS: usize = 1 << 20;

pub(crate) struct Blocks {
    table: Arc<dyn StoredTable>,
    /// The rows that are not skipped.
    pub rows: Range<u64>,
    mark: Option<DecimalMark>,
    /// The columns that are read.
    used: Vec<usize>,
    is_printed: bool,
    /// There once the reading has begun.
    progress: Option<Progress>,
    failure: Option<Error>,
}

struct Progress {
    row: u64,
    most_rows: usize,
    /// One for each column that is read.
    columns: Vec<ColumnPages>,
}

struct ColumnPages {
    /// The page at hand, and how many of its rows have been passed.
    page: Option<Arc<dyn Page>>,
    passed: usize,
    coming: Peekable<Pages>,
}

impl Blocks {
    pub fn new(table: Arc<dyn StoredTable>, options: &Options) -> Self {
        Self {
            rows: options.skip_first..table.rows().saturating_sub(options.skip_last),
            mark: options.decimal_mark,
            used: (0..table.names().len()).collect(),
            table,
            is_printed: true,
            progress: None,
            failure: None,
        }
    }

    /// From the next start on, only these `columns` are read, and no CSV is made.
    pub fn read_only(&mut self, columns: impl Iterator<Item = usize>) {
        (self.used, self.is_printed) = (columns.collect(), false);
        self.used.sort_unstable();
        self.used.dedup();
    }

    /// The same for the columns of `selection`, if it names its values and all are there.
    pub fn read_selected(&mut self, selection: &Selection) {
        let names = Names::new(self.table.names().to_vec());
        let resolve = |request| names.resolve(request, Spelling::Prefix, &mut Vec::new());
        let columns: Result<Vec<_>, _> = selection.requests().map(resolve).collect();
        if let (Ok(columns), false) = (columns, selection.values.is_empty()) {
            self.read_only(columns.into_iter().flatten());
        }
    }

    pub fn restart(&mut self) {
        self.progress = None;
    }

    /// The table as CSV, for what looks at its first rows or ahead of the row at hand.
    pub fn text(&self) -> Stream<'static> {
        let mut blocks = Self {
            table: self.table.clone(),
            rows: self.rows.clone(),
            used: self.used.clone(),
            progress: None,
            failure: None,
            ..*self
        };
        let mut header = Vec::new();
        write_header(self.table.names(), &mut header);
        Box::new(Chunks::new(move |text: &mut Vec<u8>| {
            text.append(&mut header);
            if let Some(mut block) = blocks.next(8 * FIRST_ROWS).map_err(io::Error::other)? {
                block.ahead.clear();
                block.load().map_err(io::Error::other)?;
                block.print(text, drop);
            }
            Ok(())
        }))
    }

    /// Up to `most` more rows, unless there are none. This reads the file, but decodes nothing.
    pub fn next(&mut self, most: usize) -> Result<Option<Block>, Error> {
        if let Some(failure) = &self.failure {
            return Err(failure.duplicate());
        }
        (self.cut(most)).inspect_err(|error| self.failure = Some(error.duplicate()))
    }

    fn cut(&mut self, most: usize) -> Result<Option<Block>, Error> {
        let (table, used) = (&self.table, &self.used);
        let progress = (self.progress).get_or_insert_with(|| Progress::new(&**table, used));
        while progress.row < self.rows.end {
            let is_skipped = progress.row < self.rows.start;
            let wanted = match progress.row {
                row if is_skipped => self.rows.start.min(self.rows.end) - row,
                row if row == self.rows.start => FIRST_ROWS as u64,
                _ => u64::MAX,
            };
            let wanted = wanted.min(self.rows.end - progress.row);
            let mut block = Block {
                rows: wanted.min(most.clamp(1, progress.most_rows) as u64) as usize,
                is_printed: self.is_printed,
                columns: vec![None; table.names().len()],
                ahead: Vec::new(),
                mark: self.mark,
            };
            // A block ends with the first page to end, so it has one page of each column.
            for (pages, &index) in progress.columns.iter_mut().zip(used) {
                let page = pages.current(&mut block.ahead)?;
                block.rows = block.rows.min(page.rows() - pages.passed);
                block.columns[index] = Some((page, pages.passed));
            }
            (progress.columns.iter_mut()).for_each(|pages| pages.passed += block.rows);
            progress.row += block.rows as u64;
            if !is_skipped {
                return Ok(Some(block));
            }
        }
        progress.columns.clear();
        table.check_unchanged().map(|()| None)
    }
}

impl Progress {
    fn new(table: &dyn StoredTable, used: &[usize]) -> Self {
        let bytes = used.iter().map(|&column| table.cell_bytes(column));
        let fitting = BLOCK_BYTES / bytes.fold(1, u64::saturating_add);
        let pages = |&column| ColumnPages {
            page: None,
            passed: 0,
            coming: table
                .pages(column, (PAGE_CELLS / used.len()).max(1))
                .peekable(),
        };
        Self {
            row: 0,
            most_rows: (BLOCK_CELLS / (table.names().len() + 4))
                .min(fitting as usize)
                .max(1),
            columns: used.iter().map(pages).collect(),
        }
    }
}

impl ColumnPages {
    /// The page of the next row. If it is a new one, that after it is added to `ahead`.
    fn current(&mut self, ahead: &mut Vec<Arc<dyn Page>>) -> Result<Arc<dyn Page>, Error> {
        if let Some(page) = self.page.as_ref().filter(|page| self.passed < page.rows()) {
            return Ok(page.clone());
        }
        self.page = None;
        let page = self.coming.next().expect("a column has every row")?;
        if let Some(Ok(next)) = self.coming.peek() {
            ahead.push(next.clone());
        }
        self.passed = 0;
        Ok(self.page.insert(page).clone())
    }
}
