//! The rows of a table on all cores, and their values by group.

mod batches;
mod gather;
pub(crate) mod pipeline;
mod pool;

pub use batches::{Tuning, Work, for_each_batch};
pub use gather::{Gathered, gather};
pub use pipeline::{Step, Then};
pub use pool::Pool;

use pool::{Pooled, same_count};
