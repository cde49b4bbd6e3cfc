//! A sheet of an `.xlsx`, `.xls` or `.ods` as CSV, with a line for each row from the first.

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

use std::io::Read;

use self::limits::{MAX_HELD_BYTES, MAX_TEXT_BYTES, check_extent, damaged, too_large};
use self::{book::Book, book::Sheet, value::Value};
use super::{Spool, contain::contained};
use crate::number::DecimalMark;
use crate::text::signature::{COMPOUND_FILE, ZIP};
use crate::text::{Aside, Error, MAX_RECORD_BYTES, Options, Stream, quoted, read_failure};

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
pub(in crate::text) fn to_csv(
    (mut file, rest): (Vec<u8>, Stream<'_>),
    name: &mut String,
    options: &Options,
    aside: &Aside,
) -> Result<Stream<'static>, Error> {
    // A file that is cut off here is over the limit.
    let read = rest.take(MAX_HELD_BYTES).read_to_end(&mut file);
    read.map_err(read_failure)?;
    let rows = contained(|| {
        let (mut book, sheets) = Book::open(file)?;
        let (sheet, note) = match &options.sheet {
            Some(request) => (choice::requested(&sheets, request)?, None),
            None => choice::first_table(&mut book, &sheets)?,
        };
        if sheets.len() > 1 {
            aside.lock().has_other_sheets = true;
            *name = format!("{name}, sheet {}", quoted(&sheet.name));
        }
        aside.lock().notes.extend(note);
        rows(&mut book, sheet, options.decimal_mark)
    });
    let rows = rows.unwrap_or_else(|| Err(damaged("its records contradict each other")))?;
    Ok(Box::new(rows.into_text()?))
}

fn rows(book: &mut Book, sheet: &Sheet, mark: Option<DecimalMark>) -> Result<Spool, Error> {
    let mut spool = Spool::new();
    let mut push = |line: &[u8], width: u64| {
        spool.push(line, width as u16)?;
        if spool.size() > MAX_TEXT_BYTES {
            return Err(too_large("128 MiB of text in a sheet"));
        }
        Ok(())
    };
    // The row at hand, and the fields that it has so far.
    let (mut open, mut line, mut width) = (0, Vec::new(), 0);
    merged::read(book, sheet, |row, column, value| {
        check_extent(row + 1, column + 1)?;
        if (row, column) < (open, width) {
            return Err(damaged("its cells are out of order"));
        }
        while open < row {
            push(&line, width)?;
            line.clear();
            (open, width) = (open + 1, 0);
        }
        let commas = column - width.saturating_sub(1);
        line.resize(line.len() + commas as usize, b',');
        value.write(mark, &mut line);
        width = column + 1;
        if line.len() > MAX_RECORD_BYTES {
            return Err(too_large("16 MiB in a row"));
        }
        Ok(())
    })?;
    push(&line, width)?;
    Ok(spool)
}
