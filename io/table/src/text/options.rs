//! Overrides for each guess about a file's form.

use std::{
    ops::RangeInclusive,
    str::FromStr,
    sync::{Arc, atomic::AtomicBool},
};

use encoding_rs::Encoding;

use super::{Error, ErrorKind, Spelling};
use crate::number::{DecimalMark, Markers, Meaning, Number, ParseMarkError};

/// What separates the fields of a row.
///
/// Parses from one ASCII character, or from `comma`, `semicolon`, `tab`, `\t`, `pipe`, `space`,
/// `gap` or `none`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delimiter {
    /// One ASCII character other than a quote, a space or a line break.
    Byte(u8),
    /// Any run of spaces and tabs.
    Spaces,
    /// A tab, or two or more spaces, so that a cell can hold single spaces.
    Gaps,
    /// Nothing: each line is one field.
    None,
}

impl Delimiter {
    pub(crate) const COMMA: Self = Self::Byte(b',');
    pub(crate) const SEMICOLON: Self = Self::Byte(b';');

    /// The word that it parses from.
    #[doc(hidden)]
    pub fn name(self) -> String {
        match self {
            Self::COMMA => "comma".to_owned(),
            Self::SEMICOLON => "semicolon".to_owned(),
            Self::Byte(b'\t') => "tab".to_owned(),
            Self::Byte(b'|') => "pipe".to_owned(),
            Self::Byte(byte) => byte.escape_ascii().to_string(),
            Self::Spaces => "space".to_owned(),
            Self::Gaps => "gap".to_owned(),
            Self::None => "none".to_owned(),
        }
    }

    /// The decimal mark that goes with it, unless the cells show another.
    pub(crate) fn usual_mark(self) -> DecimalMark {
        match self {
            Self::SEMICOLON => DecimalMark::Comma,
            _ => DecimalMark::Point,
        }
    }

    #[doc(hidden)]
    pub fn is_white_space(self) -> bool {
        matches!(self, Self::Spaces | Self::Gaps)
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        match self {
            Self::Byte(b' ') => Ok(Self::Spaces),
            Self::Byte(b'"' | b'\r' | b'\n' | 0x80..) => Err(Error::new(
                ErrorKind::InvalidOption,
                "a delimiter is an ASCII character other than a quote or a line break",
            )),
            _ => Ok(self),
        }
    }
}

impl FromStr for Delimiter {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "comma" => Ok(Self::COMMA),
            "semicolon" => Ok(Self::SEMICOLON),
            "tab" | "\\t" => Ok(Self::Byte(b'\t')),
            "pipe" => Ok(Self::Byte(b'|')),
            "space" | "spaces" | "whitespace" => Ok(Self::Spaces),
            "gap" | "gaps" => Ok(Self::Gaps),
            "none" => Ok(Self::None),
            _ if text.len() == 1 => Self::Byte(text.as_bytes()[0]).checked(),
            _ => Err(Error::about(
                ErrorKind::InvalidOption,
                text,
                "is not a delimiter: give one ASCII character, tab, space, gap or none",
            )),
        }
    }
}

impl From<ParseMarkError> for Error {
    fn from(error: ParseMarkError) -> Self {
        Self::new(ErrorKind::InvalidOption, error.to_string())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeaderChoice {
    #[default]
    Guess,
    Line(u64),
    Absent,
}

/// How to read a table. Whatever is not set here is worked out from the file.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    #[doc(hidden)]
    pub delimiter: Option<Delimiter>,
    #[doc(hidden)]
    pub decimal_mark: Option<DecimalMark>,
    pub(crate) header: HeaderChoice,
    pub(crate) encoding: Option<&'static Encoding>,
    markers: Vec<String>,
    pub(crate) skip_bad: bool,
    pub(crate) no_units_rows: bool,
    /// `1.234` may be a stored number, so its point never groups thousands.
    pub(crate) points_are_decimal: bool,
    /// Lines to ignore at the top and at the end.
    #[doc(hidden)]
    pub skip_first: u64,
    #[doc(hidden)]
    pub skip_last: u64,
    /// The name or the number of a workbook's sheet.
    #[doc(hidden)]
    pub sheet: Option<String>,
    /// Cells count by position, however many a row has.
    #[doc(hidden)]
    pub ragged: bool,
    #[doc(hidden)]
    pub escape: Option<u8>,
    /// The quote or the lack of one, if the user has said.
    #[doc(hidden)]
    pub quote: Option<Option<u8>>,
    /// The first and the last line of data, as far as the user has said.
    #[doc(hidden)]
    pub data_lines: [Option<u64>; 2],
    /// The user has said where the table ends, so its last rows are in no doubt.
    #[doc(hidden)]
    pub has_known_end: bool,
    /// A logger's usual codes for "no reading" are an error, and not only a warning.
    #[doc(hidden)]
    pub refuses_sentinels: bool,
    /// Texts that stand for numbers.
    #[doc(hidden)]
    pub maps: Vec<(String, Number)>,
    /// No user chose the columns, so their names must be whole and their numbers plain.
    #[doc(hidden)]
    pub is_strict: bool,
    /// A column that nobody asked for is left out at a word, if another remains.
    #[doc(hidden)]
    pub leaves_out_strays: bool,
    /// In a single reading too, a column that starts empty is among the values that nobody named.
    #[doc(hidden)]
    pub keeps_empty_columns: bool,
    /// In a single reading, such a column gives way to any that start with numbers, and a later
    /// number in it is an error.
    #[doc(hidden)]
    pub watches_empty_columns: bool,
    /// Set once a recording comes at the pace of a device. Its rows cannot be read again, so a
    /// doubt that arises midway only costs its cell.
    #[doc(hidden)]
    pub is_irreplaceable: Option<Arc<AtomicBool>>,
}

impl Options {
    /// Guesses everything, and stops at the first bad cell.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the delimiter.
    pub fn delimiter(mut self, delimiter: Delimiter) -> Self {
        self.delimiter = Some(delimiter);
        self
    }

    /// Sets the decimal mark of every column.
    pub fn decimal_mark(mut self, mark: DecimalMark) -> Self {
        self.decimal_mark = Some(mark);
        self
    }

    /// Takes the header from this line, counted from 1, and skips the lines above it.
    pub fn header_line(mut self, line: u64) -> Self {
        self.header = HeaderChoice::Line(line);
        self
    }

    /// Reads the first row as data. The columns are named `1`, `2` and so on.
    pub fn no_header(mut self) -> Self {
        self.header = HeaderChoice::Absent;
        self
    }

    /// Names the encoding by a WHATWG label such as `windows-1251`, `latin1` or `shift_jis`.
    /// A byte-order mark overrules it.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::InvalidOption`] if the label is unknown.
    pub fn encoding(mut self, label: &str) -> Result<Self, Error> {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            let complaint = "is not a known encoding: try utf-8, utf-16, windows-1252, windows-1251 or shift_jis";
            Error::about(ErrorKind::InvalidOption, label, complaint)
        })?;
        self.encoding = Some(encoding);
        Ok(self)
    }

    /// Adds a marker of missing values: `TEXT` for every value column, or `COLUMN=TEXT` for one.
    /// Letter case is ignored, and a number matches by value.
    pub fn missing(mut self, marker: impl Into<String>) -> Self {
        self.markers.push(marker.into());
        self
    }

    /// Passes over bad cells and rows, and counts them in a note.
    pub fn skip_bad(mut self, skip: bool) -> Self {
        self.skip_bad = skip;
        self
    }

    /// Whether rows of units under the header are skipped, as they are by default.
    pub fn skip_units_rows(mut self, skip: bool) -> Self {
        self.no_units_rows = !skip;
        self
    }

    /// The column, if any, the text and the meaning of each marker.
    pub(crate) fn scoped_markers(&self) -> impl Iterator<Item = (Option<&str>, &str, Meaning)> {
        let missing = self.markers.iter().map(|marker| (marker, None));
        let mapped = self.maps.iter().map(|(text, number)| (text, Some(*number)));
        let scoped = missing.chain(mapped);
        scoped.map(|(marker, meaning)| match marker.split_once('=') {
            // A lab writes `<=0.5` for a value under its limit.
            Some((column, text)) if !matches!(column, "" | "<" | ">") => {
                (Some(column), text, meaning)
            }
            _ => (None, marker.as_str(), meaning),
        })
    }

    /// The markers of all columns together.
    pub(crate) fn all_markers(&self) -> Markers {
        let mut markers = Markers::default();
        self.scoped_markers()
            .for_each(|(_, text, meaning)| markers.add(text, meaning));
        markers
    }

    #[doc(hidden)]
    pub fn quote(&self) -> Option<u8> {
        self.quote.unwrap_or(Some(b'"'))
    }

    /// From 0, and up to the greatest number, where the user has not said.
    pub(crate) fn data_lines(&self) -> RangeInclusive<u64> {
        self.data_lines[0].unwrap_or(0)..=self.data_lines[1].unwrap_or(u64::MAX)
    }

    pub(crate) fn spelling(&self) -> Spelling {
        if self.is_strict {
            Spelling::Whole
        } else {
            Spelling::Prefix
        }
    }
}
