//! Looks at the first rows under the header: units, width, and which columns hold numbers.

use super::{CellKind, MAX_UNITS_ROWS, Preview, SURVEYED_ROWS, Sketch, numeric_columns};
use crate::number::DecimalMark;
use crate::text::{End, Fault, Filters, Head, Options, Place, Record, Splitter};

/// What the first rows under the header show.
pub(crate) struct Body {
    /// The line and the start of each row of units.
    pub units: Vec<(u64, String)>,
    /// Fields in the first row of data.
    pub width: usize,
    /// For each column, the kind of its first value.
    pub first_values: Vec<Option<CellKind>>,
    /// The columns that mostly hold numbers.
    pub numeric: Vec<usize>,
    pub mark: Option<DecimalMark>,
    /// Most rows start with `#`, so it marks no comment here.
    pub has_hashed_rows: bool,
}

/// Surveys a preview that starts under the header, unless it needs a longer one.
pub(super) fn survey(
    preview: &Preview<'_>,
    head: &Head,
    values: &[usize],
    filters: &Filters,
    options: &Options,
) -> Option<Body> {
    let named = head.names.list.len();
    let top = Place {
        offset: 0,
        line: head.body.line,
    };
    let mut rows: Vec<_> = preview
        .records(head.delimiter, top)
        .take_while(|row| row.fault != Some(Fault::Incomplete))
        .filter(|row| {
            !row.is_blank() && row.fault.is_none() && (!row.is_comment || row.width() == named)
        })
        .take(SURVEYED_ROWS)
        .collect();

    let skips_units = !options.no_units_rows && head.has_header();
    let is_answerable = |row: &Sketch| {
        !row.has_in(values, CellKind::Word) && (!values.is_empty() || row.has(CellKind::Number))
    };
    let is_enough = if preview.end == End::Pause {
        rows.len() > MAX_UNITS_ROWS
            || rows
                .last()
                .is_some_and(|row| !skips_units || is_answerable(row))
    } else {
        rows.len() > MAX_UNITS_ROWS
    };
    if !is_enough && !preview.is_last {
        return None;
    }

    // Dashes alone are missing values, unless they draw a line or the rows below have labels.
    let has_labels = rows
        .last()
        .is_some_and(|row| row.has(CellKind::Word) || row.has(CellKind::Numberish));
    let is_rule = |row: &Sketch| {
        let text = preview.excerpt(row.start);
        let is_made_of = |signs: &str| text.chars().all(|sign| signs.contains(sign));
        named > 1
            && (text.contains("---") && is_made_of("-:|+ ") || has_labels && is_made_of("-,;| "))
    };
    let units = if skips_units {
        units_rows(&rows, named, values, &is_rule)
    } else {
        Vec::new()
    };
    rows.retain(|row| !units.contains(&row.start));
    let has_hashed_rows = 2 * rows
        .iter()
        .filter(|row| preview.bytes[row.start.offset] == b'#')
        .count()
        > rows.len();
    let first_width = rows
        .iter()
        .find(|row| !row.is_comment)
        .map_or(named, Sketch::width);
    // If the first row is the bad one, skipping all that differ from it would leave nothing.
    let is_odd_one_out =
        options.skip_bad && 2 * rows.iter().filter(|row| row.width() == named).count() > rows.len();
    // Between spaces, a short row does not show which of its cells it lacks.
    let is_uncertain = head.delimiter.is_white_space() && first_width < named;
    let width = if is_odd_one_out || is_uncertain {
        named
    } else {
        first_width
    };

    let (mut splitter, mut record) = (Splitter::new(head.delimiter), Record::default());
    rows.retain(|row| {
        let bytes = &preview.bytes[row.start.offset..];
        !row.is_comment
            && splitter.split(bytes, preview.end, &mut record).is_ok()
            && filters.keep((&record, bytes), preview.charset)
    });
    let first_value = |index| {
        rows.iter()
            .map(|row| row.kind(index))
            .find(|kind| !matches!(kind, CellKind::Empty | CellKind::Missing))
    };
    Some(Body {
        units: units
            .iter()
            .map(|&place| (place.line, preview.excerpt(place)))
            .collect(),
        width,
        has_hashed_rows,
        first_values: (0..named.min(width)).map(first_value).collect(),
        numeric: numeric_columns(rows.iter()),
        mark: rows.iter().find_map(|row| row.mark),
    })
}

/// The rows right under the header that have a word, and nothing that starts like a number, in
/// the columns that are numeric below. A rule under the names counts as one.
fn units_rows(
    rows: &[Sketch],
    named: usize,
    values: &[usize],
    is_rule: &dyn Fn(&Sketch) -> bool,
) -> Vec<Place> {
    let has_digits = |row: &Sketch, columns: &[usize]| {
        row.has_in(columns, CellKind::Number) || row.has_in(columns, CellKind::Numberish)
    };
    let mut units = Vec::new();
    for (at, row) in rows.iter().enumerate().take(MAX_UNITS_ROWS) {
        // Further rows of units must not outvote the numbers of a short table.
        let below = rows
            .iter()
            .enumerate()
            .skip(at + 1)
            .filter(|(at, row)| *at >= MAX_UNITS_ROWS || row.has(CellKind::Number));
        let below: Vec<_> = below.map(|(_, row)| row).collect();
        let mut numeric = numeric_columns(below.iter().copied());
        if !numeric.is_empty() {
            // A sensor may have had no reading yet.
            let has_no_text = |index: &&usize| below.iter().all(|row| row.is_data_in(&[**index]));
            numeric.extend(values.iter().filter(has_no_text));
        }
        let all: Vec<_> = (0..row.width()).collect();
        if numeric.is_empty() || has_digits(row, &numeric) {
            break;
        }
        // A narrower row has its words in no certain column.
        let is_loose = row.width() < named
            && rows.last().is_some_and(|last| row.width() < last.width())
            && !has_digits(row, &all);
        if row.has_in(&numeric, CellKind::Word) || is_loose || is_rule(row) {
            units.push(row.start);
        }
    }
    units
}
