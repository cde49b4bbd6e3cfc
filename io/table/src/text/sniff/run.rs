//! The runs of rows that agree in width and in the kinds of their cells, under one delimiter.

use std::collections::BTreeMap;

use super::{CellKind, Row, column_kinds};

/// Rows of data that may be a table.
#[derive(Clone)]
pub(super) struct Run<'a> {
    /// The rows from the end of the run before it to the start of the next.
    pub section: &'a [Row<'a>],
    /// The places in the section of the rows that agree. There is at least one.
    pub members: Vec<usize>,
    /// What most cells of each column are. A column without values is empty.
    pub kinds: Vec<CellKind>,
    /// No row of data in the section has another width.
    pub is_even: bool,
}

/// The runs among those of the `rows` that may be data.
pub(super) fn find<'a>(rows: &'a [Row<'a>], has_value: impl Fn(&Row<'_>) -> bool) -> Vec<Run<'a>> {
    // Among rows of plain numbers, one with only `50%` or `12:00` may as well be names.
    let valued = || rows.iter().filter(|row| has_value(row));
    let are_plain = 2 * valued().filter(|row| row.has(CellKind::Number)).count() > valued().count();
    let is_data = |row: &Row<'_>| has_value(row) && (!are_plain || row.has(CellKind::Number));
    let data = Vec::from_iter((0..rows.len()).filter(|&at| is_data(&rows[at])));

    let (mut runs, mut start) = (Vec::new(), 0);
    for pair in data.windows(2) {
        let (end, next) = (pair[0] + 1, pair[1]);
        if starts_table(&rows[start..end], &rows[end..next], &rows[next]) {
            runs.extend(run_in(&rows[start..end], is_data));
            start = end;
        }
    }
    runs.extend(run_in(&rows[start..], is_data));
    runs
}

/// Whether the row of data `below` some words starts another table than the `earlier` rows. Between
/// rows of one pattern, a row of words is a bad row or the header again.
fn starts_table(earlier: &[Row<'_>], between: &[Row<'_>], below: &Row<'_>) -> bool {
    let above = &earlier[earlier.len() - 1];
    let differs = |(upper, lower): &(&CellKind, &CellKind)| {
        upper.is_value() && lower.is_value() && upper != lower
    };
    let changes = above.kinds.iter().zip(&below.kinds).filter(differs).count();
    // Unless more than one line sets the rows apart, one change may be a bad cell, and a row with
    // no value in a column of numbers may be units.
    let is_set_off = between.len() > 1;
    let has_value = |at| above.kind(at) == CellKind::Number && below.kind(at) == CellKind::Number;
    let has_changed = changes > 1 && (0..above.width()).any(has_value) || changes > 0 && is_set_off;
    let is_wider = |row: &Row<'_>| {
        !row.is_comment && (earlier.iter().rev()).all(|other| other.filled() < row.filled())
    };
    let mut words = between.iter().filter(|row| row.has(CellKind::Word));
    words.any(|row| {
        let mut pairs = row.kinds.iter().zip(&below.kinds);
        let has_names = pairs.any(|pair| pair == (&CellKind::Word, &CellKind::Number));
        above.width() != below.width() || has_names && (has_changed || is_wider(row))
    })
}

fn run_in<'a>(section: &'a [Row<'a>], is_data: impl Fn(&Row<'_>) -> bool) -> Option<Run<'a>> {
    let mut widths = BTreeMap::<_, Vec<_>>::new();
    for (at, row) in section.iter().enumerate().filter(|(_, row)| is_data(row)) {
        widths.entry(row.width()).or_default().push(at);
    }
    let is_even = widths.len() == 1;
    // Titles come first, so of equals the later width wins, and the later half shows the kinds.
    let places = widths.into_values();
    let mut members = places.max_by_key(|places| (places.len(), places.last().copied()))?;
    let (earlier, later) = members.split_at(members.len() / 2);
    let kinds = column_kinds(&Vec::from_iter(later.iter().map(|&at| &section[at])));
    let disagrees = |&&at: &&usize| {
        let fit = Fit::of(&section[at], &kinds);
        fit.alike.len() <= fit.words.len() + fit.others.len()
    };
    members.drain(..earlier.iter().take_while(disagrees).count());
    Some(Run {
        section,
        members,
        kinds,
        is_even,
    })
}

/// The columns of digits, by what one row has in them.
#[derive(Default)]
pub(super) struct Fit {
    /// A cell of the column's kind.
    pub alike: Vec<usize>,
    pub words: Vec<usize>,
    /// The likes of `50%` or a date, above plain numbers.
    pub others: Vec<usize>,
}

impl Fit {
    pub fn of(row: &Row<'_>, kinds: &[CellKind]) -> Self {
        let mut fit = Self::default();
        for (index, (&cell, &column)) in row.kinds.iter().zip(kinds).enumerate() {
            match (cell, column) {
                _ if !cell.is_value() || !column.has_digits() => {}
                (CellKind::Word, _) => fit.words.push(index),
                (CellKind::Numberish, CellKind::Number) => fit.others.push(index),
                _ => fit.alike.push(index),
            }
        }
        fit
    }
}
