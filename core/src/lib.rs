//! Exact percentiles, trimmed means and winsorized means, with the same bits on every machine.
//!
//! The crate needs no `std`, heap or FPU, and it never panics or recurses.
//!
//! ```
//! use winsor_core::{Cut, Error, Method, Prob, Window};
//! use winsor_core::{median, quantile, select, trimmed_mean, winsorized_mean};
//!
//! fn main() -> Result<(), Error> {
//!     let mut adc: [u16; 6] = [512, 515, 4095, 511, 0, 514];
//!     assert_eq!(trimmed_mean(&mut adc, Cut::count(1))?.round(), 513); // back to the sample type
//!     assert_eq!(select(&mut adc, 1)?, 511); // zero-based rank
//!
//!     let mut centi: [i16; 4] = [-101, -100, -100, -101];
//!     let limits = Cut::between(Prob::percent(5), Prob::percent(95), Method::Lower);
//!     let mean = winsorized_mean(&mut centi, limits)?;
//!     assert!(mean < -100 && mean == -100.5);
//!     assert_eq!(f64::from(mean), -100.5);
//!     assert_eq!(format!("{mean:.0}"), "-101"); // halves go away from zero
//!
//!     let mut volts = [0.1_f64, 0.1, 0.1];
//!     assert_eq!(trimmed_mean(&mut volts, Cut::percent(10))?, 0.1); // floats give floats
//!     assert_eq!(quantile(&mut volts, Prob::ratio(1, 3), Method::Linear)?, 0.1);
//!     assert_eq!(median(&mut volts)?, 0.1);
//!
//!     let mut window = Window::<i16, 3>::new(); // const, so it can live in a static
//!     for sample in [20, 900, 21] {
//!         window.push(sample);
//!     }
//!     assert_eq!(window.median()?.round(), 21);
//!     Ok(())
//! }
//! ```
//!
//! # Which call
//!
//! | The samples | Use |
//! |---|---|
//! | may be reordered | the functions on `&mut [T]`, which are the fastest and always leave a permutation |
//! | must stay as they are | [`View`], [`judge`], and the functions on `&[T]` |
//! | are an array of up to 16 | [`Burst`] |
//! | are many short columns, such as the pixels of a stack of images | [`Stack`] |
//! | arrive one by one | [`Window`] or [`BufferedWindow`], and past a few hundred [`WideWindow`]; [`Hampel`] for spikes |
//! | are all there, and a window slides along them | [`ArrayWindow`] |
//! | are too many to keep, but take few values, or come from several machines | [`DenseTally`] or [`SparseTally`] |
//! | have weights | the functions of [`weighted`] |
//!
//! Views, windows and tallies all have the same methods. The trait [`Statistics`] gives them to slices
//! too, and is the one bound that generic code needs.
//!
//! [`qn`], [`sn`], [`hodges_lehmann`] and [`algorithm_a`] sort the samples, so any other source goes
//! through [`Statistics::ascending`]. They need no scratch, but the first three may take 3,072 samples'
//! worth of stack, or 96 on bare metal.
//!
//! On an AVR those four and [`weighted`] do not compile, and neither does the crate for a chip whose return
//! addresses can have three bytes, such as the ATmega2560.
//!
//! With AVX2, a call on `&mut [T]` may take 2,048 samples' worth of stack. On bare metal it never does.
//!
//! # Results
//!
//! A statistic of integers is a fraction that the caller rounds: [`Exact`] if it lies among the
//! samples, and [`Fraction`] for sums and spreads. A statistic of floats is the true real result
//! rounded once, ties to even, so it depends on neither their order nor the CPU. A result of exactly
//! zero is +0.0; only [`select`], [`min`] and [`max`] return a sample's own −0.0.
//! Both kinds of fraction compare with a plain number on their right, and convert into floats.
//! [`Calibration`] takes an `Exact` to other units, and [`convert::ToF64`] serves generic code.
//! Since the sample type chooses the type of the result, an array of literals needs a type, as in
//! `[1_i32, 2, 3]`.
//!
//! NaN is an error, and [`without_nan`] sets it aside. Infinities are ordinary extreme values: one
//! that is cut away, or has no weight, does not affect the result. Among [`Extended`] samples an
//! infinite result is [`Error::Infinite`]. Any call on over `u32::MAX` samples in a slice or a view is
//! [`Error::TooManySamples`].
//!
//! # Features
//!
//! None is on by default.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` | AVX2 kernels, chosen at run time, `Cut::with_min_scale`, and `fixed-limits` |
//! | `fixed-limits` | `Cut::at`, without `std` too. A `Cut` then takes twice the room. |
//! | `heapless-09` | [`View`]s of `Vec`, `Deque` and `HistoryBuf` |
//! | `fixed` | the `fixed` crate's types up to 64 bits as samples |
//! | `defmt` | `defmt::Format` for errors, parameters, [`Exact`] and [`Fraction`] |
#![no_std]
#![deny(
    clippy::missing_errors_doc,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used,
    clippy::expect_used
)]

#[allow(unexpected_cfgs, reason = "Rust 1.89 does not know the feature")]
const _: () = {
    #[cfg(all(target_arch = "avr", target_feature = "eijmpcall"))]
    compile_error!(
        "Rust reads arguments wrongly on an AVR whose return addresses can have three bytes"
    );
};

#[cfg(feature = "std")]
extern crate std;

// Each layer imports only from those listed before it, except that `number` names the traits of `sample`.
mod base;

mod arith;

mod kernel;

mod number;

mod sample;

mod param;

mod select;

mod source;

mod stats;

mod window;

mod tally;

mod api;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use api::*;
pub use base::{Error, Rounding, Unsigned};
pub use number::{Calibration, Decimal, Exact, Fraction};
#[cfg(feature = "std")]
#[doc(hidden)]
pub use param::CutRatios;
pub use param::{Cut, FenceScale, LongProb, Method, ParseError, Prob, Probability};
pub use sample::{Extended, Integer, Sample};
pub use source::Cumulative;
#[cfg(feature = "std")]
pub use source::Pieces;
#[cfg(feature = "std")]
#[doc(hidden)]
pub use source::{Band, Sketched, Total, sort_coarsely};
pub use stats::{Ascending, DropRule, Limits, Statistics, Tails};
pub use tally::{DenseTally, SparseTally};
pub use window::{
    ArrayWindow, BufferedWindow, Despiked, Hampel, NeedsMinScale, WideWindow, Window, WindowBlock,
    array_window_len, wide_window_len, window_buffer_len,
};

/// The examples of the README.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
