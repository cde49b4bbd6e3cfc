//! Row names as R writes them: the header is one cell short, and each row's first cell is quoted.

use std::collections::HashSet;

use super::Preview;
use crate::text::{Delimiter, End, Head, Names, Place, is_blank};

/// This many rows show whether the first column names them.
const ROWS_BELOW: usize = 30;

/// Whether a live input's header is in R's form, so that only its first row can say what it heads.
pub(super) fn may_follow(preview: &Preview<'_>, head: &Head) -> bool {
    !preview.is_last
        && preview.end == End::Pause
        && head.has_header()
        && preview
            .quoted_cells(head.delimiter, head.start)
            .iter()
            .all(|&is_quoted| is_quoted)
        && preview.lines(head.body).all(|(_, line)| is_blank(line))
}

/// The table of `head` with a first column of row names, if it has one.
pub(super) fn find(
    preview: &Preview<'_>,
    from: Place,
    head: &Head,
    delimiters: &[Delimiter],
) -> Option<Head> {
    // A header that its rows do not fit may have passed for a title, or for one long name.
    let start = if head.has_header() {
        head.start
    } else {
        preview.line_above(from, head.start)?
    };
    let is_open = |delimiter| head.delimiter == delimiter || head.delimiter == Delimiter::None;
    let mut delimiters = delimiters
        .iter()
        .copied()
        .filter(|&delimiter| is_open(delimiter));
    delimiters.find_map(|delimiter| {
        let short = preview.head(&preview.splitter(delimiter), start).ok()?;
        let is_header = head.has_header() && head.delimiter == delimiter
            || preview
                .quoted_cells(delimiter, start)
                .iter()
                .all(|&is_quoted| is_quoted);
        (is_header && has_row_names(preview, &short)).then(|| Head {
            names: Names::new(
                [String::new()]
                    .into_iter()
                    .chain(short.names.list)
                    .collect(),
            ),
            names_one_column: false,
            has_row_names: true,
            ..short
        })
    })
}

fn has_row_names(preview: &Preview<'_>, head: &Head) -> bool {
    let width = head.names.list.len() + 1;
    let rows = preview.records(head.delimiter, head.body);
    let rows = rows
        .filter(|row| row.filled() > 0 && !row.is_comment)
        .take(ROWS_BELOW);
    // Rows that all end in a delimiter are one cell wider too.
    let (mut names, mut fills_last) = (HashSet::new(), false);
    for row in rows {
        if row.width() != width || !preview.quoted_cells(head.delimiter, row.start)[0] {
            return false;
        }
        let name = preview.cells(head.delimiter, row.start).swap_remove(0);
        if !names.insert(name) {
            return false;
        }
        fills_last |= row.filled() == width;
    }
    fills_last
}
