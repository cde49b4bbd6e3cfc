//! The formats other than delimited text. Parquet gives typed cells. Workbooks and JSON give CSV.

mod contain;
pub(super) mod json;
pub(super) mod parquet;
mod spool;
pub(super) mod workbook;

use super::cell::{write_number, write_text};
use spool::Spool;

pub(super) use spool::no_room;
