//! Walks through the records under the header. It holds every rule of reading; the scan and the
//! threads that run ahead only spare it work.

mod data;
mod other;

use std::sync::Arc;

use super::{Aside, Oddity, Parsed, RowSpan, Rules, Scanner, State};
use crate::text::{
    End, Error, ErrorKind, Fault, Record, Splitter, late_line_feed, line_breaks, lines_length,
    stored::Block,
};

pub(super) struct Parser {
    pub rules: Arc<Rules>,
    pub state: State,
    scanner: Scanner,
    splitter: Splitter,
    record: Record,
}

/// The record at hand, with all that its reading uses and changes.
struct Current<'a> {
    rules: &'a Rules,
    state: &'a mut State,
    parsed: &'a mut Parsed,
    record: &'a Record,
    /// The text from the record on, and what follows that.
    bytes: &'a [u8],
    end: End,
    line: u64,
}

/// What a record is.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Data,
    /// The header or a row of units once more.
    Repeat,
    Other,
    /// Only more text can tell.
    Unknown,
}

impl Parser {
    pub fn new(rules: Arc<Rules>, state: State) -> Self {
        Self {
            scanner: Scanner::default(),
            splitter: Splitter::new(rules.syntax),
            record: Record::default(),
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
        let last = self.rules.options.data_lines[1].filter(|_| first_line > 0);
        let lines = last.map(|last| last.saturating_sub(first_line - 1));
        let length = lines.and_then(|lines| lines_length(text, lines));
        let (data, end) = length.map_or((text, end), |length| (&text[..length], End::Input));
        let slices = Vec::from_iter(block.into_iter().flat_map(Block::slices));
        let above = block.map(|block| line_breaks(text) - block.rows as u64);
        parsed.fault = loop {
            self.record.numbers.clear();
            if let Some(row) = above.and_then(|above| parsed.lines.checked_sub(above))
                && parsed.length < data.len()
            {
                let numbers = slices.iter().map(|slice| (*slice)?.number(row as usize));
                self.record.numbers.extend(numbers);
            } else if self.rules.scans && block.is_none() {
                (self.scanner).scan(data, &self.rules, &mut self.state, parsed);
            }
            let line = first_line + parsed.lines;
            self.state.units_lines.retain(|&units| units >= line);
            match self.step(&data[parsed.length..], end, line, parsed) {
                Ok(true) => {}
                Ok(false) => break None,
                Err(fault) => break Some(fault.at_line(line).in_file(&self.rules.file)),
            }
        };
        parsed.truncate(parsed.rows.len());
        if Some(parsed.length) == length && parsed.fault.is_none() {
            parsed.lines += line_breaks(&text[parsed.length..]);
            parsed.length = text.len();
        }
    }

    /// Reads the record that starts `bytes`, unless more bytes are needed.
    fn step(
        &mut self,
        bytes: &[u8],
        end: End,
        line: u64,
        parsed: &mut Parsed,
    ) -> Result<bool, Error> {
        let (rules, state, record) = (&*self.rules, &mut self.state, &mut self.record);
        if bytes.is_empty() || parsed.is_full(rules) {
            return Ok(false);
        } else if state.awaits_line_feed {
            let length = late_line_feed(bytes, end);
            parsed.length += length.unwrap_or(0);
            state.awaits_line_feed = length.is_none();
            return Ok(length.is_some());
        }
        let split = self.splitter.split(bytes, end, record);
        let mut current = Current {
            rules,
            state,
            parsed,
            record,
            bytes,
            end,
            line,
        };
        let (kind, length, lines) = match split {
            Ok(()) => (current.read()?, record.length, record.lines),
            Err(Fault::Incomplete) => return Ok(false),
            Err(fault) => (Kind::Other, current.skip_broken(fault)?, 1),
        };
        let ends_in_return = bytes[..length].ends_with(b"\r");
        if kind == Kind::Unknown {
            return Ok(false);
        } else if kind == Kind::Data {
            let (keys, charset) = (&rules.request.keys, rules.syntax.charset);
            parsed.keys.push((&*record, bytes), keys, charset);
            state.has_data = true;
            state.has_return_endings |= ends_in_return;
            parsed.rows.push(RowSpan {
                start: parsed.length as u32,
                end: (parsed.length + length) as u32,
                line: parsed.lines as u32,
            });
        }
        state.follows_top_row = kind == Kind::Repeat;
        state.awaits_line_feed = end == End::Pause && ends_in_return;
        parsed.length += length;
        parsed.lines += lines;
        Ok(true)
    }
}

impl<'a> Current<'a> {
    fn fields(&self) -> (&'a Record, &'a [u8]) {
        (self.record, self.bytes)
    }

    fn text(&self) -> &'a [u8] {
        &self.bytes[..self.record.length]
    }

    fn read(&mut self) -> Result<Kind, Error> {
        let kind = match self.other_kind()? {
            Some(kind) => kind,
            None => self.read_row()?,
        };
        if kind != Kind::Unknown {
            self.check_quotes()?;
        }
        if kind == Kind::Data && memchr::memchr(0, self.text()).is_some() {
            self.count(Oddity::Padding);
        }
        Ok(kind)
    }

    fn set_aside(&mut self, aside: Aside) {
        let range = self.parsed.length..self.parsed.length + self.record.length;
        self.parsed.asides.push((aside, range));
    }

    /// Counts a bad row or cell, or gives its `error` back if it may not be skipped.
    fn skip_bad(&mut self, oddity: Oddity, error: Error) -> Result<(), Error> {
        let is_skipped = match error.kind() {
            ErrorKind::Ambiguous => self.state.has_data && self.rules.is_irreplaceable(),
            _ => self.rules.options.skip_bad,
        };
        if !is_skipped {
            return Err(error);
        }
        let first = &mut self.state.first_oddities[oddity as usize];
        first.get_or_insert_with(|| format!("{:#}", error.at_line(self.line)));
        self.count(oddity);
        Ok(())
    }

    fn count(&mut self, oddity: Oddity) {
        let first = &mut self.state.first_oddities[oddity as usize];
        first.get_or_insert_with(|| format!("line {}", self.line));
        self.parsed.oddities[oddity as usize] += 1;
    }
}
