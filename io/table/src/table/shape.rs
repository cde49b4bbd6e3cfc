//! The shape that the rows of a table must have.

use crate::text::{Error, ErrorKind, Fields, Hint, Names, counted, is_blank};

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
    pub fn new(names: &Names, width: usize, needed: usize) -> Self {
        let last_named = names
            .list
            .iter()
            .rposition(|name| !name.is_empty())
            .unwrap_or(0);
        let gutter = (needed..last_named).find(|&index| names.list[index].is_empty());
        Self {
            named: names.list.len(),
            width,
            needed,
            gutter,
        }
    }

    pub fn fits<'a>(&self, fields: impl Fields<'a>) -> bool {
        let count = fields.width();
        let is_empty = |index| is_blank(fields.text(index));
        count == self.width && count >= self.needed && (self.named..count).all(is_empty)
            || self
                .gutter
                .is_some_and(|gutter| count >= gutter && is_empty(gutter))
    }

    /// The error for a row of `count` fields that does not fit.
    pub fn error(&self, count: usize, text: &str, is_first: bool) -> Error {
        let (which, expected) = if count == self.width || is_first && self.width == self.named {
            ("header", self.named)
        } else {
            ("first data row", self.width)
        };
        let complaint = format!(
            "has {} where the {which} has {expected}",
            counted(count as u64, "field")
        );
        Error::about(ErrorKind::Shape, text, complaint).with_hint(Hint::WrongGuess)
    }
}
