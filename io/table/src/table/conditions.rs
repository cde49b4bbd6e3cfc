//! Tries the conditions on a row, for the parser and for the scan.

use super::{Rules, State, Written};
use crate::number::Number;
use crate::text::{Fields, canonical};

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
    /// The place of its column in [`State::compared`].
    Compared(usize),
}

#[inline]
pub(super) fn verdict<'a>(
    row: impl Fields<'a>,
    rules: &Rules,
    state: &State,
) -> Result<Verdict, Unread> {
    let (request, charset) = (&rules.request, rules.syntax.charset);
    let weighs = request.time.as_ref().is_some_and(|time| time.weighs);
    // A condition on a key takes a whole group away, and with it all its spans.
    let failure = |index| match weighs && request.keys.iter().all(|key| key.index() != index) {
        true => Verdict::EndsSpan,
        false => Verdict::LeftOut,
    };
    let mut verdict = Verdict::Kept;
    for filter in &request.filters.0 {
        let text = Written::of(row, filter.index, charset);
        let mut matches = filter.has_text(&canonical(&text), rules.usual_mark);
        let mut columns = state.columns.iter().enumerate();
        if !matches
            && !filter.numbers.is_empty()
            && let Some((nth, own)) = columns.find(|(_, own)| own.column.index() == filter.index)
        {
            matches = own
                .is_among(&text, &filter.numbers)
                .ok_or(Unread::Value(nth))?;
        }
        if matches != filter.is_wanted {
            verdict = failure(filter.index);
        }
        if verdict == Verdict::LeftOut {
            break;
        }
    }
    if verdict != Verdict::Kept {
        return Ok(verdict);
    }
    for (nth, &(ref column, comparison, bound)) in request.comparisons.iter().enumerate() {
        let (own, text) = (
            &state.compared[nth],
            Written::of(row, column.index(), charset),
        );
        let cell = own.settled(own.read_known(&text, false).ok_or(Unread::Compared(nth))?);
        // No comparison holds for a missing cell.
        let order = cell.number().map(|&own| Number::from(own).compare(bound));
        if !order.is_some_and(|order| comparison.holds(order)) {
            return Ok(failure(column.index()));
        }
    }
    Ok(Verdict::Kept)
}
