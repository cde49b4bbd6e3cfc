//! What is known of a table before its rows are read, and never changes.

use std::ops::RangeInclusive;
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::SeqCst},
};

use super::{Request, Shape};
use crate::number::{DecimalMark, Markers};
use crate::text::{Again, CellKind, Names, Syntax};

#[derive(Clone)]
pub(super) struct Rules {
    pub file: String,
    pub syntax: Syntax,
    pub has_header: bool,
    pub names: Names,
    /// The line after the header.
    pub first_line: u64,
    pub shape: Shape,
    /// A batch ends after about this many, which bounds the memory of whatever is made of it.
    pub most_rows: usize,
    pub request: Request,
    /// Those of all columns together.
    pub markers: Markers,
    pub skip_bad: bool,
    /// How many lines at the end never reach the parser.
    pub skip_last: u64,
    /// Cells count by position, however many a row has.
    pub is_ragged: bool,
    /// The last column holds numbers, so words after it are a remark and no cell.
    pub allows_remarks: bool,
    /// A word among numbers ends its column, if another remains.
    pub leaves_out_strays: bool,
    /// The kinds of the cells in the first rows.
    pub surveyed: Vec<Vec<CellKind>>,
    /// Most rows start with `#`, so it marks no comment here.
    pub has_hashed_rows: bool,
    /// The first cell that holds anything, of each of those rows.
    pub labels: Vec<String>,
    pub last_surveyed_line: u64,
    pub data_lines: RangeInclusive<u64>,
    /// The user has said what the quote is, or where the table ends, so that is in no doubt.
    pub has_known_quote: bool,
    pub has_known_end: bool,
    pub refuses_sentinels: bool,
    /// The decimal mark of a column that has not shown one.
    pub usual_mark: DecimalMark,
    /// The cells come with their types.
    pub is_stored: bool,
    /// A blank line is no row, even in a table of one column.
    pub skips_blank_lines: bool,
    /// Rows are wanted as they arrive.
    pub is_live: bool,
    /// Set once a doubt should only cost its cell, as the rows cannot be read again.
    pub is_irreplaceable: Option<Arc<AtomicBool>>,
    /// What can read the rows of a file again, from the first.
    pub again: Option<Again>,
    /// A doubtful cell waits for a later one to settle its column.
    pub defers_doubts: bool,
    /// Ordinary rows are scanned, which changes only the speed.
    pub scans: bool,
}

impl Rules {
    pub fn is_irreplaceable(&self) -> bool {
        (self.is_irreplaceable.as_ref()).is_some_and(|flag| flag.load(SeqCst))
    }

    /// Whether a row that fits the table may yet be meant as a comment.
    pub fn doubts_hash(&self, row: &[u8]) -> bool {
        !self.has_hashed_rows && row.starts_with(b"#") && !row.starts_with(b"#N/A")
    }
}
