//! New cells in the form of the table that they join: its delimiter, padding, quotes, decimal mark
//! and encoding. Every other byte is copied as it was.

use std::{iter::repeat_n, ops::Range};

use encoding_rs::{Encoding, WINDOWS_1252};

use super::quote_field;
use crate::column::Value;
use crate::number::DecimalMark;
use crate::table::{Delimiter, Table};
use crate::text::{Charset, Record};

/// Stands for an empty cell between spaces, which cannot show one.
const EMPTY_BETWEEN_SPACES: &[u8] = b"NA";

pub(super) struct Verbatim {
    pub delimiter: Delimiter,
    /// Put before each appended cell.
    separator: u8,
    /// What would split a new cell.
    delimiters: Vec<u8>,
    /// One of those is a character of numbers.
    splits_numbers: bool,
    /// New cells go after this many fields.
    width: usize,
    /// The encoding of new text, where that may not be UTF-8.
    legacy: Option<&'static Encoding>,
    decimals: Option<u32>,
}

impl Verbatim {
    pub fn new(table: &Table<'_>, appends: bool, decimals: Option<u32>) -> Self {
        let dialect = &table.dialect;
        let delimiter = dialect.head.delimiter;
        let delimiters = match (delimiter, table.usual_mark) {
            (Delimiter::Byte(byte), _) => vec![byte],
            (Delimiter::Spaces | Delimiter::Gaps, _) => vec![b' ', b'\t'],
            (Delimiter::None, _) if !appends => vec![b'\n'],
            (Delimiter::None, DecimalMark::Point) => vec![b','],
            (Delimiter::None, DecimalMark::Comma) => vec![b';'],
        };
        Self {
            delimiter,
            separator: delimiters[0],
            splits_numbers: !b",;|\t\n ".contains(&delimiters[0]),
            delimiters,
            width: table.names().len(),
            legacy: match dialect.charset {
                Charset::Known(encoding) => Some(encoding),
                Charset::Converted => None,
                Charset::Guessed => dialect
                    .charset
                    .guesses(&dialect.top)
                    .then_some(WINDOWS_1252),
            },
            decimals,
        }
    }

    /// Where cells are appended to `row`, which has one field for each name, unless only its
    /// fields can tell.
    #[inline(always)]
    pub fn plain_end(&self, row: &[u8]) -> Option<usize> {
        let end = row
            .iter()
            .rposition(|byte| !matches!(byte, b'\r' | b'\n'))
            .map_or(0, |last| last + 1);
        match self.delimiter {
            Delimiter::Byte(_) => Some(end),
            Delimiter::None => (!row.contains(&self.separator)).then_some(end),
            Delimiter::Spaces | Delimiter::Gaps => None,
        }
    }

    /// Writes `row` up to where cells are appended, and says how much of it that took.
    pub fn write_fields(&self, row: &[u8], record: &Record, out: &mut Vec<u8>) -> usize {
        let most = if self.delimiter.is_white_space() {
            usize::MAX
        } else {
            self.width
        };
        let count = record.fields.len().min(most);
        let (last, start) = (&record.fields[count - 1], out.len());
        let fields = &row[..last.stop];
        out.extend_from_slice(fields);
        if self.delimiter == Delimiter::None
            && last.unquoted.is_none()
            && fields.contains(&self.separator)
        {
            // A lone column gets its first neighbour, so its text must not look like two.
            quote_field(out, start, &[], true);
        }
        out.extend((count..self.width).map(|_| self.separator));
        last.stop
    }

    #[inline(always)]
    pub fn append_number(&self, value: &Value, mark: DecimalMark, out: &mut Vec<u8>) {
        self.separate(out);
        self.write_number(value, mark, false, out);
    }

    pub fn append_text(&self, text: &str, out: &mut Vec<u8>) {
        self.separate(out);
        let start = out.len();
        match self.legacy {
            Some(encoding) => out.extend_from_slice(&encoding.encode(text).0),
            None => out.extend_from_slice(text.as_bytes()),
        }
        self.end_cell(start..out.len(), false, out);
    }

    #[inline(always)]
    pub fn write_number(
        &self,
        value: &Value,
        mark: DecimalMark,
        in_quotes: bool,
        out: &mut Vec<u8>,
    ) {
        let start = out.len();
        value.write(self.decimals, out);
        if mark == DecimalMark::Comma || in_quotes || self.splits_numbers || out.len() == start {
            let point = out[start..].iter_mut().find(|byte| **byte == b'.');
            point.into_iter().for_each(|point| *point = mark.byte());
            self.end_cell(start..out.len(), in_quotes, out);
        }
    }

    #[inline(always)]
    fn separate(&self, out: &mut Vec<u8>) {
        out.push(self.separator);
        out.extend(repeat_n(
            b' ',
            usize::from(self.delimiter == Delimiter::Gaps),
        ));
    }

    fn end_cell(&self, cell: Range<usize>, in_quotes: bool, out: &mut Vec<u8>) {
        if cell.is_empty() && self.delimiter.is_white_space() {
            out.extend(EMPTY_BETWEEN_SPACES);
        }
        quote_field(out, cell.start, &self.delimiters, in_quotes);
    }
}
