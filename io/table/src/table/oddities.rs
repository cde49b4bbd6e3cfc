//! The rows and cells that were passed over or kept in doubt, for the notes.

use crate::text::{Note, counted};

#[derive(Clone, Copy)]
pub(super) enum Oddity {
    Comment,
    Header,
    BadRow,
    BadCell,
    /// A row that starts as comments do, and yet fits the table.
    HashedRow,
    /// A row with words after its last cell.
    Remark,
    /// A row with NUL bytes.
    Padding,
}

/// What was done, to what, and whether that is a note or a warning.
type Words = (&'static str, &'static str, fn(String) -> Note);

/// For each kind, in their order.
const WORDS: [Words; 7] = [
    ("skipped", "comment line", Note::new),
    ("skipped", "repeated header line", Note::new),
    ("skipped", "bad row", Note::warning),
    ("skipped", "bad cell", Note::warning),
    ("counted as data despite a leading #:", "row", Note::warning),
    ("ignored the words after the last cell of", "row", Note::new),
    ("took NUL bytes for padding in", "row", Note::new),
];

/// How many there were of each kind.
pub(super) type Counts = [u64; WORDS.len()];
/// Where the first of each kind was.
pub(super) type Firsts = [Option<String>; WORDS.len()];

/// Tells of `count` oddities of one `kind`, given where the `first` was.
pub(super) fn note(kind: usize, count: u64, first: &str) -> Note {
    let (done, noun, note) = WORDS[kind];
    let which = if count > 1 { ", the first" } else { "" };
    note(format!("{done} {}{which} at {first}", counted(count, noun)))
}
