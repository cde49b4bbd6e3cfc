//! Numbers as people write them, read without passing through a float.

mod evidence;
mod missing;
mod notation;

pub use winsor_engine::number::{
    Decimal, DecimalMark, Number, ParseMarkError, ParseNumberError, to_common_scale,
};

pub(crate) use evidence::{Evidence, Surroundings};
pub(crate) use missing::{Markers, Meaning};
pub(crate) use notation::{Notated, Notation, Unit};
pub(crate) use winsor_engine::number::{
    Doubt, NO_MARK, Packed, Reading, read, read_digits, read_typed, split_sign, starts_like_number,
};
