//! Finds the flag that gets past a faulty record, by the rows around it.
//!
//! A flag is named only if it cannot lead to a wrong number. Where these rows leave that open, the
//! parser's own hint stays.

use super::{Ending, Pattern, Rules, ValueColumn};
use crate::text::{
    CellKind, Delimiter, End, Error, ErrorKind, Hint, Record, Splitter, Syntax, filled, first_line,
    is_blank, line_breaks,
};
use crate::time::Flaw;

/// This much text from a faulty record on is looked at.
pub(super) const LOOKAHEAD_BYTES: usize = 1 << 14;

/// All that is known where a record is faulty.
pub(super) struct Scene<'a> {
    pub rules: &'a Rules,
    pub values: &'a [ValueColumn],
    pub ending: &'a Ending,
    /// The line of the record.
    pub line: u64,
    /// The text from the record on.
    pub rest: &'a [u8],
    /// Nothing follows that text.
    pub is_last: bool,
}

/// A record at or after the fault.
struct Later {
    line: u64,
    kinds: Vec<CellKind>,
    fits: bool,
    lacks_time: bool,
    is_ended: bool,
}

impl Scene<'_> {
    pub fn explain(&self, error: Error) -> Error {
        let is_misfit = matches!(error.kind(), ErrorKind::Shape | ErrorKind::Quote);
        if !is_misfit && error.kind() != ErrorKind::BadCell {
            return error;
        }
        let later = self.later();
        let for_shape =
            || (self.encoding().or_else(|| self.escape())).or_else(|| self.ragged(&later));
        let sure = self
            .next_table(&later)
            .or_else(|| is_misfit.then(for_shape).flatten());
        if let Some(hint) = sure {
            return error.with_hint(hint);
        } else if self.has_narrow_header(&later) {
            let hint = Hint::DropHeader(self.line - 1);
            return match self.may_have_decimal_commas() {
                true => error
                    .with_hint(Hint::QuoteDecimalCommas)
                    .and_hint(Hint::OrDropHeader(self.line - 1)),
                false => error.with_hint(hint),
            };
        } else if let Some(hint) = self.units(&later) {
            return error.with_hint(hint).and_hint(Hint::BadWord);
        }
        let error = match self.skip_last(&later) {
            Some((hint, true)) => return error.with_hint(hint),
            Some((hint, false)) => error.and_hint(hint),
            None => error,
        };
        match self.are_few_bad(&later) {
            true => error.and_hint(Hint::SkipBad),
            false => error,
        }
    }

    /// For a record without a number, under rows with some, where names and new rows follow.
    fn next_table(&self, later: &[Later]) -> Option<Hint> {
        let is_wordy = |row: &&Later| !row.kinds.iter().any(|kind| kind.has_digits());
        let top = later
            .iter()
            .take_while(|row| is_wordy(row) || !row.fits && row.kinds.len() == 1)
            .count();
        let (names, first) = (later.get(top.checked_sub(1)?)?, later.get(top)?);
        let has_words = names
            .kinds
            .iter()
            .zip(&first.kinds)
            .all(|(name, cell)| !cell.has_digits() || !name.has_digits());
        let is_set_off = top > 1 || !names.fits || self.ending.set_off(self.line).is_some();
        let has_name = |value: &ValueColumn| {
            let start = self.rest.len().min(LOOKAHEAD_BYTES);
            memchr::memmem::find(&self.rest[..start], value.column.name().as_bytes()).is_some()
        };
        let is_table = (later.len() > top + 1 || self.values.iter().any(has_name))
            && self.ending.has_numbers
            && is_wordy(&names)
            && has_words
            && is_set_off
            && names.kinds.len() == first.kinds.len()
            && filled(&names.kinds) >= filled(&first.kinds)
            && first.kinds.contains(&CellKind::Number)
            && later[top..]
                .iter()
                .take(3)
                .all(|row| row.kinds.len() == first.kinds.len() && !is_wordy(&row));
        is_table.then(|| Hint::NextTable(self.line - 1, names.line))
    }

    /// For the first rows, if they have words where all the others have numbers.
    fn units(&self, later: &[Later]) -> Option<Hint> {
        let data = later
            .iter()
            .take(4)
            .find(|row| row.kinds.contains(&CellKind::Number))?;
        (self.rules.head.has_header() && !self.ending.has_rows() && data.line > self.line)
            .then_some(Hint::UnitsRow(data.line))
    }

    /// Whether the result would still stand for the table without the bad rows nearby.
    fn are_few_bad(&self, later: &[Later]) -> bool {
        let bad = later.iter().filter(|row| self.is_bad(row)).count() as u64;
        bad <= 1 || 5 * bad <= self.line - self.rules.head.body.line + later.len() as u64
    }

    fn is_bad(&self, row: &Later) -> bool {
        !row.fits || row.lacks_time || self.holds(row, &[CellKind::Word, CellKind::Numberish])
    }

    /// Whether a value of `row` is of one of these `kinds`.
    fn holds(&self, row: &Later, kinds: &[CellKind]) -> bool {
        let mut cells =
            (self.values.iter()).filter_map(|value| row.kinds.get(value.column.index()));
        cells.any(|kind| kinds.contains(kind))
    }

    /// The text that any size of block would show. From a live input that is one line.
    fn text(&self) -> (&[u8], End) {
        let first = first_line(self.rest, End::Input).map_or(0, |(_, length)| length);
        match self.rest.get(..LOOKAHEAD_BYTES.max(first)) {
            _ if self.rules.is_live => (&self.rest[..first], End::Pause),
            None if self.is_last => (self.rest, End::Input),
            shown => (shown.unwrap_or(self.rest), End::Pause),
        }
    }

    fn later(&self) -> Vec<Later> {
        let ((mut rest, end), rules) = (self.text(), self.rules);
        let (splitter, mut record, mut later) =
            (Splitter::new(rules.syntax), Record::default(), Vec::new());
        let mut line = self.line;
        while !rest.is_empty() && splitter.split(rest, end, &mut record).is_ok() {
            let kind =
                |cell| CellKind::of(&rules.syntax.charset.decode(cell), &rules.markers, true).0;
            let kinds: Vec<_> = record.texts(rest).map(kind).collect();
            if kinds.iter().any(|&kind| kind != CellKind::Empty) && !rest.starts_with(b"#") {
                let is_ended = matches!(rest[..record.length], [.., b'\r' | b'\n']);
                later.push(Later {
                    line,
                    kinds,
                    fits: rules.shape.fits((&record, rest)),
                    lacks_time: rules.request.time.as_ref().is_some_and(|time| {
                        let read = time.read((&record, rest), rules.syntax.charset, None);
                        read.is_err_and(|flaw| !matches!(flaw, Flaw::Unsettled(_)))
                    }),
                    is_ended,
                });
            }
            (rest, line) = (&rest[record.length..], line + record.lines);
        }
        later
    }

    fn encoding(&self) -> Option<Hint> {
        self.rules
            .syntax
            .may_split_character(self.record())
            .then_some(Hint::NotUtf8)
    }

    fn escape(&self) -> Option<Hint> {
        let ((text, end), mut record) = (self.text(), Record::default());
        let syntax = Syntax {
            escape: Some(b'\\'),
            ..self.rules.syntax
        };
        let is_split = Splitter::new(syntax).split(text, end, &mut record).is_ok();
        (self.rules.syntax.escape.is_none() && is_split && self.rules.shape.fits((&record, text)))
            .then_some(Hint::Escape)
    }

    fn ragged(&self, later: &[Later]) -> Option<Hint> {
        let shape = self.rules.shape;
        let surveyed = self.rules.body.kinds.iter();
        let rows: Vec<_> = surveyed
            .chain(later.iter().map(|row| &row.kinds))
            .map(Vec::as_slice)
            .collect();
        let pattern = Pattern::of(&rows, self.rules.head.has_header().then_some(shape.named))?;
        // Rows without any number are a legend, or noise.
        let with_numbers = rows.iter().filter(|row| row.contains(&CellKind::Number));
        let is_whole = later
            .first()
            .is_some_and(|row| row.is_ended && row.kinds.contains(&CellKind::Number));
        // Some loggers fill their last columns in the first row alone.
        let is_first_alone = matches!(&self.rules.body.kinds[..], [first, second, third, rest @ ..]
            if first.len() == shape.named && (shape.needed..first.len()).contains(&second.len())
                && first.starts_with(second)
                && rest.iter().chain([third]).all(|row| row.len() == second.len()));
        (is_whole
            && (is_first_alone
                || with_numbers
                    .into_iter()
                    .all(|row| pattern.is_in_place(row, shape.needed))))
        .then_some(Hint::Ragged)
    }

    /// Whether the header is narrower than all its rows, and so cannot say which column is which.
    fn has_narrow_header(&self, later: &[Later]) -> bool {
        let (rules, shape) = (self.rules, self.rules.shape);
        let is_wider = match rules.syntax.delimiter {
            // Under one name, the whole line is one bad cell.
            Delimiter::None => self.record().iter().any(|byte| b",;|\t".contains(byte)),
            _ => later
                .first()
                .is_some_and(|row| filled(&row.kinds) > shape.named),
        };
        rules.head.has_header()
            && !self.ending.has_rows()
            && is_wider
            && !rules
                .body
                .kinds
                .iter()
                .any(|row| row.len() == shape.named && row.contains(&CellKind::Number))
    }

    /// The first line of the faulty record.
    fn record(&self) -> &[u8] {
        first_line(self.rest, End::Input).map_or(&[], |(line, _)| line)
    }

    /// Whether a comma that parts two fields of the record may be inside a number instead.
    fn may_have_decimal_commas(&self) -> bool {
        let fields = Vec::from_iter(self.record().split(|&byte| byte == b','));
        let is_digits = |field: &[u8]| !field.is_empty() && field.iter().all(u8::is_ascii_digit);
        let is_whole = |field: &[u8]| is_digits(field.strip_prefix(b"-").unwrap_or(field));
        self.rules.syntax.delimiter == Delimiter::COMMA
            && (fields.windows(2))
                .any(|pair| is_whole(pair[0].trim_ascii_start()) && is_digits(pair[1]))
    }

    /// For last lines that may be no part of the table, and whether a blank line sets them off.
    fn skip_last(&self, later: &[Later]) -> Option<(Hint, bool)> {
        let (text, end) = self.text();
        let bad = later.iter().filter(|row| self.is_bad(row)).count();
        let set_off = self.ending.set_off(self.line);
        let set_off = set_off
            .filter(|(_, sound)| 2 * bad >= sound + later.len())
            .map(|(start, _)| start);
        if self.rules.is_live && set_off.is_some() {
            return Some((Hint::SkipLegend, true));
        }
        let filled = text.iter().rposition(|&byte| !is_blank(&[byte]))?;
        let last_line = self.line + line_breaks(&text[..filled]);
        let hint = |from| {
            Hint::SkipLast(
                last_line + 1 - from + self.rules.options.skip_last,
                from - 1,
            )
        };
        let has_no_value =
            |row: &Later| !row.is_ended || row.lacks_time || !self.holds(row, &[CellKind::Number]);
        let is_short = bad as u64 <= self.line - self.rules.head.body.line;
        match set_off {
            _ if end != End::Input || !self.ending.has_numbers || later.is_empty() => None,
            Some(from) => Some((hint(from), true)),
            None if bad == later.len() && is_short && later.iter().all(has_no_value) => {
                Some((hint(self.line), false))
            }
            None => None,
        }
    }
}
