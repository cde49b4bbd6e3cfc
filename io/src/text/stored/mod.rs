//! Tables whose cells are stored with their types, a column at a time.
//!
//! A format gives each column as a run of [`Page`]s. [`Blocks`] cuts those into blocks of rows,
//! which any thread may then decode.

mod block;
mod blocks;
mod values;

use std::sync::Arc;

use super::Error;
pub(crate) use block::{Block, Slice};
pub(crate) use blocks::Blocks;
pub(crate) use values::{Cells, Value, Values};

pub(crate) type Pages = Box<dyn Iterator<Item = Result<Arc<dyn Page>, Error>> + Send>;

pub(crate) trait StoredTable: Send + Sync {
    fn names(&self) -> &[String];

    fn rows(&self) -> u64;

    /// The pages of a column, which have [`Self::rows`] rows in all unless one is an error. None
    /// has more than the `most_rows`.
    fn pages(&self, column: usize, most_rows: usize) -> Pages;

    /// About how many bytes a cell of that column takes.
    fn cell_bytes(&self, column: usize) -> u64;

    /// Fails if the file is no longer the one that was opened.
    fn check_unchanged(&self) -> Result<(), Error>;
}

/// Some rows of one column, at least one.
pub(crate) trait Page: Send + Sync {
    fn rows(&self) -> usize;

    /// The first call decodes them.
    fn cells(&self) -> Result<&Cells, Error>;
}
