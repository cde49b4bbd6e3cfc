//! What the columns of a table hold, by which a row of another width shows where its cells belong.

use crate::text::{CellKind, filled};

/// For each column, whether the rows of full width have numbers in it, and whether they have text.
pub(super) struct Pattern(Vec<[bool; 2]>);

impl Pattern {
    /// That of the rows with a field for each of the `named` columns, or else of the widest.
    pub fn of(rows: &[&[CellKind]], named: Option<usize>) -> Option<Self> {
        let width = named.or(rows.iter().map(|row| row.len()).max())?;
        let is_full = |row: &&&[CellKind]| row.len() >= width && filled(row) <= width;
        let full: Vec<_> = rows.iter().filter(is_full).collect();
        // If most rows are too long, the header may be what lacks a cell.
        let long = rows.iter().filter(|row| filled(row) > width).count();
        let holds = |index: usize, is_number| {
            full.iter()
                .any(|row| row[index].is_value() && (row[index] == CellKind::Number) == is_number)
        };
        let column = |index| [holds(index, true), holds(index, false)];
        (full.len() > long).then(|| Self((0..width).map(column).collect()))
    }

    /// Whether the first `needed` cells of `row` can belong only where they stand.
    pub fn is_in_place(&self, row: &[CellKind], needed: usize) -> bool {
        let width = self.0.len();
        let row = &row[..row.len().min(width.max(filled(row)))];
        let fits = |columns: &[[bool; 2]], cells: &[CellKind]| {
            let mut pairs = columns.iter().zip(cells);
            pairs.all(|(holds, &kind)| {
                !kind.is_value() || holds[usize::from(kind != CellKind::Number)]
            })
        };
        // A slip further left would have to fit all that one at the last needed cell does.
        let Some(last) = needed.min(filled(row)).min(width).checked_sub(1) else {
            return true;
        };
        let may_have_slipped = match row.len().checked_sub(width) {
            Some(0) => return true,
            Some(extra) => fits(&self.0[last + 1..], &row[last + 1 + extra..]),
            None => fits(&self.0[last + width - row.len()..], &row[last..]),
        };
        fits(&self.0, row) && !may_have_slipped
    }
}
