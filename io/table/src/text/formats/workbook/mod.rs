//! A sheet of an `.xlsx`, `.xls` or `.ods` as a stored table, with each row from the first.

mod archive;
mod book;
mod choice;
mod extras;
mod limits;
mod merged;
mod ods;
mod value;
mod xls;
mod xlsx;
mod xml;

use std::{collections::BTreeMap, io::Read};

use self::limits::{MAX_HELD_BYTES, MAX_TEXT_BYTES, check_extent, damaged, too_large};
use self::{book::Book, book::Sheet, value::Value};
use super::{CellType, Row, RowKind, Spool, contain::contained, spool::Spooled};
use crate::text::signature::{COMPOUND_FILE, ZIP};
use crate::text::stored::Stored;
use crate::text::{
    Aside, Error, MAX_RECORD_BYTES, Options, Stream, is_blank, quoted, read_failure,
};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Xlsx,
    /// Its writer left the formulas to the spreadsheet that opens it.
    UncalculatedXlsx,
    Xls,
    Ods,
}

/// Whether the file that begins with `start` is of a kind that workbooks come in.
pub(in crate::text) fn is_container(start: &[u8]) -> bool {
    start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE)
}

/// The chosen sheet of the workbook in `file` and then `rest`. If there are several sheets, `name`
/// gains that of this one, since a row's number alone would not say where it is.
pub(in crate::text) fn open(
    (mut file, rest): (Vec<u8>, Stream<'_>),
    name: &mut String,
    options: &Options,
    aside: &Aside,
) -> Result<Stored<'static>, Error> {
    // A file that is cut off here is over the limit.
    let read = rest.take(MAX_HELD_BYTES).read_to_end(&mut file);
    read.map_err(read_failure)?;
    let rows = contained(|| {
        let (mut book, sheets) = Book::open(&mut file)?;
        let (sheet, note) = match &options.sheet {
            Some(request) => (choice::requested(&sheets, request)?, None),
            None => choice::first_table(&mut book, &sheets)?,
        };
        if sheets.len() > 1 {
            aside.lock().has_other_sheets = true;
            *name = format!("{name}, sheet {}", quoted(&sheet.name));
        }
        aside.lock().notes.extend(note);
        rows(&mut book, sheet)
    });
    let rows = rows.unwrap_or_else(|| Err(damaged("its records contradict each other")))?;
    let stored = Stored::new(rows, [0, options.skip_last], None, options);
    if options.skip_last > 0 {
        let mut ignored = Vec::new();
        (stored.ignored().read_to_end(&mut ignored)).map_err(read_failure)?;
        aside.lock().ignored = ignored.into();
    }
    Ok(stored)
}

fn rows(book: &mut Book<'_>, sheet: &Sheet) -> Result<Spooled, Error> {
    let mut spool = Spool::new();
    // By column, how many more dates have a clock than lack one.
    let mut clocks = BTreeMap::<usize, i64>::new();
    // The row at hand, the column after its last cell, and what it is so far.
    let (mut open, mut width, mut kind, mut cells) = (0, 0, RowKind::Blank, Row::default());
    merged::read(book, sheet, |row, column, value| {
        check_extent(row + 1, column + 1)?;
        if (row, column) < (open, width) {
            return Err(damaged("its cells are out of order"));
        }
        while open < row {
            spool.push(kind, &cells)?;
            cells.clear();
            (open, width, kind) = (open + 1, 0, RowKind::Blank);
        }
        let text = value.written();
        if kind == RowKind::Blank {
            let is_odd = text.starts_with('#') || is_blank(text.as_bytes());
            kind = if is_odd {
                RowKind::Irregular
            } else {
                RowKind::Data
            };
        }
        let cell_type = match value {
            Value::Number(_) => CellType::Number,
            Value::Date(date) => {
                *clocks.entry(column as usize).or_default() +=
                    if date.contains('T') { 1 } else { -1 };
                CellType::Date
            }
            _ => CellType::Text,
        };
        cells.push(column as usize, cell_type, &text);
        width = column + 1;
        if cells.length > MAX_RECORD_BYTES {
            return Err(too_large("16 MiB in a row"));
        } else if spool.size() > MAX_TEXT_BYTES {
            return Err(too_large("128 MiB of text in a sheet"));
        }
        Ok(())
    })?;
    spool.push(kind, &cells)?;
    // A file stores a day as its midnight, so only the rest of the column tells the two apart.
    clocks.retain(|_, surplus| *surplus >= 0);
    let mut table = spool.into_table(None)?;
    table.clock_columns = clocks.into_keys().collect();
    Ok(table)
}
