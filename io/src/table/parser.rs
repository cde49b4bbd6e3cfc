//! Decides what each record under the header is, and reads the cells of those that are data.

use std::sync::Arc;

use super::{
    Cell,
    batch::{Parsed, Span},
    cells::ValueColumn,
    oddities::{Firsts, Oddity},
    rules::Rules,
    scan::Scanner,
};
use crate::text::{
    Error, ErrorKind,
    canonical::trimmed,
    split::{
        End, Fault, Fields, MAX_RECORD_BYTES, Record, Splitter, first_line, is_blank,
        late_line_feed, line_breaks,
    },
};

/// All that earlier records mean for later ones. A line number is kept only when something is
/// learnt, so a text that leaves this as it is reads the same wherever it stands.
#[derive(Clone, Default, PartialEq)]
pub(super) struct State {
    pub columns: Vec<ValueColumn>,
    /// The lines of the rows of units that are still to come.
    pub units_lines: Vec<u64>,
    /// The fields of the header and of each units row, to know them when joined files repeat them.
    pub top_rows: Vec<Vec<Vec<u8>>>,
    /// The last record was a repeat of one of those.
    pub follows_top_row: bool,
    /// The last line ended in a CR whose LF may be on its way.
    pub awaits_line_feed: bool,
    pub has_data: bool,
    /// This many more blank lines are known to lie before a value.
    pub blanks_before_value: u64,
    /// A name or key in use is neither UTF-8 nor in a known encoding.
    pub has_guessed_text: bool,
    pub first_oddities: Firsts,
}

pub(super) struct Parser {
    pub rules: Arc<Rules>,
    pub state: State,
    scanner: Option<Scanner>,
    splitter: Splitter,
    record: Record,
}

impl Parser {
    pub fn new(rules: Arc<Rules>, state: State) -> Self {
        let delimiter = rules.schema.dialect.head.delimiter;
        Self {
            scanner: Scanner::new(delimiter, rules.shape.width).filter(|_| rules.shortcuts),
            splitter: Splitter::new(delimiter),
            record: Record::default(),
            rules,
            state,
        }
    }

    /// Reads `text`, which starts a record on `first_line`, up to a fault or an unfinished record.
    pub fn parse(&mut self, text: &[u8], end: End, first_line: u64, parsed: &mut Parsed) {
        parsed.clear(self.state.columns.len());
        let mut pass = Pass {
            rules: &self.rules,
            state: &mut self.state,
            parsed,
            first_line,
        };
        let fault = pass
            .read(
                text,
                end,
                self.scanner.as_mut(),
                &mut self.splitter,
                &mut self.record,
            )
            .err();
        let next_line = pass.line();
        self.state.units_lines.retain(|&line| line >= next_line);
        parsed.cells.truncate(parsed.rows.len() * parsed.width);
        parsed.fault = fault.map(|fault| fault.at_line(next_line).in_file(&self.rules.schema.file));
    }
}

/// One reading of one text.
struct Pass<'a> {
    rules: &'a Rules,
    state: &'a mut State,
    parsed: &'a mut Parsed,
    first_line: u64,
}

impl Pass<'_> {
    fn read(
        &mut self,
        text: &[u8],
        end: End,
        mut scanner: Option<&mut Scanner>,
        splitter: &mut Splitter,
        record: &mut Record,
    ) -> Result<(), Error> {
        while let bytes @ [_, ..] = &text[self.parsed.length..] {
            let scanner = scanner.as_mut().filter(|_| !self.state.awaits_line_feed);
            let is_whole = match scanner.and_then(|scanner| scanner.split(bytes)) {
                Some((line, length)) => self.record(line, bytes, length, 1, end)?,
                None => self.split_record(bytes, end, splitter, record)?,
            };
            if !is_whole {
                break;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn split_record(
        &mut self,
        bytes: &[u8],
        end: End,
        splitter: &mut Splitter,
        record: &mut Record,
    ) -> Result<bool, Error> {
        if self.state.awaits_line_feed {
            let Some(length) = late_line_feed(bytes, end) else {
                return Ok(false);
            };
            self.parsed.length += length;
            self.state.awaits_line_feed = false;
            return Ok(true);
        }
        let start = self.parsed.length;
        let is_whole = match splitter.split(bytes, end, record) {
            Ok(()) => self.record((&*record, bytes), bytes, record.length, record.lines, end)?,
            Err(Fault::Incomplete) => false,
            Err(fault) => self.skip_broken(fault, bytes, end).map(|()| true)?,
        };
        let taken = &bytes[..self.parsed.length - start];
        self.state.awaits_line_feed = end == End::Pause && taken.ends_with(b"\r");
        Ok(is_whole)
    }

    /// The line on which the record at hand starts.
    #[inline(always)]
    fn line(&self) -> u64 {
        self.first_line + self.parsed.lines
    }

    /// Reads the record that is the first `length` of `bytes`, unless more bytes are needed.
    #[inline(always)]
    fn record<'a>(
        &mut self,
        fields: impl Fields<'a>,
        bytes: &[u8],
        mut length: usize,
        lines: u64,
        end: End,
    ) -> Result<bool, Error> {
        let (schema, start) = (&self.rules.schema, self.parsed.length);
        let mut repeats_top_row = false;
        let is_data = if fields.is_blank() {
            let Some(is_data) = self.blank(fields, bytes, &mut length, end) else {
                return Ok(false);
            };
            is_data
        } else if !self.state.units_lines.is_empty()
            && self.state.units_lines.contains(&self.line())
        {
            let texts = (0..fields.count()).map(|index| fields.text(index).to_vec());
            self.state.top_rows.push(texts.collect());
            self.parsed.units.push(start..start + length);
            false
        } else if !self.rules.shape.fits(fields) {
            self.skip_misshapen(fields, bytes, &mut repeats_top_row)?;
            false
        } else if !schema.filters.keep(fields, schema.dialect.charset) {
            self.skip_filtered(fields);
            false
        } else {
            self.read_cells(fields, bytes, &mut repeats_top_row)?
        };
        if is_data {
            if self
                .parsed
                .keys
                .push(fields, &schema.keys, schema.dialect.charset)
            {
                self.state.has_guessed_text = true;
            }
            self.parsed.rows.push(Span {
                start: start as u32,
                end: (start + length) as u32,
                line: self.parsed.lines as u32,
            });
            self.state.has_data = true;
        }
        self.state.follows_top_row = repeats_top_row;
        self.parsed.length += length;
        self.parsed.lines += lines;
        Ok(true)
    }

    /// Whether the row is data after all.
    #[inline(always)]
    fn read_cells<'a>(
        &mut self,
        fields: impl Fields<'a>,
        bytes: &[u8],
        repeats_top_row: &mut bool,
    ) -> Result<bool, Error> {
        for nth in 0..self.state.columns.len() {
            let value = &self.state.columns[nth];
            if self.rules.shortcuts
                && let Some(cell) = value.read_ordinary(fields.padded(value.column.index()))
            {
                self.parsed.cells.push(cell);
            } else if !self.read_cell(nth, fields, bytes, repeats_top_row)? {
                return Ok(false);
            }
        }
        if bytes[0] == b'#' && !self.rules.has_hashed_rows && !bytes.starts_with(b"#N/A") {
            self.count(Oddity::HashedRow, None);
        }
        Ok(true)
    }

    #[inline(never)]
    fn read_cell<'a>(
        &mut self,
        nth: usize,
        fields: impl Fields<'a>,
        bytes: &[u8],
        repeats_top_row: &mut bool,
    ) -> Result<bool, Error> {
        let (line, value) = (self.line(), &mut self.state.columns[nth]);
        let text = self
            .rules
            .schema
            .dialect
            .charset
            .decode(fields.text(value.column.index()));
        let mut error = match value.read(trimmed(&text), line, self.rules.defers_doubts) {
            Ok(cell) => {
                self.parsed.cells.push(cell);
                return Ok(true);
            }
            Err(error) => error.in_column(value.column.name()),
        };
        if trimmed(&text) == value.column.name() {
            error = error.with_hint(format!(
                "--header-line {line} reads the table that starts here"
            ));
        }
        if self.skip_header_or_comment(fields, bytes.starts_with(b"# "), repeats_top_row) {
            self.parsed.cells.truncate(self.parsed.cells.len() - nth);
            return Ok(false);
        } else if !self.rules.schema.options.skip_bad || error.kind() == ErrorKind::Ambiguous {
            return Err(error);
        }
        self.count(Oddity::BadCell, Some(error));
        self.parsed.cells.push(Cell::Skipped);
        Ok(true)
    }

    /// Whether a blank line is data, unless more bytes are needed. In a table of one column, one
    /// between values is a missing value.
    #[inline(never)]
    fn blank<'a>(
        &mut self,
        fields: impl Fields<'a>,
        bytes: &[u8],
        length: &mut usize,
        end: End,
    ) -> Option<bool> {
        let (Rules { shape, schema, .. }, state) = (self.rules, &mut *self.state);
        let no_fields = (&Record::default(), &[][..]);
        if shape.width > 1
            || shape.named > 1
            || !schema.filters.keep(no_fields, schema.dialect.charset)
        {
            return Some(false);
        }
        if !fields.is_quoted(0) {
            if !state.has_data {
                return Some(false);
            }
            if state.blanks_before_value == 0 {
                let Some(value) = bytes.iter().position(|&byte| !is_blank(&[byte])) else {
                    // Nothing but blank lines is left, and they all go as one record.
                    *length = bytes.len();
                    return (end == End::Input).then_some(false);
                };
                state.blanks_before_value = line_breaks(&bytes[..value]);
            }
            state.blanks_before_value = state.blanks_before_value.saturating_sub(1);
        }
        self.parsed
            .cells
            .extend(state.columns.iter().map(|_| Cell::Missing));
        Some(true)
    }

    /// A row that a filter leaves out may still show a decimal mark.
    #[inline(never)]
    fn skip_filtered<'a>(&mut self, fields: impl Fields<'a>) {
        self.parsed.last_filtered = Some(self.parsed.rows.len());
        for value in self
            .state
            .columns
            .iter_mut()
            .filter(|value| value.lacks_mark())
        {
            let text = self
                .rules
                .schema
                .dialect
                .charset
                .decode(fields.text(value.column.index()));
            value.see_filtered(trimmed(&text));
        }
    }

    #[inline(never)]
    fn skip_misshapen<'a>(
        &mut self,
        fields: impl Fields<'a>,
        bytes: &[u8],
        repeats_top_row: &mut bool,
    ) -> Result<(), Error> {
        if self.skip_header_or_comment(fields, bytes.starts_with(b"#"), repeats_top_row) {
            return Ok(());
        }
        let excerpt = self.rules.schema.dialect.charset.excerpt(bytes);
        self.skip_bad_row(
            self.rules
                .shape
                .error(fields.count(), &excerpt, !self.state.has_data),
        )
    }

    /// Passes over a record that cannot be data, if it is the header again or a comment.
    fn skip_header_or_comment<'a>(
        &mut self,
        fields: impl Fields<'a>,
        is_comment: bool,
        repeats_top_row: &mut bool,
    ) -> bool {
        let unmarked = |text| <[u8]>::strip_prefix(text, "\u{feff}".as_bytes()).unwrap_or(text);
        let repeats = |row: &Vec<Vec<u8>>| {
            let texts = (0..fields.count()).map(|index| unmarked(fields.text(index)));
            texts.eq(row.iter().map(Vec::as_slice))
        };
        // Units come again only under the header, so a fault that reads as they do is still one.
        let known = if self.state.follows_top_row {
            usize::MAX
        } else {
            1
        };
        *repeats_top_row = self.state.top_rows.iter().take(known).any(repeats);
        if *repeats_top_row || is_comment {
            self.count(
                if *repeats_top_row {
                    Oddity::Header
                } else {
                    Oddity::Comment
                },
                None,
            );
        }
        *repeats_top_row || is_comment
    }

    /// A record that cannot be split. Skipping an unclosed quote costs only the line that opens it.
    fn skip_broken(&mut self, fault: Fault, bytes: &[u8], end: End) -> Result<(), Error> {
        let dialect = &self.rules.schema.dialect;
        let mut error = fault.error(&dialect.charset.excerpt(bytes));
        if let Fault::Unclosed { field } = fault {
            error = error
                .in_column(&dialect.head.names.label(field))
                .with_hint("--skip-bad passes over the line");
        }
        let line = first_line(bytes, end).filter(|(line, _)| line.len() <= MAX_RECORD_BYTES);
        let Some((_, length)) = line.filter(|_| fault != Fault::TooWide) else {
            return Err(error);
        };
        self.skip_bad_row(error)?;
        self.state.follows_top_row = false;
        self.parsed.length += length;
        self.parsed.lines += 1;
        Ok(())
    }

    fn skip_bad_row(&mut self, error: Error) -> Result<(), Error> {
        if !self.rules.schema.options.skip_bad {
            return Err(error);
        }
        self.count(Oddity::BadRow, Some(error));
        Ok(())
    }

    #[cold]
    fn count(&mut self, oddity: Oddity, error: Option<Error>) {
        let line = self.line();
        self.parsed.oddities[oddity as usize] += 1;
        self.state.first_oddities[oddity as usize].get_or_insert_with(|| match error {
            Some(error) => format!("{:#}", error.at_line(line)),
            None => format!("line {line}"),
        });
    }
}
