//! What `clip`, `roll` and `judge` do alike.

use super::{Failure, console::Console};
use crate::{
    output::Sink,
    table::{Batch, Table},
    text::{quoted, split::End},
};

/// Says which columns were taken for want of `-c`, where the output does not show it: an id or a
/// year among them would spoil the result unseen.
pub fn note_chosen_columns(table: &Table<'_>, console: &Console) {
    let names: Vec<_> = table
        .values()
        .iter()
        .map(|column| quoted(column.name()))
        .collect();
    if names.len() > 1 {
        console.note(format_args!(
            "using the columns {}; -c chooses others",
            names.join(", ")
        ));
    }
}

/// Waits for the first rows of a table that is streamed, and passes on the notes on its top.
pub fn start(table: &mut Table<'_>, console: &Console) -> Result<(), Failure> {
    console.pass_on(&std::mem::take(&mut table.notes));
    table.parts()?;
    console.pass_on(&table.notes);
    Ok(())
}

/// Shows what has been written of `batch` before any wait for the next, and before an error.
pub fn end_batch(batch: &Batch, sink: &mut Sink) -> Result<(), Failure> {
    if batch.end == End::Pause || batch.fault.is_some() {
        sink.flush()?;
    }
    Ok(())
}
