//! Naming a column of a group in a message.

use crate::table::{Reader, Row, quoted};

/// `column "temp"`, then ` of group "EWR"` if there are groups.
pub fn place(reader: &Reader<'_>, nth: usize, row: &Row) -> String {
    let keys: Vec<_> = (0..reader.keys().len())
        .map(|key| quoted(&row.key(key)))
        .collect();
    let group = if keys.is_empty() {
        String::new()
    } else {
        format!(" of group {}", keys.join(", "))
    };
    format!("column {}{group}", quoted(reader.values()[nth].name()))
}
