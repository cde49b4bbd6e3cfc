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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// More, soon.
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

    /// Whether it holds nothing but delimiters and padding.
    pub fn is_blank(&self, bytes: &[u8]) -> bool {
        self.texts(bytes).all(is_blank)
    }
}

/// Loggers pad a file with NULs, and DOS ends one with Ctrl-Z.
pub(crate) fn is_blank(text: &[u8]) -> bool {
    text.iter()
        .all(|&byte| byte.is_ascii_whitespace() || matches!(byte, 0 | 0x1a))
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
        [b'\r'] if end == End::Buffer => None,
        [] => (end == End::Input).then_some(0),
        _ => Some(1),
    }
}

pub(crate) struct Splitter {
    delimiter: Delimiter,
    /// The bytes that end a field.
    stops: [bool; 256],
    quotes: csv_core::Reader,
}

impl Splitter {
    pub fn new(delimiter: Delimiter) -> Self {
        let separators: &[u8] = match &delimiter {
            Delimiter::Byte(byte) => std::slice::from_ref(byte),
            Delimiter::Spaces => b" \t",
            Delimiter::None => b"",
        };
        let mut stops = [false; 256];
        for &byte in separators.iter().chain(b"\r\n") {
            stops[usize::from(byte)] = true;
        }
        // With the quote's neighbours checked here, one quoted field is a whole record to it.
        let quotes = csv_core::ReaderBuilder::new()
            .delimiter(*separators.first().unwrap_or(&b'\n'))
            .build();
        Self {
            delimiter,
            stops,
            quotes,
        }
    }

    pub fn delimiter(&self) -> Delimiter {
        self.delimiter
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
                self.bare(bytes, start, start)
            };
            at = field.stop;
            record.fields.push(field);
            if self.delimiter == Delimiter::Spaces {
                at = self.skip_padding(bytes, at);
            }
            if matches!(bytes.get(at), None | Some(b'\r' | b'\n')) {
                record.length = at + line_ending(&bytes[at..], end).ok_or(Fault::Incomplete)?;
                return Ok(());
            }
            at += usize::from(self.delimiter != Delimiter::Spaces);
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

    /// The field from `start` to the first delimiter at or after `from`, taken literally.
    fn bare(&self, bytes: &[u8], start: usize, from: usize) -> Field {
        let stop = from
            + bytes[from..]
                .iter()
                .take_while(|&&byte| !self.stops[usize::from(byte)])
                .count();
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
        let close = closing_quote(bytes, start).ok_or(if end == End::Input {
            unclosed
        } else {
            Fault::Incomplete
        })?;
        let mut field = self.bare(bytes, start, close);
        if field.stop == bytes.len() && end != End::Input {
            return Err(Fault::Incomplete);
        }
        let inside = &bytes[start..close];
        let breaks = line_breaks(inside);
        if field.span.end != close {
            // Text goes on after the quote. Across lines, that is the opening of a later field,
            // and reading on would swallow the rows in between.
            return if breaks == 0 {
                Ok(field)
            } else {
                Err(unclosed)
            };
        }
        record.lines += breaks;
        let from = record.unquoted.len();
        record.unquoted.resize(from + inside.len(), 0);
        self.quotes.reset();
        let (result, _, written) = self.quotes.read_field(inside, &mut record.unquoted[from..]);
        debug_assert_eq!(result, ReadFieldResult::InputEmpty);
        record.unquoted.truncate(from + written);
        field.unquoted = Some(from..from + written);
        Ok(field)
    }
}

/// The position just after the quote that closes the one at `start`.
fn closing_quote(bytes: &[u8], start: usize) -> Option<usize> {
    let mut at = start + 1;
    loop {
        at += memchr::memchr(b'"', &bytes[at..])? + 1;
        if bytes.get(at) != Some(&b'"') {
            return Some(at);
        }
        at += 1;
    }
}

pub(super) fn line_breaks(text: &[u8]) -> u64 {
    let ends_line = |&at: &usize| text[at] == b'\n' || text.get(at + 1) != Some(&b'\n');
    memchr::memchr2_iter(b'\n', b'\r', text)
        .filter(ends_line)
        .count() as u64
}
