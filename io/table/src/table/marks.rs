//! The decimal mark and the unit that a new number takes in or beside each value column.

use super::ValueColumn;
use crate::number::DecimalMark;

/// The marks as they were known at any line so far.
#[derive(Default)]
pub struct Marks {
    /// For each column that has shown its mark, the line from which that is known.
    own: Vec<Option<(u64, DecimalMark)>>,
    /// For the other columns: the first mark that any has shown, and until then the usual one.
    lent: [Option<(u64, DecimalMark)>; 2],
    /// For each column, the one mark that its first rows show.
    foreseen: Vec<Option<DecimalMark>>,
    /// What stands before and after the digits in each value column.
    pub affixes: Vec<[String; 2]>,
}

impl Marks {
    pub(super) fn new(columns: &[ValueColumn], usual: DecimalMark) -> Self {
        let since = |value: &ValueColumn| Some((value.settled_on.unwrap_or(0), value.mark?));
        let own: Vec<_> = columns.iter().map(since).collect();
        let foreseen = |value: &ValueColumn| match value.sample.0.marked.map(|count| count > 0) {
            [true, false] => Some(DecimalMark::Point),
            [false, true] => Some(DecimalMark::Comma),
            _ => None,
        };
        let affixes = |value: &ValueColumn| value.notations.affixes().map(str::to_owned);
        Self {
            lent: [first_shown(&own), Some((0, usual))],
            own,
            foreseen: columns.iter().map(foreseen).collect(),
            affixes: columns.iter().map(affixes).collect(),
        }
    }

    /// Has the marks that the first rows show hold from the first line, as in a second reading.
    pub fn look_ahead(&mut self) {
        for (own, &foreseen) in self.own.iter_mut().zip(&self.foreseen) {
            if let Some(mark) = foreseen.filter(|&mark| own.is_none_or(|(_, own)| own == mark)) {
                *own = Some((0, mark));
            }
        }
        self.lent[0] = first_shown(&self.own);
    }

    /// That of the `nth` value column on `line`.
    #[inline]
    pub fn at(&self, nth: usize, line: u64) -> DecimalMark {
        let mut known = self.own[nth].iter().chain(self.lent.iter().flatten());
        let found = known.find(|(since, _)| *since <= line);
        found.expect("the last holds from the start").1
    }
}

fn first_shown(own: &[Option<(u64, DecimalMark)>]) -> Option<(u64, DecimalMark)> {
    own.iter().flatten().min_by_key(|(line, _)| line).copied()
}
