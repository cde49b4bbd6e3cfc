//! Exact statistics of a group whose samples lie in many partitions, and stay there.
//!
//! In each [`Pass`], every partition gives a [`Summary`], and those merge in any order. The first pass
//! bounds every rank. The statistic then runs on what is [`Known`], which shows the [`Brackets`] of values
//! that it lacks. The next pass tallies the samples inside those, and adds up the others.
//!
//! ```
//! use winsor_engine::groups::partitions::{Known, Pass, Summary};
//! use winsor_engine::groups::{NanPolicy, Slice, Unit};
//!
//! let values = Vec::from_iter((0..100_000).map(|at| f64::from(at * 7919 % 100_003)));
//! let (statistic, mut result) = ("trim:10%".parse()?, [0.0]);
//! let (mut summary, mut wanted) = (None, None);
//! for pass in Pass::all(&statistic, false, 4) {
//!     let partitions = values.chunks(25_000).map(|values| Slice { values, mask: None });
//!     let each = partitions.map(|own| Summary::of(&own, pass, wanted.as_ref(), &mut vec![]));
//!     let all = Summary::merged(each, pass).refining(summary)?;
//!     let known = Known::<f64>::new(&all, NanPolicy::Omit);
//!     let outcome = known.answer(&statistic, Unit::ONE, &mut result);
//!     (summary, wanted) = (Some(all), known.wanted());
//!     assert_eq!(wanted.is_none() && outcome.is_ok(), pass.is_later());
//! }
//! assert_eq!(result, [winsor_core::trimmed_mean(&mut values.clone(), "10%".parse()?)?]);
//! # Ok::<(), winsor_engine::Refusal>(())
//! ```

mod keyed;
mod known;
mod pass;
mod sketch;
mod summary;

pub use keyed::Keyed;
pub use known::Known;
pub use pass::{Brackets, Pass};
pub use summary::{Changed, Summary};
