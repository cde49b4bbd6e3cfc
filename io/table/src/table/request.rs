//! Finds the columns of a [`Selection`] in one table.

use super::TimeColumn;
use crate::number::{Number, read_typed};
use crate::text::{
    Column, Comparison, Error, ErrorKind, Filters, Hint, Names, Relation, Selection, quoted,
};
use crate::time::Every;
use winsor_engine::Weighing;

/// What a selection asks of one table, its value columns aside.
#[derive(Clone, Default)]
pub struct Request {
    /// The columns that make the groups.
    pub keys: Vec<Column>,
    /// The conditions of `=` and `!=`.
    pub filters: Filters,
    /// The columns of numbers that `--where` compares, each with its bound.
    pub comparisons: Vec<(Column, Comparison, Number)>,
    /// The columns that hold a row's time.
    pub time: Option<TimeColumn>,
    /// The parser reads it as one more value column, after the others.
    pub weight: Option<(Column, Weighing)>,
}

impl Request {
    /// Gives the value columns too. `resolve` finds the columns that a text means.
    pub(super) fn new(
        selection: &Selection,
        names: &Names,
        mut resolve: impl FnMut(&str) -> Result<Vec<usize>, Error>,
    ) -> Result<(Self, Vec<Column>), Error> {
        let mut columns = |requests: &[String]| {
            let mut columns = Vec::new();
            for (nth, request) in requests.iter().enumerate() {
                let indices = resolve(request)?.into_iter();
                columns.extend(indices.map(|index| names.column(index, nth)));
            }
            Ok::<_, Error>(columns)
        };
        let values = columns(&selection.values)?;
        let mut request = Self {
            keys: columns(&selection.keys)?,
            ..Self::default()
        };
        if let Some(time) = &selection.time {
            if matches!(time.every, Some(Every::Week)) && time.format.lacks_year() {
                let error = Error::new(ErrorKind::InvalidOption, "the time format lacks the year");
                return Err(error.with_hint(Hint::YearInFormat));
            }
            let parts = columns(&time.columns)?;
            request.time = Some(TimeColumn {
                indices: parts.iter().map(Column::index).collect(),
                name: Vec::from_iter(parts.iter().map(Column::name)).join(" and "),
                format: time.format.clone(),
                zone: time.zone.clone(),
                is_ordered: time.is_ordered,
                weighs: time.weighs,
                parts_passes: time.zone.is_some() && time.every.is_some_and(Every::parts_passes),
                bounds: Vec::new(),
            });
        }
        if let Some((name, weighing)) = &selection.weight {
            let [column] = &columns(std::slice::from_ref(name))?[..] else {
                let complaint = "is several columns, and a row has one count or weight";
                return Err(Error::about(ErrorKind::Column, name, complaint));
            };
            request.weight = Some((column.clone(), *weighing));
        }
        for condition in &selection.conditions {
            for column in columns(std::slice::from_ref(&condition.column))? {
                request.add_condition(column, condition.relation, &condition.text)?;
            }
        }
        Ok((request, values))
    }

    fn add_condition(
        &mut self,
        column: Column,
        relation: Relation,
        text: &str,
    ) -> Result<(), Error> {
        let Relation::Order(comparison) = relation else {
            (self.filters).add(column.index(), text, relation == Relation::Same);
            return Ok(());
        };
        let refuse = |complaint| Error::about(ErrorKind::InvalidOption, text, complaint);
        let time = self.time.as_mut();
        let time = time.filter(|time| time.indices.contains(&column.index()));
        let bound = time.as_ref().and_then(|time| time.format.read_bound(text));
        match (time, bound, read_typed(text)) {
            (Some(time), Some(bound), _) => {
                let placed = time.zone.as_ref().map(|zone| zone.place_bound(bound));
                time.bounds.push((comparison, placed.unwrap_or(bound)));
            }
            // A part of a time, such as its hour, is a number too.
            (Some(time), _, number) if number.is_none() || time.indices.len() == 1 => {
                return Err(refuse("is not a time").with_hint(Hint::TimeBound));
            }
            (.., Some(number)) => self.comparisons.push((column, comparison, number)),
            (.., None) => return Err(refuse("is not a plain number").with_hint(Hint::NumberBound)),
        }
        Ok(())
    }

    /// Words for a table that has no row to keep.
    pub fn no_row(&self, names: &Names) -> String {
        match &self.filters.0[..] {
            [only] if only.is_wanted && self.comparisons.is_empty() && self.time.is_none() => {
                let texts = Vec::from_iter(only.texts.iter().map(|text| quoted(text)));
                let column = quoted(&names.label(only.index));
                format!("no row has {} in column {column}", texts.join(" or "))
            }
            _ => "no row meets every condition".to_owned(),
        }
    }

    pub(super) fn has_conditions(&self) -> bool {
        let has_bounds = self.time.iter().any(|time| !time.bounds.is_empty());
        has_bounds || !self.filters.0.is_empty() || !self.comparisons.is_empty()
    }

    /// The columns that hold no values, unless they are asked for.
    pub(super) fn taken(&self) -> impl Iterator<Item = usize> {
        let weight = self.weight.iter().map(|(column, _)| column);
        let times = self.time.iter().flat_map(|time| time.indices.clone());
        let columns = self.keys.iter().chain(weight);
        columns.map(Column::index).chain(times)
    }

    /// Every column that it reads.
    pub(super) fn used(&self) -> impl Iterator<Item = usize> {
        let filtered = self.filters.0.iter().map(|filter| filter.index);
        let compared = self.comparisons.iter().map(|(column, ..)| column.index());
        self.taken().chain(filtered).chain(compared)
    }
}
