//! Tells the rows of units or widths under a header from the first rows of data.

use super::{CellKind, MAX_UNITS_ROWS, Row, column_kinds, header::are_years};
use crate::time::is_time;

/// How many of the first `rows` under a header with so many `names` are no data.
pub(super) fn count(rows: &[Row<'_>], names: usize) -> usize {
    let is_skipped = |&at: &usize| at == 0 && starts_with_marks(rows) || is_units(rows, at, names);
    let top = 0..rows.len().min(MAX_UNITS_ROWS);
    top.take_while(is_skipped).count()
}

/// Whether no numeric column has a number in row `at`, and it is no record.
fn is_units(rows: &[Row<'_>], at: usize, names: usize) -> bool {
    let (row, cells) = (&rows[at], rows[at].cells());
    // Further rows of units must not outvote the numbers of a short table.
    let below = (at + 1..rows.len()).filter(|&at| at >= MAX_UNITS_ROWS || rows[at].has_digits());
    let below = Vec::from_iter(below.map(|at| &rows[at]));
    let Some(example) = below.iter().find(|row| row.has_digits()) else {
        return false;
    };
    let (kinds, example) = (&column_kinds(&below), example.cells());
    let columns = |kind| (0..kinds.len()).filter(move |&index| kinds[index] == kind);
    let has_digits = |kind| columns(kind).any(|index| row.kind(index).has_digits());
    let has_time = |cells: &[String], index: usize| cells.get(index).is_some_and(|it| is_time(it));
    let times = Vec::from_iter(columns(CellKind::Numberish).filter(|&it| has_time(&example, it)));
    let is_no_record = if times.is_empty() {
        let mut labels = columns(CellKind::Word).filter_map(|index| cells.get(index));
        !has_digits(CellKind::Numberish) && labels.all(|text| is_no_label(text))
    } else {
        !times.iter().any(|&index| has_time(&cells, index))
    };
    let has_unit = (0..row.width()).any(|index| {
        row.kind(index) == CellKind::Word && kinds.get(index) != Some(&CellKind::Word)
    });
    // Between spaces, a narrower row has its words in no certain column.
    let is_loose = row.delimiter().is_white_space()
        && row.width() < names.min(kinds.len())
        && !row.has_digits();
    // Dashes alone are missing values, unless they draw a line or the rows below have labels.
    let has_labels = kinds.contains(&CellKind::Word) || kinds.contains(&CellKind::Numberish);
    let is_dashes = row.is_rule() || has_labels && cells.concat().chars().all(|sign| sign == '-');
    !has_digits(CellKind::Number)
        && (has_unit && (is_no_record || row.is_comment) || is_loose || is_dashes && names > 1)
}

/// Nothing, a dash, a bracketed word or `unit`.
fn is_no_label(text: &str) -> bool {
    let text = text.trim_end_matches(':').to_lowercase();
    matches!(text.trim_matches(['-', '–', '—']), "" | "unit" | "units")
        || text.starts_with(['(', '[', '<']) && text.ends_with([')', ']', '>'])
}

/// Whether the first row gives the widths of the columns, or numbers them as `(1) (2) (3)`.
fn starts_with_marks(rows: &[Row<'_>]) -> bool {
    let mut cells = rows[0].cells();
    cells.retain(|cell| !cell.is_empty());
    // Those letters are units if the next row has them too, or if a lone row has only one.
    let has_unit = |(cell, letter): (&String, &char)| {
        (cell.strip_suffix(*letter)).is_some_and(|count| count.trim_end().parse::<f64>().is_ok())
    };
    let are_widths = |letters: Vec<char>| match rows.get(1) {
        Some(next) => !next.cells().iter().zip(&letters).any(has_unit),
        None => letters.iter().any(|&letter| letter != letters[0]),
    };
    cells.len() > 1 && (cells.iter().zip(1..)).all(|(cell, nth)| *cell == format!("({nth})"))
        || width_letters(&rows[0]).is_some_and(are_widths)
}

/// The letters of a row, if each of its cells is a count and a letter: `5s 15s 10d`.
pub(super) fn width_letters(row: &Row<'_>) -> Option<Vec<char>> {
    let letter = |cell: &String| {
        let count = cell.strip_suffix(|sign: char| sign.is_ascii_alphabetic())?;
        count.parse::<u16>().ok().and(cell.chars().next_back())
    };
    let letters: Vec<_> = row.cells().iter().map(letter).collect::<Option<_>>()?;
    (letters.len() > 1).then_some(letters)
}

/// Whether a `row` has numbers where the `next` does, and yet seems no record: units such as `1e-3`
/// beside others that are words, or years that are a second row of names.
pub(super) fn is_doubtful(row: &Row<'_>, next: &Row<'_>) -> bool {
    let below = next.cells();
    let mut words = (0..below.len())
        .filter(|&index| row.kind(index) == CellKind::Word && next.kind(index).has_digits());
    let has_years = |cells: &[String]| {
        let numbers = Vec::from_iter(cells[1..].iter().map(|it| it.parse().unwrap_or(0)));
        numbers.len() > 1 && are_years(&numbers)
    };
    match (row.kind(0), next.kind(0)) {
        (CellKind::Word, _) if row.has(CellKind::Number) => {
            words.clone().count() > 1
                && (next.kind(0) == CellKind::Number || words.any(|index| is_time(&below[index])))
        }
        (CellKind::Empty, CellKind::Word) => has_years(&row.cells()) && !has_years(&below),
        _ => false,
    }
}
