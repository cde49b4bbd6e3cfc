//! The samples of one value column, in every group.

use std::mem;

use super::Spans;
use crate::number::{DecimalMark, Doubt, Markers, Number, Packed, Unit};
use crate::table::{Batch, Cell, Error, ErrorKind, Role, ValueColumn, check_weight};
use crate::text::{Hint, quoted};
use winsor_engine::{Accumulator, Accumulators, Weighing};

/// The groups are gone through once in this many rows, or in that many for each if they are many.
const FOLD_ROWS: usize = 1 << 16;
const FOLD_ROWS_A_GROUP: usize = 16;

/// One value column across all groups and files.
#[derive(Debug, Default)]
pub struct Pooled {
    pub name: String,
    /// Some file has numbers in it.
    pub is_numeric: bool,
    /// Some file has a word among them, and nobody asked for it.
    pub is_left_out: bool,
    pub(super) markers: Markers,
    /// The name and the cell in the row of units, of the first files that have them.
    heading: [Option<String>; 2],
    /// What its numbers carry in the files so far.
    unit: Option<Unit>,
    /// Groups beyond its end have nothing in this column.
    pub groups: Accumulators,
    /// By group, the cells of this file that wait for a decimal mark, packed by [`pack`].
    doubts: Accumulators,
    /// The same for values that have a count or a weight, either of which may be in doubt.
    weighed_doubts: Vec<Weighed>,
    /// By series, the cell of its last row, whose time is not known until the next.
    lasting: Vec<Cell>,
    /// The rows since the groups were last folded.
    unfolded: usize,
}

/// A value with its count or weight.
#[derive(Clone, Copy, Debug)]
struct Weighed {
    group: u32,
    line: u64,
    value: Cell,
    weight: Cell,
}

impl Pooled {
    pub(super) fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    /// Takes in what was learnt of its `column` in a file, and settles the cells that waited for that.
    pub(super) fn end_file(
        &mut self,
        column: &ValueColumn,
        weights: Option<&ValueColumn>,
        weighing: Option<Weighing>,
    ) -> Result<(), Error> {
        self.is_numeric |= column.role == Role::Numbers;
        self.markers.clone_from(&column.markers);
        self.is_left_out |= column.role == Role::LeftOut;
        if let Some(unit) = &column.notations.unit {
            self.check_unit(unit)?;
        }
        for (group, doubts) in mem::take(&mut self.doubts).into_groups().enumerate() {
            for doubt in doubts.list.numbers().map(unpack) {
                let cell = column.settled(Cell::Doubtful(doubt));
                self.groups.push(group, cell.number());
            }
        }
        self.lasting
            .iter_mut()
            .for_each(|cell| *cell = column.settled(*cell));
        let Some(weighing) = weighing else {
            return Ok(());
        };
        for mut row in mem::take(&mut self.weighed_doubts) {
            row.value = column.settled(row.value);
            if let Some(weights) = weights {
                row.weight = weights.settled(row.weight);
                check_weight(weighing, &row.weight, row.value.is_value())
                    .map_err(|error| error.at_line(row.line).in_column(weights.column.name()))?;
            }
            self.add_weighed(weighing, row)?;
        }
        Ok(())
    }

    /// Refuses a file that gives it another name or unit than an earlier one, where both give any.
    pub(super) fn check_heading(&mut self, heading: [Option<&str>; 2]) -> Result<(), Error> {
        for ((earlier, here), what) in self.heading.iter_mut().zip(heading).zip(["name", "unit"]) {
            let Some(here) = here.filter(|text| !text.is_empty()) else {
                continue;
            };
            let earlier = earlier.get_or_insert_with(|| here.to_owned());
            // `mV` is not `MV`.
            if here != earlier && (what == "unit" || here.to_lowercase() != earlier.to_lowercase())
            {
                let message = format!(
                    "its {what} is {} here, and {} in an earlier file",
                    quoted(here),
                    quoted(earlier)
                );
                return Err(Error::new(ErrorKind::Ambiguous, message)
                    .in_column(&self.name)
                    .with_hint(Hint::SameColumn));
            }
        }
        Ok(())
    }

    fn check_unit(&mut self, unit: &Unit) -> Result<(), Error> {
        let earlier = self.unit.get_or_insert_with(|| unit.clone());
        let named = |unit: &Unit| match unit.text() {
            text if text.is_empty() => "no unit".to_owned(),
            text => format!("the unit {}", quoted(&text)),
        };
        if earlier == unit {
            return Ok(());
        }
        let message = format!(
            "its numbers have {} here, and {} in an earlier file",
            named(unit),
            named(earlier)
        );
        Err(Error::new(ErrorKind::BadCell, message).in_column(&self.name))
    }

    /// Adds the `nth` cell of each row.
    pub(super) fn add(&mut self, batch: &Batch, nth: usize) {
        self.groups.expect(batch.len(), batch.group_count);
        let mut rows = batch.groups.iter().zip(&batch.columns()[nth]);
        while let Some((group, cell)) = add_short(self.groups.own(), &mut rows) {
            match *cell {
                Cell::Number(_) | Cell::Missing => self.groups.push(group, cell.number()),
                Cell::Doubtful(doubt) => {
                    self.doubts.expect(1, batch.group_count);
                    self.doubts.push(group, Some(&pack(doubt)));
                }
                _ => {}
            }
        }
    }

    /// The same, each with the count or the weight that ends its row.
    pub(super) fn add_with_weights(
        &mut self,
        batch: &Batch,
        nth: usize,
        weighing: Weighing,
    ) -> Result<(), Error> {
        self.groups.expect(batch.len(), batch.group_count);
        let weights = batch.columns().last().expect("they are a column");
        for (row, (&value, &weight)) in batch.columns()[nth].iter().zip(weights).enumerate() {
            let (group, line) = (batch.groups[row], batch.line(row));
            self.add_weighed(
                weighing,
                Weighed {
                    group,
                    line,
                    value,
                    weight,
                },
            )?;
        }
        Ok(())
    }

    /// Adds the values whose time the rows end. Without an `nth` cell, the rows start none.
    pub(super) fn add_lasting(
        &mut self,
        batch: &Batch,
        nth: Option<usize>,
        spans: &Spans,
    ) -> Result<(), Error> {
        self.groups.expect(batch.len(), batch.group_count);
        let mut pieces = spans.pieces.iter().peekable();
        for (row, series) in batch
            .groups
            .iter()
            .map(|&series| series as usize)
            .enumerate()
        {
            let cell = nth.map_or(Cell::Skipped, |nth| batch.columns()[nth][row]);
            self.lasting
                .resize(self.lasting.len().max(series + 1), Cell::Skipped);
            let value = mem::replace(&mut self.lasting[series], cell);
            while let Some(piece) = pieces.next_if(|piece| piece.row == row) {
                let (group, line) = (piece.group, batch.line(row));
                let weight = piece.seconds.map_or(Cell::Missing, Cell::Number);
                if value.is_value() {
                    self.add_weighed(
                        Weighing::Weights,
                        Weighed {
                            group,
                            line,
                            value,
                            weight,
                        },
                    )?;
                }
            }
            if let Some(group) = spans.groups[row] {
                self.groups.of(group as usize).missing += u64::from(cell == Cell::Missing);
            }
        }
        Ok(())
    }

    /// Adds the last value of each series, whose span no row ends.
    pub(super) fn add_last_rows(&mut self, spans: &Spans) {
        for (cell, group) in self.lasting.iter().zip(spans.last_groups()) {
            if let (Some(number), Some(group)) = (cell.number(), group) {
                self.groups.of(group as usize).push_weightless(number);
            }
        }
    }

    #[inline(always)]
    fn add_weighed(&mut self, weighing: Weighing, row: Weighed) -> Result<(), Error> {
        let samples = self.groups.of(row.group as usize);
        let outcome = match (&row.value, &row.weight) {
            (Cell::Number(number), Cell::Number(weight)) => {
                samples.push_weighed(number, weighing, weight)
            }
            (Cell::Skipped, _) | (_, Cell::Skipped) => Ok(()),
            (Cell::Doubtful(_), _) | (_, Cell::Doubtful(_)) => {
                self.weighed_doubts.push(row);
                Ok(())
            }
            // Only a row that lasts no time has a value and no weight.
            (Cell::Number(number), Cell::Missing) => {
                samples.push_weightless(number);
                Ok(())
            }
            (_, weight) => samples.push_missing(weighing, weight.number()),
        };
        outcome.map_err(|excess| Error::new(ErrorKind::Limit, excess.to_string()).at_line(row.line))
    }

    /// Counts some more `rows`, and has each group try to fold its list once those are enough.
    pub(super) fn fold_if_due(&mut self, rows: usize) {
        self.unfolded += rows;
        if self.unfolded >= FOLD_ROWS.max(FOLD_ROWS_A_GROUP * self.groups.groups()) {
            self.unfolded = 0;
            self.groups.own().iter_mut().for_each(Accumulator::fold);
        }
    }
}

/// Adds the usual cells, in a loop that knows no others, and gives the first that is another.
#[inline(never)]
fn add_short<'a>(
    groups: &mut [Accumulator],
    rows: &mut (impl Iterator<Item = (&'a u32, &'a Cell)> + Clone),
) -> Option<(usize, &'a Cell)> {
    // A copy can stay in registers.
    let mut rest = rows.clone();
    let other = rest.find(|&(&group, cell)| match *cell {
        Cell::Number(Packed::Short(mantissa, exponent)) => {
            let samples = groups.get_mut(group as usize);
            !samples.is_some_and(|samples| samples.push_short(mantissa, exponent))
        }
        _ => true,
    });
    *rows = rest;
    other.map(|(&group, cell)| (group as usize, cell))
}

/// Six digits leave room for the separator, so a column of `12.345` waits in four bytes a value.
fn pack(doubt: Doubt) -> Packed {
    let is_comma = doubt.separator == DecimalMark::Comma;
    Packed::Short(i64::from(doubt.digits) << 1 | i64::from(is_comma), 0)
}

fn unpack(packed: Packed) -> Doubt {
    let packed = Number::from(packed).scaled_to(0).expect("it is whole") as i32;
    let separator = [DecimalMark::Point, DecimalMark::Comma][packed as usize & 1];
    Doubt {
        separator,
        digits: packed >> 1,
    }
}
