//! Decides what each record under the header is, and reads the cells of those that are data.

use std::sync::Arc;

use super::{
    Aside, Cell, Oddity, Parsed, Role, RowSpan, Rules, Scanner, State, Unread, ValueColumn,
    Verdict, Written, check_weight,
    date_order::{Ahead, order_ahead},
    swallows_rows, verdict,
};
use crate::text::{
    CellKind, End, Error, ErrorKind, Fault, Fields, Hint, MAX_RECORD_BYTES, Record, Splitter,
    ends_in_words, first_line, is_blank, late_line_feed, line_breaks, lines_length, stored::Block,
};
use crate::time::{Flaw, Time};

pub(super) struct Parser {
    pub rules: Arc<Rules>,
    pub state: State,
    scanner: Scanner,
    splitter: Splitter,
    record: Record,
    /// The line on which the record at hand starts.
    line: u64,
}

/// What a record is.
#[derive(PartialEq)]
enum RecordKind {
    Data,
    /// The header or a row of units once more.
    Repeat,
    Other,
}

impl Parser {
    pub fn new(rules: Arc<Rules>, state: State) -> Self {
        Self {
            scanner: Scanner::default(),
            splitter: Splitter::new(rules.syntax),
            record: Record::default(),
            line: 0,
            rules,
            state,
        }
    }

    /// Reads `text`, which starts a record on `first_line`, up to a fault, an unfinished record
    /// or a full batch. Its last lines may stand for a `block`, whose numbers then count.
    pub fn parse(
        &mut self,
        text: &[u8],
        block: Option<&Block>,
        end: End,
        first_line: u64,
        parsed: &mut Parsed,
    ) {
        parsed.clear(self.state.columns.len());
        // Ahead of its turn the line is not known, and the cursor checks that the data go on.
        let lines_left =
            (self.rules.options.data_lines().end().checked_add(1)).filter(|_| first_line > 0);
        let length =
            lines_left.and_then(|after| lines_length(text, after.saturating_sub(first_line)));
        let (data, end) = length.map_or((text, end), |length| (&text[..length], End::Input));
        let slices = Vec::from_iter(block.into_iter().flat_map(Block::slices));
        let above = block.map(|block| line_breaks(text) - block.rows as u64);
        parsed.fault = loop {
            self.record.numbers.clear();
            if let Some(above) = above {
                let row = parsed
                    .lines
                    .checked_sub(above)
                    .filter(|_| parsed.length < data.len());
                let numbers = slices
                    .iter()
                    .map(|slice| slice.as_ref()?.number(row? as usize));
                self.record.numbers.extend(numbers);
            } else if self.rules.scans {
                self.scanner
                    .scan(data, &self.rules, &mut self.state, parsed);
            }
            self.line = first_line + parsed.lines;
            self.state.units_lines.retain(|&line| line >= self.line);
            match self.step(&data[parsed.length..], end, parsed) {
                Ok(true) => {}
                Ok(false) => break None,
                Err(fault) => break Some(fault.at_line(self.line).in_file(&self.rules.file)),
            }
        };
        parsed.truncate(parsed.rows.len());
        if Some(parsed.length) == length && parsed.fault.is_none() {
            parsed.lines += line_breaks(&text[parsed.length..]);
            parsed.length = text.len();
        }
    }

    /// Reads the record that starts `bytes`, unless more bytes are needed.
    fn step(&mut self, bytes: &[u8], end: End, parsed: &mut Parsed) -> Result<bool, Error> {
        if bytes.is_empty() || parsed.is_full(&self.rules) {
            return Ok(false);
        } else if self.state.awaits_line_feed {
            let length = late_line_feed(bytes, end);
            parsed.length += length.unwrap_or(0);
            self.state.awaits_line_feed = length.is_none();
            return Ok(length.is_some());
        }
        let is_above_data = !self.state.units_lines.is_empty()
            && self.line < *self.rules.options.data_lines().start();
        let kind = match self.splitter.split(bytes, end, &mut self.record) {
            Ok(()) if is_above_data => {
                if self.rules.shape.fits((&self.record, bytes)) {
                    self.set_aside(Aside::Units, parsed);
                }
                Some(RecordKind::Other)
            }
            Ok(()) if (&self.record, bytes).is_blank() => {
                let kind = self.blank(bytes, end, parsed);
                parsed
                    .blanks
                    .extend(kind.is_some().then_some(parsed.lines as u32));
                kind
            }
            Ok(()) => self.filled(bytes, end, parsed)?,
            Err(Fault::Incomplete) => None,
            Err(fault) => Some(self.broken(fault, bytes, end, parsed)?),
        };
        let Some(kind) = kind else { return Ok(false) };
        self.look_for_damage(&bytes[..self.record.length], &kind, parsed)?;
        let (rules, state, length) = (&*self.rules, &mut self.state, self.record.length);
        if kind == RecordKind::Data {
            state.has_data = true;
            parsed.coarsest.fill(i32::MAX);
            state.has_return_endings |= bytes[..length].ends_with(b"\r");
            state.has_guessed_text |= parsed.keys.push(
                (&self.record, bytes),
                &rules.request.keys,
                rules.syntax.charset,
            );
            parsed.rows.push(RowSpan {
                start: parsed.length as u32,
                end: (parsed.length + length) as u32,
                line: parsed.lines as u32,
            });
        }
        state.follows_top_row = kind == RecordKind::Repeat;
        state.awaits_line_feed = end == End::Pause && bytes[..length].ends_with(b"\r");
        parsed.length += length;
        parsed.lines += self.record.lines;
        Ok(true)
    }

    /// Tells of what a record that has been read shows of a fault in its writer.
    fn look_for_damage(
        &mut self,
        record: &[u8],
        kind: &RecordKind,
        parsed: &mut Parsed,
    ) -> Result<(), Error> {
        if *kind == RecordKind::Data && memchr::memchr(0, record).is_some() {
            self.count(Oddity::Padding, None, parsed);
        }
        let may_swallow = self.record.lines > 1 && self.rules.options.quote.is_none();
        if may_swallow && swallows_rows(record, &self.rules, &self.state.columns) {
            let last = self.line + self.record.lines - 1;
            let message =
                format!("a quoted cell holds the lines up to {last}, which look like rows");
            let hint = Hint::WhichQuote;
            self.skip_bad(
                Oddity::BadRow,
                Error::new(ErrorKind::Ambiguous, message).with_hint(hint),
                parsed,
            )?;
        }
        Ok(())
    }

    /// In a table of one column, a blank line between values is a missing value.
    fn blank(&mut self, bytes: &[u8], end: End, parsed: &mut Parsed) -> Option<RecordKind> {
        let (rules, shape, state) = (&*self.rules, self.rules.shape, &mut self.state);
        let no_fields = (&Record::default(), &[][..]);
        if rules.origin.is_records()
            || shape.width > 1
            || shape.named > 1
            || rules.request.time.is_some()
            || !state.compared.is_empty()
            || !(rules.request.filters).keep(no_fields, rules.syntax.charset, rules.usual_mark)
        {
            return Some(RecordKind::Other);
        }
        if !self.record.fields[0].is_quoted {
            if !state.has_data {
                return Some(RecordKind::Other);
            }
            if state.blanks_before_value == 0 {
                let Some(value) = bytes.iter().position(|&byte| !is_blank(&[byte])) else {
                    // Nothing but blank lines is left, and they all go as one record.
                    self.record.length = bytes.len();
                    return (end == End::Input).then_some(RecordKind::Other);
                };
                state.blanks_before_value = line_breaks(&bytes[..value]);
            }
            state.blanks_before_value = state.blanks_before_value.saturating_sub(1);
            // Firmware often ends its lines with LF and then CR.
            if bytes[..self.record.length] == *b"\r" && !state.has_return_endings {
                return Some(RecordKind::Other);
            }
        }
        parsed
            .columns
            .iter_mut()
            .for_each(|cells| cells.push(Cell::Missing));
        Some(RecordKind::Data)
    }

    /// What a record that is not blank is, unless more bytes are needed.
    fn filled(
        &mut self,
        bytes: &[u8],
        end: End,
        parsed: &mut Parsed,
    ) -> Result<Option<RecordKind>, Error> {
        if self.state.units_lines.contains(&self.line) {
            let cells = self.record.texts(bytes).map(<[u8]>::to_vec);
            self.state.top_rows.push(cells.collect());
            self.set_aside(Aside::Units, parsed);
            return Ok(Some(RecordKind::Other));
        } else if self.is_annotation(bytes) {
            return Ok(self.header_or_comment(bytes, b"#", parsed));
        } else if !self.rules.shape.fits((&self.record, bytes))
            && let Some(kind) = self.misfit(bytes, parsed)?
        {
            return Ok(Some(kind));
        }
        Ok(Some(match self.verdict_and_time(bytes, end) {
            Ok(Some((Verdict::Kept, time))) => {
                let kind = self.read_cells(bytes, parsed)?;
                parsed
                    .times
                    .extend(time.filter(|_| kind == RecordKind::Data));
                kind
            }
            Ok(Some((Verdict::EndsSpan, time))) => {
                parsed.span_ends.push(parsed.rows.len());
                parsed.times.extend(time);
                (parsed.columns.iter_mut()).for_each(|cells| cells.push(Cell::Skipped));
                RecordKind::Data
            }
            Ok(Some((Verdict::LeftOut, _))) => RecordKind::Other,
            Ok(None) => return Ok(None),
            Err(error) => match self.header_or_comment(bytes, b"# ", parsed) {
                Some(kind) => kind,
                None => self.skip_bad(Oddity::BadRow, error, parsed)?,
            },
        }))
    }

    /// Whether a record is a `#word` and more words, which is a comment even if it fits the table.
    fn is_annotation(&self, bytes: &[u8]) -> bool {
        let (rules, charset) = (&self.rules, self.rules.syntax.charset);
        let has_digits = |cell| {
            CellKind::of(&charset.decode(cell), &rules.markers, false)
                .0
                .has_digits()
        };
        rules.doubts_hash(bytes)
            && bytes.get(1).is_some_and(u8::is_ascii_alphabetic)
            && self.record.fields.len() > 1
            && !self.record.texts(bytes).any(has_digits)
    }

    /// Tries the conditions, and then reads the time. There is no answer while its date needs a
    /// later one that has not come.
    fn verdict_and_time(
        &mut self,
        bytes: &[u8],
        end: End,
    ) -> Result<Option<(Verdict, Option<Time>)>, Error> {
        let (rules, state, fields) = (&*self.rules, &mut self.state, (&self.record, bytes));
        let charset = rules.syntax.charset;
        let verdict = loop {
            let value = match verdict(fields, rules, state) {
                Ok(verdict) => break verdict,
                Err(Unread::Value(nth)) => &mut state.columns[nth],
                Err(Unread::Compared(nth)) => &mut state.compared[nth],
            };
            let text = Written::of(fields, value.column.index(), charset);
            let cell = value.read(&text, self.line, false);
            cell.map_err(|error| error.in_column(value.column.name()))?;
        };
        let Some(column) = (rules.request.time.as_ref()).filter(|_| verdict != Verdict::LeftOut)
        else {
            return Ok(Some((verdict, None)));
        };
        let mut time = column.read(fields, charset, state.date_order);
        if let Err(Flaw::Unsettled(shown)) = time {
            let order = match shown {
                Some(order) => Some(order),
                None => match order_ahead(column, bytes, end, rules)? {
                    Ahead::Settled(order) => Some(order),
                    Ahead::Unsettled => column.format.usual_order(),
                    Ahead::Unknown => return Ok(None),
                },
            };
            state.date_order = order.map(|order| (order, self.line));
            time = column.read(fields, charset, state.date_order);
        }
        let text = || column.text(fields, charset);
        let time =
            time.map_err(|flaw| column.error(flaw, &text(), state.date_order, &rules.markers))?;
        match column.keeps(&time) {
            // The span of a row may reach into the bounds from outside.
            Some(false) if !column.weighs => Ok(Some((Verdict::LeftOut, None))),
            Some(_) => Ok(Some((verdict, Some(time)))),
            None => Err(column.bound_error(&time, &text())),
        }
    }

    /// What a record of the wrong shape is, unless it is a row all the same.
    fn misfit(&mut self, bytes: &[u8], parsed: &mut Parsed) -> Result<Option<RecordKind>, Error> {
        if let Some(kind) = self.header_or_comment(bytes, b"#", parsed) {
            return Ok(Some(kind));
        }
        let (rules, shape, charset) = (&*self.rules, self.rules.shape, self.rules.syntax.charset);
        let ending = || {
            self.record
                .texts(bytes)
                .skip(shape.named - 1)
                .map(|cell| charset.decode(cell))
        };
        if rules.options.ragged {
            Ok(None)
        } else if rules.body.allows_remarks && ends_in_words(ending(), &rules.markers) {
            self.count(Oddity::Remark, None, parsed);
            Ok(None)
        } else {
            let error = shape.error(
                self.record.fields.len(),
                &charset.excerpt(bytes),
                !self.state.has_data,
            );
            let kind = self.skip_bad(Oddity::BadRow, error, parsed)?;
            if self.record.fields.len() > shape.named {
                self.set_aside(Aside::TooWide, parsed);
            }
            Ok(Some(kind))
        }
    }

    fn set_aside(&self, aside: Aside, parsed: &mut Parsed) {
        let range = parsed.length..parsed.length + self.record.length;
        parsed.asides.push((aside, range));
    }

    fn read_cells(&mut self, bytes: &[u8], parsed: &mut Parsed) -> Result<RecordKind, Error> {
        // With values to read, a `#` row that fits the table is data.
        if self.rules.header_passes
            && (self.state.columns.is_empty() || !bytes.starts_with(b"# "))
            && let Some(kind) = self.header_or_comment(bytes, b"# ", parsed)
        {
            return Ok(kind);
        }
        for nth in 0..self.state.columns.len() {
            let (line, value) = (self.line, &mut self.state.columns[nth]);
            let text = Written::of(
                (&self.record, bytes),
                value.column.index(),
                self.rules.syntax.charset,
            );
            let cell = match value.read(&text, line, self.rules.defers_doubts) {
                Ok(cell) => cell,
                Err(mut error) => {
                    error = error.in_column(value.column.name());
                    if let Some(kind) = self.header_or_comment(bytes, b"# ", parsed) {
                        parsed.truncate(parsed.rows.len());
                        return Ok(kind);
                    }
                    if error.kind() == ErrorKind::BadCell && self.may_leave_out(nth, bytes) {
                        self.state.columns[nth].role = Role::LeftOut;
                        self.state.strays.push(format!("{:#}", error.at_line(line)));
                    } else {
                        self.skip_bad(Oddity::BadCell, error, parsed)?;
                    }
                    Cell::Skipped
                }
            };
            parsed.columns[nth].push(cell);
        }
        self.check_weight(parsed)?;
        if self.rules.doubts_hash(bytes) {
            self.count(Oddity::HashedRow, None, parsed);
        }
        Ok(RecordKind::Data)
    }

    /// A bad count or weight makes a bad cell of each value beside it.
    fn check_weight(&mut self, parsed: &mut Parsed) -> Result<(), Error> {
        let (Some((column, weighing)), Some((weights, values))) =
            (&self.rules.request.weight, parsed.columns.split_last())
        else {
            return Ok(());
        };
        let row = parsed.rows.len();
        let has_value = values.iter().any(|cells| cells[row].is_value());
        if let Err(error) = check_weight(*weighing, &weights[row], has_value) {
            let (error, last) = (error.in_column(column.name()), values.len());
            self.skip_bad(Oddity::BadCell, error, parsed)?;
            parsed.columns[last][row] = Cell::Skipped;
        }
        Ok(())
    }

    /// Whether the `nth` value is a word, in a row where another column of numbers has none.
    fn may_leave_out(&self, nth: usize, bytes: &[u8]) -> bool {
        let has_word = |value: &ValueColumn| {
            let text = Written::of(
                (&self.record, bytes),
                value.column.index(),
                self.rules.syntax.charset,
            );
            value.markers.of_text(&text).is_none() && value.notations.read(&text).is_err()
        };
        let weights = usize::from(self.rules.request.weight.is_some());
        let values = &self.state.columns[..self.state.columns.len() - weights];
        let mut others = values.iter().filter(|value| value.role == Role::Numbers);
        self.rules.leaves_out_strays
            && values.get(nth).is_some_and(has_word)
            && !others.all(has_word)
    }

    /// What a record that cannot be data is, if it is the header again or starts as a `comment`.
    fn header_or_comment(
        &mut self,
        bytes: &[u8],
        comment: &[u8],
        parsed: &mut Parsed,
    ) -> Option<RecordKind> {
        let unmarked = |text| <[u8]>::strip_prefix(text, "\u{feff}".as_bytes()).unwrap_or(text);
        let repeats = |row: &Vec<Vec<u8>>| {
            self.record
                .texts(bytes)
                .map(unmarked)
                .eq(row.iter().map(Vec::as_slice))
        };
        // Units come again only under the header, so a fault that reads as they do is still one.
        let known = if self.state.follows_top_row {
            usize::MAX
        } else {
            1
        };
        let (oddity, kind) = if self.state.top_rows.iter().take(known).any(repeats) {
            (Oddity::Header, RecordKind::Repeat)
        } else {
            bytes
                .starts_with(comment)
                .then_some((Oddity::Comment, RecordKind::Other))?
        };
        self.count(oddity, None, parsed);
        Some(kind)
    }

    /// A record that cannot be split. Skipping an unclosed quote costs only the line that opens it.
    fn broken(
        &mut self,
        fault: Fault,
        bytes: &[u8],
        end: End,
        parsed: &mut Parsed,
    ) -> Result<RecordKind, Error> {
        let mut error = fault.error(&self.rules.syntax.charset.excerpt(bytes));
        if let Fault::Unclosed { field } = fault {
            error = error
                .in_column(&self.rules.head.names.label(field))
                .with_hint(Hint::NoQuote);
        }
        let line = first_line(bytes, end).filter(|(line, _)| line.len() <= MAX_RECORD_BYTES);
        let Some((_, length)) = line.filter(|_| fault != Fault::TooWide) else {
            return Err(error);
        };
        (self.record.length, self.record.lines) = (length, 1);
        self.skip_bad(Oddity::BadRow, error, parsed)
    }

    fn skip_bad(
        &mut self,
        oddity: Oddity,
        error: Error,
        parsed: &mut Parsed,
    ) -> Result<RecordKind, Error> {
        let is_skipped = match error.kind() {
            ErrorKind::Ambiguous => self.state.has_data && self.rules.is_irreplaceable(),
            _ => self.rules.options.skip_bad,
        };
        if !is_skipped {
            return Err(error);
        }
        let first = self.state.first_oddities[oddity as usize].is_none();
        self.count(
            oddity,
            first.then(|| format!("{:#}", error.at_line(self.line))),
            parsed,
        );
        Ok(RecordKind::Other)
    }

    /// Its place is the record's line, unless `place` says more.
    fn count(&mut self, oddity: Oddity, place: Option<String>, parsed: &mut Parsed) {
        parsed.oddities[oddity as usize] += 1;
        self.state.first_oddities[oddity as usize]
            .get_or_insert_with(|| place.unwrap_or_else(|| format!("line {}", self.line)));
    }
}
