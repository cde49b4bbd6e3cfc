//! Takes ordinary rows a column at a time, which is several times quicker than the parser.
//!
//! It has no rules of its own. It asks the parser's, and stops at the first line that is irregular,
//! that is bad, or that would teach the parser something.

use std::mem;

use super::{
    Cell, Lines, Parsed, RowSpan, Rules, State, ValueColumn, Verdict, Written, check_weight,
    rarely, verdict,
};
use crate::number::Packed;
use crate::text::{Delimiter, Fields};

/// A section starts small after a stop, since the work beyond the next one is lost, and grows until
/// it fills the nearest cache.
const SECTION_BYTES: [usize; 2] = [1 << 6, 1 << 13];
/// Where no row is ordinary, it tries only once in this many.
const LONGEST_PAUSE: u32 = 64;
/// A longer line is left to the parser, which knows the limits.
const LONGEST_LINE: usize = 1 << 18;

#[derive(Default)]
pub(super) struct Scanner {
    section_bytes: usize,
    /// How many calls it is still to sit out, and how many after the next that takes nothing.
    pause: [u32; 2],
    /// For the fields of a section, and for those of the rows that a filter keeps.
    room: [Vec<u32>; 2],
}

impl Scanner {
    /// Adds the ordinary rows that come next in `text` to `parsed`.
    pub fn scan(&mut self, text: &[u8], rules: &Rules, state: &mut State, parsed: &mut Parsed) {
        let delimiter = match rules.syntax.delimiter {
            Delimiter::Byte(byte) => byte,
            Delimiter::None => b'\n',
            Delimiter::Spaces | Delimiter::Gaps => return,
        };
        if !state.units_lines.is_empty()
            || state.awaits_line_feed
            || !rules.syntax.is_simple()
            || rules.syntax.quote != Some(b'"')
            || rules.shape.width < rules.shape.needed
        {
            return;
        }
        if self.pause[0] > 0 {
            self.pause[0] -= 1;
            return;
        }
        while !parsed.is_full(rules) {
            let rest = &text[parsed.length..];
            let from = self.section_bytes.min(rest.len().saturating_sub(1));
            let near = &rest[from..rest.len().min(from + LONGEST_LINE)];
            let length =
                match memchr::memchr2(b'\n', b'\r', near).map(|at| (from + at, &near[at..])) {
                    Some((at, [b'\n', ..])) => at + 1,
                    Some((at, [_, b'\n', ..])) => at + 2,
                    _ => return,
                };
            let [room, more_room] = &mut self.room;
            // The parser tells of NUL bytes.
            let clean = memchr::memchr(0, &rest[..length]).map_or(length, |nul| {
                memchr::memrchr(b'\n', &rest[..nul]).map_or(0, |end| end + 1)
            });
            let lines = Lines::split(rest, clean, delimiter, rules.shape.width, room);
            let taken = take(lines, rest, rules, state, parsed, more_room);
            parsed.length += lines.start(taken);
            parsed.lines += taken as u64;
            parsed.scanned += taken;
            state.follows_top_row &= taken == 0;
            let next = self.pause[1];
            self.pause = match taken {
                0 => [next, (2 * next + 1).min(LONGEST_PAUSE)],
                _ => [0; 2],
            };
            if lines.start(taken) < length {
                self.section_bytes = SECTION_BYTES[0];
                return;
            }
            self.section_bytes = (2 * length).min(SECTION_BYTES[1]);
        }
    }
}

/// Adds the rows among `lines`, which start `text`, and says how many lines it got through.
fn take<'a>(
    mut lines: Lines<'a>,
    text: &[u8],
    rules: &Rules,
    state: &mut State,
    parsed: &mut Parsed,
    room: &'a mut Vec<u32>,
) -> usize {
    let charset = rules.syntax.charset;
    let (first_row, first_line, offset) =
        (parsed.rows.len(), parsed.lines as u32, parsed.length as u32);
    let first_value = state.columns.first().filter(|_| rules.header_passes);
    if rules.shape.width > rules.shape.named || lines.has_hash || first_value.is_some() {
        let is_named = |nth, value: &ValueColumn| {
            (&lines, nth).text(value.column.index()) == value.column.name().as_bytes()
        };
        let is_plain = |&nth: &usize| {
            rules.shape.fits((&lines, nth))
                && !rules.doubts_hash(&text[lines.start(nth)..])
                && !first_value.is_some_and(|value| is_named(nth, value))
        };
        lines.count = (0..lines.count).take_while(is_plain).count();
    }
    let (mut count, mut end) = (lines.count, offset);
    let spans = lines.ends(0..count).enumerate().map(move |(nth, next)| {
        let start = mem::replace(&mut end, offset + next);
        RowSpan {
            start,
            end,
            line: first_line + nth as u32,
        }
    });
    let place = |row: &RowSpan| (row.line - first_line) as usize;
    if !rules.request.has_conditions() {
        parsed.rows.extend(spans);
    } else {
        for (nth, span) in spans.enumerate() {
            let is_kept = is_kept((&lines, nth), rules, state);
            if is_kept == Some(true) {
                parsed.rows.push(span);
            } else if is_kept.is_none() || (&lines, nth).is_blank() {
                count = nth;
                break;
            }
        }
        lines = lines.only(parsed.rows[first_row..].iter().map(place), room);
    }

    for (value, cells) in state.columns.iter().zip(&mut parsed.columns) {
        lines.count = read_column(&lines, value, rules, cells);
    }
    if let Some(column) = &rules.request.time {
        lines.count = column.read_lines(&lines, charset, state.date_order, &mut parsed.times);
    }
    if let (Some((_, weighing)), Some(weights)) = (&rules.request.weight, parsed.columns.last()) {
        let is_good = |cell: &&Cell| check_weight(*weighing, cell, true).is_ok();
        let weights = weights[first_row..][..lines.count].iter();
        lines.count = weights.take_while(is_good).count();
    }
    let first_left = parsed.rows.get(first_row + lines.count);
    count = first_left.map_or(count, place);
    parsed.truncate(first_row + lines.count);
    parsed.keys.extend(&lines, &rules.request.keys, charset);
    state.has_data |= lines.count > 0;
    count
}

/// Whether a row meets the conditions, unless that is for the parser to say.
pub(super) fn is_kept<'a>(fields: impl Fields<'a>, rules: &Rules, state: &State) -> Option<bool> {
    let bounded = (rules.request.time.as_ref()).filter(|column| !column.bounds.is_empty());
    match (verdict(fields, rules, state).ok()?, bounded) {
        (Verdict::LeftOut, _) => Some(false),
        (Verdict::EndsSpan, _) => None,
        (Verdict::Kept, Some(column)) => {
            let time = column.read(fields, rules.syntax.charset, state.date_order);
            Some(column.keeps(&time.ok()?)? || column.weighs)
        }
        (Verdict::Kept, None) => Some(true),
    }
}

/// Adds the cell of each line, up to one that is for the parser. Says how many it added.
#[inline(never)]
fn read_column(
    lines: &Lines<'_>,
    value: &ValueColumn,
    rules: &Rules,
    cells: &mut Vec<Cell>,
) -> usize {
    let index = value.column.index();
    let read = |text: &Written<'_>| value.read_known(text, rules.defers_doubts);
    let (plain, empty, first) = (value.plain_digits(), read(&Written::default()), cells.len());
    let read_other = &|nth: usize| match (lines, nth).text(index) {
        _ if (lines, nth).is_blank() => None,
        [] => empty,
        text => read(&Written::new(text, None, rules.syntax.charset)),
    };
    cells.resize(first + lines.count, Cell::Missing);
    lines.fill(
        index,
        &mut cells[first..],
        #[inline(always)]
        move |cell, nth, field| {
            if let Some((mantissa, exponent)) = plain(field) {
                *cell = Cell::Number(Packed::Short(mantissa, exponent));
                return Some(());
            }
            *cell = rarely(&mut { read_other }, nth)?;
            Some(())
        },
    )
}
