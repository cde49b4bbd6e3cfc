//! The runs of rows that agree in width and in the kinds of their cells, under one delimiter.

use std::{collections::BTreeMap, ops::Range};

use super::{CellKind, MAX_UNITS_ROWS, Preview, Sketch};

/// Rows of data that may be a table.
pub(super) struct Run {
    /// The place of the first among the sampled rows.
    pub first: usize,
    /// The place of the row that parts it from an earlier run, or 0.
    pub heading: usize,
    /// What most cells of each column are. A column without values is empty.
    pub kinds: Vec<CellKind>,
    /// How many rows it has, of which those of another width count half, and the line of the last.
    pub rows: usize,
    pub last_line: u64,
    /// No row with a number has another width.
    pub is_even: bool,
}

/// How the cells of a row relate to the columns that hold digits.
#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// They are of their column's kind.
    pub alike: usize,
    pub words: usize,
    /// Like `50%` or a date, above plain numbers.
    pub others: usize,
}

impl Fit {
    pub fn of(row: &Sketch, kinds: &[CellKind]) -> Self {
        let mut fit = Self::default();
        for (&cell, &column) in row.kinds.iter().zip(kinds) {
            match (cell, column) {
                (_, CellKind::Empty | CellKind::Word)
                | (CellKind::Empty | CellKind::Missing, _) => {}
                (CellKind::Word, _) => fit.words += 1,
                (CellKind::Numberish, CellKind::Number) => fit.others += 1,
                _ => fit.alike += 1,
            }
        }
        fit
    }

    pub fn unlike(self) -> usize {
        self.words + self.others
    }
}

/// One run for each stretch of `rows` between headings. A row counts from `least_width` fields.
pub(super) fn find(preview: &Preview<'_>, rows: &[Sketch], least_width: usize) -> Vec<Run> {
    let may_be_data = |row: &Sketch| row.width() >= least_width && row.has_value && !row.is_comment;
    let (mut starts, mut above) = (vec![0], None);
    for (at, row) in rows.iter().enumerate() {
        let is_again = |earlier: &Sketch| {
            earlier.kinds == row.kinds
                && preview.excerpt(earlier.start) == preview.excerpt(row.start)
        };
        if above.is_some_and(|above| heads_another_table(rows, at, above))
            && !rows[..at].iter().any(is_again)
        {
            starts.push(at);
            above = None;
        } else if may_be_data(row) {
            above = Some(row);
        }
    }
    starts.push(rows.len());
    let stretches = starts.windows(2).map(|ends| ends[0]..ends[1]);
    stretches
        .filter_map(|stretch| run_in(rows, stretch, may_be_data))
        .collect()
}

/// Whether row `at` is set off, and names rows of another pattern than the last data `above` it.
/// Between rows of one pattern, a row of words is a bad row or the header again.
fn heads_another_table(rows: &[Sketch], at: usize, above: &Sketch) -> bool {
    let row = &rows[at];
    if !row.has(CellKind::Word)
        || row.has(CellKind::Number)
        || row.filled() == rows[at - 1].filled() && !rows[at - 1].is_comment
    {
        return false;
    }
    let mut later = rows[at + 1..].iter().take(2 * MAX_UNITS_ROWS + 2);
    later
        .find(|row| row.has(CellKind::Number))
        .is_some_and(|below| {
            let differs = |(left, right): (&CellKind, &CellKind)| {
                left.is_value() && right.is_value() && left != right
            };
            let fit = Fit::of(row, &column_kinds([below].into_iter()));
            let mut pairs = row.kinds.iter().zip(&below.kinds);
            let is_new = above.width() != below.width()
                || above.kind(0) == CellKind::Word && below.kind(0) == CellKind::Empty
                || above.kinds.iter().zip(&below.kinds).any(differs)
                || above.filled() < row.filled().min(below.filled())
                    && (2 - usize::from(rows[at - 1].is_blank())) * above.occupied()
                        < row.occupied();
            is_new
                && fit.alike == 0
                && pairs.any(|pair| pair == (&CellKind::Word, &CellKind::Number))
                && row.filled() >= below.filled()
                && !below.is_comment
        })
}

fn run_in(
    rows: &[Sketch],
    stretch: Range<usize>,
    may_be_data: impl Fn(&Sketch) -> bool,
) -> Option<Run> {
    let data = || rows[stretch.clone()].iter().filter(|row| may_be_data(row));
    let has_numbers = data().any(|row| row.has(CellKind::Number));
    let telling = Vec::from_iter(data().filter(|row| !has_numbers || row.has(CellKind::Number)));
    let mut widths = BTreeMap::<_, (usize, usize)>::new();
    // Of equals the later width wins, as titles come first.
    for (nth, row) in telling.iter().enumerate() {
        let count = widths.get(&row.width()).map_or(0, |&(count, _)| count);
        widths.insert(row.width(), (count + 1, nth));
    }
    let (&width, _) = widths.iter().max_by_key(|&(_, votes)| votes)?;
    let usual = Vec::from_iter(telling.iter().copied().filter(|row| row.width() == width));
    // Whatever stands above a table is in the earlier half, so the later one shows its pattern.
    let later = &usual[usual.len() / 2..];
    let kinds = column_kinds(later.iter().copied());
    let is_member = |row: &Sketch| row.width() == width && may_be_data(row);
    let agrees = |row: &Sketch| {
        let fit = Fit::of(row, &kinds);
        is_member(row) && (fit.alike > fit.unlike() || row.start == later[0].start)
    };
    let first = stretch.clone().find(|&at| agrees(&rows[at]))?;
    let members = usual
        .iter()
        .filter(|row| row.start.line >= rows[first].start.line)
        .count();
    Some(Run {
        first,
        heading: stretch.start,
        rows: members + (telling.len() - usual.len()) / 2,
        is_even: usual.len() == telling.len(),
        last_line: telling.last()?.start.line,
        kinds,
    })
}

/// The kind of most values in each column. Of equals, digits win.
pub(super) fn column_kinds<'a>(rows: impl Iterator<Item = &'a Sketch>) -> Vec<CellKind> {
    const KINDS: [CellKind; 3] = [CellKind::Word, CellKind::Numberish, CellKind::Number];
    let mut votes = Vec::<[usize; 3]>::new();
    for row in rows {
        votes.resize(votes.len().max(row.width()), [0; 3]);
        for (kind, votes) in row.kinds.iter().zip(&mut votes) {
            (0..3).for_each(|nth| votes[nth] += usize::from(*kind == KINDS[nth]));
        }
    }
    let most = |votes: [usize; 3]| {
        let winner = KINDS.into_iter().zip(votes).filter(|&(_, count)| count > 0);
        winner
            .max_by_key(|&(_, count)| count)
            .map_or(CellKind::Empty, |(kind, _)| kind)
    };
    votes.into_iter().map(most).collect()
}
