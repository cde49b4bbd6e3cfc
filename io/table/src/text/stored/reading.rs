//! The place that has been reached in a stored table.

use std::{io, io::Read, ops::Range, sync::Arc};

use super::{Block, Blocks, StoredTable, print::write_header};
use crate::number::DecimalMark;
use crate::text::{Again, Chunks, Error, Names, Options, Selection, Spelling, Stream};
use crate::time::TimeFormat;

/// The first rows often settle a column's decimal mark, which takes the slow parser, so their block
/// is short.
const FIRST_ROWS: u64 = 128;
/// A table that fits a spreadsheet may end in a total, which only its first column would show.
const SUMMED_ROWS: u64 = 1 << 20;

pub struct Stored<'a> {
    plan: Plan,
    /// The command needs the rows as CSV too.
    is_printed: bool,
    /// There once the reading has begun, with the rows that it has passed.
    reading: Option<(Blocks<'static>, u64)>,
    /// The rows that a live input sends after those of the table.
    later: Option<Blocks<'a>>,
    failure: Option<Error>,
}

/// What is read of a table.
#[derive(Clone)]
struct Plan {
    table: Arc<dyn StoredTable>,
    rows: Range<u64>,
    /// The columns in ascending order, unless all are.
    used: Option<Vec<usize>>,
    mark: Option<DecimalMark>,
    date_column: Option<usize>,
}

impl<'a> Stored<'a> {
    /// It leaves out so many rows at the top and at the end.
    pub(in crate::text) fn new(
        table: impl StoredTable + 'static,
        [first, last]: [u64; 2],
        later: Option<Blocks<'a>>,
        options: &Options,
    ) -> Self {
        let plan = Plan {
            rows: first..table.rows().saturating_sub(last),
            table: Arc::new(table),
            used: None,
            mark: options.decimal_mark,
            date_column: None,
        };
        Self {
            later,
            ..Self::of(plan)
        }
    }

    fn of(plan: Plan) -> Self {
        Self {
            plan,
            is_printed: true,
            reading: None,
            later: None,
            failure: None,
        }
    }

    /// How many rows stand above the first that is read.
    pub fn skipped(&self) -> u64 {
        self.plan.rows.start
    }

    /// Passes over so many `lines` of its [text](Self::text).
    pub fn skip(&mut self, lines: u64) {
        self.plan.rows.start += lines - u64::from(self.plan.table.names().is_some());
    }

    /// From the next start on, only these `columns` are needed, and no CSV is.
    pub fn read_only(&mut self, columns: impl Iterator<Item = usize>) {
        let labels = (self.plan.table.rows() <= SUMMED_ROWS).then_some(0);
        let used = self.plan.used.insert(columns.chain(labels).collect());
        used.sort_unstable();
        used.dedup();
        self.is_printed = false;
    }

    /// Reads only the columns of `selection`, if it names its values and all are there.
    pub fn read_selected(&mut self, selection: &Selection) {
        let names = Names::new(self.plan.table.names().unwrap_or_default().to_vec());
        let resolve = |request| names.resolve(request, Spelling::Prefix, &mut Vec::new());
        let columns: Result<Vec<_>, _> = selection.requests().map(resolve).collect();
        if let (Ok(columns), false) = (columns, selection.values.is_empty()) {
            self.read_only(columns.into_iter().flatten());
        }
    }

    /// Tells the stored dates of a `column` of times from its texts, if those need a `format`.
    pub fn mark_dates(&mut self, column: usize, format: &TimeFormat) {
        self.plan.date_column = (!matches!(format, TimeFormat::Usual)).then_some(column);
    }

    pub fn restart(&mut self) {
        self.reading = None;
    }

    /// The table as CSV, in which its header is looked for.
    pub fn text(&self) -> Stream<'static> {
        let mut header = Vec::new();
        (self.plan.table.names()).inspect(|names| write_header(names, &mut header));
        Box::new(io::Cursor::new(header).chain(self.plan.text()))
    }

    /// What gives the rows as CSV, for a look ahead of the row at hand.
    pub fn again(&self) -> Again {
        let plan = self.plan.clone();
        Arc::new(move || Ok(plan.text()))
    }

    /// The rows that are left out at the end, as CSV.
    pub fn ignored(&self) -> Stream<'static> {
        let mut plan = self.plan.clone();
        plan.rows = plan.rows.end..plan.table.rows();
        plan.text()
    }

    /// Up to `most` more rows, unless there are none. This reads the file, but decodes nothing.
    pub fn next(&mut self, most: usize) -> Result<Option<Block>, Error> {
        if let Some(failure) = &self.failure {
            return Err(failure.duplicate());
        }
        let mut block = self.cut(most.max(1));
        match &mut block {
            Ok(Some(block)) => {
                block.is_printed = self.is_printed;
                (block.mark, block.date_column) = (self.plan.mark, self.plan.date_column);
            }
            Ok(None) => {}
            Err(error) => self.failure = Some(error.duplicate()),
        }
        block
    }

    fn cut(&mut self, most: usize) -> Result<Option<Block>, Error> {
        let Plan {
            table, rows, used, ..
        } = &self.plan;
        let start = || (table.clone().blocks(used.as_deref()), 0);
        let (blocks, passed) = self.reading.get_or_insert_with(start);
        while *passed < rows.end {
            let is_skipped = *passed < rows.start;
            let wanted = match rows.start.checked_sub(*passed) {
                Some(0) => FIRST_ROWS,
                above => above.unwrap_or(u64::MAX),
            };
            let wanted = wanted.min(rows.end - *passed).min(most as u64);
            let block = blocks(wanted as usize)?.expect("a table has all its rows");
            *passed += block.rows as u64;
            if !is_skipped {
                return Ok(Some(block));
            }
        }
        table.check_unchanged()?;
        self.later.as_mut().map_or(Ok(None), |later| later(most))
    }
}

impl Plan {
    fn text(&self) -> Stream<'static> {
        let mut stored = Stored::of(self.clone());
        let mut next = move || {
            let mut text = Vec::new();
            if let Some(mut block) = stored.next(8 * FIRST_ROWS as usize)? {
                block.ahead.clear();
                block.load()?;
                block.print(0..block.rows, &mut text, drop);
            }
            Ok::<_, Error>(text)
        };
        Box::new(Chunks::new(move || next().map_err(io::Error::other)))
    }
}
