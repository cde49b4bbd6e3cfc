//! The flags that may get past a faulty record, by that record and the first rows of the table.

use super::{Ending, Rules, ValueColumn, rules::cells, summary::Label};
use crate::text::{CellKind, Delimiter, End, Error, ErrorKind, Hint, Syntax, filled, first_line};

/// Adds to the `error` of the record that starts `text`.
pub(super) fn explain(
    mut error: Error,
    text: &[u8],
    rules: &Rules,
    columns: &[ValueColumn],
    ending: &Ending,
) -> Error {
    let is_misfit = matches!(error.kind(), ErrorKind::Shape | ErrorKind::Quote);
    let (Some(line), true) = (
        error.line(),
        is_misfit || error.kind() == ErrorKind::BadCell,
    ) else {
        return error;
    };
    let (record, length) = first_line(text, End::Input).unwrap_or_default();
    let (shape, own) = (rules.shape, cells(text, rules.syntax));
    let (kinds, is_ended) = (rules.kinds(&own), length > record.len());
    let has_number = |row: &[CellKind]| row.contains(&CellKind::Number);
    let is_first = ending.rows == 0 && rules.head.has_header();
    let escaping = Syntax {
        escape: Some(b'\\'),
        ..rules.syntax
    };
    let is_wide = match rules.syntax.delimiter {
        // Under one name, the whole line is one bad cell.
        Delimiter::None => record.iter().any(|byte| b",;|\t".contains(byte)),
        _ => filled(&kinds) > shape.named,
    };
    let fits_header = |row: &Vec<_>| row.len() == shape.named && has_number(row);

    if is_misfit && rules.syntax.may_split_character(record) {
        return error.with_hint(Hint::NotUtf8);
    } else if is_misfit && own.len() != shape.width && cells(record, escaping).len() == shape.width
    {
        return error.with_hint(Hint::Escape);
    } else if is_first && is_wide && !rules.body.kinds.iter().any(fits_header) {
        return error.with_hint(Hint::DropHeader(line - 1));
    } else if is_first
        && !has_number(&kinds)
        && rules.body.kinds.iter().take(4).any(|row| has_number(row))
    {
        return error.and_hint(Hint::UnitsRow(line + 1));
    } else if let Some(start) = ending.set_off(line) {
        return error.and_hint(Hint::EndsWith(start - 1));
    } else if is_misfit && is_ended && has_number(&kinds) && is_ragged(&kinds, rules) {
        return error.with_hint(Hint::Ragged);
    }

    let is_wordy = |row: &[CellKind]| !row.iter().any(|kind| kind.has_digits());
    let is_caption = error.kind() == ErrorKind::Shape && is_wordy(&kinds);
    if ending.rows > 0 && (is_caption || !is_ended || Label::of(own).is_summary()) {
        error = error.and_hint(Hint::EndsWith(line - 1));
    }
    // Another table starts with its header, or with a title above that.
    let next = first_line(&text[length..], End::Input)
        .unwrap_or_default()
        .0;
    let is_title = || !rules.is_live && is_wordy(&rules.kinds(&cells(next, rules.syntax)));
    let starts_table = is_caption && (kinds.len() > 1 || is_title());
    // The form of the first time is likely that of all.
    let time = rules.request.time.as_ref().filter(|_| ending.rows == 0);
    let lacks_times = time.is_some_and(|time| error.column() == Some(&time.name));
    match starts_table || lacks_times || !are_few_bad(rules, columns) {
        true => error,
        false => error.and_hint(Hint::SkipBad),
    }
}

/// Whether the first rows would still stand for the table without their bad ones.
fn are_few_bad(rules: &Rules, columns: &[ValueColumn]) -> bool {
    let is_bad = |row: &&Vec<CellKind>| {
        let mut kinds = columns.iter().filter_map(|own| row.get(own.column.index()));
        row.len() != rules.shape.width
            || kinds.any(|&kind| kind.is_value() && kind != CellKind::Number)
    };
    let bad = rules.body.kinds.iter().filter(is_bad).count();
    bad <= 1 || 5 * bad <= rules.body.kinds.len()
}

/// Whether the cells in use can belong only where they stand, in `row` and in the first rows.
fn is_ragged(row: &[CellKind], rules: &Rules) -> bool {
    let mut rows = rules.body.kinds.iter().map(Vec::as_slice).chain([row]);
    let Some(full) = rows.clone().find(|row| row.len() == rules.shape.named) else {
        return false;
    };
    let agree = |(one, other): (&CellKind, &CellKind)| {
        let is_number = [one, other].map(|&kind| kind == CellKind::Number);
        !one.is_value() || !other.is_value() || is_number[0] == is_number[1]
    };
    rows.all(|row| {
        // If a cell in use had slipped, those from it on would line up with the table's right edge.
        let used = rules.shape.needed.min(row.len());
        let from_right = row.iter().rev().zip(full.iter().rev());
        let slipped = (row.len() + 1 - used).min(full.len().saturating_sub(used));
        row.len() == full.len()
            || !row.contains(&CellKind::Number)
            || row.iter().zip(full).all(agree) && !from_right.take(slipped).all(agree)
    })
}
