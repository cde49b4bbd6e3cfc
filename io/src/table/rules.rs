//! What is known of a table before its rows are read, and never changes.

use super::shape::Shape;
use crate::text::{
    Column, Error, Filters, Options, Selection, canonical::canonical, options::HeaderChoice,
    sniff::Dialect,
};

/// A table's header, matched with what is wanted of it.
#[derive(Clone)]
pub(crate) struct Schema {
    pub file: String,
    pub dialect: Dialect,
    pub options: Options,
    pub keys: Vec<Column>,
    pub filters: Filters,
}

impl Schema {
    /// It comes with the value columns that were asked for.
    pub(super) fn new(
        file: &str,
        dialect: Dialect,
        options: &Options,
        selection: &Selection,
    ) -> Result<(Self, Vec<Column>), Error> {
        let Dialect {
            head, charset, top, ..
        } = &dialect;
        let explain = |error: Error| match options.header {
            _ if error.hint().is_some() => error,
            HeaderChoice::Absent => error.with_hint("with --no-header, columns go by number"),
            _ if charset.guesses(top) => {
                error.with_hint("the file is not UTF-8, and --encoding names its encoding")
            }
            _ if head.has_header() && head.start.line == 1 && head.names.list.len() > 1 => error,
            _ => error.with_hint("--header-line and --delimiter correct a wrong guess"),
        };
        let values = head.names.resolve_all(&selection.values).map_err(explain)?;
        let keys = head.names.resolve_all(&selection.keys).map_err(explain)?;
        let mut filters = Filters::default();
        for (column, text) in &selection.filters {
            let range = head.names.resolve(column).map_err(explain)?;
            filters
                .0
                .extend(range.map(|index| (index, canonical(text).into_owned())));
        }
        let (file, options) = (file.to_owned(), options.clone());
        Ok((
            Self {
                file,
                dialect,
                options,
                keys,
                filters,
            },
            values,
        ))
    }
}

/// A schema, and what the first rows add to it.
#[derive(Clone)]
pub(super) struct Rules {
    pub schema: Schema,
    pub shape: Shape,
    /// Most rows start with `#`, so it marks no comment here.
    pub has_hashed_rows: bool,
    pub shows_decimal_commas: bool,
    /// A doubtful cell waits for a later one to settle its column.
    pub defers_doubts: bool,
    /// Ordinary lines and numbers are read a word at a time, which changes only the speed.
    pub shortcuts: bool,
}

impl Rules {
    /// Whether a row that fits the table may yet be meant as a comment.
    pub fn doubts_hash(&self, row: &[u8]) -> bool {
        !self.has_hashed_rows && row.starts_with(b"#") && !row.starts_with(b"#N/A")
    }
}
