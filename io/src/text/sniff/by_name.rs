//! Finds the header by the names that were asked for.

use super::{CellKind, LINES_ABOVE, Preview, ROWS_BELOW, SEARCHED_LINES, Sketch, gaps};
use crate::text::{Delimiter, Head, Place, Selection};

/// The first line that names every one of `names`, unless it heads no table and a later one does:
/// a legend above the header mentions the names too.
pub(super) fn find(
    preview: &Preview<'_>,
    from: Place,
    delimiters: &[Delimiter],
    names: &[&str],
    selection: &Selection,
) -> Option<Head> {
    let splitters: Vec<_> = delimiters
        .iter()
        .map(|&delimiter| preview.splitter(delimiter))
        .collect();
    let lines: Vec<_> = preview
        .lines(from)
        .take(SEARCHED_LINES + ROWS_BELOW)
        .map(|(place, _)| place)
        .collect();
    let readings = |place: Place| -> Vec<Head> {
        let above = lines.get(..(place.line - from.line) as usize);
        let above = above.unwrap_or_default();
        let heads = splitters
            .iter()
            .filter_map(|splitter| preview.head(splitter, place).ok());
        heads
            .filter(|head| {
                head.names.list.len() > 1
                    || head.delimiter == Delimiter::None
                    || delimiters.len() == 1
            })
            .filter(|head| names.iter().all(|name| head.names.locate(name).is_some()))
            .filter(|head| delimiters.len() == 1 || gaps::allow(preview, head.delimiter, place))
            .filter(|head| !is_inside_table(preview, head, above, selection))
            .collect()
    };
    let mut fallback = None;
    for &place in lines.iter().take(SEARCHED_LINES) {
        let heads = readings(place);
        let Some(first) = heads.first() else { continue };
        let rival = preview
            .lines(first.body)
            .take(ROWS_BELOW)
            .filter_map(|(place, _)| readings(place).into_iter().next())
            .find(|rival| !is_row_of(preview, rival, first));
        let supported = heads
            .iter()
            .map(|head| (support(preview, head, rival.as_ref(), selection), head));
        // Of equals, the first delimiter wins.
        if let Some((1.., head)) = supported.rev().max_by_key(|&(rows, _)| rows) {
            return Some(head.clone());
        }
        // Spaces cut any sentence into names, so they need rows to bear them out.
        let is_bare = preview.is_last
            && preview
                .lines(first.body)
                .all(|(_, line)| line.trim_ascii().is_empty());
        let is_sure =
            |head: &Head| !head.delimiter.is_white_space() || is_bare || delimiters.len() == 1;
        fallback = fallback.or_else(|| heads.into_iter().find(is_sure));
    }
    fallback
}

/// Whether `head` is a row of data that happens to hold the names, as it does when a value or too
/// high a number is given for a column: it has no word for a value, under a row of its own shape.
fn is_inside_table(
    preview: &Preview<'_>,
    head: &Head,
    above: &[Place],
    selection: &Selection,
) -> bool {
    let row_at = |place| preview.records(head.delimiter, place).next();
    let Some(row) = row_at(head.start) else {
        return false;
    };
    let values = value_columns(head, selection);
    let holds_values = if values.is_empty() {
        row.has(CellKind::Number)
    } else {
        row.is_data_in(&values)
    };
    let is_alike = |other: Sketch| {
        other.width() == row.width() && !other.is_comment && 2 * other.occupied() > row.occupied()
    };
    let nearest = above.iter().rev().take(LINES_ABOVE);
    holds_values && nearest.filter_map(|&place| row_at(place)).any(is_alike)
}

/// Whether `rival` is a row of numbers under `head`, whose marker of missing values reads as a name.
fn is_row_of(preview: &Preview<'_>, rival: &Head, head: &Head) -> bool {
    let count = |head: &Head, kind| {
        let row = preview.records(head.delimiter, head.start).next();
        row.map_or(0, |row| row.count(kind))
    };
    rival.delimiter == head.delimiter
        && rival.names.list.len() == head.names.list.len()
        && count(head, CellKind::Number) == 0
        && 3 * count(rival, CellKind::Number) > rival.names.list.len()
}

fn value_columns(head: &Head, selection: &Selection) -> Vec<usize> {
    let requests = selection.values.iter();
    requests
        .filter_map(|name| head.names.locate(name))
        .flatten()
        .collect()
}

/// How many rows between `head` and its `rival` look like its data.
fn support(
    preview: &Preview<'_>,
    head: &Head,
    rival: Option<&Head>,
    selection: &Selection,
) -> usize {
    let by_spaces = head.delimiter.is_white_space();
    if by_spaces && rival.is_some_and(|rival| !rival.delimiter.is_white_space()) {
        return 0;
    }
    let values = value_columns(head, selection);
    let width = head.names.list.len();
    // `Temp,C` above single numbers is one name.
    let is_list = !selection
        .requests()
        .all(|request| head.names.has_whole(request));
    let is_data = |row: &&Sketch| {
        let has_value = if values.is_empty() {
            row.has(CellKind::Number)
        } else if row.width() == width && !row.is_comment {
            !row.has_in(&values, CellKind::Word)
        } else {
            row.has_in(&values, CellKind::Number)
        };
        has_value
            && (!is_list || row.width() > 1)
            && (!by_spaces || row.width() == width)
            && rival.is_none_or(|rival| row.start.line < rival.start.line)
    };
    let below = preview
        .records(head.delimiter, head.body)
        .filter(|row| !row.is_blank());
    let rows: Vec<_> = below.take(ROWS_BELOW).collect();
    let data = rows.iter().filter(is_data).count();
    let is_most = 2 * data + super::MAX_UNITS_ROWS >= rows.len();
    if by_spaces && rival.is_none() && !is_most {
        0
    } else {
        data
    }
}
