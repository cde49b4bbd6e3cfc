//! What is known of a table before its rows are read, and never changes.

use std::sync::atomic::Ordering::SeqCst;

use super::{Request, Shape};
use crate::number::{DecimalMark, Markers};
use crate::text::{Again, Body, Head, Options, Origin, Syntax};

#[derive(Clone)]
pub(super) struct Rules {
    pub file: String,
    pub syntax: Syntax,
    pub origin: Origin,
    pub options: Options,
    pub head: Head,
    /// What the first rows show.
    pub body: Body,
    pub shape: Shape,
    /// A batch ends after about this many, which bounds the memory of whatever is made of it.
    pub most_rows: usize,
    pub request: Request,
    /// Those of all columns together.
    pub markers: Markers,
    /// No value would show that a row is the header again: there is none, or its names are numbers.
    pub header_passes: bool,
    /// A word among numbers ends its column, if another remains.
    pub leaves_out_strays: bool,
    /// The decimal mark of a column that has not shown one.
    pub usual_mark: DecimalMark,
    /// Rows are wanted as they arrive.
    pub is_live: bool,
    /// What can read the rows of a file again, from the first.
    pub again: Option<Again>,
    /// A doubtful cell waits for a later one to settle its column.
    pub defers_doubts: bool,
    /// Ordinary rows are scanned, which changes only the speed.
    pub scans: bool,
}

impl Rules {
    /// Whether the cells come with their types.
    pub fn is_stored(&self) -> bool {
        self.origin != Origin::Text
    }

    /// Whether a doubt should only cost its cell, as the rows cannot be read again.
    pub fn is_irreplaceable(&self) -> bool {
        (self.options.is_irreplaceable.as_ref()).is_some_and(|flag| flag.load(SeqCst))
    }

    /// Whether a row that fits the table may yet be meant as a comment.
    pub fn doubts_hash(&self, row: &[u8]) -> bool {
        !self.body.has_hashed_rows && row.starts_with(b"#") && !row.starts_with(b"#N/A")
    }
}
