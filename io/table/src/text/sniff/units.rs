//! Tells the rows of units or widths under a header from the first rows of data.

use super::{CellKind, MAX_UNITS_ROWS, Preview, Sketch, header::YEARS, run::column_kinds};
use crate::text::Head;
use crate::time::is_time;

/// The first rows of a table, and the text of their cells.
pub(super) struct Top<'a> {
    pub preview: &'a Preview<'a>,
    pub head: &'a Head,
    pub rows: &'a [Sketch],
}

impl Top<'_> {
    /// How many of the rows are units: no numeric column has a number there, and they are no record.
    pub fn units_rows(&self) -> usize {
        let is_units = |&at: &usize| at == 0 && self.starts_with_marks() || self.is_units(at);
        (0..self.rows.len().min(MAX_UNITS_ROWS))
            .take_while(is_units)
            .count()
    }

    /// Whether row `at` has numbers where the data do, and yet seems no record: units such as `1e-3`
    /// beside others that are words, or years that are a second row of names.
    pub fn is_doubtful(&self, at: usize) -> bool {
        let (Some(row), Some(next)) = (self.rows.get(at), self.rows.get(at + 1)) else {
            return false;
        };
        let (cells, below) = (self.cells(row), self.cells(next));
        let is_word_above =
            |index: usize| row.kind(index) == CellKind::Word && next.kind(index).has_digits();
        let words = Vec::from_iter((0..below.len()).filter(|&index| is_word_above(index)));
        let are_units = words.len() > 1
            && row.kind(0) == CellKind::Word
            && words.iter().any(|&index| is_time(&below[index]));
        let are_names = (row.kind(0), next.kind(0)) == (CellKind::Empty, CellKind::Word)
            && are_years(&cells[1..])
            && !are_years(&below[1..]);
        are_units && row.has(CellKind::Number) || are_names
    }

    fn is_units(&self, at: usize) -> bool {
        let (row, cells) = (&self.rows[at], self.cells(&self.rows[at]));
        // Further rows of units must not outvote the numbers of a short table.
        let below = self.rows.iter().enumerate().skip(at + 1);
        let below = below.filter(|(at, row)| *at >= MAX_UNITS_ROWS || row.has_digits());
        let below = Vec::from_iter(below.map(|(_, row)| row));
        let kinds = column_kinds(below.iter().copied());
        let columns = |kind| {
            (0..kinds.len())
                .filter(|&index| kinds[index] == kind)
                .collect::<Vec<_>>()
        };
        let (numeric, dated) = (columns(CellKind::Number), columns(CellKind::Numberish));
        if numeric.iter().any(|&index| row.kind(index).has_digits())
            || numeric.len() + dated.len() == 0
        {
            return false;
        }
        let example = below
            .iter()
            .find(|row| row.has_digits())
            .map(|row| self.cells(row));
        let has_time =
            |cells: &[String], index: usize| cells.get(index).is_some_and(|cell| is_time(cell));
        let times = dated
            .iter()
            .filter(|&&index| example.as_ref().is_some_and(|cells| has_time(cells, index)));
        let times = Vec::from_iter(times.copied());
        let is_unlabelled = |index: usize| {
            let text = cells
                .get(index)
                .map_or("", String::as_str)
                .trim_end_matches(':');
            text.trim_matches(['-', '–', '—']).is_empty()
                || text.starts_with(['(', '[', '<']) && text.ends_with([')', ']', '>'])
                || ["unit", "units"]
                    .iter()
                    .any(|word| word.eq_ignore_ascii_case(text))
        };
        let is_no_record = match times.is_empty() {
            false => !times.iter().any(|&index| has_time(&cells, index)),
            true => {
                !dated.iter().any(|&index| row.kind(index).has_digits())
                    && columns(CellKind::Word).into_iter().all(is_unlabelled)
            }
        };
        // A narrower row has its words in no certain column.
        let is_loose =
            row.width() < self.head.names.list.len().min(kinds.len()) && !row.has_digits();
        let has_unit = (0..row.width()).any(|index| {
            row.kind(index) == CellKind::Word && kinds.get(index) != Some(&CellKind::Word)
        });
        has_unit && (is_no_record || row.is_comment)
            || is_loose && self.head.delimiter.is_white_space()
            || self.is_rule(row, &kinds)
    }

    /// Dashes alone are missing values, unless they draw a line or the rows below have labels.
    fn is_rule(&self, row: &Sketch, kinds: &[CellKind]) -> bool {
        let has_labels = kinds.contains(&CellKind::Word) || kinds.contains(&CellKind::Numberish);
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

    /// Whether the first row gives the widths of the columns, or numbers them as `(1) (2) (3)`.
    fn starts_with_marks(&self) -> bool {
        let cells = self.cells(&self.rows[0]);
        let mut filled = cells.iter().filter(|cell| !cell.is_empty()).zip(1..);
        // Those letters are units if the next row has them too, or if a lone row has only one.
        let are_widths = |letters: Vec<char>| match self.rows.get(1) {
            Some(next) => !self
                .cells(next)
                .iter()
                .zip(&letters)
                .any(|(cell, &letter)| {
                    (cell.strip_suffix(letter))
                        .is_some_and(|count| count.trim_end().parse::<f64>().is_ok())
                }),
            None => letters.iter().any(|&letter| letter != letters[0]),
        };
        self.rows[0].occupied() > 1 && filled.all(|(cell, nth)| *cell == format!("({nth})"))
            || self.width_letters().is_some_and(are_widths)
    }

    fn cells(&self, row: &Sketch) -> Vec<String> {
        self.preview.cells(self.head.delimiter, row.start)
    }
}

fn are_years(cells: &[String]) -> bool {
    let is_year = |cell: &String| cell.parse::<u32>().is_ok_and(|year| YEARS.contains(&year));
    cells.len() > 1 && cells.iter().all(is_year)
}
