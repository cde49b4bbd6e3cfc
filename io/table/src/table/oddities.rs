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

/// How many there were of each kind.
pub(super) type Counts = [u64; Oddity::ALL.len()];
/// Where the first of each kind was.
pub(super) type Firsts = [Option<String>; Oddity::ALL.len()];

impl Oddity {
    pub const ALL: [Self; 7] = [
        Self::Comment,
        Self::Header,
        Self::BadRow,
        Self::BadCell,
        Self::HashedRow,
        Self::Remark,
        Self::Padding,
    ];

    pub fn note(self, count: u64, first: &str) -> Note {
        let which = if count > 1 { ", the first" } else { "" };
        let text = |noun| format!("{}{which} at {first}", counted(count, noun));
        let skipped = |noun| format!("skipped {}", text(noun));
        match self {
            Self::Comment => Note::new(skipped("comment line")),
            Self::Header => Note::new(skipped("repeated header line")),
            Self::BadRow => Note::warning(skipped("bad row")),
            Self::BadCell => Note::warning(skipped("bad cell")),
            Self::HashedRow => Note::warning(format!(
                "counted as data despite a leading #: {}",
                text("row")
            )),
            Self::Remark => Note::new(format!(
                "ignored the words after the last cell of {}",
                text("row")
            )),
            Self::Padding => Note::new(format!("took NUL bytes for padding in {}", text("row"))),
        }
    }
}
