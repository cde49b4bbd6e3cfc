//! Cuts one record into fields, and remembers where each stands in the bytes.
//!
//! The `csv` crate would not do: this must know padding, runs of spaces, the second bytes of
//! characters, and each field's place, without which untouched bytes could not be copied.

use std::ops::Range;

use super::{Charset, Delimiter, End, Error, ErrorKind, is_blank, line_breaks, line_ending};
use crate::number::Number;

pub const MAX_RECORD_BYTES: usize = 16 << 20;
pub const MAX_COLUMNS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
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
        let over = |complaint| Error::about(ErrorKind::Limit, text, complaint);
        match self {
            Self::TooLong => {
                over("starts a record over the limit of 16 MiB: is a quote left open?")
            }
            Self::TooWide => over("starts a row over the limit of 100,000 columns"),
            _ => Error::about(ErrorKind::Quote, text, "opens a quote that is never closed"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    /// The field in the record's bytes, with its quotes and without its padding.
    pub span: Range<usize>,
    /// Where its padding ends.
    pub stop: usize,
    pub is_quoted: bool,
    /// For a field with quotes or escapes, its text in [`Record::unquoted`].
    unquoted: Option<Range<usize>>,
}

/// Where the fields of one record stand in its bytes.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// A blank line has one.
    pub fields: Vec<Field>,
    unquoted: Vec<u8>,
    /// Bytes, with the line ending.
    pub length: usize,
    /// Lines that it takes up.
    pub lines: u64,
    /// If it is a row of a stored table, the number that each cell is stored as.
    pub numbers: Vec<Option<Number>>,
}

impl Record {
    /// The text of a field, given the bytes that were split. Empty if there is no such field.
    pub fn text<'a>(&'a self, bytes: &'a [u8], index: usize) -> &'a [u8] {
        self.fields
            .get(index)
            .map_or(&[], |field| match &field.unquoted {
                Some(text) => &self.unquoted[text.clone()],
                None => &bytes[field.span.clone()],
            })
    }

    pub(crate) fn texts<'a>(&'a self, bytes: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
        (0..self.fields.len()).map(|index| self.text(bytes, index))
    }
}

/// The fields of one record.
pub trait Fields<'a>: Copy {
    /// How many it has.
    fn width(self) -> usize;

    /// The text of a field, without its quotes and padding.
    fn text(self, index: usize) -> &'a [u8];

    /// The number that a field is stored as, if it is not stored as text.
    fn number(self, _: usize) -> Option<Number> {
        None
    }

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

    fn number(self, index: usize) -> Option<Number> {
        *self.0.numbers.get(index)?
    }
}

/// All that decides where a field ends.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    /// What stands between two fields.
    pub delimiter: Delimiter,
    /// Makes text of a quote, a delimiter, a line break or itself that follows it.
    pub escape: Option<u8>,
    /// What stands around a field that holds a delimiter.
    pub quote: Option<u8>,
    /// In some encodings, a delimiter may be half a character.
    pub charset: Charset,
}

impl Syntax {
    /// Whether each delimiter outside quotes ends a field, whatever byte stands before it.
    pub fn is_simple(self) -> bool {
        let may_trail = matches!(self.delimiter, Delimiter::Byte(FIRST_TRAIL..));
        self.escape.is_none() && !(may_trail && self.charset.is_lead(0xe0))
    }

    /// Whether a delimiter in `record` may be half a character, in an encoding that nothing names.
    pub fn may_split_character(self, record: &[u8]) -> bool {
        let is_split = |pair: &[u8]| matches!(*pair, [0x81..=0xfe, byte @ FIRST_TRAIL..=u8::MAX] if self.delimiter == Delimiter::Byte(byte));
        self.charset.guesses(record) && record.windows(2).any(is_split)
    }
}

/// No lower byte is the second of a character that has two.
const FIRST_TRAIL: u8 = b'@';

/// Cuts records into fields.
pub struct Splitter {
    pub(super) syntax: Syntax,
    is_simple: bool,
    /// The bytes that end a field.
    stops: [bool; 256],
}

impl Splitter {
    /// It takes some time to make, and none to use again.
    pub fn new(syntax: Syntax) -> Self {
        let stops = std::array::from_fn(|byte| match (byte as u8, syntax.delimiter) {
            (b'\r' | b'\n', _) => true,
            (byte, Delimiter::Byte(sign)) => byte == sign,
            (byte, delimiter) => delimiter.is_white_space() && b" \t".contains(&byte),
        });
        Self {
            syntax,
            is_simple: syntax.is_simple(),
            stops,
        }
    }

    pub(crate) fn delimiter(&self) -> Delimiter {
        self.syntax.delimiter
    }

    /// Splits bytes that are known to be one whole record.
    pub fn split_again(&self, bytes: &[u8], record: &mut Record) {
        let split = self.split(bytes, End::Input, record);
        debug_assert_eq!(split, Ok(()));
    }

    /// Splits the record that starts `bytes`. A blank line has one empty field.
    pub fn split(&self, bytes: &[u8], end: End, record: &mut Record) -> Result<(), Fault> {
        // Two more bytes make room for the line ending.
        let room = MAX_RECORD_BYTES + 2;
        let is_cut = bytes.len() > room;
        let end = if is_cut { End::Buffer } else { end };
        match self.split_within(&bytes[..bytes.len().min(room)], end, record) {
            Err(Fault::Incomplete) if is_cut => Err(Fault::TooLong),
            Ok(()) if record.fields[record.fields.len() - 1].stop > MAX_RECORD_BYTES => {
                Err(Fault::TooLong)
            }
            result => result,
        }
    }

    fn split_within(&self, bytes: &[u8], end: End, record: &mut Record) -> Result<(), Fault> {
        record.fields.clear();
        record.unquoted.clear();
        record.lines = 1;
        let mut at = 0;
        loop {
            if record.fields.len() == MAX_COLUMNS {
                return Err(Fault::TooWide);
            }
            let start = self.skip_padding(bytes, at);
            let field =
                if self.syntax.quote.is_some() && bytes.get(start) == self.syntax.quote.as_ref() {
                    self.quoted(bytes, start, end, record)?
                } else {
                    self.bare(bytes, start, record)
                };
            at = field.stop;
            record.fields.push(field);
            if self.delimiter().is_white_space() {
                at = self.skip_padding(bytes, at);
            }
            if matches!(bytes.get(at), None | Some(b'\r' | b'\n')) {
                record.length = at + line_ending(&bytes[at..], end).ok_or(Fault::Incomplete)?;
                return Ok(());
            }
            at += usize::from(!self.delimiter().is_white_space());
        }
    }

    /// A logger that lost its power leaves NULs before its next row.
    fn is_padding(&self, byte: u8) -> bool {
        matches!(byte, b' ' | 0) || byte == b'\t' && self.delimiter() != Delimiter::Byte(b'\t')
    }

    fn skip_padding(&self, bytes: &[u8], from: usize) -> usize {
        from + bytes[from..]
            .iter()
            .take_while(|&&byte| self.is_padding(byte))
            .count()
    }

    fn bare(&self, bytes: &[u8], start: usize, record: &mut Record) -> Field {
        let mut field = self.unpadded(bytes, start, self.bare_stop(bytes, start));
        let raw = &bytes[field.span.clone()];
        if self.syntax.escape.is_some_and(|sign| raw.contains(&sign)) {
            let (from, mut rest) = (record.unquoted.len(), raw);
            while !rest.is_empty() {
                let (text, length) = self.piece(rest);
                record.unquoted.extend(text);
                rest = &rest[length..];
            }
            field.unquoted = Some(from..record.unquoted.len());
            record.lines += line_breaks(raw);
        }
        field
    }

    /// Where a field ends that goes on outside quotes at `at`.
    #[inline(always)]
    fn bare_stop(&self, bytes: &[u8], mut at: usize) -> usize {
        let is_text = |&&byte: &&u8| !self.stops[usize::from(byte)];
        loop {
            if self.is_simple {
                at += bytes[at..].iter().take_while(is_text).count();
            }
            let rest = &bytes[at..];
            if rest.first().filter(is_text).is_none() && !self.joins_words(rest) {
                return at;
            }
            at += self.piece(rest).1;
        }
    }

    /// The text and the length of the bytes that start `rest` and belong together.
    fn piece<'a>(&self, rest: &'a [u8]) -> (&'a [u8], usize) {
        let is_escape = |byte| self.syntax.escape == Some(byte);
        let is_special = |byte| {
            Some(byte) == self.syntax.quote || is_escape(byte) || self.stops[usize::from(byte)]
        };
        match *rest {
            _ if self.is_simple => (&rest[..1], 1),
            [lead, FIRST_TRAIL..=u8::MAX, ..] if self.syntax.charset.is_lead(lead) => {
                (&rest[..2], 2)
            }
            [sign, b'\r', b'\n', ..] if is_escape(sign) => (&rest[1..3], 3),
            [sign, next, ..] if is_escape(sign) && is_special(next) => (&rest[1..2], 2),
            _ => (&rest[..1], 1),
        }
    }

    /// Whether `rest` starts with a space that is part of a field.
    fn joins_words(&self, rest: &[u8]) -> bool {
        self.delimiter() == Delimiter::Gaps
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
            is_quoted: false,
            unquoted: None,
        }
    }

    fn quoted(
        &self,
        bytes: &[u8],
        start: usize,
        end: End,
        record: &mut Record,
    ) -> Result<Field, Fault> {
        let unclosed = Fault::Unclosed {
            field: record.fields.len(),
        };
        let (from, mut at) = (record.unquoted.len(), start + 1);
        let quote = bytes[start];
        loop {
            let rest = &bytes[at..];
            let (text, length) = match *rest {
                [] if end == End::Input => return Err(unclosed),
                [] => return Err(Fault::Incomplete),
                [first, second, ..] if first == quote && second == quote => (&rest[..1], 2),
                [first, ..] if first == quote => break,
                _ if self.is_simple => {
                    let length = memchr::memchr(quote, rest).unwrap_or(rest.len());
                    (&rest[..length], length)
                }
                _ => self.piece(rest),
            };
            record.unquoted.extend_from_slice(text);
            at += length;
        }
        let closed = at + 1;
        if self.joins_words(&bytes[closed..]) && line_breaks(&bytes[start..closed]) == 0 {
            return Ok(self.bare(bytes, start, record));
        }
        let stop = self.bare_stop(bytes, closed);
        if stop == bytes.len() && end != End::Input {
            return Err(Fault::Incomplete);
        }
        let mut field = self.unpadded(bytes, start, stop);
        let breaks = line_breaks(&bytes[field.span.clone()]);
        if field.span.end == closed {
            record.lines += breaks;
            (field.is_quoted, field.unquoted) = (true, Some(from..record.unquoted.len()));
        } else if breaks > 0 {
            // Text goes on after the closing quote. Across lines, that quote opens a later field,
            // and reading on would swallow the rows in between.
            return Err(unclosed);
        }
        Ok(field)
    }
}
