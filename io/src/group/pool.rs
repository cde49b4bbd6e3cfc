//! The samples of every group, while the files are read.

use std::collections::HashMap;

use super::{Periods, Pooled, Spans, Step, Tuning, Work, for_each_batch};
use crate::table::{
    Batch, Column, Error, ErrorKind, Note, Outermost, Selection, Table, TimeColumn, may_be_sentinel,
};
use crate::text::{Hint, counted};
use winsor_engine::{Accumulator, Weighing};

#[derive(Default)]
pub struct Pool {
    pub columns: Vec<Pooled>,
    pub notes: Vec<Note>,
    /// The places of the columns with each name, in lower case.
    places: HashMap<String, Vec<usize>>,
    /// Values become tallies where that takes less memory.
    pub folds: bool,
    pub periods: Option<Periods>,
    weighing: Option<Weighing>,
    spans: Option<Spans>,
    /// The conditions have kept some row, or some time.
    pub has_rows: bool,
}

impl Pool {
    pub fn new(selection: &Selection) -> Self {
        let time = selection.time.as_ref();
        let spans = time
            .filter(|time| time.weighs)
            .map(|time| Spans::new(time.max_gap));
        let weighing = selection.weight.as_ref().map(|&(_, weighing)| weighing);
        Self {
            // A series gets no group unless some of its time is kept.
            periods: time
                .filter(|time| time.every.is_some() || time.weighs)
                .map(|time| Periods::new(time.every)),
            weighing: weighing.or(spans.is_some().then_some(Weighing::Weights)),
            spans,
            ..Self::default()
        }
    }
    /// Adds the rows of `table`, which has been surveyed. If its value columns `were_requested`,
    /// they go by the order of the requests, and otherwise by name.
    pub fn add(
        &mut self,
        table: &mut Table<'_>,
        were_requested: bool,
        tuning: Tuning,
    ) -> Result<(), Error> {
        self.notes.append(&mut table.notes);
        let places = self.match_up(table, were_requested)?;
        let (file, time) = (table.source.name.clone(), table.request.time.clone());
        let add = Step::in_order(|Work { batch, .. }: &mut Work<()>| {
            self.notes.append(&mut batch.notes);
            self.add_batch(batch, &places, time.as_ref())
                .map_err(|error| error.in_file(&file))?;
            if self.folds {
                self.columns
                    .iter_mut()
                    .for_each(|column| column.fold_if_due(batch.len()));
            }
            Ok::<_, Error>(())
        });
        for_each_batch(table, tuning, [add])?;

        (self
            .spans
            .iter()
            .try_for_each(|spans| spans.check_series(&table.request)))
        .map_err(|error| error.in_file(&file))?;
        let columns = table.parts()?.1.columns();
        for (column, &place) in columns.iter().zip(&places) {
            self.columns[place]
                .end_file(column, columns.get(places.len()), self.weighing)
                .map_err(|error| error.in_file(&file))?;
        }
        Ok(())
    }

    /// `places` has that of each of the batch's value columns.
    fn add_batch(
        &mut self,
        batch: &mut Batch,
        places: &[usize],
        time: Option<&TimeColumn>,
    ) -> Result<(), Error> {
        if let (Some(spans), Some(periods), Some(time)) = (&mut self.spans, &mut self.periods, time)
        {
            spans.measure(batch, time, periods)?;
            (batch.group_count, self.has_rows) = (periods.len(), periods.len() > 0);
            let mut cells = vec![None; self.columns.len()];
            places
                .iter()
                .enumerate()
                .for_each(|(nth, &place)| cells[place] = Some(nth));
            let mut columns = self.columns.iter_mut().zip(cells);
            return columns.try_for_each(|(column, nth)| column.add_lasting(batch, nth, spans));
        }
        self.has_rows |= !batch.is_empty();
        self.periods
            .iter_mut()
            .for_each(|periods| periods.regroup(batch));
        for (nth, &place) in places.iter().enumerate() {
            match self.weighing {
                Some(weighing) => self.columns[place].add_with_weights(batch, nth, weighing)?,
                None => self.columns[place].add(batch, nth),
            }
        }
        Ok(())
    }

    /// The place among the pooled columns of each value column of a file.
    fn match_up(&mut self, table: &Table<'_>, were_requested: bool) -> Result<Vec<usize>, Error> {
        let (values, file, known) = (table.values(), &table.source.name, self.columns.len());
        let places = if were_requested && known > 0 {
            same_count(values.len(), known, file)?;
            Vec::from_iter(0..known)
        } else {
            self.place_by_name(&values)
        };
        for (value, &place) in values.iter().zip(&places) {
            let name = table.dialect.head.has_header().then(|| value.name());
            let unit = table.units.get(value.index()).map(String::as_str);
            (self.columns[place].check_heading([name, unit]))
                .map_err(|error| error.in_file(file))?;
        }
        Ok(places)
    }

    fn place_by_name(&mut self, values: &[Column]) -> Vec<usize> {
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
                self.columns.push(Pooled::new(value.name()));
            }
            places[nth]
        };
        values.iter().map(place).collect()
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

    /// Keeps the columns of numbers, and tells of their sentinels. It may `refuse` those.
    pub fn close(&mut self, refuses: bool) -> Result<(), Error> {
        if let Some(spans) = &self.spans {
            (self.columns.iter_mut()).for_each(|column| column.add_last_rows(spans));
        }
        self.columns
            .retain(|column| column.is_numeric && !column.is_left_out);
        for Pooled {
            name,
            groups,
            markers,
            ..
        } in &self.columns
        {
            let mut outermost = Outermost::default();
            let mut ends = groups.parts().flat_map(Accumulator::outer_numbers);
            if ends.any(may_be_sentinel) {
                let numbers = groups.parts().flat_map(Accumulator::repeated_numbers);
                numbers.for_each(|(number, times)| outermost.see(&number, times));
            }
            for finding in outermost.findings(name, markers, refuses) {
                self.notes.push(finding?);
            }
        }
        Ok(())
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
        .with_hint(Hint::OneByOne)
        .in_file(file))
}
