//! What `clip`, `roll` and `judge` do alike.

use super::{Failure, console::Console};
use crate::output::{Heading, Sheet, Sink, Target};
use crate::table::{Batch, Table};
use crate::text::{End, quoted};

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

/// Writes the top of a table that is streamed, then waits for its first rows. The notes come as
/// soon as they are known.
pub fn start(
    table: &mut Table<'_>,
    appended: Vec<Heading>,
    target: Target,
    console: &Console,
) -> Result<(Sheet, Sink), Failure> {
    console.pass_on(&std::mem::take(&mut table.notes));
    let output = Sheet::new(table, appended, target)?;
    table.parts()?;
    console.pass_on(&table.notes);
    Ok(output)
}

/// Shows what has been written of `batch` before any wait for the next, and before an error.
pub fn end_batch(batch: &Batch, sink: &mut Sink) -> Result<(), Failure> {
    if batch.end == End::Pause || batch.fault.is_some() {
        sink.flush()?;
    }
    Ok(())
}
