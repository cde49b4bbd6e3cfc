//! How large a workbook may be, and the errors for one that cannot be read.

use std::fmt::Display;

use crate::text::{Error, ErrorKind, Hint, quoted};

/// The parts of an archive together.
pub(super) const MAX_UNPACKED_BYTES: u64 = 512 << 20;
/// The file, and all that `calamine` would hold of it.
pub(super) const MAX_HELD_BYTES: u64 = 320 << 20;
/// A sheet as CSV.
pub(super) const MAX_TEXT_BYTES: u64 = 128 << 20;
pub(super) const MAX_ROWS: u64 = 1 << 20;
pub(super) const MAX_COLUMNS: u64 = 1 << 14;

/// `calamine` keeps a sheet of `.xls` or `.ods` as two grids, of values and of formulas, and hands
/// out a copy of the first. This is what a place in those takes, filled or not.
const GRID_CELL_BYTES: u64 = 96;
/// What a string takes beside its text, in the original and the copy.
pub(super) const STRING_BYTES: u64 = 64;

/// The memory that reading a workbook is going to take. `calamine` believes the counts in a file,
/// so this is added up before it sees any.
#[derive(Default)]
pub(super) struct Budget {
    spent: u64,
}

impl Budget {
    /// For `count` things of so many `bytes` each.
    pub fn spend(&mut self, count: u64, bytes: u64) -> Result<(), Error> {
        self.spent = self.spent.saturating_add(count.saturating_mul(bytes));
        if self.spent > MAX_HELD_BYTES {
            return Err(too_large("320 MiB in memory"));
        }
        Ok(())
    }
}

/// How far the filled cells of a sheet reach.
#[derive(Default)]
pub(super) struct Grid {
    height: u64,
    width: u64,
}

impl Grid {
    /// Grows to at least so many rows and columns.
    pub fn reach(&mut self, rows: u64, columns: u64, budget: &mut Budget) -> Result<(), Error> {
        let before = self.height * self.width;
        (self.height, self.width) = (self.height.max(rows), self.width.max(columns));
        budget.spend(self.height * self.width - before, GRID_CELL_BYTES)
    }
}

/// For a filled cell that so many rows and columns reach.
pub(super) fn check_extent(rows: u64, columns: u64) -> Result<(), Error> {
    if rows > MAX_ROWS || columns > MAX_COLUMNS {
        return Err(too_large("1,048,576 rows and 16,384 columns"));
    }
    Ok(())
}

pub(super) fn too_large(limit: &str) -> Error {
    let message = format!("the workbook unpacks past the limit of {limit}");
    Error::new(ErrorKind::Limit, message).with_hint(Hint::SheetAsCsv)
}

pub(super) fn damaged(cause: impl Display) -> Error {
    let message = format!(
        "the workbook is truncated or damaged: {}",
        quoted(&cause.to_string())
    );
    Error::new(ErrorKind::Encoding, message)
}

pub(super) fn encrypted() -> Error {
    Error::new(ErrorKind::Encoding, "the workbook is encrypted").with_hint(Hint::NoPassword)
}
