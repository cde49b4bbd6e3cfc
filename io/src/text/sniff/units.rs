//! Tells the rows of units or widths under a header from the first rows of data.

use super::{CellKind, MAX_UNITS_ROWS, Preview, Sketch, numeric_columns};
use crate::number::is_time;
use crate::text::{Head, Place};

/// The first rows of a table, and the text of their cells.
pub(super) struct Top<'a> {
    pub preview: &'a Preview<'a>,
    pub head: &'a Head,
    pub rows: &'a [Sketch],
}

impl Top<'_> {
    /// The rows right under the header that have a word, and nothing that starts like a number, in
    /// the columns that are numeric below. A rule under the names counts as one, and so do widths.
    pub fn units_rows(&self, values: &[usize]) -> Vec<Place> {
        let (rows, named) = (self.rows, self.head.names.list.len());
        let has_digits = |row: &Sketch, columns: &[usize]| {
            row.has_in(columns, CellKind::Number) || row.has_in(columns, CellKind::Numberish)
        };
        let mut units = Vec::from_iter(
            (self.starts_with_widths() || self.starts_with_column_numbers()).then(|| rows[0].start),
        );
        for (at, row) in rows
            .iter()
            .enumerate()
            .take(MAX_UNITS_ROWS)
            .skip(units.len())
        {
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
                let has_no_text =
                    |index: &&usize| below.iter().all(|row| row.is_data_in(&[**index]));
                numeric.extend(values.iter().filter(has_no_text));
                numeric.sort_unstable();
            }
            let all: Vec<_> = (0..row.width()).collect();
            if numeric.is_empty()
                || has_digits(row, &numeric)
                || self.is_data(row, &below, &numeric)
            {
                break;
            }
            // A narrower row has its words in no certain column.
            let is_loose = row.width() < named
                && rows.last().is_some_and(|last| row.width() < last.width())
                && !has_digits(row, &all);
            if row.has_in(&numeric, CellKind::Word) || is_loose || self.is_rule(row) {
                units.push(row.start);
            }
        }
        units
    }

    /// Whether `row`, in a column of text, has a cell that recurs below or is a date among dates.
    fn is_data(&self, row: &Sketch, below: &[&Sketch], numeric: &[usize]) -> bool {
        let own = self.cells(row);
        let below = below.iter().filter(|row| row.has(CellKind::Number));
        let below: Vec<_> = below.map(|row| self.cells(row)).collect();
        let is_label =
            |&index: &usize| row.kind(index).is_value() && numeric.binary_search(&index).is_err();
        (0..own.len()).filter(is_label).any(|index| {
            let cells = || below.iter().filter_map(|cells| cells.get(index));
            cells().any(|cell| *cell == own[index])
                || is_time(&own[index])
                    && 2 * cells().filter(|cell| is_time(cell)).count() > below.len()
        })
    }

    /// Dashes alone are missing values, unless they draw a line or the rows below have labels.
    fn is_rule(&self, row: &Sketch) -> bool {
        let has_labels = self
            .rows
            .last()
            .is_some_and(|row| row.has(CellKind::Word) || row.has(CellKind::Numberish));
        let text = self.preview.excerpt(row.start);
        let is_made_of = |signs: &str| text.chars().all(|sign| signs.contains(sign));
        self.head.names.list.len() > 1
            && (text.contains("---") && is_made_of("-:|+ ") || has_labels && is_made_of("-,;| "))
    }

    /// The letters of the first row, if each of its cells is a count and a letter: `5s 15s 10d`.
    pub fn width_letters(&self) -> Option<Vec<char>> {
        let letter = |cell: &String| {
            let count = cell.strip_suffix(|sign: char| sign.is_ascii_alphabetic())?;
            count.parse::<u16>().ok().and(cell.chars().next_back())
        };
        let cells = self.cells(self.rows.first()?);
        let letters: Vec<_> = cells.iter().map(letter).collect::<Option<_>>()?;
        (letters.len() > 1).then_some(letters)
    }

    /// `(1) (2) (3)`, as in yearbooks.
    fn starts_with_column_numbers(&self) -> bool {
        let number = |cell: &String| {
            cell.strip_prefix('(')?
                .strip_suffix(')')?
                .parse::<u16>()
                .ok()
        };
        let cells = self
            .rows
            .first()
            .map(|row| self.cells(row))
            .unwrap_or_default();
        let numbers = cells.iter().filter(|cell| !cell.is_empty()).map(number);
        numbers.collect::<Option<Vec<_>>>().is_some_and(|numbers| {
            numbers.len() > 1
                && numbers
                    .into_iter()
                    .zip(1..)
                    .all(|(number, nth)| number == nth)
        })
    }

    /// Those letters are units if the next row has them too, or if a lone row has only one.
    fn starts_with_widths(&self) -> bool {
        self.width_letters()
            .is_some_and(|letters| match self.rows.get(1) {
                Some(next) => !self
                    .cells(next)
                    .iter()
                    .zip(&letters)
                    .any(|(cell, &letter)| {
                        cell.strip_suffix(letter)
                            .is_some_and(|count| count.trim_end().parse::<f64>().is_ok())
                    }),
                None => letters.iter().any(|&letter| letter != letters[0]),
            })
    }

    fn cells(&self, row: &Sketch) -> Vec<String> {
        self.preview.cells(self.head.delimiter, row.start)
    }
}
