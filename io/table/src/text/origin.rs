//! Tables that were not text, and the CSV that stands for them.
//!
//! That CSV has one line for each row, so that line numbers hold. Bytes that UTF-8 never uses stand
//! for what a line cannot show. They are gone when a cell is decoded or the table is written.

use std::borrow::Cow;

use super::{Delimiter, HeaderChoice, Options};

pub(super) const LINE_FEED: u8 = 0xff;
pub(super) const CARRIAGE_RETURN: u8 = 0xfe;
/// Nothing. It keeps a row of missing values from passing for a blank line.
pub(super) const FILLER: u8 = 0xfd;
/// Stands before text that a spreadsheet would run, and is written as an apostrophe.
pub(super) const GUARD: u8 = 0xfc;
/// Nothing. It stands before a stored date, which is in ISO 8601 whatever the format of times is.
pub(super) const DATE: u8 = 0xfb;

/// What a table was before it was read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Delimited text.
    Text,
    /// `.xlsx`, `.xls` or `.ods`.
    Workbook,
    /// Or one array of objects.
    JsonLines,
    /// Read a column at a time.
    Parquet,
}

impl Origin {
    /// Whether the names of the columns are no row of the table, and all the rows are data.
    pub fn is_records(self) -> bool {
        matches!(self, Self::JsonLines | Self::Parquet)
    }

    /// How to read the text that stands for the table. The flags about a file's own form are spent.
    pub fn options(self, given: &Options) -> Options {
        let mut options = given.clone();
        if self != Self::Text {
            (options.delimiter, options.escape) = (Some(Delimiter::COMMA), None);
            options.quote = Some(Some(b'"'));
            // With a given mark, stored numbers are written with that one.
            options.points_are_decimal = given.decimal_mark.is_none();
        }
        if self.is_records() {
            (options.header, options.skip_first) = (HeaderChoice::Line(1), 0);
            options.no_units_rows = true;
        }
        options
    }
}

/// The text that a cell of a converted table holds.
pub(super) fn converted_text(bytes: &[u8]) -> Cow<'_, str> {
    let restore = || String::from_utf8_lossy(&restored(bytes, None)).into_owned();
    str::from_utf8(bytes).map_or_else(|_| restore().into(), Cow::Borrowed)
}

/// Whether a `cell` of a converted table is a date that was stored as one.
pub fn is_stored_date(cell: &[u8]) -> bool {
    cell.first() == Some(&DATE)
}

/// Some of a converted table as ordinary CSV.
pub fn converted_csv(bytes: &[u8]) -> Vec<u8> {
    restored(bytes, Some(b'\''))
}

fn restored(bytes: &[u8], guard: Option<u8>) -> Vec<u8> {
    let restore = |&byte| match byte {
        LINE_FEED => Some(b'\n'),
        CARRIAGE_RETURN => Some(b'\r'),
        FILLER | DATE => None,
        GUARD => guard,
        _ => Some(byte),
    };
    bytes.iter().filter_map(restore).collect()
}
