//! Tells when a requested number is the name of a column, and not its position.
//!
//! That depends on the file alone, so one request never changes what another means.

use super::{Preview, doubts};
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
    let numbered = match options.header {
        HeaderChoice::Guess if head.has_header() => numbered_above(preview, from, head),
        HeaderChoice::Guess if doubts::is_labelled(preview, head) => {
            header_at(preview, head, head.start)
        }
        _ => None,
    };
    let is_requested = |numbered: &Head| {
        selection
            .requests()
            .any(|request| is_name(numbered, request))
    };
    numbered.filter(is_requested).or_else(|| {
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
    let is_spelled = |item: &str| item.split("..").all(|end| head.names.has(end));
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
