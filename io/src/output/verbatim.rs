//! New cells in the form of the table that they join: its delimiter, padding, quotes, decimal mark
//! and encoding. Every other byte is copied as it was.

use super::quote_field;
use crate::number::{DecimalMark, Packed};
use crate::table::{Delimiter, Table};
use crate::text::{Record, Syntax, is_formula};
use winsor_engine::Value;

/// Stands for an empty cell between spaces, which cannot show one.
const EMPTY_BETWEEN_SPACES: &[u8] = b"NA";

pub struct Verbatim {
    syntax: Syntax,
    /// Put before each appended cell.
    separator: u8,
    /// What would split a new cell.
    delimiters: Vec<u8>,
    /// Whether each byte may stand in a new text as it is, without quotes.
    is_plain: Box<[bool; 256]>,
    /// One of the delimiters is a character of numbers.
    splits_numbers: bool,
    /// New cells go after this many fields.
    width: usize,
    /// The header has no cell above the row names.
    has_row_names: bool,
    /// Bytes of the table that show in which encoding new text belongs.
    model: Vec<u8>,
    decimals: Option<u32>,
}

impl Verbatim {
    pub fn new(table: &Table<'_>, appends: bool, decimals: Option<u32>) -> Self {
        let dialect = &table.dialect;
        let delimiter = dialect.head.delimiter;
        let delimiters = match (delimiter, table.usual_mark) {
            (Delimiter::Byte(byte), _) => vec![byte],
            (Delimiter::None, _) if !appends => vec![b'\n'],
            (Delimiter::None, DecimalMark::Point) => vec![b','],
            (Delimiter::None, DecimalMark::Comma) => vec![b';'],
            _ => vec![b' ', b'\t'],
        };
        let is_plain = |byte: u8| {
            (byte.is_ascii_alphanumeric() || b"+_:".contains(&byte))
                && !delimiters.contains(&byte)
                && ![dialect.syntax.quote, dialect.syntax.escape].contains(&Some(byte))
        };
        Self {
            is_plain: Box::new(std::array::from_fn(|byte| is_plain(byte as u8))),
            syntax: dialect.syntax,
            separator: delimiters[0],
            splits_numbers: !b",;|\t\n ".contains(&delimiters[0]),
            delimiters,
            width: table.names().len(),
            has_row_names: dialect.head.has_row_names,
            model: dialect.top.clone(),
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
        match self.syntax.delimiter {
            Delimiter::Byte(_) => Some(end),
            Delimiter::None => (!row.contains(&self.separator)).then_some(end),
            _ => None,
        }
    }

    /// Writes `header` up to where names are appended, and says how much of it that took.
    pub fn write_header(&self, header: &[u8], record: &Record, out: &mut Vec<u8>) -> usize {
        // Between spaces, a `#` before the names is a field too.
        let width = (self.width - usize::from(self.has_row_names)).max(record.fields.len());
        self.write_first(width, header, record, out)
    }

    /// Writes `row` up to where cells are appended, and says how much of it that took.
    pub fn write_fields(&self, row: &[u8], record: &Record, out: &mut Vec<u8>) -> usize {
        self.write_first(self.width, row, record, out)
    }

    fn write_first(&self, width: usize, row: &[u8], record: &Record, out: &mut Vec<u8>) -> usize {
        let count = record.fields.len().min(width);
        let (last, start) = (&record.fields[count - 1], out.len());
        let fields = &row[..last.stop];
        out.extend_from_slice(fields);
        if self.syntax.delimiter == Delimiter::None
            && !last.is_quoted
            && fields.contains(&self.separator)
        {
            // A lone column gets its first neighbour, so its text must not look like two.
            quote_field(out, start, self.syntax.quote.unwrap_or(b'"'), &[], true);
        }
        (count..width).for_each(|_| self.append_text("", out));
        last.stop
    }

    #[inline(always)]
    pub fn append_number(&self, value: &Value, mark: DecimalMark, out: &mut Vec<u8>) {
        self.separate(out);
        self.write_number(value, self.decimals, mark, false, out);
    }

    /// Appends a number of the input, with the decimals that it has.
    #[inline(always)]
    pub fn append_copy(&self, number: Packed, mark: DecimalMark, out: &mut Vec<u8>) {
        self.separate(out);
        self.write_number(&number.into(), number.decimals(), mark, false, out);
    }

    pub fn append_text(&self, text: &str, out: &mut Vec<u8>) {
        self.separate(out);
        let is_word = text.starts_with(|first: char| first.is_ascii_alphanumeric());
        if is_word && text.bytes().all(|byte| self.is_plain[usize::from(byte)]) {
            return out.extend_from_slice(text.as_bytes());
        }
        let start = out.len();
        out.extend(is_formula(text).then_some(b'\''));
        self.write_text(text, &self.model, out);
        self.end_cell(start, false, out);
    }

    /// Writes `value` in place of the cell `old`, between the parts of its column's unit.
    pub fn replace_number(
        &self,
        [before, after]: &[String; 2],
        old: &[u8],
        in_quotes: bool,
        value: &Value,
        mark: DecimalMark,
        out: &mut Vec<u8>,
    ) {
        let is_infinite = matches!(value, Value::Float(float) if float.is_infinite());
        if before.is_empty() && after.is_empty() || is_infinite {
            return self.write_number(value, self.decimals, mark, in_quotes, out);
        }
        let digits = value
            .text(self.decimals)
            .replace('.', &char::from(mark.byte()).to_string());
        let (sign, digits) = digits.split_at(usize::from(digits.starts_with('-')));
        let (start, model) = (out.len(), if old.is_ascii() { &self.model } else { old });
        self.write_text(&format!("{sign}{before}{digits}{after}"), model, out);
        self.end_cell(start, in_quotes, out);
    }

    fn write_text(&self, text: &str, model: &[u8], out: &mut Vec<u8>) {
        // Every encoding that reaches this far extends ASCII.
        if text.is_ascii() && self.syntax.escape.is_none() {
            return out.extend_from_slice(text.as_bytes());
        }
        let escape = self.syntax.escape.map(|byte| char::from(byte).to_string());
        let escaped = escape.map(|sign| text.replace(&sign, &sign.repeat(2)));
        let text = escaped.as_deref().unwrap_or(text);
        out.extend_from_slice(&self.syntax.charset.encode_like(model, text));
    }

    #[inline(always)]
    fn write_number(
        &self,
        value: &Value,
        decimals: Option<u32>,
        mark: DecimalMark,
        in_quotes: bool,
        out: &mut Vec<u8>,
    ) {
        let start = out.len();
        value.write(decimals, out);
        if mark == DecimalMark::Comma || in_quotes || self.splits_numbers || out.len() == start {
            let point = out[start..].iter_mut().find(|byte| **byte == b'.');
            point.into_iter().for_each(|point| *point = mark.byte());
            self.end_cell(start, in_quotes, out);
        }
    }

    #[inline(always)]
    fn separate(&self, out: &mut Vec<u8>) {
        out.push(self.separator);
        if self.syntax.delimiter == Delimiter::Gaps {
            out.push(b' ');
        }
    }

    /// Quotes the cell that is `out[start..]`, if need be.
    fn end_cell(&self, start: usize, in_quotes: bool, out: &mut Vec<u8>) {
        if out.len() == start && self.syntax.delimiter.is_white_space() {
            out.extend(EMPTY_BETWEEN_SPACES);
        }
        if let Some(quote) = self.syntax.quote {
            quote_field(out, start, quote, &self.delimiters, in_quotes);
        }
    }
}
