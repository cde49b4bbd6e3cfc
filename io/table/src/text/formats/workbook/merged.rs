//! Merged cells: a text stands for each row that it spans, and a number counts once.

use std::{collections::BTreeMap, ops::Range};

use super::extras::Sweep;
use super::{Book, Sheet, Value};
use crate::text::Error;

/// Gives `see` the row, the column and the value of each filled cell, as the sheet shows them.
pub(super) fn read(
    book: &mut Book<'_>,
    sheet: &Sheet,
    mut see: impl FnMut(u64, u64, &Value<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    // A name that spans the header and its units must not make a record of the units.
    let mut first_data = 0;
    if !sheet.extras.merged.is_empty() {
        book.read(sheet, &mut |row, _, value| {
            let is_data = value.is_number() || matches!(value, Value::Clock(_));
            first_data = if is_data { row } else { 0 };
            Ok(!is_data)
        })?;
    }
    let (mut merged, mut labels) = (Sweep::new(&sheet.extras.merged), Labels::new());
    // The row at hand, and its first column that has not been given. An empty row gets no label.
    let (mut open, mut next) = (0, 0);
    book.read(sheet, &mut |row, column, value| {
        let area = merged.around((row, column));
        if area.is_some_and(|area| area.first != (row, column)) {
            return Ok(true);
        }
        if row != open {
            if open >= first_data {
                repeat(&labels, open, next..u64::MAX, &mut see)?;
            }
            labels.retain(|_, (last_row, _)| *last_row >= row);
            (open, next) = (row, 0);
        }
        if row >= first_data {
            repeat(&labels, row, next.min(column)..column, &mut see)?;
        }
        see(row, column, &value)?;
        next = column + 1;
        labels.extend(area.and_then(|area| Some((column, (area.last.0, value.label()?)))));
        Ok(true)
    })?;
    repeat(&labels, open, next..u64::MAX, &mut see)
}

/// By column, the last row of a merged text, and that text.
type Labels = BTreeMap<u64, (u64, Value<'static>)>;

fn repeat(
    labels: &Labels,
    row: u64,
    columns: Range<u64>,
    see: &mut impl FnMut(u64, u64, &Value<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    (labels.range(columns)).try_for_each(|(&column, (_, label))| see(row, column, label))
}
