//! Numbers as people write them, read without passing through a float.

pub use winsor_engine::number::{
    Decimal, DecimalMark, Number, ParseMarkError, ParseNumberError, to_common_scale,
};

#[cfg(feature = "cli")]
pub(crate) use {winsor_engine::number::*, winsor_table::number::*};
