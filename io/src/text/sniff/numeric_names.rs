//! Tells when a requested number is the name of a column, and not its position.
//!
//! That depends on the file alone, so one request never changes what another means.

use super::{CellKind, Preview, doubts};
use crate::text::{Error, ErrorKind, Head, HeaderChoice, Options, Place, Selection, quoted};

/// The header that the requests name, which are all numbers, if it is not the one of `head`.
pub(super) fn find(
    preview: &Preview<'_>,
    from: Place,
    head: &Head,
    options: &Options,
    selection: &Selection,
    by_name: impl Fn(&[&str]) -> Option<Head>,
) -> Option<Head> {
    let is_requested = |numbered: &Head| {
        selection
            .requests()
            .any(|request| is_name(numbered, request))
    };
    // Read as data, a first row above units would make those a bad row.
    let has_units = |numbered: &Head| {
        let next = preview.records(head.delimiter, numbered.body).next();
        !head.has_header()
            && next.is_some_and(|row| row.has(CellKind::Word) && !row.has(CellKind::Number))
    };
    let numbered = numbered(preview, from, head, options);
    numbered
        .filter(|numbered| is_requested(numbered) || has_units(numbered))
        .or_else(|| {
            // A year is too large for a position.
            let is_too_large = |request: &&str| head.names.locate(request).is_none();
            let names: Vec<_> = selection.requests().filter(is_too_large).collect();
            let named = (!names.is_empty()).then(|| by_name(&names))??;
            names
                .iter()
                .all(|name| is_name(&named, name))
                .then_some(named)
        })
}

/// The line with numbers for names that a request for one of those would make the header.
pub(super) fn numbered(
    preview: &Preview<'_>,
    from: Place,
    head: &Head,
    options: &Options,
) -> Option<Head> {
    match options.header {
        HeaderChoice::Guess if head.has_header() => numbered_above(preview, from, head),
        HeaderChoice::Guess if doubts::is_labelled(preview, head) => {
            header_at(preview, head, head.start)
        }
        _ => None,
    }
}

/// Refuses a number that, without the names that found `head`, would be a name in the line above.
pub(super) fn check_above(
    preview: &Preview<'_>,
    from: Place,
    head: &Head,
    selection: &Selection,
) -> Result<(), Error> {
    let Some(above) = numbered_above(preview, from, head) else {
        return Ok(());
    };
    let differs = |request: &&str| {
        is_name(&above, request) && above.names.locate(request) != head.names.locate(request)
    };
    selection
        .requests()
        .find(differs)
        .map_or(Ok(()), |request| {
            let message = format!(
                "{} is a name on line {}, but the other names are on line {}",
                quoted(request),
                above.start.line,
                head.start.line
            );
            Err(Error::new(ErrorKind::Column, message)
                .with_hint("--header-line says which is the header"))
        })
}

/// Whether the header spells a request out, or both ends of one of its items.
fn is_name(head: &Head, request: &str) -> bool {
    // `02` is how a message gives the second column of such a header.
    let has = |end: &str| head.names.has(end) || head.names.has(end.trim_start_matches('0'));
    let is_spelled = |item: &str| item.split("..").all(has);
    is_spelled(request) || request.split(',').any(is_spelled)
}

/// The line above the header, if it is as wide and numbers the columns as `x-axis,1,2` does.
fn numbered_above(preview: &Preview<'_>, from: Place, head: &Head) -> Option<Head> {
    let place = preview.line_above(from, head.start)?;
    let numbers = doubts::column_numbers(preview, head, place)?;
    header_at(preview, head, place).filter(|above| {
        above.names.list.len() == head.names.list.len() && numbers.is_sorted_by(|a, b| a < b)
    })
}

fn header_at(preview: &Preview<'_>, head: &Head, place: Place) -> Option<Head> {
    preview.head(&preview.splitter(head.delimiter), place).ok()
}
