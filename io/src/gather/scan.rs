//! The fast path: cuts the ordinary lines of a chunk, and marks the others for the plain reader.
//!
//! It assumes that each line starts a record. The merge checks that, and uses no line for which it
//! is false, so nothing here can change an answer by being too hopeful about quoted line breaks.

use super::{
    batch::{Batch, Fields, Line, Rules, Verdict},
    stops::find_stops,
};
use crate::table::{
    Delimiter,
    split::{End, MAX_RECORD_BYTES, Record, Splitter},
};

/// A chunk is scanned about this many bytes at a time, so that each pass finds them in the cache.
const SECTION_BYTES: usize = 1 << 13;

/// One line, split by the plain reader's rules.
impl<'a> Fields<'a> for (&'a Record, &'a [u8]) {
    fn get(self, _: usize, index: usize) -> (&'a [u8], usize) {
        let text = self.0.text(self.1, index);
        (text, text.len())
    }

    fn line(self, _: usize) -> &'a [u8] {
        self.1
    }
}

/// Lines of `width` pieces, cut at every delimiter. If `DRESSED`, a piece may still wear a CR or a
/// pair of quotes.
#[derive(Clone, Copy)]
struct Pieces<'a, const DRESSED: bool> {
    bytes: &'a [u8],
    /// Where each piece starts, and then where the next line does.
    starts: &'a [u32],
    width: usize,
}

impl<const DRESSED: bool> Pieces<'_, DRESSED> {
    /// The start and the end of a piece's text, and whether quotes stand around it.
    #[inline(always)]
    fn bounds(self, piece: usize) -> (usize, usize, bool) {
        let (start, end) = (
            self.starts[piece] as usize,
            self.starts[piece + 1] as usize - 1,
        );
        if !DRESSED {
            return (start, end, false);
        }
        match self.bytes[start..end] {
            [b'"', .., b'"'] => (start + 1, end - 1, true),
            [b'"', .., b'"', b'\r'] => (start + 1, end - 2, true),
            [.., b'\r'] => (start, end - 1, false),
            _ => (start, end, false),
        }
    }

    /// How many quotes stand in pairs at the ends of the first `count` pieces.
    #[inline(always)]
    fn outer_quotes(self, count: usize) -> usize {
        (0..count)
            .map(|piece| 2 * usize::from(self.bounds(piece).2))
            .sum()
    }
}

impl<'a, const DRESSED: bool> Fields<'a> for Pieces<'a, DRESSED> {
    #[inline(always)]
    fn get(self, line: usize, index: usize) -> (&'a [u8], usize) {
        let (start, end, _) = self.bounds(line * self.width + index);
        (&self.bytes[start..], end - start)
    }

    fn line(self, line: usize) -> &'a [u8] {
        &self.bytes
            [self.starts[line * self.width] as usize..self.starts[(line + 1) * self.width] as usize]
    }
}

/// Whole lines of a chunk, and what has been counted in them.
struct Section<'a> {
    bytes: &'a [u8],
    /// Where it starts in the chunk.
    offset: u32,
    lines: usize,
    quotes: usize,
    returns: usize,
}

/// One thread's scratch space for scanning.
pub(super) struct Scanner<'a> {
    rules: &'a Rules,
    splitter: Splitter,
    record: Record,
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
        batch.reset(self.rules);
        let whole_lines = memchr::memrchr(b'\n', chunk).map_or(0, |last| last + 1);
        let mut offset = 0;
        while offset < whole_lines && whole_lines <= MAX_RECORD_BYTES {
            let from = (offset + SECTION_BYTES).min(whole_lines - 1);
            let end = memchr::memchr(b'\n', &chunk[from..]).map_or(whole_lines, |at| from + at + 1);
            let bytes = &chunk[offset..end];
            let is_dressed = memchr::memchr3(b'"', b'\r', b'#', bytes).is_some();
            let [quotes, returns] =
                [b'"', b'\r'].map(|byte| if is_dressed { count(byte, bytes) } else { 0 });
            let section = Section {
                bytes,
                offset: offset as u32,
                lines: count(b'\n', bytes),
                quotes,
                returns,
            };
            if is_dressed {
                self.scan_section::<true>(&section, batch);
            } else {
                self.scan_section::<false>(&section, batch);
            }
            offset = end;
        }
    }

    fn scan_section<const DRESSED: bool>(&mut self, section: &Section<'_>, batch: &mut Batch) {
        let Self {
            rules,
            splitter,
            record,
            stops,
        } = self;
        let (bytes, shape) = (section.bytes, rules.plan.shape);
        let (delimiter, can_cut) = match rules.plan.head.delimiter {
            Delimiter::Byte(byte) => (byte, shape.width >= shape.needed),
            other => (b'\n', other == Delimiter::None),
        };
        let (starts, width) = (find_stops(bytes, delimiter, stops), shape.width);
        let ends_line = |&after: &u32| bytes[after as usize - 1] == b'\n';
        let line_at = |after: u32, verdict| Line::new(section.offset + after, verdict);
        let has_empty_margin = |pieces: Pieces<'_, DRESSED>, lines| {
            (shape.named..width).all(|index| (0..lines).all(|line| pieces.get(line, index).1 == 0))
        };
        let has_return = |&&after: &&u32| bytes[..after as usize].ends_with(b"\r\n");

        // Most sections are regular, and a few counts prove it for all their lines at once.
        let pieces = Pieces::<DRESSED> {
            bytes,
            starts,
            width,
        };
        let line_ends = || starts[1..].chunks_exact(width).map(|line| &line[width - 1]);
        let is_doubted = |&start: &u32| rules.plan.doubts_hash(&bytes[start as usize..]);
        if can_cut
            && starts.len() == section.lines * width + 1
            && line_ends().all(ends_line)
            && (section.returns == 0 || line_ends().filter(has_return).count() == section.returns)
            && (section.quotes == 0 || pieces.outer_quotes(starts.len() - 1) == section.quotes)
            && has_empty_margin(pieces, section.lines)
            && !(DRESSED && starts.iter().step_by(width).any(is_doubted))
        {
            let first = batch.lines.len();
            batch
                .lines
                .extend(line_ends().map(|&after| line_at(after, Verdict::Kept)));
            return rules.read(pieces, batch, first);
        }

        let mut rest = starts;
        while let Some(last) = rest[1..].iter().position(ends_line) {
            let (pieces, after) = (
                Pieces::<DRESSED> {
                    bytes,
                    starts: rest,
                    width,
                },
                rest[last + 1],
            );
            let line = &bytes[rest[0] as usize..after as usize];
            rest = &rest[last + 1..];
            let first = batch.lines.len();
            batch.lines.push(line_at(after, Verdict::Kept));
            let is_cut = can_cut
                && last + 1 == width
                && (!DRESSED
                    || count(b'"', line) == pieces.outer_quotes(width)
                        && count(b'\r', line) == usize::from(has_return(&&after)))
                && has_empty_margin(pieces, 1);
            if DRESSED && rules.plan.doubts_hash(line) {
                batch.lines[first].verdict = Verdict::Misshapen;
            } else if is_cut {
                rules.read(pieces, batch, first);
            } else if splitter.split(line, End::Buffer, record).is_ok()
                && (record.length, record.lines) == (line.len(), 1)
                && shape.fits(record, line)
            {
                rules.read((&*record, line), batch, first);
            } else {
                batch.lines[first].verdict = Verdict::Misshapen;
            }
        }
    }
}

fn count(byte: u8, bytes: &[u8]) -> usize {
    memchr::memchr_iter(byte, bytes).count()
}
