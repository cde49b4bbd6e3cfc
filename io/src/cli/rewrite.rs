//! What `clip` and `judge` say of the columns that they take for want of `-c`.

use super::console::Console;
use crate::table::Table;
use crate::text::quoted;

/// A message names at most this many columns.
const LISTED_NAMES: usize = 12;

/// Says which columns were taken for want of `-c`, where the output does not show it: an id or a
/// year among them would spoil the result unseen.
pub fn note_chosen_columns(table: &Table<'_>, console: &Console) {
    let columns = table.values();
    if columns.len() > 1 {
        let names = listed(columns.iter().map(|column| column.name()));
        console.note(format_args!("using the columns {names}; -c chooses others"));
    }
}

fn listed<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    let others = names.len().saturating_sub(LISTED_NAMES);
    let list = Vec::from_iter(names.take(LISTED_NAMES).map(quoted)).join(", ");
    match others {
        0 => list,
        _ => format!("{list} and {others} more"),
    }
}
