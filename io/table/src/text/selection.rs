//! Which columns and rows are wanted.

use super::{Condition, Relation};
use crate::time::{Every, Length, TimeFormat, Zone};
use winsor_engine::Weighing;

/// The columns to read.
///
/// A column is given by its name, its number counted from 1, or a range `FIRST..LAST` of either.
/// An exact name wins; otherwise letter case and outer spaces are ignored. Failing that, a request
/// may be a list such as `a,b`, or the start of one name.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Selection {
    #[doc(hidden)]
    pub values: Vec<String>,
    #[doc(hidden)]
    pub keys: Vec<String>,
    #[doc(hidden)]
    pub conditions: Vec<Condition>,
    #[doc(hidden)]
    pub time: Option<TimeRequest>,
    #[doc(hidden)]
    pub weight: Option<(String, Weighing)>,
}

impl Selection {
    /// Every column whose first value is a number, in one group.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds columns of numbers.
    pub fn value(mut self, columns: impl Into<String>) -> Self {
        self.values.push(columns.into());
        self
    }

    /// Adds columns whose texts put the rows into groups.
    pub fn key(mut self, columns: impl Into<String>) -> Self {
        self.keys.push(columns.into());
        self
    }

    /// Keeps only the rows that have `text` in `column`, outer spaces aside, or any of its texts if
    /// it is given several. A whole number also matches itself with zero decimals, and a column of
    /// values compares by value.
    pub fn filter(mut self, column: impl Into<String>, text: impl Into<String>) -> Self {
        self.conditions.push(Condition {
            column: column.into(),
            relation: Relation::Same,
            text: text.into(),
        });
        self
    }

    pub(crate) fn requests(&self) -> impl Iterator<Item = &str> + Clone {
        let filtered = self.conditions.iter().map(|condition| &condition.column);
        self.values
            .iter()
            .chain(&self.keys)
            .chain(filtered)
            .chain(self.time.iter().flat_map(|time| &time.columns))
            .chain(self.weight.iter().map(|(column, _)| column))
            .map(String::as_str)
    }
}

/// The columns that hold a row's time, and how it is read.
#[derive(Clone, Debug)]
pub struct TimeRequest {
    /// Their texts are joined by spaces.
    pub columns: Vec<String>,
    /// How that text is read.
    pub format: TimeFormat,
    /// The zone whose clock the times are put on.
    pub zone: Option<Zone>,
    /// Lengths of time are measured, so each group's rows must be in order.
    pub is_ordered: bool,
    /// Its period is one more key.
    pub every: Option<Every>,
    /// Each row weighs the time until the next of its group.
    pub weighs: bool,
    /// But no more than this.
    pub max_gap: Option<Length>,
}
