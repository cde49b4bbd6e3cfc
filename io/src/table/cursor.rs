//! The plain reader: decides what each record under the header is, one at a time.

use super::{
    Column, Error, ErrorKind, Note, RowKind,
    cells::{Cell, ValueColumn},
    encoding::{Charset, trimmed},
    keys,
    layout::{Head, Shape},
    oddities::Oddities,
    quoted,
    split::{End, Fault, Record, Splitter, first_line, is_blank},
};

/// What is known of a table before its rows are read, and never changes.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub file: String,
    pub charset: Charset,
    pub head: Head,
    pub shape: Shape,
    pub keys: Vec<Column>,
    /// The canonical text that each of these columns must hold.
    pub filters: Vec<(usize, String)>,
    pub units_lines: Vec<u64>,
    /// Most rows start with `#`, so it marks no comment here.
    pub has_hashed_rows: bool,
    pub shows_decimal_commas: bool,
    pub skip_bad: bool,
}

impl Plan {
    /// Whether a row that fits the table may yet be meant as a comment.
    pub fn doubts_hash(&self, line: &[u8]) -> bool {
        !self.has_hashed_rows && line.starts_with(b"#") && !line.starts_with(b"#N/A")
    }

    pub fn keeps<'a>(&self, cell: impl Fn(usize) -> &'a [u8]) -> bool {
        self.filters
            .iter()
            .all(|(index, text)| keys::holds(cell(*index), text, self.charset))
    }
}

pub(crate) struct Cursor {
    pub plan: Plan,
    pub columns: Vec<ValueColumn>,
    /// Doubtful cells may wait for a later one to settle their column.
    pub patient: bool,
    /// The line on which the next record starts.
    pub line: u64,
    /// The latest record and, if it was data, its values and group key.
    pub record: Record,
    pub cells: Vec<Cell>,
    pub key: Vec<u8>,
    /// A name or key in use is neither UTF-8 nor in a known encoding.
    pub guessed_text: bool,
    /// The fields of the header and of each units row, to know them when joined files repeat them.
    top_rows: Vec<Vec<Vec<u8>>>,
    /// The line after the latest repeat of one of them.
    top_row_end: u64,
    splitter: Splitter,
    pub oddities: Oddities,
    pub has_data: bool,
    /// This many more blank lines are known to lie before a value.
    blanks_before_value: u64,
}

impl Cursor {
    pub fn new(plan: Plan, columns: Vec<ValueColumn>, header: Vec<Vec<u8>>) -> Self {
        let used = columns.iter().map(|value| &value.column).chain(&plan.keys);
        let guessed_text = used
            .filter_map(|column| header.get(column.index()))
            .any(|name| plan.charset.guesses(name));
        Self {
            splitter: Splitter::new(plan.head.delimiter),
            line: plan.head.body.line,
            plan,
            columns,
            patient: false,
            record: Record::default(),
            cells: Vec::new(),
            key: Vec::new(),
            guessed_text,
            top_rows: vec![header],
            top_row_end: 0,
            oddities: Oddities::default(),
            has_data: false,
            blanks_before_value: 0,
        }
    }

    /// Goes back to the first row, keeping what was learnt about the columns.
    pub fn rewind(&mut self) {
        self.line = self.plan.head.body.line;
        self.oddities = Oddities::default();
        self.top_rows.truncate(1);
        (self.has_data, self.blanks_before_value) = (false, 0);
    }

    /// Reads the record that starts the non-empty `bytes`, unless more bytes are needed.
    pub fn step(&mut self, bytes: &[u8], end: End) -> Result<Option<RowKind>, Error> {
        let kind = match self.splitter.split(bytes, end, &mut self.record) {
            Ok(()) if self.record.is_blank(bytes) => self.blank(bytes, end),
            Ok(()) => Some(self.filled(bytes)?),
            Err(Fault::Incomplete) => None,
            Err(fault) => self.broken(fault, bytes, end)?,
        };
        if kind.is_some() {
            self.line += self.record.lines;
        }
        self.has_data |= kind == Some(RowKind::Data);
        Ok(kind)
    }

    /// In a table of one column, a blank line between values is a missing value.
    fn blank(&mut self, bytes: &[u8], end: End) -> Option<RowKind> {
        if self.plan.shape.width > 1 || self.plan.shape.named > 1 || !self.plan.keeps(|_| b"") {
            return Some(RowKind::Other);
        }
        let is_quoted = self.record.fields[0].unquoted.is_some();
        if !is_quoted {
            if !self.has_data {
                return Some(RowKind::Other);
            }
            if self.blanks_before_value == 0 {
                let Some(value) = bytes.iter().position(|&byte| !is_blank(&[byte])) else {
                    // Nothing but blank lines is left, and they all go as one record.
                    self.record.length = bytes.len();
                    return (end == End::Input).then_some(RowKind::Other);
                };
                self.blanks_before_value = super::split::line_breaks(&bytes[..value]);
            }
            self.blanks_before_value = self.blanks_before_value.saturating_sub(1);
        }
        self.cells.clear();
        self.cells.resize(self.columns.len(), Cell::Missing);
        self.read_key(bytes);
        Some(RowKind::Data)
    }

    fn filled(&mut self, bytes: &[u8]) -> Result<RowKind, Error> {
        if self.plan.units_lines.contains(&self.line) {
            let fields = self.record.texts(bytes).map(<[u8]>::to_vec);
            self.top_rows.push(fields.collect());
            return Ok(RowKind::Units);
        }
        if !self.plan.shape.fits(&self.record, bytes) {
            if !self.skip_furniture(bytes, bytes.starts_with(b"#")) {
                let error = self.plan.shape.error(
                    self.record.fields.len(),
                    &self.excerpt(bytes),
                    !self.has_data,
                );
                self.bad_row(error)?;
            }
            return Ok(RowKind::Other);
        }
        let charset = self.plan.charset;
        if !self.plan.keeps(|index| self.record.text(bytes, index)) {
            for value in self
                .columns
                .iter_mut()
                .filter(|value| value.mark.or(value.hint).is_none())
            {
                value.overhear(trimmed(
                    &charset.decode(self.record.text(bytes, value.column.index())),
                ));
            }
            return Ok(RowKind::Other);
        }
        self.cells.clear();
        for nth in 0..self.columns.len() {
            let value = &mut self.columns[nth];
            let text = charset.decode(self.record.text(bytes, value.column.index()));
            let cell = match value.read(trimmed(&text), self.line, self.patient) {
                Ok(cell) => cell,
                Err(error) => {
                    let mut error = error.in_column(value.column.name()).at_line(self.line);
                    if trimmed(&text) == value.column.name() {
                        error = error.with_hint(format!(
                            "--header-line {} reads the table that starts here",
                            self.line
                        ));
                    }
                    if self.skip_furniture(bytes, bytes.starts_with(b"# ")) {
                        return Ok(RowKind::Other);
                    } else if !self.plan.skip_bad || error.kind() == ErrorKind::Ambiguous {
                        return Err(error.in_file(&self.plan.file));
                    }
                    self.oddities.bad_cells.add(|| format!("{error:#}"));
                    Cell::Skipped
                }
            };
            self.cells.push(cell);
        }
        if self.plan.doubts_hash(bytes) {
            self.oddities
                .hashed_rows
                .add(|| format!("line {}", self.line));
        }
        self.read_key(bytes);
        Ok(RowKind::Data)
    }

    fn read_key(&mut self, bytes: &[u8]) {
        self.key.clear();
        for column in &self.plan.keys {
            let cell = self.record.text(bytes, column.index());
            self.guessed_text |= keys::push_part(&mut self.key, cell, self.plan.charset);
        }
    }

    /// Passes over a record that cannot be data, if it is a comment or the header again.
    fn skip_furniture(&mut self, bytes: &[u8], is_comment: bool) -> bool {
        let unmarked = |text| <[u8]>::strip_prefix(text, "\u{feff}".as_bytes()).unwrap_or(text);
        let repeats = |row: &Vec<Vec<u8>>| {
            let texts = self.record.texts(bytes).map(unmarked);
            texts.eq(row.iter().map(Vec::as_slice))
        };
        // Units come again only under the header, so a fault that reads as they do is still one.
        let known = if self.line == self.top_row_end {
            self.top_rows.len()
        } else {
            1
        };
        let tally = if self.top_rows[..known].iter().any(repeats) {
            self.top_row_end = self.line + self.record.lines;
            &mut self.oddities.headers
        } else if is_comment {
            &mut self.oddities.comments
        } else {
            return false;
        };
        tally.add(|| format!("line {}", self.line));
        true
    }

    /// A record that cannot be split. Skipping an unclosed quote costs only the line that opens it.
    fn broken(&mut self, fault: Fault, bytes: &[u8], end: End) -> Result<Option<RowKind>, Error> {
        let mut error = fault.error(&self.excerpt(bytes));
        let line =
            first_line(bytes, end).filter(|(line, _)| line.len() <= super::split::MAX_RECORD_BYTES);
        if let Fault::Unclosed { field } = fault {
            error = error
                .in_column(&self.plan.head.names.label(field))
                .with_hint("--skip-bad passes over the line");
        }
        let Some((_, length)) = line.filter(|_| fault != Fault::TooWide) else {
            return Err(error.at_line(self.line).in_file(&self.plan.file));
        };
        self.bad_row(error)?;
        self.record.fields.clear();
        (self.record.length, self.record.lines) = (length, 1);
        Ok(Some(RowKind::Other))
    }

    fn bad_row(&mut self, error: Error) -> Result<(), Error> {
        let error = error.at_line(self.line);
        if !self.plan.skip_bad {
            return Err(error.in_file(&self.plan.file));
        }
        self.oddities.bad_rows.add(|| format!("{error:#}"));
        Ok(())
    }

    fn excerpt(&self, bytes: &[u8]) -> String {
        self.plan.charset.excerpt(bytes)
    }

    /// Settles the decimal marks that are still open at the end of the input.
    pub fn conclude(&mut self) -> Result<(), Error> {
        self.columns.iter_mut().try_for_each(|value| {
            value.conclude().map_err(|error| {
                error
                    .in_column(value.column.name())
                    .in_file(&self.plan.file)
            })
        })
    }

    /// What the user should know once the last row is read.
    pub fn closing_notes(&self) -> Vec<Note> {
        let Plan {
            file,
            filters,
            head,
            ..
        } = &self.plan;
        let mut notes = self.oddities.closing_notes(file);
        if let Some((index, text)) = filters.first().filter(|_| !self.has_data) {
            let which = if filters.len() == 1 {
                format!(
                    "has {} in column {}",
                    quoted(text),
                    quoted(&head.names.label(*index))
                )
            } else {
                "meets every condition".to_owned()
            };
            notes.push(Note::new(format!("{file}: no row {which}")));
        }
        for value in self
            .columns
            .iter()
            .filter(|_| self.plan.shows_decimal_commas)
        {
            notes.extend(value.presumed_point.iter().map(|(line, text)| {
                Note::warning(format!(
                    "{file}, line {line}, column {}: {} is read with a decimal point, \
                     though another column has decimal commas",
                    value.column.name(),
                    quoted(text)
                ))
                .with_hint("--decimal-mark comma reads it as grouped thousands")
            }));
        }
        if self.guessed_text {
            notes.push(
                Note::new(format!(
                    "{file}: text that is not UTF-8 was read as Windows-1252"
                ))
                .with_hint("--encoding names another encoding"),
            );
        }
        notes
    }
}
