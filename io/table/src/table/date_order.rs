//! Looks ahead for a date that shows whether its column puts the day or the month first.

use super::{Rules, TimeColumn};
use crate::text::{Again, End, Error, MAX_RECORD_BYTES, Record, Splitter, read_failure, read_more};
use crate::time::{DateOrder, Flaw};

/// On a pipe, a cell that settles the order is looked for in this much text after the first that needs it.
const SETTLING_BYTES: usize = 1 << 28;

/// The order that the first telling record shows, if any does, in `bytes` or in the rest of a file.
/// There is no answer while more text may yet show it.
pub(super) fn ahead(
    column: &TimeColumn,
    bytes: &[u8],
    end: End,
    rules: &Rules,
) -> Result<Option<Option<DateOrder>>, Error> {
    // Rows that are answered as they come cannot wait, perhaps for days.
    if rules.is_live && !rules.defers_doubts {
        return Ok(Some(None));
    }
    let head = bytes.get(..SETTLING_BYTES).map(|head| (head, End::Buffer));
    match (
        in_text(column, head.unwrap_or((bytes, end)), rules),
        &rules.again,
    ) {
        (Ok(order), _) => Ok(Some(Some(order))),
        _ if end == End::Input || bytes.len() > SETTLING_BYTES => Ok(Some(None)),
        (_, Some(again)) => in_file(column, again, rules).map(Some),
        (_, None) => Ok(None),
    }
}

/// Reads a file once more, so that its rows need not wait in memory.
fn in_file(column: &TimeColumn, again: &Again, rules: &Rules) -> Result<Option<DateOrder>, Error> {
    let (mut source, mut text, mut end) = (again()?, Vec::new(), End::Buffer);
    while end == End::Buffer && text.len() <= MAX_RECORD_BYTES {
        let wanted = 2 * text.len();
        while text.len() <= wanted && end == End::Buffer {
            if read_more(&mut source, &mut text).map_err(read_failure)? == 0 {
                end = End::Input;
            }
        }
        match in_text(column, (&text, end), rules) {
            Ok(order) => return Ok(Some(order)),
            Err(passed) => drop(text.drain(..passed)),
        }
    }
    Ok(None)
}

/// The order that the first telling record shows, or else the length of the whole records.
fn in_text(
    column: &TimeColumn,
    (text, end): (&[u8], End),
    rules: &Rules,
) -> Result<DateOrder, usize> {
    let (splitter, mut record, mut rest) = (Splitter::new(rules.syntax), Record::default(), text);
    while !rest.is_empty() && splitter.split(rest, end, &mut record).is_ok() {
        if (rules.options.ragged || rules.shape.fits((&record, rest)))
            && let Err(Flaw::Unsettled(Some(order))) =
                column.read((&record, rest), rules.syntax.charset, None)
        {
            return Ok(order);
        }
        rest = &rest[record.length..];
    }
    Err(text.len() - rest.len())
}
