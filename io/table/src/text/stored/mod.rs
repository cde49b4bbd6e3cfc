//! Tables whose cells are stored with their types: workbooks, JSON and Parquet.
//!
//! Each gives [`Block`]s of rows, which any thread may then decode.
//!
//! Rows are printed as CSV for the parser, for the guess at the header and for a command that
//! rewrites the table, but a stored number is never read from its print.

mod block;
mod print;
mod reading;
mod values;

use std::sync::Arc;

use super::Error;
pub(crate) use block::{Block, Slice};
pub(crate) use reading::Stored;
pub(crate) use values::{Cells, Value, Values};

/// A block has about as many cells and bytes as one of text may.
pub(super) const BLOCK_CELLS: usize = 1 << 17;
pub(super) const BLOCK_BYTES: usize = 1 << 20;

/// Gives up to so many more rows, unless there are none.
pub(super) type Blocks<'a> = Box<dyn FnMut(usize) -> Result<Option<Block>, Error> + Send + 'a>;

pub(super) trait StoredTable: Send + Sync {
    /// Those of its columns, unless they are among its rows, as in a workbook.
    fn names(&self) -> Option<&[String]>;

    fn rows(&self) -> u64;

    /// Its rows from the first, with at least the `used` columns if those are known.
    fn blocks(self: Arc<Self>, used: Option<&[usize]>) -> Blocks<'static>;

    /// Fails if the file is no longer the one that was opened.
    fn check_unchanged(&self) -> Result<(), Error> {
        Ok(())
    }
}

/// Some rows of one column.
pub(super) trait Page: Send + Sync {
    /// The first call decodes them.
    fn cells(&self) -> Result<&Cells, Error>;
}
