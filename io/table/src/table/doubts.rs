//! Weighs the doubtful numbers of a column, such as `1.234`, against its other cells.

use super::{Cell, Rules, ValueColumn, value_column::ambiguous};
use crate::number::{DecimalMark, Evidence, Packed};
use crate::text::Error;

/// Cells with a decimal mark are counted only until they outnumber the doubtful ones by so many,
/// which spares ordinary columns a pass.
const AMPLE_LEAD: u64 = 1000;
/// A live input may never end, so it is refused once its doubtful cells lead by so many.
const LIVE_SLACK: u64 = 20;

/// What the rows so far show of the decimal mark of one column.
#[derive(Clone, Default)]
pub(super) struct Doubts(Evidence);

impl Doubts {
    /// Counts the `cells`, and settles those in doubt unless that is deferred to the end.
    pub fn see(&mut self, cells: &mut [Cell], column: &ValueColumn, rules: &Rules) {
        let (seen, mark) = (&mut self.0, column.mark.map(|mark| mark as usize));
        let is_counted = match mark {
            Some(mark) => {
                column.has_grouping || seen.marked[mark] >= seen.doubtful[1 - mark] + AMPLE_LEAD
            }
            None => seen.has_whole,
        };
        if is_counted && column.first_doubts.is_empty() {
            return;
        }
        for cell in cells {
            match (*cell, mark) {
                (Cell::Doubtful(doubt), _) => {
                    seen.doubtful[doubt.separator as usize] += 1;
                    if !rules.defers_doubts {
                        *cell = column.settled(*cell);
                    }
                }
                (Cell::Number(Packed::Short(digits, 0..)), _) => seen.has_whole |= digits != 0,
                // It was in doubt itself, so it is no witness.
                (Cell::Number(Packed::Short(digits, -3)), _)
                    if column.is_presumed && (1000..1_000_000).contains(&digits.unsigned_abs()) => {
                }
                (Cell::Number(_), Some(mark)) => seen.marked[mark] += 1,
                _ => {}
            }
        }
    }

    /// Gives `column` its final mark, or says that its doubtful cells have none.
    pub fn conclude(&self, column: &mut ValueColumn) -> Result<(), Error> {
        for (separator, line, text) in column.first_doubts.clone() {
            let mark = self.decide(separator, column);
            let mark = mark.filter(|&mark| column.mark.is_none_or(|used| used == mark));
            column.mark = Some(mark.ok_or_else(|| ambiguous(&text).at_line(line))?);
        }
        column.has_grouping = true;
        Ok(())
    }

    /// Whether a live input has gone on long enough to be concluded with an error.
    pub fn is_hopeless(&self, column: &ValueColumn) -> bool {
        let has_lead = |mark: DecimalMark| {
            self.0.doubtful[mark.other() as usize] > self.0.marked[mark as usize] + LIVE_SLACK
        };
        let is_lost = |mark: DecimalMark| self.decide(mark.other(), column).is_none();
        column
            .mark
            .filter(|&mark| has_lead(mark))
            .is_some_and(is_lost)
    }

    fn decide(&self, separator: DecimalMark, column: &ValueColumn) -> Option<DecimalMark> {
        let ((mut all, around), seen) = (column.sample, &self.0);
        for side in 0..2 {
            all.marked[side] = all.marked[side].max(seen.marked[side]);
            all.doubtful[side] = all.doubtful[side].max(seen.doubtful[side]);
        }
        all.has_whole |= seen.has_whole;
        // The rows that are kept overrule the others.
        if let (Some(mark), true) = (column.mark, !column.is_presumed || column.has_grouping) {
            let (own, other) = (mark as usize, mark.other() as usize);
            (all.marked[own], all.marked[other]) = (all.marked[own].max(1), 0);
            (all.groups[own], all.groups[other]) =
                (false, all.groups[other] || column.has_grouping);
        }
        all.decide(separator, around)
    }
}
