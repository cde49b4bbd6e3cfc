//! Which columns and rows are wanted.

use super::{Charset, Fields, canonical};

/// The columns to read.
///
/// A column is given by its name, its number counted from 1, or a range `FIRST..LAST` of either.
/// An exact name wins; otherwise letter case and outer spaces are ignored. Failing that, a request
/// may be a list such as `a,b`, or the start of one name.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Selection {
    pub(crate) values: Vec<String>,
    pub(crate) keys: Vec<String>,
    pub(crate) filters: Vec<(String, String)>,
}

impl Selection {
    /// Every column whose first value is a number, in one group.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds columns of numbers.
    pub fn value(mut self, columns: impl Into<String>) -> Self {
        self.values.push(columns.into());
        self
    }

    /// Adds columns whose texts put the rows into groups.
    pub fn key(mut self, columns: impl Into<String>) -> Self {
        self.keys.push(columns.into());
        self
    }

    /// Keeps only the rows that have `text` in `column`, outer spaces aside.
    pub fn filter(mut self, column: impl Into<String>, text: impl Into<String>) -> Self {
        self.filters.push((column.into(), text.into()));
        self
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = &str> + Clone {
        let filtered = self.filters.iter().map(|(column, _)| column);
        self.values
            .iter()
            .chain(&self.keys)
            .chain(filtered)
            .map(String::as_str)
    }
}

/// The filters of a [`Selection`] in one table: the canonical text that each of some columns must
/// hold.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filters(pub Vec<(usize, String)>);

impl Filters {
    pub fn keep<'a>(&self, fields: impl Fields<'a>, charset: Charset) -> bool {
        let holds = |cell, text: &str| canonical(&charset.decode(cell)) == text;
        self.0
            .iter()
            .all(|(index, text)| holds(fields.text(*index), text))
    }
}
