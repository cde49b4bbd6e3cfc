//! For `--time-weighted`: how long each row lasts, in each period.
//!
//! Spans are measured among all the rows of a series, and the conditions applied afterwards.

use std::{cmp::Ordering, ops::Range};

use super::Periods;
use crate::number::{Decimal, Number, Packed};
use crate::table::{Batch, Error, ErrorKind, Request, TimeColumn};
use crate::text::Hint;
use crate::time::{Length, Time, split};

/// A span takes memory for each column in each period that it covers, so a slip in a year could
/// fill any. These many periods are allowed for one column, and so many more for each row.
const MOST_PERIODS: usize = 1_000_000;
const PERIODS_A_ROW: usize = 64;
/// Chosen rows are brief if the others last so many times as long.
const BRIEF: i128 = 20;

/// A part of the time from one row of a series to its next.
pub(super) struct Piece {
    /// That next row.
    pub row: usize,
    pub group: u32,
    /// A row that lasts no time still has its value among the least and the greatest.
    pub seconds: Option<Packed>,
}

#[derive(Clone, Copy)]
struct LastRow {
    time: Time,
    /// It meets the conditions, those on its time aside.
    is_chosen: bool,
    /// Its group, if it meets those too.
    group: Option<u32>,
}

#[derive(Default)]
pub(super) struct Spans {
    max_gap: Option<Length>,
    /// By series.
    last: Vec<Option<LastRow>>,
    /// The pieces that the rows of the last batch end, in their order.
    pub pieces: Vec<Piece>,
    /// The group of each of those rows that is kept.
    pub groups: Vec<Option<u32>>,
    /// How many rows there have been, how many of them were chosen, and how often a chosen row
    /// and its neighbour that was not had the same time.
    rows: usize,
    chosen: usize,
    ties: usize,
    /// The nanoseconds of the spans that rows which were not chosen, and chosen ones, start.
    lengths: [i128; 2],
}

impl Spans {
    pub fn new(max_gap: Option<Length>) -> Self {
        Self {
            max_gap,
            ..Self::default()
        }
    }

    /// Finds the pieces of a batch, whose times are in `column`, and gives its rows their groups.
    pub fn measure(
        &mut self,
        batch: &Batch,
        column: &TimeColumn,
        periods: &mut Periods,
    ) -> Result<(), Error> {
        self.pieces.clear();
        self.groups.clear();
        self.last
            .resize(self.last.len().max(batch.group_count), None);
        let (mut span_ends, mut parts) = (batch.parsed.span_ends.iter().peekable(), Vec::new());
        for (row, (&series, &time)) in batch.groups.iter().zip(batch.times()).enumerate() {
            let is_chosen = span_ends.next_if_eq(&&row).is_none();
            self.rows += 1;
            self.chosen += usize::from(is_chosen);
            if let Some(last) = self.last[series as usize] {
                let is_tie = last.is_chosen != is_chosen && last.time.instant() == time.instant();
                self.ties += usize::from(is_tie);
                self.lengths[usize::from(last.is_chosen)] += time.instant() - last.time.instant();
                if last.is_chosen {
                    let most = MOST_PERIODS / batch.columns().len() + PERIODS_A_ROW * self.rows;
                    let (every, zone) = (periods.every, column.zone.as_ref());
                    let kept = |stretch, offset| self.kept(stretch, offset, &last.time, column);
                    let visit = |clock, offset, nanos| {
                        let offset = time.offset().and(Some(offset));
                        parts.push((periods.group(series, clock, offset), nanos));
                        (periods.len() <= most).then_some(()).ok_or(most)
                    };
                    split([&last.time, &time], every, zone, kept, visit).map_err(|most| {
                        too_many(&last.time, &time, most).at_line(batch.line(row))
                    })?;
                    self.add_pieces(row, last.group, &mut parts);
                }
            }
            let is_kept = is_chosen && column.keeps(&time) == Some(true);
            let group = is_kept.then(|| periods.group(series, time.clock, time.offset()));
            self.groups.push(group);
            self.last[series as usize] = Some(LastRow {
                time,
                is_chosen,
                group,
            });
        }
        Ok(())
    }

    /// What the bounds and the longest gap leave of a `stretch` of the span that starts at `from`.
    #[inline]
    fn kept(
        &self,
        stretch: Range<i128>,
        offset: i32,
        from: &Time,
        column: &TimeColumn,
    ) -> Range<i128> {
        let Range { mut start, mut end } = stretch;
        if let Some(gap) = self.max_gap {
            end = end.min(from.instant() + gap.nanos());
        }
        for (comparison, bound) in &column.bounds {
            match comparison.holds(Ordering::Greater) {
                true => start = start.max(bound.instant_at(offset)),
                false => end = end.min(bound.instant_at(offset)),
            }
        }
        start..end
    }

    /// Takes the `parts` of a span that `row` ends, and that started in the group `own`.
    fn add_pieces(&mut self, row: usize, own: Option<u32>, parts: &mut Vec<(u32, i128)>) {
        let piece = |group, seconds| Piece {
            row,
            group,
            seconds,
        };
        if parts.is_empty() {
            self.pieces.extend(own.map(|group| piece(group, None)));
        }
        // Around a change of the clock, a span may come to one period twice.
        parts.sort_unstable();
        for parts in parts.chunk_by(|left, right| left.0 == right.0) {
            let nanos = parts.iter().map(|part| part.1).sum();
            let seconds = Number::Exact(Decimal::new(nanos, -9).normalized());
            self.pieces.push(piece(parts[0].0, Some(seconds.into())));
        }
        parts.clear();
    }

    /// By series, the group of its last row if that is kept.
    pub fn last_groups(&self) -> impl Iterator<Item = Option<u32>> {
        self.last
            .iter()
            .map(|last| last.and_then(|last| last.group))
    }

    /// Refuses `=` that seems to choose among series which report together: each reading would
    /// last only until another series' next.
    pub fn check_series(&self, request: &Request) -> Result<(), Error> {
        let is_key = |index| request.keys.iter().any(|key| key.index() == index);
        let chooses = (request.filters.0.iter())
            .any(|filter| !is_key(filter.index) && (filter.is_wanted || filter.numbers.is_empty()));
        let is_brief = self.chosen > 2 && BRIEF * self.lengths[1] < self.lengths[0];
        if !chooses
            || self.max_gap.is_some()
            || self.chosen < 2
            || 2 * self.ties <= self.chosen && !is_brief
        {
            return Ok(());
        }
        let message = "the rows that are kept come together with those that are left out, \
                       so the table seems to hold several series";
        Err(Error::new(ErrorKind::Ambiguous, message).with_hint(Hint::PartSeries))
    }
}

fn too_many(from: &Time, to: &Time, most: usize) -> Error {
    let message = format!("the time from {from} to {to} makes over {most} periods of each column");
    Error::new(ErrorKind::Limit, message).with_hint(Hint::FewerPeriods)
}
