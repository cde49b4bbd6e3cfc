//! Adds the chunks of one file to the pool, in order.
//!
//! The plain reader keeps the position, the line number and all that the columns have settled. A
//! line from the fast path is used only if it starts where the plain reader stands and could change
//! none of that but the position.

use super::{
    pool::Pool,
    quick::{Form, Quick},
    scan::{Batch, Verdict},
};
use crate::{
    number::DecimalMark,
    table::{
        Error, Note, RowKind,
        cells::{Cell, Role, ValueColumn},
        cursor::Cursor,
        source::LONG_RECORD,
        split::End,
    },
};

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

pub(super) struct Merger<'a> {
    cursor: Cursor,
    pool: &'a mut Pool,
    targets: Vec<Target>,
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
        let (mut at, mut start) = (0, base);
        let (mut cells, mut keys) = (&batch.cells[..], &batch.keys[..]);
        for line in &batch.lines {
            let stop = base + line.end as usize;
            if at < start && !self.read_plain(bytes, &mut at, start, end)? {
                return Ok(at);
            }
            if line.verdict != Verdict::Odd {
                let (line_cells, key);
                (line_cells, cells) = cells.split_at(self.targets.len());
                (key, keys) = keys.split_at(line.key_length as usize);
                if at == start
                    && self.cursor.line > last_units_line
                    && self.take(line.verdict, line_cells, key)
                {
                    at = stop;
                    self.cursor.line += 1;
                }
            }
            start = stop;
        }
        self.read_plain(bytes, &mut at, bytes.len(), end)?;
        Ok(at)
    }

    /// Adds a line from the fast path, unless the plain reader has something to learn from it.
    #[inline]
    fn take(&mut self, verdict: Verdict, cells: &[Quick], key: &[u8]) -> bool {
        let pairs = || cells.iter().zip(&self.targets);
        if verdict == Verdict::Filtered {
            return pairs().all(|(cell, target)| cell.form as u8 & target.when_filtered != 0);
        } else if !pairs().all(|(cell, target)| cell.form as u8 & target.when_kept != 0) {
            return false;
        }
        self.cursor.has_data = true;
        self.cursor.guessed_text |= verdict == Verdict::KeptWithGuessedKey;
        let group = self.pool.keys.group(key);
        for (cell, target) in pairs() {
            let series = &mut self.pool.series[target.series];
            match (cell.doubt(), target.mark) {
                (None, _) if cell.form == Form::Missing => series.samples(group).push_missing(),
                (None, _) => series
                    .samples(group)
                    .push_decimal(cell.mantissa, cell.exponent),
                (Some(doubt), Some(mark)) => series.samples(group).push(doubt.under(mark)),
                (Some(doubt), None) => series.defer(group, doubt),
            }
        }
        true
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
        notes.extend(self.cursor.plan.total_row_warning(&self.last_line));
        Ok(notes)
    }
}
