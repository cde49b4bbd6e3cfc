//! The decimal mark that a new number takes beside each value column.

use super::ValueColumn;
use crate::number::DecimalMark;

/// A mark, and the line from which it is known.
type Since = (u64, DecimalMark);

/// The marks as they were known at any line so far.
#[derive(Default)]
pub struct Marks {
    own: Vec<Option<Since>>,
    /// For a column without one: those of the columns that showed theirs before all to their left.
    lent: Vec<Since>,
}

impl Marks {
    /// If `are_final`, each mark holds from the first line. `usual` holds until a column shows one.
    pub(super) fn new(columns: &[ValueColumn], usual: DecimalMark, are_final: bool) -> Self {
        let since = |value: &ValueColumn| {
            let line = value.settled_on.filter(|_| !are_final);
            Some((line.unwrap_or(0), value.mark?))
        };
        let own: Vec<_> = columns.iter().map(since).collect();
        let mut lent = Vec::<Since>::new();
        for &(line, mark) in own.iter().flatten().chain([&(0, usual)]) {
            if lent.last().is_none_or(|&(earliest, _)| line < earliest) {
                lent.push((line, mark));
            }
        }
        Self { own, lent }
    }

    /// That of the `nth` value column on `line`.
    #[inline]
    pub fn at(&self, nth: usize, line: u64) -> DecimalMark {
        let mut known = self.own[nth].iter().chain(&self.lent);
        let found = known.find(|(since, _)| *since <= line);
        found.expect("the last holds from the start").1
    }
}
