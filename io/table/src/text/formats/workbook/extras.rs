//! What a sheet's file says of its cells, and `calamine` does not pass on.

use std::collections::BTreeMap;

use super::limits::{Budget, STRING_BYTES};
use crate::text::Error;

/// Stands for a formula whose result was never stored, which must not pass for a missing value.
pub(super) const NOT_CALCULATED: &str = "#NOT_CALCULATED!";

/// A row and a column, counted from 0.
pub(super) type Place = (u64, u64);

/// A rectangle of cells, with both its corners.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub first: Place,
    pub last: Place,
}

#[derive(Default)]
pub(super) struct Extras {
    pub merged: Vec<Area>,
    /// The text that stands in place of the stored value.
    pub shown: BTreeMap<Place, String>,
    /// The areas that one formula fills. Only the first cell of each says that it has a formula.
    pub arrays: Vec<Area>,
    /// Where each error stands that `calamine` does not know, if its cell has an address.
    pub new_errors: Vec<Option<Place>>,
}

impl Extras {
    pub fn merge(&mut self, area: Area, budget: &mut Budget) -> Result<(), Error> {
        budget.spend(2, size_of::<Area>() as u64)?;
        self.merged.push(area);
        Ok(())
    }

    pub fn show(&mut self, place: Place, text: &str, budget: &mut Budget) -> Result<(), Error> {
        budget.spend(1, STRING_BYTES + text.len() as u64)?;
        self.shown.insert(place, text.to_owned());
        Ok(())
    }
}

/// Finds the area around each cell, as the cells go by in order. Areas do not overlap.
pub(super) struct Sweep {
    /// Those that have not begun, the next one last.
    coming: Vec<Area>,
    /// Those that reach the row at hand, by their first columns.
    open: BTreeMap<u64, Area>,
    row: Option<u64>,
}

impl Sweep {
    pub fn new(areas: &[Area]) -> Self {
        let mut coming = areas.to_vec();
        coming.sort_by_key(|area| std::cmp::Reverse(area.first));
        Self {
            coming,
            open: BTreeMap::new(),
            row: None,
        }
    }

    pub fn around(&mut self, (row, column): Place) -> Option<Area> {
        if self.row.replace(row) != Some(row) {
            self.open.retain(|_, area| area.last.0 >= row);
            while let Some(area) = self.coming.pop_if(|area| area.first.0 <= row) {
                (self.open).extend((area.last.0 >= row).then_some((area.first.1, area)));
            }
        }
        let (_, area) = self.open.range(..=column).next_back()?;
        (column <= area.last.1).then_some(*area)
    }
}
