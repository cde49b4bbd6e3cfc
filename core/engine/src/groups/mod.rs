//! Many groups of one column: the rows of an array, or the groups of a table.
//!
//! [`Offsets`] brings each group's values together. [`for_each_run`] shares groups among threads, and
//! [`answer`] and [`winsorize`] use it for plain samples. [`answer_stack`] is quicker for short groups of
//! one size. [`limits`] finds where a cut falls, and [`clamp`] and [`answer_within`] give each group fixed
//! limits of its own. No result depends on the number of threads.
//!
//! ```
//! use winsor_engine::groups::{self, NanPolicy, Offsets, Slice, Unit};
//!
//! let (values, group_numbers) = ([1.0, 50.0, 2.0, 70.0, 9.0], [0, 1, 0, 1, 0]);
//! let offsets = Offsets::count(&group_numbers, 2);
//! let column = offsets.gather(&values, &group_numbers);
//! let each = (0..2).map(|group| Slice { values: &column[offsets.range(group)], mask: None });
//!
//! let mut medians = [0.0; 2];
//! groups::answer(each, &"median".parse()?, Unit::ONE, NanPolicy::Omit, 4, &mut medians).unwrap();
//! assert_eq!(medians, [2.0, 60.0]);
//! # Ok::<(), winsor_engine::Refusal>(())
//! ```

mod answer;
mod estimate;
mod fixed;
mod group;
mod limits;
mod offsets;
#[cfg(feature = "partitions")]
pub mod partitions;
mod present;
mod reader;
mod remarks;
mod runs;
mod stack;
mod unit;
mod winsorize;

pub use answer::answer;
pub use estimate::estimate;
pub use fixed::{answer_within, clamp};
pub use group::{Fault, Group, NanPolicy, Slice};
pub use limits::{FoundLimits, limits};
pub use offsets::Offsets;
pub use remarks::Remarks;
pub use runs::for_each_run;
pub use stack::{Block, Stackable, answer_stack, block_width, stacking_pays};
pub use unit::Unit;
pub use winsorize::winsorize;
