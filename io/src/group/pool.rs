//! The samples of every group, while the files are read.

use std::{collections::HashMap, mem};

use super::{Step, Tuning, Work, for_each_batch};
use crate::column::Samples;
use crate::number::{DecimalMark, Doubt, Packed, Unit};
use crate::table::{
    Batch, Cell, Column, Error, ErrorKind, Note, Outermost, Role, Table, may_be_sentinel,
};
use crate::text::{counted, quoted};

/// One value column across all groups and files.
#[derive(Debug, Default)]
pub struct Pooled {
    pub name: String,
    /// Some file has numbers in it.
    pub is_numeric: bool,
    /// Some file has a word among them, and nobody asked for it.
    pub is_left_out: bool,
    /// What its numbers carry in the files so far.
    unit: Option<Unit>,
    /// By group. Groups beyond its end have nothing in this column.
    pub groups: Vec<Samples>,
    /// By group, the cells of this file that wait for a decimal mark, packed by [`pack`].
    doubts: Vec<Vec<i32>>,
}

#[derive(Debug, Default)]
pub struct Pool {
    pub columns: Vec<Pooled>,
    pub notes: Vec<Note>,
    /// The places of the columns with each name, in lower case.
    places: HashMap<String, Vec<usize>>,
}

impl Pool {
    /// Adds the rows of `table`, which has been surveyed. If its value columns `were_requested`,
    /// they go by the order of the requests, and otherwise by name.
    pub fn add(
        &mut self,
        table: &mut Table<'_>,
        were_requested: bool,
        tuning: Tuning,
    ) -> Result<(), Error> {
        self.notes.append(&mut table.notes);
        let places = self.match_up(&table.values(), were_requested, &table.source.name)?;
        let add = Step::in_order(|Work { batch, .. }: &mut Work<()>| {
            for (nth, &place) in places.iter().enumerate() {
                self.columns[place].add(batch, nth);
            }
            self.notes.append(&mut batch.notes);
            Ok::<_, Error>(())
        });
        for_each_batch(table, tuning, [add])?;

        let file = table.source.name.clone();
        for (value, &place) in table.parts()?.1.columns().iter().zip(&places) {
            let pooled = &mut self.columns[place];
            pooled.is_numeric |= value.role == Role::Numbers;
            pooled.is_left_out |= value.role == Role::LeftOut;
            if let Some(unit) = &value.notations.unit {
                pooled
                    .check_unit(unit)
                    .map_err(|error| error.in_file(&file))?;
            }
            let Some(mark) = value.mark else { continue };
            for (samples, doubts) in pooled.groups.iter_mut().zip(mem::take(&mut pooled.doubts)) {
                for packed in doubts {
                    match value.cell(unpack(packed).under(mark)).number() {
                        Some(number) => samples.push(number),
                        None => samples.missing += 1,
                    }
                }
            }
        }
        Ok(())
    }

    /// The place among the pooled columns of each value column of a file.
    fn match_up(
        &mut self,
        values: &[Column],
        were_requested: bool,
        file: &str,
    ) -> Result<Vec<usize>, Error> {
        let known = self.columns.len();
        if were_requested && known > 0 {
            same_count(values.len(), known, file)?;
            for (here, first) in values.iter().map(Column::name).zip(&self.columns) {
                if here.to_lowercase() != first.name.to_lowercase() {
                    let (here, first) = (quoted(here), quoted(&first.name));
                    let text =
                        format!("column {here} is added to column {first} of the first file");
                    self.notes.push(Note::warning(text).in_file(file));
                }
            }
            return Ok((0..known).collect());
        }
        // The second column of a name joins the second of that name in earlier files.
        let mut repeats = HashMap::<_, usize>::new();
        let place = |value: &Column| {
            let name = value.name().to_ascii_lowercase();
            let nth = *repeats
                .entry(name.clone())
                .and_modify(|nth| *nth += 1)
                .or_default();
            let places = self.places.entry(name).or_default();
            if nth == places.len() {
                places.push(self.columns.len());
                self.columns.push(Pooled {
                    name: value.name().to_owned(),
                    ..Pooled::default()
                });
            }
            places[nth]
        };
        Ok(values.iter().map(place).collect())
    }

    /// Whether an earlier file has numbers in a column of this name.
    pub fn has_numbers_in(&self, name: &str) -> bool {
        let mut places = self
            .places
            .get(&name.to_ascii_lowercase())
            .into_iter()
            .flatten();
        places.any(|&place| self.columns[place].is_numeric && self.columns[place].name == name)
    }

    /// Keeps the columns of numbers, and warns of their sentinels.
    pub fn close(&mut self) {
        self.columns
            .retain(|column| column.is_numeric && !column.is_left_out);
        for Pooled { name, groups, .. } in &self.columns {
            let mut outermost = Outermost::default();
            let mut ends = groups.iter().filter_map(Samples::extremes).flatten();
            if ends.any(may_be_sentinel) {
                let numbers = groups.iter().flat_map(Samples::numbers);
                numbers.for_each(|number| outermost.see(&number));
            }
            self.notes.extend(outermost.warnings(name));
        }
    }
}

impl Pooled {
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
    fn add(&mut self, batch: &Batch, nth: usize) {
        self.groups
            .resize_with(batch.group_count.max(self.groups.len()), Samples::default);
        let groups = &mut self.groups[..];
        for (&group, cell) in batch.groups.iter().zip(&batch.columns()[nth]) {
            let group = group as usize;
            let samples = &mut groups[group];
            // The usual cell is tested first, and gets a copy of `push` without its other cases.
            if let Cell::Number(number @ Packed::Short(..)) = cell {
                samples.push(number);
            } else if let Cell::Number(number) = cell {
                samples.push(number);
            } else if let Cell::Doubtful(doubt) = *cell {
                self.doubts.resize_with(batch.group_count, Vec::new);
                self.doubts[group].push(pack(doubt));
            } else {
                samples.missing += u64::from(matches!(cell, Cell::Missing));
            }
        }
    }
}

/// Six digits leave room for the separator, so a column of `12.345` waits in four bytes a value.
fn pack(doubt: Doubt) -> i32 {
    doubt.digits << 1 | i32::from(doubt.separator == DecimalMark::Comma)
}

fn unpack(packed: i32) -> Doubt {
    let separator = [DecimalMark::Point, DecimalMark::Comma][packed as usize & 1];
    Doubt {
        separator,
        digits: packed >> 1,
    }
}

/// A range of names can be wider in one file than in another.
pub(super) fn same_count(here: usize, before: usize, file: &str) -> Result<(), Error> {
    if here == before {
        return Ok(());
    }
    let message = format!(
        "a range covers {} here and {before} in the first file",
        counted(here as u64, "column")
    );
    Err(Error::new(ErrorKind::Column, message)
        .with_hint("name the columns one by one")
        .in_file(file))
}
