//! Naming columns and groups in messages.

use super::console::Console;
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

/// Says which columns were taken for want of `-c`, where the output does not show it: an id or a
/// year among them would spoil the result unseen.
pub fn note_chosen_columns(reader: &Reader<'_>, console: &Console) {
    if reader.values().len() > 1 {
        let names: Vec<_> = reader
            .values()
            .iter()
            .map(|column| quoted(column.name()))
            .collect();
        console.note(format_args!(
            "using the columns {}; -c chooses others",
            names.join(", ")
        ));
    }
}
