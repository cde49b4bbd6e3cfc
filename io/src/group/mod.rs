//! The rows of a table on all cores, and their values by group.

mod batches;
mod gather;
mod periods;
mod pool;
mod pooled;
mod spans;

pub use batches::{Tuning, Work, for_each_batch};
pub use gather::{Gathered, gather};
pub use periods::Periods;
pub use pool::Pool;
pub use winsor_engine::pipeline::{self, Step, Then};

use {pool::same_count, pooled::Pooled, spans::Spans};
