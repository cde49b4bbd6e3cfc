//! The formats other than delimited text. Each becomes a stored table.

mod contain;
pub(super) mod json;
pub(super) mod parquet;
mod spool;
pub(super) mod workbook;

use spool::{CellType, Row, RowKind, Spool};
