//! What a table adds to the grammar of numbers: notations, missing values and decimal marks.

mod evidence;
mod missing;
mod notation;

pub use missing::Markers;
pub use notation::{Notated, Unit};

pub(crate) use evidence::{Evidence, Surroundings};
pub(crate) use winsor_engine::number::*;
pub(crate) use {missing::Meaning, notation::Notation, notation::without_grouping};
