//! Where a table starts.

use super::{Delimiter, Names};

/// A place between two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub offset: usize,
    /// The number of the line that starts here.
    pub line: u64,
}

/// The top of a table.
#[derive(Clone, Debug)]
pub struct Head {
    pub delimiter: Delimiter,
    pub names: Names,
    /// The start of the header, or of the first row if there is none.
    pub start: Place,
    /// Just after the header.
    pub body: Place,
    /// The header is one word for one column, and no comment: `1,5` under it is a number.
    pub names_one_column: bool,
    /// The header has no cell for the first column, which labels the rows.
    pub has_row_names: bool,
}

impl Head {
    pub fn has_header(&self) -> bool {
        self.start != self.body
    }
}
