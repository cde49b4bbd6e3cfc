//! What is known of a table before its rows are read, and never changes.

use std::sync::atomic::Ordering::SeqCst;

use super::Request;
use crate::number::{DecimalMark, Markers};
use crate::text::{
    Again, Body, CellKind, End, Fields, Head, Options, Origin, Record, Splitter, Syntax, is_blank,
    trimmed,
};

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
    /// Whether a doubt should only cost its cell, as the rows cannot be read again.
    pub fn is_irreplaceable(&self) -> bool {
        (self.options.is_irreplaceable.as_ref()).is_some_and(|flag| flag.load(SeqCst))
    }

    /// Whether a row that fits the table may yet be meant as a comment.
    pub fn doubts_hash(&self, row: &[u8]) -> bool {
        !self.body.has_hashed_rows && row.starts_with(b"#") && !row.starts_with(b"#N/A")
    }

    /// The kind of each of the [`cells`] of a record. A number in any notation is one.
    pub fn kinds(&self, text: &[u8], syntax: Syntax) -> Vec<CellKind> {
        let kind = |cell: &String| CellKind::of(cell, &self.markers, true).0;
        cells(text, syntax).iter().map(kind).collect()
    }
}

/// The trimmed cells of the record that starts `text`, or none if it is broken. It is too slow for
/// every row.
pub(super) fn cells(text: &[u8], syntax: Syntax) -> Vec<String> {
    let mut record = Record::default();
    let split = Splitter::new(syntax).split(text, End::Input, &mut record);
    let cell = |field| trimmed(&syntax.charset.decode(field)).to_owned();
    split.map_or(Vec::new(), |()| record.texts(text).map(cell).collect())
}

/// The rule that keeps a shifted cell from being read as its neighbour.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Fields in the header.
    pub named: usize,
    /// Fields in the first data row.
    pub width: usize,
    /// Fields up to the last one in use.
    pub needed: usize,
    /// An unnamed column right of those in use, with named ones after it. It parts the table from
    /// remarks in the margin, which only some rows have.
    pub gutter: Option<usize>,
}

impl Shape {
    pub fn new(names: &[String], width: usize, needed: usize) -> Self {
        let last_named = names.iter().rposition(|name| !name.is_empty());
        Self {
            named: names.len(),
            width,
            needed,
            gutter: (needed..last_named.unwrap_or(0)).find(|&index| names[index].is_empty()),
        }
    }

    pub fn fits<'a>(&self, fields: impl Fields<'a>) -> bool {
        let (count, is_empty) = (fields.width(), |index| is_blank(fields.text(index)));
        count == self.width && count >= self.needed && (self.named..count).all(is_empty)
            || self.gutter.is_some_and(|at| count >= at && is_empty(at))
    }
}
