//! Finds the header among the rows just above a run of data.

use std::{collections::HashSet, ops::RangeInclusive};

use super::run::{Fit, Run, column_kinds};
use super::{CellKind, MAX_UNITS_ROWS, Preview, Sketch};
use crate::number::Markers;
use crate::text::Delimiter;

pub(super) const YEARS: RangeInclusive<u32> = 1800..=2199;
/// A row that may be the header is compared with this many under it.
const COMPARED_ROWS: usize = 10;

/// What the top row of a table is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Top {
    Data,
    /// A header that its rows do not fit, which is better reported than passed over as a title.
    Misfit,
    /// It looks as much like data as like names.
    Doubtful,
    Header,
}

/// The sampled rows under one delimiter.
pub(super) struct Rows<'a> {
    pub preview: &'a Preview<'a>,
    pub delimiter: Delimiter,
    pub rows: Vec<Sketch>,
}

impl Rows<'_> {
    /// The place of the top row of the table of `run`, and what that row is.
    pub fn top(&self, run: &Run) -> (usize, Top) {
        let (rows, mut first, mut kinds) = (&self.rows, run.first, run.kinds.clone());
        loop {
            let mut block = self.block_above(first, &kinds);
            block.retain(|&at| at >= run.heading || first < run.heading);
            let top = block.last().copied().unwrap_or(first);
            let above = (0..top).rev().find(|&at| !rows[at].is_blank());
            let stray = above.filter(|&at| self.is_stray_data(&rows[at]));
            let ranked = [first].into_iter().chain(block.iter().copied());
            let ranked = ranked.map(|at| (self.rank(at, &block, &kinds), at));
            // Of equals the top one wins, so that units lie under it.
            let ((role, ..), at) = ranked
                .max_by_key(|&(rank, _)| rank)
                .expect("there is a first");
            match (role, stray) {
                (Top::Header, _) | (Top::Doubtful, None) => return (at, role),
                // Data of another width is no title: start there, so that the odd rows are reported.
                (_, Some(at)) => (first, kinds) = (at, column_kinds([&rows[at]].into_iter())),
                (_, None) => {
                    let is_delimited = |&at: &usize| {
                        !self.delimiter.is_white_space()
                            && rows[at].filled() > 1
                            && !rows[at].is_comment
                    };
                    return (above.filter(is_delimited))
                        .map_or((top, Top::Data), |at| (at, Top::Misfit));
                }
            }
        }
    }

    /// The rows as wide as row `first` that stand directly above it, the nearest first.
    fn block_above(&self, first: usize, kinds: &[CellKind]) -> Vec<usize> {
        let (rows, data) = (&self.rows, &self.rows[first]);
        let digit_columns = kinds.iter().filter(|kind| kind.has_digits()).count();
        let (mut block, mut has_names) = (Vec::new(), false);
        for (at, row) in rows[..first].iter().enumerate().rev() {
            // Under spaces, a row of units has no field for a column without one.
            let may_be_units = self.delimiter.is_white_space()
                && block.is_empty()
                && first - at <= MAX_UNITS_ROWS
                && row.width() < data.width()
                && !row.has(CellKind::Number)
                && at > 0
                && rows[at - 1].width() == data.width();
            if (row.is_blank() || row.fault.is_some() && block.is_empty()) && !has_names
                || may_be_units
            {
                continue;
            }
            let is_title = row.filled() == 1 && data.filled() > 1 && row.width() != data.width();
            if row.is_blank() || row.fault.is_some() || !row.lines_up_with(data) || is_title {
                break;
            }
            has_names |= Fit::of(row, kinds).unlike() == digit_columns && row.kind(0).is_value();
            block.push(at);
        }
        block
    }

    /// How much row `at` of a `block` is like a header.
    fn rank(
        &self,
        at: usize,
        block: &[usize],
        kinds: &[CellKind],
    ) -> (Top, bool, isize, [bool; 2]) {
        let (row, cells) = (&self.rows[at], self.cells(at));
        let below = self.rows[at + 1..].iter().enumerate();
        let below = below.filter(|(_, row)| row.has_digits() && !row.is_comment);
        let below = Vec::from_iter(
            below
                .take(COMPARED_ROWS)
                .map(|(gap, _)| self.cells(at + 1 + gap)),
        );
        // A word that comes again is a label, or a mark of a missing value.
        let recurs = |index: usize| {
            below
                .iter()
                .any(|other| other.get(index) == cells.get(index))
        };
        let mut fit = Fit::of(row, kinds);
        let is_marker = |&index: &usize| {
            row.kind(index) == CellKind::Word && kinds[index].has_digits() && recurs(index)
        };
        fit.words -= (0..kinds.len()).filter(is_marker).count();
        // Among names, `T` or `MM` is one too, whatever `--map` and `--na` make of it in the rows.
        let is_marked = |&index: &usize| {
            let is_word =
                CellKind::of(&cells[index], &Markers::default(), false).0 == CellKind::Word;
            is_word
                && row.kind(index) != CellKind::Word
                && kinds[index].has_digits()
                && !recurs(index)
        };
        let marked = Vec::from_iter((0..kinds.len().min(cells.len())).filter(is_marked));
        let mapped = marked
            .iter()
            .filter(|&&index| row.kind(index) == CellKind::Number)
            .count();
        if fit.words > 0 {
            (fit.words, fit.alike) = (fit.words + marked.len(), fit.alike - mapped);
        }
        // In a row that starts with digits, `X` above `3B` is one more code.
        let is_coded = row.kind(0).has_digits()
            && fit.alike > fit.unlike()
            && (0..kinds.len())
                .all(|at| kinds[at] != CellKind::Number || row.kind(at) != CellKind::Word);
        let numbered = numbered(row, &cells, &below);
        let role = match numbered {
            Some(_) if fit.words > 0 => Top::Header,
            Some(role) => role,
            None if fit.words == 0 && mapped > 0 && mapped == fit.alike => Top::Doubtful,
            None if fit.words == 0 && fit.others <= fit.alike => Top::Data,
            None if is_coded => Top::Data,
            None if fit.alike == 0 && (fit.words > 0 || fit.others > 1) => Top::Header,
            None if fit.words >= 2 * fit.alike.max(1) && !row.kind(0).has_digits() => Top::Header,
            None => Top::Doubtful,
        };
        let names = match numbered {
            Some(_) => (fit.unlike() + fit.alike) as isize,
            None => fit.unlike() as isize - fit.alike as isize,
        };
        let has_rival = |&other: &usize| {
            !self.rows[other].is_comment && self.rows[other].occupied() >= row.occupied()
        };
        let is_remark = row.is_comment && block.iter().any(has_rival);
        // A row that groups the columns repeats its words, and a title may be as wide as the table
        // by chance.
        let names_in = || cells.iter().filter(|cell| !cell.is_empty());
        let is_grouping = row.kind(0) == CellKind::Empty
            && 2 * HashSet::<&String>::from_iter(names_in()).len() <= names_in().count();
        let is_phrase = match self.delimiter.is_white_space() {
            true => !self.preview.excerpt(row.start).contains("  "),
            false => {
                let name = cells.first().and_then(|cell| cell.split(['(', '[']).next());
                row.width() == 1 && name.is_some_and(|name| name.trim().contains([' ', ':']))
            }
        };
        (role, !is_grouping, names, [!is_remark, !is_phrase])
    }

    fn is_stray_data(&self, row: &Sketch) -> bool {
        let is_prose = 2 * row.count(CellKind::Word) >= row.width()
            && (self.delimiter.is_white_space() || row.width() == 1);
        row.has(CellKind::Number) && !row.is_comment && !is_prose
    }

    fn cells(&self, at: usize) -> Vec<String> {
        let mut cells = self.preview.cells(self.delimiter, self.rows[at].start);
        // The sign of a comment is no cell.
        cells.drain(..cells.len().saturating_sub(self.rows[at].width()));
        cells
    }
}

/// What a row of labels and then whole numbers in order is, unless the rows `below` have the like.
fn numbered(row: &Sketch, cells: &[String], below: &[Vec<String>]) -> Option<Top> {
    let start = row.kinds.iter().position(|kind| kind.has_digits());
    let start = start.filter(|&start| start > 0)?;
    let numbers = numbers_from(start, cells);
    if numbers.is_empty() || row.kinds[start + numbers.len()..].contains(&CellKind::Number) {
        return None;
    }
    let below = Vec::from_iter(below.iter().map(|other| numbers_from(start, other)));
    let few_are = |test: &dyn Fn(&[u32]) -> bool| {
        2 * below.iter().filter(|other| test(other)).count() < below.len()
    };
    let is_ordered = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
    let steps = Vec::from_iter(numbers.windows(2).map(|pair| pair[0].abs_diff(pair[1])));
    let is_even = steps.len() > 1 && steps.iter().all(|&step| step == steps[0]);
    let is_sure = if !is_ordered {
        return None;
    } else if are_years(&numbers) {
        few_are(&are_years).then_some(())?;
        steps == [1] || is_even || numbers.len() > 3
    } else if count_up(&numbers) && numbers[0] <= 1 {
        few_are(&count_up).then_some(())?;
        // `Ann,1,2,3` above `Bob,4,5,3` may well be marks.
        few_are(&|other| {
            other.len() >= numbers.len() && other.iter().any(|number| numbers.contains(number))
        })
    } else {
        // Wavelengths above fractions, or the 0 that pandas gives to a column without a name.
        let is_unnamed = numbers == [0] && row.occupied() == 1;
        ((is_even || is_unnamed) && few_are(&|other| !other.is_empty())).then_some(false)?
    };
    Some(if is_sure { Top::Header } else { Top::Doubtful })
}

/// The whole numbers that follow one another from the cell at `start`.
fn numbers_from(start: usize, cells: &[String]) -> Vec<u32> {
    Vec::from_iter(cells.iter().skip(start).map_while(|cell| cell.parse().ok()))
}

fn are_years(numbers: &[u32]) -> bool {
    !numbers.is_empty() && numbers.iter().all(|number| YEARS.contains(number))
}

fn count_up(numbers: &[u32]) -> bool {
    numbers.len() > 1 && numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
}
