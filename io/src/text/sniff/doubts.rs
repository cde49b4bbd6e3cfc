//! Warns where the rule for a first row gives one answer, and the look of the row another.

use super::{COMPARED_ROWS, CellKind, Preview, Sketch};
use crate::text::{
    Head, HeaderChoice, Note, Options, Place, Selection, Splitter, by_number, quoted,
};

/// A warning about the first row, unless an option or a requested name has said what it is.
pub(super) fn first_row(
    preview: &Preview<'_>,
    head: &Head,
    options: &Options,
    selection: &Selection,
) -> Option<Note> {
    let may_be_position =
        |request| by_number(request).is_some_and(|range| range.end <= head.names.list.len());
    if options.header != HeaderChoice::Guess || !selection.requests().all(may_be_position) {
        return None;
    }
    let (first, below) = top_rows(preview, head)?;
    let (line, text) = (head.start.line, quoted(&preview.excerpt(head.start)));
    let (role, hint) = if head.has_header() {
        let is_like_data = |index| {
            matches!(first.kind(index), CellKind::Number | CellKind::Numberish)
                && below.iter().any(|row| row.kind(index) != CellKind::Word)
        };
        let is_doubtful = (0..first.width()).any(is_like_data);
        (
            "the header",
            is_doubtful.then(|| "--no-header reads it as data".to_owned())?,
        )
    } else {
        let is_doubtful = has_label(&first, &below)
            || counts_up(preview, head, first.start)
                && !below.iter().all(|row| counts_up(preview, head, row.start));
        (
            "data",
            is_doubtful.then(|| format!("--header-line {line} reads it as the header"))?,
        )
    };
    Some(Note::warning(format!("line {line} is read as {role}: {text}")).with_hint(hint))
}

/// Whether the first row of a table without a header has a word above times, dates or numbers, or
/// the empty corner above an index.
pub(super) fn is_labelled(preview: &Preview<'_>, head: &Head) -> bool {
    top_rows(preview, head).is_some_and(|(first, below)| {
        let has_corner = first.kind(0) == CellKind::Empty && counts_up(preview, head, first.start);
        has_label(&first, &below) || has_corner
    })
}

fn top_rows(preview: &Preview<'_>, head: &Head) -> Option<(Sketch, Vec<Sketch>)> {
    let mut rows = preview.records(head.delimiter, head.start);
    let first = rows.next()?;
    let below: Vec<_> = rows
        .take(COMPARED_ROWS)
        .filter(|row| row.has(CellKind::Number) && !row.is_comment)
        .collect();
    (!below.is_empty()).then_some((first, below))
}

fn has_label(first: &Sketch, below: &[Sketch]) -> bool {
    (0..first.width()).any(|index| {
        let has_digits =
            |row: &&Sketch| matches!(row.kind(index), CellKind::Number | CellKind::Numberish);
        first.kind(index) == CellKind::Word
            && 2 * below.iter().filter(has_digits).count() > below.len()
    })
}

/// Whether the row is a label and then whole numbers that rise by one, as judges and years do.
fn counts_up(preview: &Preview<'_>, head: &Head, place: Place) -> bool {
    let Ok((fields, _)) = preview.fields(&mut Splitter::new(head.delimiter), place) else {
        return false;
    };
    let numbers: Vec<Option<u32>> = fields
        .iter()
        .map(|field| str::from_utf8(field).ok()?.parse().ok())
        .skip_while(Option::is_none)
        .collect();
    (2..fields.len()).contains(&numbers.len())
        && numbers.windows(2).all(|pair| {
            pair[1].is_some() && pair[0].and_then(|left| left.checked_add(1)) == pair[1]
        })
}
