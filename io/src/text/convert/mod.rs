//! Workbooks and JSON lines as CSV, so that every later rule of reading holds for them too.

mod cell;
pub(super) mod json;
mod spool;
pub(super) mod workbook;

use cell::{write_number, write_text};
use spool::Spool;

pub(super) use spool::{Chunks, no_room};
