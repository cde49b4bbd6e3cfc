//! The fast path: reads the ordinary lines of a chunk, and marks the others for the plain reader.
//!
//! It assumes that each line starts a record. The merge checks that, and uses no line for which it
//! is false, so nothing here can change an answer by being too hopeful about quoted line breaks.

use wide::u8x16;

use super::quick::{Form, Quick};
use crate::{
    number::Markers,
    table::{
        Delimiter,
        cells::ValueColumn,
        cursor::Plan,
        keys,
        split::{End, MAX_RECORD_BYTES, Record, Splitter},
    },
};

/// Bytes searched at a time: one for each bit of a mask.
const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Kept,
    /// Kept, with a key that is not UTF-8, which earns a note.
    KeptWithGuessedKey,
    /// Left out by a filter. Its cells may still show a decimal mark.
    Filtered,
    /// For the plain reader. It has no cells and no key.
    Odd,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// Where the next line starts in the chunk.
    pub end: u32,
    pub key_length: u32,
    pub verdict: Verdict,
}

/// The whole lines at the start of a chunk, with their keys and cells end to end.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub lines: Vec<Line>,
    pub keys: Vec<u8>,
    pub cells: Vec<Quick>,
}

impl Batch {
    fn clear(&mut self) {
        self.lines.clear();
        self.keys.clear();
        self.cells.clear();
    }
}

/// What the fast path needs to know of a table.
pub(super) struct Rules {
    plan: Plan,
    values: Vec<(usize, Markers)>,
    /// A lone column in which a comma may be a delimiter.
    fears_commas: bool,
}

impl Rules {
    pub fn new(plan: &Plan, columns: &[ValueColumn]) -> Self {
        Self {
            plan: plan.clone(),
            values: columns
                .iter()
                .map(|value| (value.column.index(), value.markers.clone()))
                .collect(),
            fears_commas: columns.iter().any(ValueColumn::fears_commas),
        }
    }

    /// Adds the cells and key of a line that has the right shape. May leave some behind if it is odd.
    #[inline(always)]
    fn read<'a>(
        &self,
        line: &[u8],
        field: impl Fn(usize) -> &'a [u8] + Copy,
        batch: &mut Batch,
    ) -> Option<Verdict> {
        let plan = &self.plan;
        if !plan.filters.is_empty() && !plan.keeps(field) {
            for &(index, _) in &self.values {
                let has_mark = || {
                    field(index)
                        .iter()
                        .any(|&byte| matches!(byte, b'.' | b',') || !byte.is_ascii())
                };
                batch.cells.push(
                    Quick::read(field(index), plan.charset)
                        .or_else(|| (!has_mark()).then_some(Quick::MISSING))?,
                );
            }
            return Some(Verdict::Filtered);
        }
        let mut forms = 0;
        for (index, markers) in &self.values {
            let cell = field(*index);
            let quick = if markers.is_empty() {
                Quick::read(cell, plan.charset)
            } else {
                Quick::general(cell, plan.charset, markers)
            }?;
            forms |= quick.form as u8;
            batch.cells.push(quick);
        }
        let is_text = |&byte: &u8| {
            byte.is_ascii_alphanumeric() && plan.head.delimiter != Delimiter::Byte(byte)
        };
        let may_be_blank = forms == Form::Missing as u8 && !line.iter().any(is_text);
        if may_be_blank || self.fears_commas && line.contains(&b',') {
            return None;
        }
        let mut guessed = false;
        for column in &plan.keys {
            guessed |= keys::push_part(&mut batch.keys, field(column.index()), plan.charset);
        }
        Some(if guessed {
            Verdict::KeptWithGuessedKey
        } else {
            Verdict::Kept
        })
    }
}

/// One thread's scratch space for scanning.
pub(super) struct Scanner<'a> {
    rules: &'a Rules,
    splitter: Splitter,
    record: Record,
    /// The position of each delimiter and line feed in the chunk.
    stops: Vec<u32>,
}

impl<'a> Scanner<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            splitter: Splitter::new(rules.plan.head.delimiter),
            record: Record::default(),
            stops: Vec::new(),
        }
    }

    pub fn scan(&mut self, chunk: &[u8], batch: &mut Batch) {
        batch.clear();
        if chunk.len() > MAX_RECORD_BYTES {
            return;
        }
        let Self {
            rules,
            splitter,
            record,
            stops,
        } = self;
        let shape = rules.plan.shape;
        let delimiter = match rules.plan.head.delimiter {
            Delimiter::Byte(byte) => byte,
            _ => b'\n',
        };
        let stops = find_stops(chunk, delimiter, stops);
        let has_quotes = memchr::memchr(b'"', chunk).is_some();
        let can_cut = rules.plan.head.delimiter != Delimiter::Spaces && shape.width >= shape.needed;

        let (mut start, mut first_stop, mut line_end_returns) = (0, 0, 0);
        for (nth, &stop) in stops.iter().enumerate() {
            let stop = stop as usize;
            if chunk[stop] != b'\n' {
                continue;
            }
            let has_return = stop > start && chunk[stop - 1] == b'\r';
            let line = &chunk[start..stop - usize::from(has_return)];
            let inner = &stops[first_stop..nth];
            let piece = |index: usize| {
                let from = index
                    .checked_sub(1)
                    .map_or(0, |before| inner[before] as usize + 1 - start);
                &line[from..inner
                    .get(index)
                    .map_or(line.len(), |&stop| stop as usize - start)]
            };
            let (cells, keys) = (batch.cells.len(), batch.keys.len());
            let is_cut = can_cut
                && inner.len() + 1 == shape.width
                && (shape.named..shape.width).all(|index| piece(index).is_empty());
            let verdict = if is_cut && !has_quotes {
                rules.read(line, piece, batch)
            } else if is_cut && (0..shape.width).all(|index| is_simply_quoted(piece(index))) {
                rules.read(line, |index| unquoted(piece(index)), batch)
            } else {
                read_split(rules, splitter, record, line, batch)
            };
            if verdict.is_none() {
                batch.cells.truncate(cells);
                batch.keys.truncate(keys);
            }
            let key_length = (batch.keys.len() - keys) as u32;
            batch.lines.push(Line {
                end: stop as u32 + 1,
                key_length,
                verdict: verdict.unwrap_or(Verdict::Odd),
            });
            line_end_returns += usize::from(has_return);
            (start, first_stop) = (stop + 1, nth + 1);
        }
        // A lone CR ends a line too, so these were not the lines.
        if memchr::memchr_iter(b'\r', &chunk[..start]).count() != line_end_returns {
            batch.clear();
        }
    }
}

/// A line that cannot be cut at its delimiters alone.
#[inline(never)]
fn read_split(
    rules: &Rules,
    splitter: &mut Splitter,
    record: &mut Record,
    line: &[u8],
    batch: &mut Batch,
) -> Option<Verdict> {
    splitter.split(line, End::Input, record).ok()?;
    let record = &*record;
    rules
        .plan
        .shape
        .fits(record, line)
        .then(|| rules.read(line, |index| record.text(line, index), batch))?
}

/// Whether a piece between two delimiters is a whole field, with quotes at its ends or no quote.
#[inline]
fn is_simply_quoted(piece: &[u8]) -> bool {
    let inside = unquoted(piece);
    // Too short to repay a vector search.
    inside
        .iter()
        .fold(true, |none, &byte| none & (byte != b'"'))
}

#[inline]
fn unquoted(piece: &[u8]) -> &[u8] {
    match piece {
        [b'"', inside @ .., b'"'] => inside,
        _ => piece,
    }
}

/// The positions of `delimiter` and of line feeds, in `scratch`.
fn find_stops<'s>(chunk: &[u8], delimiter: u8, scratch: &'s mut Vec<u32>) -> &'s [u32] {
    // Writing a fixed number of positions, used or not, avoids a branch that cannot be predicted.
    const UNROLLED: usize = 8;
    let (blocks, rest) = chunk.as_chunks::<BLOCK>();
    let mut last = [b'"'; BLOCK];
    last[..rest.len()].copy_from_slice(rest);
    let mut count = 0;
    for (nth, block) in blocks.iter().chain([&last]).enumerate() {
        if scratch.len() < count + BLOCK {
            scratch.resize(2 * count + BLOCK, 0);
        }
        let mut mask = stop_mask(block, delimiter);
        let found = mask.count_ones() as usize;
        for slots in scratch[count..count + BLOCK].as_chunks_mut::<UNROLLED>().0 {
            for slot in slots {
                *slot = (nth * BLOCK) as u32 + mask.trailing_zeros();
                mask &= mask.wrapping_sub(1);
            }
            if mask == 0 {
                break;
            }
        }
        count += found;
    }
    &scratch[..count]
}

#[inline]
fn stop_mask(block: &[u8; BLOCK], delimiter: u8) -> u64 {
    let lanes = block
        .as_chunks::<16>()
        .0
        .iter()
        .map(|&lane| u8x16::new(lane));
    let hits =
        lanes.map(|lane| lane.cmp_eq(u8x16::splat(delimiter)) | lane.cmp_eq(u8x16::splat(b'\n')));
    hits.enumerate().fold(0, |mask, (nth, hits)| {
        mask | u64::from(hits.move_mask() as u16) << (16 * nth)
    })
}
