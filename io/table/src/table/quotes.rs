//! Tells a stray quote, which makes one cell of several rows, from a cell with line breaks.

use super::{Rules, ValueColumn};
use crate::text::{CellKind, End, Record, Splitter, Syntax};

/// Whether the lines of `record` would be rows of the table if its quotes were mere text.
pub(super) fn swallows_rows(record: &[u8], rules: &Rules, values: &[ValueColumn]) -> bool {
    let unquoted = Syntax {
        quote: None,
        ..rules.syntax
    };
    let (splitter, mut line) = (Splitter::new(unquoted), Record::default());
    let (mut rest, mut fits) = (record, Vec::new());
    while !rest.is_empty() && splitter.split(rest, End::Input, &mut line).is_ok() {
        let has_number = |index| {
            let cell = rules.syntax.charset.decode(line.text(rest, index));
            CellKind::of(&cell, &rules.markers, true).0 == CellKind::Number
        };
        let has_value = match values {
            [] => (0..line.fields.len()).any(has_number),
            _ => values
                .iter()
                .map(|value| value.column.index())
                .any(has_number),
        };
        // A line inside that has a quote ends one cell and starts the next.
        let is_inner = rest.len() < record.len() && line.length < rest.len();
        let has_quote = rest[..line.length]
            .iter()
            .any(|&byte| Some(byte) == rules.syntax.quote);
        fits.push(line.fields.len() == rules.shape.width && has_value && !(is_inner && has_quote));
        rest = &rest[line.length..];
    }
    // The first or the last line of a true cell holds the rest of its row, so one proves nothing.
    matches!(&fits[..], [first, inner @ .., last] if *first && *last || inner.contains(&true))
}
