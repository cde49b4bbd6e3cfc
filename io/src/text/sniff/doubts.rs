//! Warns where the rule for a first row gives one answer, and the look of the row another.

use super::{COMPARED_ROWS, CellKind, Preview, Sketch};
use crate::number::Markers;
use crate::text::{
    Delimiter, Head, HeaderChoice, Note, Options, Place, Selection, by_number, quoted,
};

/// A warning about the first row, unless an option or a requested name has said what it is.
pub(super) fn first_row(
    preview: &Preview<'_>,
    head: &Head,
    options: &Options,
    selection: &Selection,
) -> Option<Note> {
    let may_be_position = |request| {
        by_number(request).is_some_and(|ranges| {
            ranges
                .iter()
                .all(|range| range.end <= head.names.list.len())
        })
    };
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
            || !options.maps.is_empty() && has_only_mapped_numbers(preview, head)
            || counts_up(preview, head, first.start)
                && !below.iter().all(|row| counts_up(preview, head, row.start));
        (
            "data",
            is_doubtful.then(|| format!("--header-line {line} reads it as the header"))?,
        )
    };
    Some(Note::warning(format!("line {line} is read as {role}: {text}")).with_hint(hint))
}

/// A warning if a header with several commas is read as one name, above what may be short rows.
pub(super) fn lone_name(preview: &Preview<'_>, head: &Head, options: &Options) -> Option<Note> {
    let [name] = &head.names.list[..] else {
        return None;
    };
    let is_guessed = options.delimiter.is_none() && options.decimal_mark.is_none();
    let has_commas = || preview.excerpt(head.body).contains(',');
    (is_guessed
        && head.delimiter == Delimiter::None
        && name.matches(',').count() > 1
        && has_commas())
    .then(|| {
        let text = format!("{} is read as one name, above decimal commas", quoted(name));
        Note::warning(text).with_hint("--delimiter comma splits at them")
    })
}

/// Whether the first row of a table without a header has a word above times, dates or numbers, or
/// alone counts up after its label or an empty corner.
pub(super) fn is_labelled(preview: &Preview<'_>, head: &Head) -> bool {
    top_rows(preview, head).is_some_and(|(first, below)| {
        let is_alone = first.kind(0) == CellKind::Empty
            || !below.iter().any(|row| counts_up(preview, head, row.start));
        has_label(&first, &below) || is_alone && counts_up(preview, head, first.start)
    })
}

/// Whether the first row would pass for a header, were it not for `--map`: `T` may be a name too.
fn has_only_mapped_numbers(preview: &Preview<'_>, head: &Head) -> bool {
    let unmapped = Preview {
        markers: &Markers::default(),
        ..*preview
    };
    let first = unmapped.records(head.delimiter, head.start).next();
    first.is_some_and(|row| row.has(CellKind::Word) && !row.has(CellKind::Number))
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
    column_numbers(preview, head, place).is_some_and(|numbers| {
        numbers.len() > 1 && numbers.is_sorted_by(|left, right| left.checked_add(1) == Some(*right))
    })
}

/// The numbers of a row that is a label and then whole numbers.
pub(super) fn column_numbers(preview: &Preview<'_>, head: &Head, place: Place) -> Option<Vec<u32>> {
    let cells = preview.cells(head.delimiter, place);
    let numbers = cells
        .iter()
        .map(|cell| cell.parse().ok())
        .skip_while(Option::is_none);
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    (1..cells.len()).contains(&numbers.len()).then_some(numbers)
}
