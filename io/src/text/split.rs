//! Cuts one record into fields, and remembers where each stands in the bytes.
//!
//! `csv-core` reads the quoted fields. Around it, this adds what it leaves out: padding before a
//! quote, runs of spaces as a delimiter, and a complaint when a quote is never closed.

use std::ops::Range;

use csv_core::ReadFieldResult;

use super::{Delimiter, Error, ErrorKind};

pub(crate) const MAX_RECORD_BYTES: usize = 16 << 20;
pub(crate) const MAX_COLUMNS: usize = 100_000;

/// What comes after the bytes at hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum End {
    /// More, soon.
    #[default]
    Buffer,
    /// More, some day: a last CR ends its line without waiting for an LF.
    Pause,
    /// Nothing.
    Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The record goes on beyond the bytes at hand.
    Incomplete,
    /// The quote that opens this field is never properly closed.
    Unclosed {
        field: usize,
    },
    TooLong,
    TooWide,
}

impl Fault {
    /// The error for the record that starts with `text`.
    pub fn error(self, text: &str) -> Error {
        let (kind, complaint) = match self {
            Self::Unclosed { .. } | Self::Incomplete => {
                (ErrorKind::Quote, "opens a quote that is never closed")
            }
            Self::TooLong => (
                ErrorKind::Limit,
                "starts a record over the limit of 16 MiB: is a quote left open?",
            ),
            Self::TooWide => (
                ErrorKind::Limit,
                "starts a row over the limit of 100,000 columns",
            ),
        };
        Error::about(kind, text, complaint)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    /// The field in the record's bytes, with its quotes and without its padding.
    pub span: Range<usize>,
    /// Where its padding ends.
    pub stop: usize,
    /// For a quoted field, its text in [`Record::unquoted`].
    pub unquoted: Option<Range<usize>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub fields: Vec<Field>,
    unquoted: Vec<u8>,
    /// Bytes, with the line ending.
    pub length: usize,
    /// Lines that it takes up.
    pub lines: u64,
}

impl Record {
    /// The text of a field, given the bytes that were split. Empty if there is no such field.
    pub fn text<'a>(&'a self, bytes: &'a [u8], index: usize) -> &'a [u8] {
        match self.fields.get(index) {
            Some(Field {
                unquoted: Some(text),
                ..
            }) => &self.unquoted[text.clone()],
            Some(field) => &bytes[field.span.clone()],
            None => &[],
        }
    }

    pub fn texts<'a>(&'a self, bytes: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        (0..self.fields.len()).map(|index| self.text(bytes, index))
    }
}

/// The fields of one record.
pub(crate) trait Fields<'a>: Copy {
    /// How many it has.
    fn width(self) -> usize;

    /// The text of a field, without its quotes and padding.
    fn text(self, index: usize) -> &'a [u8];

    /// Whether it holds nothing but delimiters and padding.
    fn is_blank(self) -> bool {
        (0..self.width()).all(|index| is_blank(self.text(index)))
    }
}

/// A record, and the bytes that were split.
impl<'a> Fields<'a> for (&'a Record, &'a [u8]) {
    fn width(self) -> usize {
        self.0.fields.len()
    }

    fn text(self, index: usize) -> &'a [u8] {
        self.0.text(self.1, index)
    }
}

/// Loggers pad a file with NULs, and DOS ends one with Ctrl-Z.
#[inline]
pub(crate) fn is_blank(text: &[u8]) -> bool {
    text.iter()
        .all(|&byte| byte.is_ascii_whitespace() || matches!(byte, 0 | 0x1a))
}

/// The length of the rest of a line ending whose CR came before a pause, unless more bytes are
/// needed to know it.
pub(crate) fn late_line_feed(bytes: &[u8], end: End) -> Option<usize> {
    match bytes {
        [b'\n', ..] => Some(1),
        [b'\r', b'\n', ..] => Some(2),
        [] | [b'\r'] if end != End::Input => None,
        _ => Some(0),
    }
}

/// The first line of `bytes` without its ending, and its length with it.
pub(crate) fn first_line(bytes: &[u8], end: End) -> Option<(&[u8], usize)> {
    let at = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
    Some((&bytes[..at], at + line_ending(&bytes[at..], end)?))
}

/// The length of the line ending that starts `rest`, unless more bytes are needed to know it.
fn line_ending(rest: &[u8], end: End) -> Option<usize> {
    match rest {
        [b'\r', b'\n', ..] => Some(2),
        // Python's `csv` ends lines so on Windows, unless told not to.
        [b'\r', b'\r', b'\n', ..] => Some(3),
        [b'\r'] | [b'\r', b'\r'] if end == End::Buffer => None,
        [] => (end == End::Input).then_some(0),
        _ => Some(1),
    }
}

pub(crate) struct Splitter {
    delimiter: Delimiter,
    /// The bytes that end a field.
    stops: [bool; 256],
    parser: Option<Box<csv_core::Reader>>,
}

impl Splitter {
    pub fn new(delimiter: Delimiter) -> Self {
        let separators: &[u8] = match &delimiter {
            Delimiter::Byte(byte) => std::slice::from_ref(byte),
            Delimiter::Spaces | Delimiter::Gaps => b" \t",
            Delimiter::None => b"",
        };
        let mut stops = [false; 256];
        for &byte in separators.iter().chain(b"\r\n") {
            stops[usize::from(byte)] = true;
        }
        Self {
            delimiter,
            stops,
            parser: None,
        }
    }

    pub fn delimiter(&self) -> Delimiter {
        self.delimiter
    }

    /// Splits bytes that are known to be one whole record.
    pub fn split_again(&mut self, bytes: &[u8], record: &mut Record) {
        let split = self.split(bytes, End::Input, record);
        debug_assert_eq!(split, Ok(()));
    }

    /// Splits the record that starts `bytes`. A blank line has one empty field.
    pub fn split(&mut self, bytes: &[u8], end: End, record: &mut Record) -> Result<(), Fault> {
        // Two more bytes make room for the line ending.
        let room = MAX_RECORD_BYTES + 2;
        let result = if bytes.len() > room {
            self.split_within(&bytes[..room], End::Buffer, record)
        } else {
            self.split_within(bytes, end, record)
        };
        match result {
            Err(Fault::Incomplete) if bytes.len() > room => Err(Fault::TooLong),
            Ok(())
                if record
                    .fields
                    .last()
                    .is_some_and(|last| last.stop > MAX_RECORD_BYTES) =>
            {
                Err(Fault::TooLong)
            }
            _ => result,
        }
    }

    fn split_within(&mut self, bytes: &[u8], end: End, record: &mut Record) -> Result<(), Fault> {
        record.fields.clear();
        record.unquoted.clear();
        record.lines = 1;
        let mut at = 0;
        loop {
            if record.fields.len() == MAX_COLUMNS {
                return Err(Fault::TooWide);
            }
            let start = self.skip_padding(bytes, at);
            let field = if bytes.get(start) == Some(&b'"') {
                self.quoted(bytes, start, end, record)?
            } else {
                self.bare(bytes, start)
            };
            at = field.stop;
            record.fields.push(field);
            if self.delimiter.is_white_space() {
                at = self.skip_padding(bytes, at);
            }
            if matches!(bytes.get(at), None | Some(b'\r' | b'\n')) {
                record.length = at + line_ending(&bytes[at..], end).ok_or(Fault::Incomplete)?;
                return Ok(());
            }
            at += usize::from(!self.delimiter.is_white_space());
        }
    }

    fn is_padding(&self, byte: u8) -> bool {
        byte == b' ' || byte == b'\t' && self.delimiter != Delimiter::Byte(b'\t')
    }

    fn skip_padding(&self, bytes: &[u8], from: usize) -> usize {
        from + bytes[from..]
            .iter()
            .take_while(|&&byte| self.is_padding(byte))
            .count()
    }

    fn bare(&self, bytes: &[u8], start: usize) -> Field {
        let is_text = |&&byte: &&u8| !self.stops[usize::from(byte)];
        let mut stop = start;
        loop {
            stop += bytes[stop..].iter().take_while(is_text).count();
            if !self.joins_words(&bytes[stop..]) {
                return self.unpadded(bytes, start, stop);
            }
            stop += 1;
        }
    }

    /// Whether `rest` starts with a space that is part of a field.
    fn joins_words(&self, rest: &[u8]) -> bool {
        self.delimiter == Delimiter::Gaps
            && matches!(rest, [b' ', next, ..] if !self.stops[usize::from(*next)])
    }

    fn unpadded(&self, bytes: &[u8], start: usize, stop: usize) -> Field {
        let padding = bytes[start..stop]
            .iter()
            .rev()
            .take_while(|&&byte| self.is_padding(byte))
            .count();
        Field {
            span: start..stop - padding,
            stop,
            unquoted: None,
        }
    }

    fn quoted(
        &mut self,
        bytes: &[u8],
        start: usize,
        end: End,
        record: &mut Record,
    ) -> Result<Field, Fault> {
        let unclosed = Fault::Unclosed {
            field: record.fields.len(),
        };
        let from = record.unquoted.len();
        let stop = match self.unquote(&bytes[start..], &mut record.unquoted) {
            Some(length) => start + length,
            None if end != End::Input => return Err(Fault::Incomplete),
            // A line break would end the field if its quote were closed.
            None if self.parser().read_field(b"\n", &mut [0]).0 == ReadFieldResult::InputEmpty => {
                return Err(unclosed);
            }
            None => bytes.len(),
        };
        if self.joins_words(&bytes[stop..]) {
            return Ok(self.bare(bytes, start));
        }
        let mut field = self.unpadded(bytes, start, stop);
        let raw = &bytes[field.span.clone()];
        let text = from..record.unquoted.len() - (stop - field.span.end);
        let doubled = record.unquoted[text.clone()]
            .iter()
            .filter(|&&byte| byte == b'"')
            .count();
        let breaks = line_breaks(raw);
        if raw.ends_with(b"\"") && raw.len() == text.len() + doubled + 2 {
            record.lines += breaks;
            field.unquoted = Some(text);
        } else if breaks > 0 {
            // Text goes on after the closing quote. Across lines, that quote opens a later field,
            // and reading on would swallow the rows in between.
            return Err(unclosed);
        }
        Ok(field)
    }

    /// Adds the text of the field that starts `bytes` to `text`, and gives the field's length if
    /// a delimiter or a line ending follows it.
    fn unquote(&mut self, bytes: &[u8], text: &mut Vec<u8>) -> Option<usize> {
        let parser = self.parser();
        parser.reset();
        let (mut at, mut piece) = (0, [0; 64]);
        while at < bytes.len() {
            let (result, read, written) = parser.read_field(&bytes[at..], &mut piece);
            text.extend_from_slice(&piece[..written]);
            at += read;
            if let ReadFieldResult::Field { .. } = result {
                return Some(at - 1);
            }
        }
        None
    }

    /// Built when first needed: its tables cost more than most guesses about a file.
    fn parser(&mut self) -> &mut csv_core::Reader {
        let delimiter = match self.delimiter {
            Delimiter::Byte(byte) => byte,
            Delimiter::Spaces | Delimiter::Gaps => b' ',
            Delimiter::None => b'\n',
        };
        self.parser.get_or_insert_with(|| {
            Box::new(csv_core::ReaderBuilder::new().delimiter(delimiter).build())
        })
    }
}

pub(crate) fn line_breaks(text: &[u8]) -> u64 {
    let ends_line = |&at: &usize| line_ending(&text[at..], End::Input) == Some(1);
    memchr::memchr2_iter(b'\n', b'\r', text)
        .filter(ends_line)
        .count() as u64
}
