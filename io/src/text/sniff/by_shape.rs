//! Finds the delimiter and the header from the rows alone, when no names say where they are.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{CellKind, METADATA_ROWS, Preview, SAMPLED_ROWS, Sketch, gaps, numeric_columns};
use crate::number::DecimalMark;
use crate::text::{
    Delimiter, End, Fault, Head, HeaderChoice, MAX_COLUMNS, Names, Options, Place, Selection,
    by_number,
};

/// The table that one delimiter makes of the preview.
pub(super) struct Guess {
    delimiter: Delimiter,
    header: Option<Sketch>,
    first_row: Sketch,
    usual_width: usize,
    greatest_width: usize,
    /// Rows of the usual width that hold a number.
    pub rows: usize,
}

impl Guess {
    pub fn head(&self, preview: &Preview<'_>, options: &Options) -> Result<Head, (Fault, Place)> {
        let width = match &self.header {
            Some(Sketch { start, .. }) => {
                let head = preview.head(&preview.splitter(self.delimiter), *start);
                return head.map_err(|fault| (fault, *start));
            }
            None if options.ragged => self.greatest_width,
            // A capture from a serial port often starts in the middle of a row.
            None if options.skip_bad => self.usual_width,
            None => self.first_row.width(),
        };
        Ok(headless(self.delimiter, self.first_row.start, width))
    }

    /// Whether it may be no more than a title with a number in it.
    pub fn is_thin(&self) -> bool {
        self.header.is_none() && self.first_row.has(CellKind::Word) && self.rows < 3
    }

    /// Whether one row alone, which may be a bad one, gives it its shape.
    pub fn rests_on_one_row(&self) -> bool {
        self.header.is_none() && self.rows < 2
    }

    fn has_matching_header(&self) -> bool {
        self.header
            .as_ref()
            .is_some_and(|header| header.lines_up_with(&self.first_row))
    }
}

/// What speaks for a guess, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    has_header: bool,
    has_delimited_header: bool,
    /// It has every column that is asked for by number.
    is_wide_enough: bool,
    rows: usize,
    /// Its first row holds only numbers and missing values.
    is_clean: bool,
    /// `1,5` with no header stays one cell, so that the cell reader can ask what is meant.
    leaves_commas_whole: bool,
    preference: Reverse<usize>,
}

fn headless(delimiter: Delimiter, start: Place, width: usize) -> Head {
    Head {
        delimiter,
        names: Names::numbered(width),
        start,
        body: start,
        names_one_column: false,
        has_row_names: false,
    }
}

/// The best reading of the preview as a table that holds numbers.
pub(super) fn find(
    preview: &Preview<'_>,
    from: Place,
    delimiters: &[Delimiter],
    options: &Options,
    selection: &Selection,
) -> Option<Guess> {
    let ranges = selection
        .values
        .iter()
        .filter_map(|request| by_number(request));
    let columns = ranges
        .flatten()
        .flat_map(|range| range.start..range.end.min(MAX_COLUMNS));
    let values = Vec::from_iter(BTreeSet::from_iter(columns));
    let find = |preview| find_with(preview, from, delimiters, options, selection, &values);
    // A name such as `1st` reads like `12ms`, so plain numbers come first.
    let notated = Preview {
        notated: &values,
        ..*preview
    };
    find(preview).or_else(|| (!values.is_empty()).then(|| find(&notated))?)
}

/// The same, given the columns of values that are asked for by number, in ascending order.
fn find_with(
    preview: &Preview<'_>,
    from: Place,
    delimiters: &[Delimiter],
    options: &Options,
    selection: &Selection,
    values: &[usize],
) -> Option<Guess> {
    let ranges = selection.requests().filter_map(by_number).flatten();
    let widest = ranges.map(|range| range.end).max().unwrap_or(0);
    let is_value = |index: usize| values.binary_search(&index).is_ok();
    let mut guesses: Vec<_> = delimiters
        .iter()
        .filter_map(|&delimiter| {
            let rows: Vec<_> = preview
                .records(delimiter, from)
                .take(SAMPLED_ROWS)
                .collect();
            let least_width = if delimiter == Delimiter::None || delimiters.len() == 1 {
                1
            } else {
                2
            };
            Rows {
                preview,
                delimiter,
                rows: &rows,
            }
            .guess(least_width, options.header, &is_value)
        })
        .collect();
    if delimiters.len() > 1 {
        let is_aligned_by_gaps = |guess: &Guess| {
            let header = guess.header.as_ref();
            guess.delimiter == Delimiter::Gaps
                && header.is_some_and(|header| gaps::allow(preview, Delimiter::Gaps, header.start))
        };
        let loser = if guesses.iter().any(is_aligned_by_gaps) {
            Delimiter::Spaces
        } else {
            Delimiter::Gaps
        };
        guesses.retain(|guess| guess.delimiter != loser);
    }
    if preview.end == End::Pause && !values.is_empty() {
        // So far, a title with a number in it may be all that has arrived.
        let has_value = |row: &Sketch| {
            (0..row.width()).any(|index| is_value(index) && row.kind(index) == CellKind::Number)
        };
        guesses.retain(|guess| !guess.is_thin() || has_value(&guess.first_row));
    }
    let most = guesses.iter().map(|guess| guess.rows).max()?;
    // Read as one column, `1,5` under `a,b` would be a number.
    guesses.retain(|guess| {
        2 * guess.rows > most || guess.delimiter == Delimiter::COMMA && guess.has_matching_header()
    });
    let lone_commas_delimit = options.decimal_mark == Some(DecimalMark::Point);
    let rank = |(nth, guess): &(usize, Guess)| {
        let is_lone = guess.delimiter == Delimiter::None;
        let row = &guess.first_row;
        let may_be_decimal = row.mark.is_none_or(|mark| mark == DecimalMark::Comma);
        let has_commas = preview.excerpt(row.start).contains(',');
        Merit {
            has_header: guess.has_matching_header(),
            has_delimited_header: guess.has_matching_header() && !is_lone,
            is_wide_enough: if options.ragged {
                guess.greatest_width
            } else {
                row.width()
            } >= widest,
            rows: guess.rows,
            is_clean: !row.has(CellKind::Word) && !row.has(CellKind::Numberish),
            leaves_commas_whole: is_lone && may_be_decimal && has_commas && !lone_commas_delimit,
            preference: Reverse(*nth),
        }
    };
    guesses
        .into_iter()
        .enumerate()
        .max_by_key(rank)
        .map(|(_, guess)| guess)
}

/// The table for a preview without a single number: its first line is the header.
pub(super) fn plain(
    preview: &Preview<'_>,
    from: Place,
    delimiters: &[Delimiter],
    header: HeaderChoice,
) -> Option<Result<Head, (Fault, Place)>> {
    let first_row = |&delimiter: &Delimiter| {
        let mut rows = preview
            .records(delimiter, from)
            .filter(|row| !row.is_blank());
        let first = rows.next()?;
        let is_set = matches!(header, HeaderChoice::Line(_));
        let row = if first.is_comment && !is_set {
            rows.find(|row| !row.is_comment).unwrap_or(first)
        } else {
            first
        };
        Some((delimiter, row))
    };
    let readings = delimiters
        .iter()
        .filter(|&&delimiter| !delimiter.is_white_space() || delimiters.len() == 1);
    let rank = |(delimiter, row): &(Delimiter, Sketch)| {
        (
            row.fault == Some(Fault::TooWide),
            row.width(),
            *delimiter == Delimiter::None,
        )
    };
    let (delimiter, row) = readings.rev().filter_map(first_row).max_by_key(rank)?;
    let is_data = header == HeaderChoice::Guess
        && row
            .kinds
            .iter()
            .all(|kind| matches!(kind, CellKind::Empty | CellKind::Missing));
    Some(match row.fault {
        Some(fault) => Err((fault, row.start)),
        None if header == HeaderChoice::Absent || is_data => {
            Ok(headless(delimiter, row.start, row.width()))
        }
        None => preview
            .head(&preview.splitter(delimiter), row.start)
            .map_err(|fault| (fault, row.start)),
    })
}

/// The preview under one delimiter.
struct Rows<'a> {
    preview: &'a Preview<'a>,
    delimiter: Delimiter,
    rows: &'a [Sketch],
}

impl Rows<'_> {
    fn guess(
        &self,
        least_width: usize,
        choice: HeaderChoice,
        is_value: &dyn Fn(usize) -> bool,
    ) -> Option<Guess> {
        let rows = self.rows;
        let numeric: Vec<_> = rows
            .iter()
            .filter(|row| {
                row.width() >= least_width && row.has(CellKind::Number) && !row.is_comment
            })
            .collect();
        // Whatever stands above the table is in the earlier half.
        let later = &numeric[numeric.len().saturating_sub(1) / 2..];
        let width = usual_width(later)?;
        let mut columns = numeric_columns(later.iter().copied().filter(|row| row.width() == width));
        if columns.iter().any(|&index| is_value(index)) {
            columns.retain(|&index| is_value(index));
        }
        let is_data = |row: &Sketch| {
            row.width() == width
                && !row.is_comment
                && row.has(CellKind::Number)
                && row.is_data_in(&columns)
        };
        let has_value = |row: &Sketch| {
            is_data(row) && (columns.is_empty() || row.has_in(&columns, CellKind::Number))
        };
        let first = rows
            .iter()
            .position(has_value)
            .or_else(|| rows.iter().position(|row| row.start == later[0].start))?;
        let (header, first) = match choice {
            HeaderChoice::Line(_) => (Some(0), first),
            HeaderChoice::Absent => (
                None,
                rows.iter()
                    .position(|row| !row.is_blank() && !row.is_comment)?,
            ),
            HeaderChoice::Guess => {
                let top = self.top(first, &columns);
                let below = self
                    .below_metadata(top.1, &columns)
                    .and_then(|at| Some((Some(at), at + rows[at..].iter().position(has_value)?)));
                let (header, first) = below.unwrap_or(top);
                // `id,1,2` is a header if its first column is wanted as numbers.
                let names_a_value = (0..width)
                    .any(|index| is_value(index) && rows[first].kind(index) == CellKind::Word);
                match rows[first + 1..].iter().position(has_value) {
                    Some(gap) if header.is_none() && names_a_value => {
                        (Some(first), first + 1 + gap)
                    }
                    _ => (header, first),
                }
            }
        };
        Some(Guess {
            delimiter: self.delimiter,
            header: header.map(|at| rows[at].clone()),
            first_row: rows[first].clone(),
            usual_width: width,
            greatest_width: numeric
                .iter()
                .filter(|row| row.start.line >= rows[first].start.line)
                .map(|row| row.width())
                .fold(width, usize::max),
            rows: numeric
                .iter()
                .filter(|row| row.width() == width && row.start.line >= rows[first].start.line)
                .count(),
        })
    }

    /// The header and the first row of the table that has a value in row `first`.
    fn top(&self, mut first: usize, columns: &[usize]) -> (Option<usize>, usize) {
        let rows = self.rows;
        let mut columns = columns.to_vec();
        loop {
            let block = self.block_above(first, &columns);
            let top = block.last().copied().unwrap_or(first);
            let above = (0..top).rev().find(|&at| !rows[at].is_blank());
            let stray = above.filter(|&at| self.is_stray_data(&rows[at]));
            let header = self.header_in(&block, &rows[first], &columns);
            if header
                .is_some_and(|at| stray.is_none() || !rows[at].has_in(&columns, CellKind::Number))
            {
                return (header, first);
            }
            if let Some(at) = stray {
                // Data of another width is no title: start there, so that the odd rows are reported.
                columns = numeric_columns(std::iter::once(&rows[at]));
                first = at;
                continue;
            }
            // So is a header of another width, where a delimiter shows that it is one.
            let is_delimited = |&at: &usize| {
                matches!(self.delimiter, Delimiter::Byte(_))
                    && rows[at].filled() > 1
                    && !rows[at].is_comment
            };
            return (above.filter(is_delimited), top);
        }
    }

    /// The rows as wide as row `first` that stand directly above it, the nearest first.
    fn block_above(&self, first: usize, columns: &[usize]) -> Vec<usize> {
        let mut block: Vec<usize> = Vec::new();
        for at in (0..first).rev() {
            let row = &self.rows[at];
            let has_names = || block.iter().any(|&at| names_all(&self.rows[at], columns));
            // Under spaces, a row of units has no field for a column without one.
            let may_be_units = self.delimiter.is_white_space()
                && block.is_empty()
                && first - at <= super::MAX_UNITS_ROWS
                && row.width() < self.rows[first].width()
                && !row.has(CellKind::Number)
                && at > 0
                && self.rows[at - 1].width() == self.rows[first].width();
            if row.is_blank() && !has_names() || may_be_units {
                continue;
            } else if row.is_blank() || row.fault.is_some() || !row.lines_up_with(&self.rows[first])
            {
                break;
            } else if row.filled() > 1
                || self.rows[first].filled() == 1
                || row.width() == self.rows[first].width()
            {
                block.push(at);
            } else {
                break;
            }
        }
        block
    }

    /// The row of a block most like a header; of equals the top one, so that units lie under it.
    fn header_in(&self, block: &[usize], first: &Sketch, columns: &[usize]) -> Option<usize> {
        // A row with a name such as `10-minute rain` cannot pass for units, so it heads the table
        // in place of a row above it that only groups the columns.
        let lower_names = block.iter().copied().find(|&at| {
            let row = &self.rows[at];
            let is_name = |index| {
                row.kind(index) == CellKind::Numberish && first.kind(index) == CellKind::Number
            };
            !row.has(CellKind::Number)
                && row.count(CellKind::Word) > row.count(CellKind::Numberish)
                && (0..row.width()).any(is_name)
        });
        let only_groups = |at: usize| {
            lower_names.is_some_and(|lower| {
                let cells = self.preview.cells(self.delimiter, self.rows[at].start);
                at < lower
                    && self.rows[at].occupied() < self.rows[lower].occupied()
                    && cells.windows(2).any(|pair| pair[0] == pair[1])
            })
        };
        let rank = |&at: &usize| {
            let row = &self.rows[at];
            // Any title is as wide as a table of one column.
            let is_phrase =
                row.width() == 1 && self.preview.excerpt(row.start).trim().contains([' ', ':']);
            let is_name = !is_phrase && row.has(CellKind::Word);
            (
                !row.has_in(columns, CellKind::Number),
                names_all(row, columns),
                !only_groups(at),
                !row.is_comment,
                is_name,
            )
        };
        block
            .iter()
            .copied()
            .filter(|&at| !self.rows[at].is_data_in(columns))
            .max_by_key(rank)
    }

    fn is_stray_data(&self, row: &Sketch) -> bool {
        let words = row
            .kinds
            .iter()
            .filter(|&&kind| kind == CellKind::Word)
            .count();
        let is_prose =
            2 * words >= row.width() && (self.delimiter.is_white_space() || row.width() == 1);
        row.has(CellKind::Number) && !row.is_comment && !is_prose
    }

    /// The header of a longer table of the same width, set off under a short one.
    fn below_metadata(&self, first: usize, columns: &[usize]) -> Option<usize> {
        let rows = self.rows;
        let with_numbers =
            |rows: &[Sketch]| rows.iter().filter(|row| row.has(CellKind::Number)).count();
        // Between two rows of one pattern, a row of words is a bad row or the header again.
        let changes_pattern = |at: usize| {
            let above = rows[..at].iter().rfind(|row| row.has(CellKind::Number));
            let below = rows[at..].iter().find(|row| row.has(CellKind::Number));
            above.zip(below).is_some_and(|(above, below)| {
                let differs = |index| {
                    let kinds = [above.kind(index), below.kind(index)];
                    kinds[0] != kinds[1]
                        && kinds
                            .iter()
                            .all(|kind| !matches!(kind, CellKind::Empty | CellKind::Missing))
                };
                (0..below.width()).any(differs)
                    || rows[first..at]
                        .iter()
                        .all(|row| row.filled() < below.filled())
            })
        };
        (first + 1..rows.len().min(first + METADATA_ROWS + 2)).rfind(|&at| {
            let (row, before) = (&rows[at], &rows[at - 1]);
            let is_set_off = before.is_blank() || before.width() != row.width();
            is_set_off
                && row.filled() > 1
                && row.lines_up_with(&rows[first])
                && row.kinds[..row.filled()]
                    .iter()
                    .all(|&kind| kind == CellKind::Word)
                && names_all(row, columns)
                && !row.is_comment
                && changes_pattern(at)
                && with_numbers(&rows[at..]) >= with_numbers(&rows[first..at])
        })
    }
}

fn names_all(row: &Sketch, columns: &[usize]) -> bool {
    !row.has_in(columns, CellKind::Empty) && !row.is_data_in(columns)
}

/// The commonest width; of equals, the one that comes last.
fn usual_width(rows: &[&Sketch]) -> Option<usize> {
    let mut counts: Vec<(usize, usize)> = Vec::new();
    for row in rows {
        match counts.iter_mut().find(|(width, _)| *width == row.width()) {
            Some((_, count)) => *count += 1,
            None => counts.push((row.width(), 1)),
        }
    }
    counts
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(width, _)| width)
}
