//! The samples of every group, while the files are read.

use std::mem;

use super::{Step, Tuning, Work, for_each_batch};
use crate::column::Samples;
use crate::number::{DecimalMark, Doubt, Packed};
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
    /// By group. Groups beyond its end have nothing in this column.
    pub groups: Vec<Samples>,
    /// By group, the cells of this file that wait for a decimal mark, packed by [`pack`].
    doubts: Vec<Vec<i32>>,
}

#[derive(Debug, Default)]
pub struct Pool {
    pub columns: Vec<Pooled>,
    pub notes: Vec<Note>,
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

        for (value, &place) in table.parts()?.1.columns().iter().zip(&places) {
            let pooled = &mut self.columns[place];
            pooled.is_numeric |= value.role == Role::Numbers;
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
        let mut unmatched: Vec<_> = (0..known).collect();
        let place = |value: &Column| {
            let is_it =
                |&place: &usize| self.columns[place].name.eq_ignore_ascii_case(value.name());
            if let Some(at) = unmatched.iter().position(is_it) {
                return unmatched.remove(at);
            }
            self.columns.push(Pooled {
                name: value.name().to_owned(),
                ..Pooled::default()
            });
            self.columns.len() - 1
        };
        Ok(values.iter().map(place).collect())
    }

    /// Keeps the columns of numbers, and warns of their sentinels.
    pub fn close(&mut self) {
        self.columns.retain(|column| column.is_numeric);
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
