//! What a cell of counts or of weights may hold.

use super::Cell;
use crate::number::{Number, Packed};
use crate::text::{Error, ErrorKind, Hint};
use winsor_engine::Weighing;

/// Refuses a `cell` that cannot be the count or the weight of a row, which may have no value.
#[inline(always)]
pub fn check_weight(weighing: Weighing, cell: &Cell, has_value: bool) -> Result<(), Error> {
    match (*cell, weighing) {
        (Cell::Number(Packed::Short(0.., 0)), _) => Ok(()),
        (Cell::Number(Packed::Short(0.., _)), Weighing::Weights) => Ok(()),
        _ => check_rare_weight(weighing, cell, has_value),
    }
}

fn check_rare_weight(weighing: Weighing, cell: &Cell, has_value: bool) -> Result<(), Error> {
    let is_count = weighing == Weighing::Counts;
    let noun = if is_count { "count" } else { "weight" };
    let bad = |message: String| Error::new(ErrorKind::BadCell, message);
    let number = match *cell {
        Cell::Number(number) => number.into(),
        // Its sign is all that is known yet.
        Cell::Doubtful(doubt) if doubt.digits < 0 => doubt.under(doubt.separator),
        Cell::Missing if has_value => return Err(bad(format!("a value has no {noun}"))),
        _ => return Ok(()),
    };
    let complaint = match number {
        _ if !is_count && !has_value => return Ok(()),
        Number::Exact(decimal) if decimal.mantissa() < 0 => "is negative",
        Number::Exact(decimal) if is_count && decimal.normalized().exponent() < 0 => {
            let error = bad(format!("the count {number} is not a whole number"));
            return Err(error.with_hint(Hint::Weight));
        }
        Number::Exact(_) => return Ok(()),
        Number::Infinite { .. } => "is infinite",
        _ => "has too many digits",
    };
    Err(bad(format!("the {noun} {number} {complaint}")))
}
