//! What the package `winsor` calls. Its Python checks the arguments and takes the samples out of their
//! containers; `winsor/_native.pyi` describes the calls.

mod array;
mod arrow;
mod chunks;
mod compare;
mod error;
mod fixed;
mod keys;
mod partitions;
mod question;
mod remarks;
mod reorder;
mod rolling;
mod rows;
mod short;
mod stack;
mod stop;
mod tally;
mod threads;
mod weighted;
mod wide_means;
mod wide_weights;

use pyo3::pymodule;

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::{
        arrow::arrow_chunks,
        chunks::reduce_chunks,
        compare::Side,
        fixed::Fixed,
        keys::group,
        partitions::{
            deal_summaries, fractions_known, limits_known, merge_summaries, passes, reduce_known,
            refine, side_known, summaries_as_floats, summarize,
        },
        question::Question,
        reorder::reorder,
        rolling::{nanoseconds, roll},
        rows::{limits, reduce, winsorize},
        short::reduce_short,
        stack::reduce_stack,
        stop::Stop,
        tally::{ask_tally, count, merge, read_tally, write_tally},
        threads::set_threads,
        weighted::reduce_weighted,
    };
}
