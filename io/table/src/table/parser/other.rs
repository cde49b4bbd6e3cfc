//! The records that are no ordinary row: units, blank lines, comments, repeated headers and misfits.

use super::{Current, Kind};
use crate::table::{Aside, Cell, Oddity, Shape};
use crate::text::{
    CellKind, End, Error, ErrorKind, Fault, Fields, Hint, MAX_RECORD_BYTES, Record, counted,
    ends_in_words, first_line, is_blank, line_breaks,
};

impl Current<'_> {
    /// What the record is, unless it is to be read as a row.
    pub(super) fn other_kind(&mut self) -> Result<Option<Kind>, Error> {
        let (fits, units) = (
            self.rules.shape.fits(self.fields()),
            &self.state.units_lines,
        );
        if !units.is_empty() && self.line < *self.rules.options.data_lines().start() {
            if fits {
                self.set_aside(Aside::Units);
            }
            return Ok(Some(Kind::Other));
        } else if self.fields().is_blank() {
            let kind = self.blank();
            let line = (kind != Kind::Unknown).then_some(self.parsed.lines as u32);
            self.parsed.blanks.extend(line);
            return Ok(Some(kind));
        } else if units.contains(&self.line) {
            let cells = self.record.texts(self.bytes).map(<[u8]>::to_vec);
            self.state.top_rows.push(cells.collect());
            self.set_aside(Aside::Units);
            return Ok(Some(Kind::Other));
        } else if (!fits || self.is_annotation())
            && let Some(kind) = self.header_or_comment(b"#")
        {
            return Ok(Some(kind));
        }
        match fits || self.rules.options.ragged {
            true => Ok(None),
            false => self.misfit(),
        }
    }

    /// In a table of one column, a blank line between values is a missing value.
    fn blank(&mut self) -> Kind {
        let (rules, no_fields) = (self.rules, (&Record::default(), &[][..]));
        if rules.origin.is_records()
            || rules.shape.width.max(rules.shape.named) > 1
            || rules.request.time.is_some()
            || !rules.request.comparisons.is_empty()
            || !(rules.request.filters).keep(no_fields, rules.syntax.charset, rules.usual_mark)
        {
            return Kind::Other;
        }
        if !self.record.fields[0].is_quoted {
            if !self.state.has_data {
                return Kind::Other;
            } else if self.state.blanks_left == 0 {
                let value = self.bytes.iter().position(|&byte| !is_blank(&[byte]));
                if value.is_none() && self.end != End::Input {
                    return Kind::Unknown;
                }
                self.state.blanks_left =
                    value.map_or(u64::MAX, |at| line_breaks(&self.bytes[..at]));
            }
            if self.state.blanks_left == u64::MAX {
                return Kind::Other;
            }
            self.state.blanks_left = self.state.blanks_left.saturating_sub(1);
            // Firmware often ends its lines with LF and then CR.
            if self.text() == b"\r" && !self.state.has_return_endings {
                return Kind::Other;
            }
        }
        self.push_cells(Cell::Missing);
        Kind::Data
    }

    /// Whether the record is a `#word` and more words, which is a comment even if it fits the table.
    fn is_annotation(&self) -> bool {
        let has_digits = |cell| {
            let cell = self.rules.syntax.charset.decode(cell);
            let (kind, _) = CellKind::of(&cell, &self.rules.markers, false);
            kind.has_digits()
        };
        self.rules.doubts_hash(self.bytes)
            && self.bytes.get(1).is_some_and(u8::is_ascii_alphabetic)
            && self.record.fields.len() > 1
            && !self.record.texts(self.bytes).any(has_digits)
    }

    /// What a record that cannot be data is, if it is the header again or starts as a `comment`.
    pub(super) fn header_or_comment(&mut self, comment: &[u8]) -> Option<Kind> {
        let unmarked = |text| <[u8]>::strip_prefix(text, "\u{feff}".as_bytes()).unwrap_or(text);
        let texts = || self.record.texts(self.bytes).map(unmarked);
        let aside = match self.state.top_rows.iter().position(|row| texts().eq(row)) {
            Some(0) => Aside::RepeatedHeader,
            // Units come again only under the header, so a fault that reads as they do is still one.
            Some(_) if self.state.follows_top_row => Aside::RepeatedUnits,
            _ if self.bytes.starts_with(comment) => {
                self.count(Oddity::Comment);
                return Some(Kind::Other);
            }
            _ => return None,
        };
        self.set_aside(aside);
        self.count(Oddity::Header);
        Some(Kind::Repeat)
    }

    /// What a record of the wrong shape is, unless it is a row with a remark after it.
    fn misfit(&mut self) -> Result<Option<Kind>, Error> {
        let (rules, charset) = (self.rules, self.rules.syntax.charset);
        let (Shape { named, width, .. }, count) = (rules.shape, self.record.fields.len());
        let last_cells = self.record.texts(self.bytes).skip(named - 1);
        let last_cells = last_cells.map(|cell| charset.decode(cell));
        if rules.body.allows_remarks && ends_in_words(last_cells, &rules.markers) {
            self.count(Oddity::Remark);
            return Ok(None);
        }
        // The hint goes by the next line too, and must not depend on where a block ends.
        let has_next = first_line(&self.bytes[self.record.length..], self.end).is_some();
        if !(has_next || rules.is_live || self.bytes.len() > MAX_RECORD_BYTES) {
            return Ok(Some(Kind::Unknown));
        }
        let (which, expected) = match count == width || !self.state.has_data && width == named {
            true => ("header", named),
            false => ("first data row", width),
        };
        let fields = counted(count as u64, "field");
        let complaint = format!("has {fields} where the {which} has {expected}");
        let error = Error::about(ErrorKind::Shape, &charset.excerpt(self.bytes), complaint);
        self.skip_bad(Oddity::BadRow, error.with_hint(Hint::WrongGuess))?;
        if count > named {
            self.set_aside(Aside::TooWide);
        }
        Ok(Some(Kind::Other))
    }

    /// Skips the first line of a record that cannot be split, and gives that line's length.
    pub(super) fn skip_broken(&mut self, fault: Fault) -> Result<usize, Error> {
        let mut error = fault.error(&self.rules.syntax.charset.excerpt(self.bytes));
        if let Fault::Unclosed { field } = fault {
            let column = self.rules.head.names.label(field);
            error = error.in_column(&column).with_hint(Hint::NoQuote);
        }
        match first_line(self.bytes, self.end) {
            Some((line, length)) if line.len() <= MAX_RECORD_BYTES && fault != Fault::TooWide => {
                self.skip_bad(Oddity::BadRow, error).map(|()| length)
            }
            _ => Err(error),
        }
    }

    /// Refuses a stray quote that makes one cell of several rows.
    pub(super) fn check_quotes(&mut self) -> Result<(), Error> {
        if self.record.lines < 2 || self.rules.options.quote.is_some() {
            return Ok(());
        }
        let (rules, columns) = (self.rules, &self.state.columns);
        let mut unquoted = rules.syntax;
        unquoted.quote = None;
        let is_row = |line: &[u8]| {
            let kinds = rules.kinds(line, unquoted);
            let mut values = columns
                .iter()
                .filter_map(|own| kinds.get(own.column.index()));
            let has_number = columns.is_empty() && kinds.contains(&CellKind::Number);
            let has_value = has_number || values.any(|&kind| kind == CellKind::Number);
            kinds.len() == rules.shape.width && has_value
        };
        let lines = self.text().split(|byte| matches!(byte, b'\r' | b'\n'));
        let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
        // The first or the last line of a true cell holds the rest of its row, so one proves
        // nothing. A line inside that has a quote ends one cell and starts the next.
        let is_bare_row = |line: &&[u8]| !line.contains(&b'"') && is_row(line);
        if let [first, inner @ .., last] = &lines[..]
            && (is_row(first) && is_row(last) || inner.iter().any(is_bare_row))
        {
            let last = self.line + self.record.lines - 1;
            let text = format!("a quoted cell holds the lines up to {last}, which look like rows");
            let error = Error::new(ErrorKind::Ambiguous, text).with_hint(Hint::WhichQuote);
            self.skip_bad(Oddity::BadRow, error)?;
        }
        Ok(())
    }
}
