//! The flags that may get past a faulty record, by that record and the first rows of the table.

use super::{Ending, Rules, ValueColumn, rules::cells, summary::Label};
use crate::text::{CellKind, Delimiter, End, Error, ErrorKind, Hint, filled, first_line};

/// Adds to the `error` of the record that starts `text`.
pub(super) fn explain(
    error: Error,
    text: &[u8],
    rules: &Rules,
    columns: &[ValueColumn],
    ending: &Ending,
) -> Error {
    let (kind, line) = (error.kind(), error.line().unwrap_or(1));
    let (record, length) = first_line(text, End::Input).unwrap_or_default();
    let (kinds, is_ended) = (rules.kinds(text, rules.syntax), length > record.len());
    let (shape, sample) = (rules.shape, &rules.body.kinds);
    let (is_misfit, mut escaping) = (
        matches!(kind, ErrorKind::Shape | ErrorKind::Quote),
        rules.syntax,
    );
    escaping.escape = Some(b'\\');
    let needs_escape = kinds.len() != shape.width && cells(record, escaping).len() == shape.width;
    let is_first = ending.rows == 0 && rules.head.has_header();
    let is_wide = match rules.syntax.delimiter {
        // Under one name, the whole line is one bad cell.
        Delimiter::None => record.iter().any(|byte| b",;|\t".contains(byte)),
        _ => filled(&kinds) > shape.named,
    };
    let fits_header = |row: &Vec<_>| row.len() == shape.named && has_number(row);
    let has_data_below = sample.iter().take(4).any(|row| has_number(row));

    if !is_misfit && kind != ErrorKind::BadCell {
        return error;
    } else if is_misfit && rules.syntax.may_split_character(record) {
        return error.with_hint(Hint::NotUtf8);
    } else if is_misfit && needs_escape {
        return error.with_hint(Hint::Escape);
    } else if is_first && is_wide && !sample.iter().any(fits_header) {
        return error.with_hint(Hint::DropHeader(line - 1));
    } else if is_first && !has_number(&kinds) && has_data_below {
        return error.and_hint(Hint::UnitsRow(line + 1));
    } else if let Some(start) = ending.set_off(line) {
        // Giving the words of a legend a meaning would leave its numbers in the table.
        return match has_number(&kinds) || shape.width == 1 {
            true => error.and_hint(Hint::EndsWith(start - 1)),
            false => error.with_hint(Hint::EndsWith(start - 1)),
        };
    } else if is_misfit && is_ended && has_number(&kinds) && is_ragged(&kinds, rules) {
        return error.with_hint(Hint::Ragged);
    }

    // Another table starts with a title, or with a header that is as wide as the next line.
    let (next, _) = first_line(&text[length..], End::Input).unwrap_or_default();
    let next = rules.kinds(next, rules.syntax);
    let is_caption = kind == ErrorKind::Shape && !has_number(&kinds) && !rules.is_live;
    let starts_table = is_caption && (!has_number(&next) || next.len() == kinds.len());
    let is_footer = is_misfit && kinds.len() == 1 && length == text.len() && !rules.is_live;
    let may_end =
        starts_table || is_footer || !is_ended || Label::of(text, rules.syntax).is_summary();
    // The form of the first time is likely that of all.
    let time = rules.request.time.as_ref().filter(|_| ending.rows == 0);
    let lacks_times = time.is_some_and(|time| error.column() == Some(&time.name));
    // Leaving out the cells in another unit would bias the result.
    let has_other_unit = |own: &ValueColumn| {
        let has_unit = own.notations.unit.as_ref().is_some_and(|it| !it.is_empty());
        has_unit && error.column() == Some(own.column.name()) && error.hint().is_none()
    };
    let is_needed = lacks_times || columns.iter().any(has_other_unit);
    // The odd row may be the first, which `--skip-bad` then passes over.
    let may_be_sound = is_misfit && (kinds.len() == shape.named || !rules.head.has_header());
    let is_first_odd = may_be_sound && ending.rows == 1 && are_few_bad(rules, columns, kinds.len());
    let may_skip =
        !starts_table && !is_needed && (is_first_odd || are_few_bad(rules, columns, shape.width));
    let end = (may_end && ending.rows > 0).then(|| Hint::EndsWith(line - 1));
    let hints = end.into_iter().chain(may_skip.then_some(Hint::SkipBad));
    hints.fold(error, Error::and_hint)
}

fn has_number(row: &[CellKind]) -> bool {
    row.contains(&CellKind::Number)
}

/// Whether the first rows would still stand for the table without those that are bad, or of another `width`.
fn are_few_bad(rules: &Rules, columns: &[ValueColumn], width: usize) -> bool {
    let is_word = |&kind: &CellKind| kind.is_value() && kind != CellKind::Number;
    let is_bad = |row: &&Vec<CellKind>| {
        let mut kinds = columns.iter().filter_map(|own| row.get(own.column.index()));
        row.len() != width || kinds.any(is_word)
    };
    let bad = rules.body.kinds.iter().filter(is_bad).count();
    bad <= 1 || 5 * bad <= rules.body.kinds.len()
}

/// Whether the cells in use can belong only where they stand, in `row` and in the first rows.
fn is_ragged(row: &[CellKind], rules: &Rules) -> bool {
    let rows = rules.body.kinds.iter().map(Vec::as_slice).chain([row]);
    let Some(full) = rows.clone().find(|row| row.len() == rules.shape.named) else {
        return false;
    };
    let agree = |(one, other): (&CellKind, &CellKind)| {
        let is_number = [one, other].map(|&kind| kind == CellKind::Number);
        !one.is_value() || !other.is_value() || is_number[0] == is_number[1]
    };
    // Some loggers fill their last columns in the first row alone.
    let is_first_alone = matches!(&rules.body.kinds[..], [first, second, third, rest @ ..]
        if first == full && first.starts_with(second)
            && (rules.shape.needed..full.len()).contains(&second.len())
            && rest.iter().chain([third]).all(|row| row.len() == second.len()));
    let mut misfits = rows.filter(|row| row.len() != full.len() && has_number(row));
    let is_in_place = |row: &[CellKind]| {
        // If a cell in use had slipped, those from it on would line up with the table's right edge.
        let used = rules.shape.needed.min(row.len());
        let from_right = row.iter().rev().zip(full.iter().rev());
        let slipped = (row.len() + 1 - used).min(full.len().saturating_sub(used));
        row.iter().zip(full).all(agree) && !from_right.take(slipped).all(agree)
    };
    is_first_alone || misfits.all(is_in_place)
}
