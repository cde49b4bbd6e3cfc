//! Tries the conditions on a row, for the parser and for the scan.

use super::{Rules, State, Written};
use crate::text::{Fields, Filter, canonical};

/// What the conditions say of a row, those on its time aside.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Kept,
    LeftOut,
    /// It is left out, but its time still ends the span of the row before it.
    EndsSpan,
}

/// A cell that its column must read before it can be compared: a bad one, or one that settles a
/// decimal mark.
pub(super) enum Unread {
    /// The place of its column in [`State::columns`].
    Value(usize),
    /// The same in [`State::compared`].
    Compared(usize),
}

#[inline]
pub(super) fn verdict<'a>(
    fields: impl Fields<'a>,
    rules: &Rules,
    state: &State,
) -> Result<Verdict, Unread> {
    let (request, charset) = (&rules.request, rules.syntax.charset);
    let weighs = request.time.as_ref().is_some_and(|time| time.weighs);
    let mut verdict = Verdict::Kept;
    // A condition on a key takes a whole group away, and with it all its spans.
    let failure = |index| match weighs && request.keys.iter().all(|key| key.index() != index) {
        true => Verdict::EndsSpan,
        false => Verdict::LeftOut,
    };
    for filter in &request.filters.0 {
        let cell = Written::of(fields, filter.index, charset);
        if matches(filter, &cell, rules, state)? != filter.is_wanted {
            verdict = failure(filter.index);
            if verdict == Verdict::LeftOut {
                return Ok(verdict);
            }
        }
    }
    for (nth, (column, comparison, bound)) in request.comparisons.iter().enumerate() {
        if verdict != Verdict::Kept {
            break;
        }
        let text = Written::of(fields, column.index(), charset);
        let cell = state.compared[nth].read_known(&text, false);
        if !state.compared[nth]
            .settled(cell.ok_or(Unread::Compared(nth))?)
            .meets(*comparison, *bound)
        {
            verdict = failure(column.index());
        }
    }
    Ok(verdict)
}

fn matches(
    filter: &Filter,
    cell: &Written<'_>,
    rules: &Rules,
    state: &State,
) -> Result<bool, Unread> {
    if filter.has_text(&canonical(cell), rules.usual_mark) {
        return Ok(true);
    } else if filter.numbers.is_empty() {
        return Ok(false);
    }
    let mut columns = state.columns.iter();
    let Some(nth) = columns.position(|value| value.column.index() == filter.index) else {
        return Ok(false);
    };
    (state.columns[nth].is_among(cell, &filter.numbers)).ok_or(Unread::Value(nth))
}
