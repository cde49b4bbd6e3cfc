//! Adds the chunks of one file to the pool, in order.
//!
//! The plain reader keeps the position, the line number and all that the columns have settled. A
//! line from the fast path is used only if it starts where the plain reader stands and could change
//! none of that but the position.

use super::{
    batch::{Batch, Line, Verdict},
    pool::Pool,
    quick::{Form, Quick},
};
use crate::{
    number::DecimalMark,
    table::{
        Error, Note, RowKind,
        cells::{Cell, Role, ValueColumn},
        cursor::Cursor,
        source::LONG_RECORD,
        split::End,
        suspicion::total_row_warning,
    },
};

/// Lines added at a time: few enough that what was fetched for them is still in the cache.
const RUN: usize = 128;

/// Where a value column goes, and the forms of cell that teach it nothing new.
struct Target {
    series: usize,
    when_kept: u8,
    when_filtered: u8,
    mark: Option<DecimalMark>,
}

impl Target {
    fn new(series: usize, value: &ValueColumn) -> Self {
        let doubted = |separator| {
            if value.mark.is_some() || value.has_doubted(separator) {
                Form::doubtful(separator) as u8
            } else {
                0
            }
        };
        let numbers = Form::Unmarked as u8
            | doubted(DecimalMark::Point)
            | doubted(DecimalMark::Comma)
            | value.mark.map_or(0, |mark| Form::marked(mark) as u8);
        let when_kept = match value.role {
            Role::Numbers => Form::Missing as u8 | numbers,
            Role::Undecided | Role::Text => Form::Missing as u8,
        };
        let telling = if value.mark.or(value.hint).is_some() {
            0
        } else {
            Form::Point as u8 | Form::Comma as u8
        };
        Self {
            series,
            when_kept,
            when_filtered: !telling,
            mark: value.mark,
        }
    }
}

/// What is left of a batch.
struct Rest<'a> {
    lines: &'a [Line],
    columns: &'a [Vec<Quick>],
    /// How many cells of each column are behind.
    cell: usize,
    keys: &'a [u8],
}

impl Rest<'_> {
    fn skip_line(&mut self) {
        let line = &self.lines[0];
        self.cell += usize::from(line.verdict != Verdict::Misshapen);
        self.keys = &self.keys[line.key_length as usize..];
        self.lines = &self.lines[1..];
    }
}

pub(super) struct Merger<'a> {
    cursor: Cursor,
    pool: &'a mut Pool,
    targets: Vec<Target>,
    /// The group of each line of a run.
    groups: Vec<usize>,
    /// The start of a record that earlier chunks left unfinished.
    carry: Vec<u8>,
    /// How long the carry was when it was last tried.
    tried: usize,
    last_line: Vec<u8>,
}

impl<'a> Merger<'a> {
    pub fn new(mut cursor: Cursor, pool: &'a mut Pool, series: &[usize]) -> Self {
        cursor.patient = true;
        let targets = series
            .iter()
            .zip(&cursor.columns)
            .map(|(&series, value)| Target::new(series, value))
            .collect();
        Self {
            cursor,
            pool,
            targets,
            groups: Vec::new(),
            carry: Vec::new(),
            tried: 0,
            last_line: Vec::new(),
        }
    }

    pub fn merge(&mut self, chunk: &[u8], batch: &Batch, end: End) -> Result<(), Error> {
        let mut carry = std::mem::take(&mut self.carry);
        let base = carry.len();
        let bytes = if base == 0 {
            chunk
        } else {
            carry.extend_from_slice(chunk);
            &carry
        };
        if self.tried > LONG_RECORD && bytes.len() < 2 * self.tried && end != End::Input {
            self.carry = carry;
            return Ok(());
        }
        self.note_last_line(bytes);
        let at = self.merge_lines(bytes, base, batch, end)?;
        self.carry = bytes[at..].to_vec();
        self.tried = self.carry.len();
        Ok(())
    }

    /// Reads as many records as are whole, and says where they end. The batch starts at `base`.
    fn merge_lines(
        &mut self,
        bytes: &[u8],
        base: usize,
        batch: &Batch,
        end: End,
    ) -> Result<usize, Error> {
        let last_units_line = self.cursor.plan.units_lines.last().copied().unwrap_or(0);
        let mut rest = Rest {
            lines: &batch.lines,
            columns: &batch.columns,
            cell: 0,
            keys: &batch.keys,
        };
        let (mut at, mut start) = (0, base);
        while !rest.lines.is_empty() {
            if at < start && !self.read_plain(bytes, &mut at, start, end)? {
                return Ok(at);
            }
            let is_in_step = at == start && self.cursor.line > last_units_line;
            let usable = if is_in_step { self.usable(&rest) } else { 0 };
            start = base + rest.lines[usable.saturating_sub(1)].end as usize;
            if usable > 0 {
                self.take(&mut rest, usable);
                at = start;
            } else {
                rest.skip_line();
            }
        }
        self.read_plain(bytes, &mut at, bytes.len(), end)?;
        Ok(at)
    }

    /// How many of the next lines share a verdict and hold nothing for the plain reader to learn.
    fn usable(&self, rest: &Rest<'_>) -> usize {
        let verdict = rest.lines[0].verdict;
        if matches!(verdict, Verdict::Odd | Verdict::Misshapen) {
            return 0;
        }
        let mut count = rest
            .lines
            .iter()
            .take(RUN)
            .take_while(|line| line.verdict == verdict)
            .count();
        for (cells, target) in rest.columns.iter().zip(&self.targets) {
            let accepted = if verdict == Verdict::Filtered {
                target.when_filtered
            } else {
                target.when_kept
            };
            let cells = cells[rest.cell..][..count].iter();
            count = cells
                .take_while(|cell| cell.form as u8 & accepted != 0)
                .count();
        }
        count
    }

    /// Adds `count` usable lines, a step at a time for all of them.
    fn take(&mut self, rest: &mut Rest<'_>, count: usize) {
        let (lines, first_cell) = (&rest.lines[..count], rest.cell);
        (rest.lines, rest.cell) = (&rest.lines[count..], first_cell + count);
        self.cursor.line += count as u64;
        if lines[0].verdict == Verdict::Filtered {
            return;
        }
        self.cursor.has_data = true;
        self.cursor.guessed_text |= lines[0].verdict == Verdict::KeptWithGuessedKey;

        let lengths = lines.iter().map(|line| line.key_length as usize);
        let used = self
            .pool
            .keys
            .find_all(rest.keys, lengths, &mut self.groups);
        rest.keys = &rest.keys[used..];

        for (cells, target) in rest.columns.iter().zip(&self.targets) {
            let series = &mut self.pool.series[target.series];
            if self.pool.keys.is_large() {
                series.touch(&self.groups);
            }
            for (cell, &group) in cells[first_cell..].iter().zip(&self.groups) {
                match (cell.doubt(), target.mark) {
                    (None, _) if cell.form == Form::Missing => series.samples(group).push_missing(),
                    (None, _) => series
                        .samples(group)
                        .push_decimal(cell.mantissa, cell.exponent),
                    (Some(doubt), Some(mark)) => series
                        .samples(group)
                        .push_decimal(cell.mantissa, doubt.exponent_under(mark)),
                    (Some(doubt), None) => series.defer(group, doubt),
                }
            }
        }
    }

    /// Reads records until `at` reaches `goal`. Gives `false` if one is unfinished.
    #[inline(never)]
    fn read_plain(
        &mut self,
        bytes: &[u8],
        at: &mut usize,
        goal: usize,
        end: End,
    ) -> Result<bool, Error> {
        let mut is_whole = true;
        while *at < goal {
            let Some(kind) = self.cursor.step(&bytes[*at..], end)? else {
                is_whole = false;
                break;
            };
            *at += self.cursor.record.length;
            if kind == RowKind::Data {
                self.add_plain_row();
            }
        }
        for (target, value) in self.targets.iter_mut().zip(&self.cursor.columns) {
            *target = Target::new(target.series, value);
        }
        Ok(is_whole)
    }

    fn add_plain_row(&mut self) {
        let group = self.pool.keys.group(&self.cursor.key);
        for (cell, target) in self.cursor.cells.iter().zip(&self.targets) {
            let series = &mut self.pool.series[target.series];
            match *cell {
                Cell::Number(number) => series.samples(group).push(number),
                Cell::Missing => series.samples(group).push_missing(),
                Cell::Doubtful(doubt) => series.defer(group, doubt),
                Cell::Skipped => {}
            }
        }
    }

    fn note_last_line(&mut self, bytes: &[u8]) {
        let Some(last) = bytes.iter().rposition(|byte| !byte.is_ascii_whitespace()) else {
            return;
        };
        let start = memchr::memrchr2(b'\n', b'\r', &bytes[..last]).map_or(0, |at| at + 1);
        let length = memchr::memchr2(b'\n', b'\r', &bytes[start..]).unwrap_or(bytes.len() - start);
        self.last_line.clear();
        self.last_line
            .extend_from_slice(&bytes[start..start + length]);
    }

    /// Settles what the end of the file settles, and gives its notes.
    pub fn finish(mut self) -> Result<Vec<Note>, Error> {
        self.cursor.conclude()?;
        for (target, value) in self.targets.iter().zip(&self.cursor.columns) {
            self.pool.series[target.series].settle(value);
        }
        let mut notes = self.cursor.closing_notes();
        notes.extend(total_row_warning(&self.cursor.plan, &self.last_line));
        Ok(notes)
    }
}
