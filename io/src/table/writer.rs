//! Writes a table again, with some cells replaced or added and every other byte as it was.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use encoding_rs::{Encoding, WINDOWS_1252};

use super::{
    Delimiter, Reader, Row, RowKind,
    encoding::{Charset, encode},
    source::Envelope,
};
use crate::number::DecimalMark;

/// Stands for an empty cell between spaces, which cannot show one.
const EMPTY_BETWEEN_SPACES: &str = "NA";

#[derive(Debug)]
struct NewCell {
    text: String,
    /// For a number, the value column whose decimal mark it takes.
    like: Option<usize>,
}

/// Writes the records of a [`Reader`] in the form in which they came: delimiter, padding, quotes,
/// decimal mark, line endings, byte-order mark and encoding. It does not compress or buffer.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    envelope: Envelope,
    /// The encoding of new text, where that is not UTF-8.
    legacy: Option<&'static Encoding>,
    delimiter: Delimiter,
    /// Put before each new cell.
    separator: u8,
    /// New cells go after this many fields.
    width: usize,
    value_indices: Vec<usize>,
    new_names: Vec<String>,
    replaced: Vec<(usize, NewCell)>,
    appended: Vec<NewCell>,
    line: Vec<u8>,
}

impl<W: Write> Writer<W> {
    /// A writer for the records of `reader` that adds `appended_names` to the header. A name that
    /// is taken gets `_2`, or the next free number.
    pub fn new(out: W, reader: &Reader<'_>, appended_names: &[String]) -> Self {
        let plan = &reader.opening.cursor.plan;
        let new_names = unique_names(reader.names(), appended_names);
        Self {
            out,
            envelope: reader.source.envelope,
            legacy: match plan.charset {
                Charset::Known(encoding) => Some(encoding),
                Charset::Guessed => plan
                    .charset
                    .guesses(&reader.opening.top)
                    .then_some(WINDOWS_1252),
            },
            delimiter: plan.head.delimiter,
            separator: match (plan.head.delimiter, reader.opening.usual_mark) {
                (Delimiter::Byte(byte), _) => byte,
                (Delimiter::Spaces | Delimiter::Gaps, _) => b' ',
                (Delimiter::None, DecimalMark::Point) => b',',
                (Delimiter::None, DecimalMark::Comma) => b';',
            },
            width: reader.names().len(),
            value_indices: reader.values().iter().map(super::Column::index).collect(),
            new_names,
            replaced: Vec::new(),
            appended: Vec::new(),
            line: Vec::new(),
        }
    }

    /// In the next row, replaces the `nth` of [`Reader::values`] by `number`, which is given with
    /// a decimal point.
    ///
    /// # Panics
    ///
    /// If there is no such value column.
    pub fn replace(&mut self, nth: usize, number: &str) {
        let index = self.value_indices[nth];
        self.replaced.retain(|&(other, _)| other != index);
        self.replaced.push((
            index,
            NewCell {
                text: number.to_owned(),
                like: Some(nth),
            },
        ));
    }

    /// Adds `number`, given with a decimal point or empty, to the next row, in the decimal mark of
    /// the `nth` of [`Reader::values`].
    pub fn append_number(&mut self, nth: usize, number: &str) {
        self.appended.push(NewCell {
            text: number.to_owned(),
            like: Some(nth),
        });
    }

    /// Adds a cell of text to the next row.
    pub fn append_text(&mut self, text: &str) {
        self.appended.push(NewCell {
            text: text.to_owned(),
            like: None,
        });
    }

    /// Writes a record with the changes made since the last one. To drop a row, leave it out.
    ///
    /// # Errors
    ///
    /// Those of the underlying writer.
    pub fn write(&mut self, row: &Row) -> io::Result<()> {
        let mut line = std::mem::take(&mut self.line);
        line.clear();
        if std::mem::take(&mut self.envelope.bom) {
            line.extend_from_slice("\u{feff}".as_bytes());
        }
        let for_names = |text: fn(&String) -> String| {
            self.new_names
                .iter()
                .map(|name| NewCell {
                    text: text(name),
                    like: None,
                })
                .collect()
        };
        match row.kind {
            RowKind::Header => self.appended = for_names(String::clone),
            RowKind::Units if !self.delimiter.is_white_space() => {
                self.appended = for_names(|_| String::new())
            }
            _ => {}
        }
        if row.is_empty() || self.replaced.is_empty() && self.appended.is_empty() {
            line.extend_from_slice(&row.bytes);
        } else {
            self.replaced.sort_unstable_by_key(|&(index, _)| index);
            self.splice(row, &mut line);
        }
        self.replaced.clear();
        self.appended.clear();
        let written = match self.envelope.transcoded {
            Some(encoding) => self
                .out
                .write_all(&encode(&String::from_utf8_lossy(&line), encoding)),
            None => self.out.write_all(&line),
        };
        self.line = line;
        written
    }

    fn splice(&self, row: &Row, line: &mut Vec<u8>) {
        let fields = &row.record.fields;
        let mut copied = 0;
        for (field, cell) in self
            .replaced
            .iter()
            .filter_map(|(index, cell)| Some((fields.get(*index)?, cell)))
        {
            line.extend_from_slice(&row.bytes[copied..field.span.start]);
            self.push_new(line, cell, row, field.unquoted.is_some());
            copied = field.span.end;
        }
        if !self.appended.is_empty() {
            let kept = if self.delimiter.is_white_space() {
                fields.len()
            } else {
                fields.len().min(self.width)
            };
            let last = &fields[kept - 1];
            if self.delimiter == Delimiter::None
                && copied == 0
                && last.unquoted.is_none()
                && row.bytes[..last.stop].contains(&self.separator)
            {
                // A lone column gets its first neighbour, so its text must not look like two.
                self.push_field(line, &row.bytes[..last.stop], true);
            } else {
                line.extend_from_slice(&row.bytes[copied..last.stop]);
            }
            copied = last.stop;
            line.extend((kept..self.width).map(|_| self.separator));
            for cell in &self.appended {
                let gap = 1 + usize::from(self.delimiter == Delimiter::Gaps);
                line.extend(std::iter::repeat_n(self.separator, gap));
                self.push_new(line, cell, row, false);
            }
        }
        line.extend_from_slice(&row.bytes[copied..]);
    }

    fn push_new(&self, line: &mut Vec<u8>, cell: &NewCell, row: &Row, quoted: bool) {
        let with_comma;
        let text = if cell.text.is_empty() && self.delimiter.is_white_space() {
            EMPTY_BETWEEN_SPACES
        } else if cell.like.and_then(|nth| row.marks.get(nth)) == Some(&DecimalMark::Comma) {
            with_comma = cell.text.replace('.', ",");
            &with_comma
        } else {
            &cell.text
        };
        match self.legacy {
            Some(encoding) => self.push_field(line, &encoding.encode(text).0, quoted),
            None => self.push_field(line, text.as_bytes(), quoted),
        }
    }

    fn push_field(&self, line: &mut Vec<u8>, text: &[u8], quoted: bool) {
        let is_delimited = self.delimiter != Delimiter::None || !self.appended.is_empty();
        let is_special = |&byte: &u8| {
            matches!(byte, b'"' | b'\r' | b'\n')
                || is_delimited && byte == self.separator
                || self.separator == b' ' && byte == b'\t'
        };
        if !quoted && !text.iter().any(is_special) {
            return line.extend_from_slice(text);
        }
        line.extend(in_quotes(text));
    }

    /// The underlying writer.
    pub fn get_mut(&mut self) -> &mut W {
        &mut self.out
    }
}

/// `text` as a quoted field.
pub(crate) fn in_quotes(text: &[u8]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .buffer_capacity(2 * text.len() + 3)
        .from_writer(Vec::new());
    writer.write_record([text]).expect("a Vec takes any bytes");
    let mut line = writer.into_inner().expect("a Vec takes any bytes");
    line.pop();
    line
}

/// The `wanted` names, each with `_2` or the next free number if it is taken.
pub(crate) fn unique_names(taken: &[String], wanted: &[String]) -> Vec<String> {
    let mut used: HashSet<_> = taken.iter().cloned().collect();
    let free = |name: &String| {
        let numbered = (2..).map(|number| format!("{name}_{number}"));
        std::iter::once(name.clone())
            .chain(numbered)
            .find(|name| used.insert(name.clone()))
    };
    wanted.iter().filter_map(free).collect()
}
