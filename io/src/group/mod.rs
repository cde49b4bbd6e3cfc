//! The rows of a table on all cores, and their values by group.

mod batches;
mod gather;
pub(crate) mod pipeline;
mod pool;
#[cfg(test)]
mod tests;

pub use self::{
    batches::Tuning,
    gather::{Gathered, gather},
};
pub(crate) use self::{
    batches::{Work, for_each_batch},
    pipeline::Step,
    pool::Pool,
};
