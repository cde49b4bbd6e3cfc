//! Looks ahead for a date that shows whether its column puts the day or the month first.

use super::{Rules, TimeColumn};
use crate::text::{Again, End, Error, MAX_RECORD_BYTES, Record, Splitter, read_failure, read_more};
use crate::time::{DateOrder, Flaw};

/// On a pipe, a cell that settles the order is looked for in this much text after the first that needs it.
const SETTLING_BYTES: usize = 1 << 28;

/// What the rows after a date say of its order.
pub(super) enum Ahead {
    Settled(DateOrder),
    /// None of them shows it.
    Unsettled,
    /// More text may yet show it.
    Unknown,
}

/// The order that the first telling record shows, in `bytes` or in the rest of a file.
pub(super) fn order_ahead(
    column: &TimeColumn,
    bytes: &[u8],
    end: End,
    rules: &Rules,
) -> Result<Ahead, Error> {
    // Rows that are answered as they come cannot wait, perhaps for days.
    if rules.is_live && !rules.defers_doubts {
        return Ok(Ahead::Unsettled);
    }
    let (head, head_end) = bytes
        .get(..SETTLING_BYTES)
        .map_or((bytes, end), |head| (head, End::Buffer));
    Ok(
        match (order_in(column, head, head_end, rules), &rules.again) {
            (Ok(order), _) => Ahead::Settled(order),
            _ if end == End::Input || bytes.len() > SETTLING_BYTES => Ahead::Unsettled,
            (_, Some(again)) => order_in_file(column, again, rules)?,
            (_, None) => Ahead::Unknown,
        },
    )
}

/// Reads a file once more, so that its rows need not wait in memory.
fn order_in_file(column: &TimeColumn, again: &Again, rules: &Rules) -> Result<Ahead, Error> {
    let (mut source, mut text) = (again()?, Vec::new());
    loop {
        let (wanted, mut end) = (2 * text.len(), End::Buffer);
        while text.len() <= wanted && end == End::Buffer {
            if read_more(&mut source, &mut text).map_err(read_failure)? == 0 {
                end = End::Input;
            }
        }
        match order_in(column, &text, end, rules) {
            Ok(order) => return Ok(Ahead::Settled(order)),
            Err(passed) if end == End::Input || text.len() - passed > MAX_RECORD_BYTES => {
                return Ok(Ahead::Unsettled);
            }
            Err(passed) => drop(text.drain(..passed)),
        }
    }
}

/// The order that the first telling record shows, or else the length of the whole records.
fn order_in(
    column: &TimeColumn,
    bytes: &[u8],
    end: End,
    rules: &Rules,
) -> Result<DateOrder, usize> {
    let (splitter, mut record, mut rest) = (Splitter::new(rules.syntax), Record::default(), bytes);
    while !rest.is_empty() && splitter.split(rest, end, &mut record).is_ok() {
        if rules.shape.fits((&record, rest)) | rules.options.ragged
            && let Err(Flaw::Unsettled(Some(order))) =
                column.read((&record, rest), rules.syntax.charset, None)
        {
            return Ok(order);
        }
        rest = &rest[record.length..];
    }
    Err(bytes.len() - rest.len())
}
