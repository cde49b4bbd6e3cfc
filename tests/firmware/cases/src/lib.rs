//! Calls the whole public API on seeded cases of every sample type, and writes down each result
//! with all its bits. Every machine must write the same text.
//!
//! Nothing here can panic, and every argument is hidden from the optimizer, so the firmware that
//! runs these calls is also the link-time proof that none of them can panic.
#![no_std]
#![cfg_attr(target_arch = "avr", feature(formatting_options), allow(dead_code))]

#[macro_use]
mod part;
#[macro_use]
mod calls;
#[macro_use]
mod wide;

// After the macros that they use.
pub mod adc;
mod case;
mod counted;
mod estimators;
mod exact;
mod log;
mod parameters;
#[allow(dead_code)]
#[path = "../../../src/patterns/rng.rs"]
mod rng;
mod stack;
mod types;

use core::fmt;

use winsor_core::Extended;

pub use case::Case;
use case::each_case;
pub use part::{Cuts, Part, Whole};
pub use types::Tested;

/// Makes a module's calls on each of these types.
macro_rules! run {
    ($log:ident, $module:ident::$calls:ident: $($sample:ty),*) => {
        $(each_case::<$sample, Whole>($log, $module::$calls::<_, Whole>);)*
    };
}

/// Makes the calls on stacks of each of these types.
macro_rules! stacks {
    ($log:ident: $($sample:ty),*) => {$(
        each_case::<$sample, Whole>($log, stack::all::<_, Whole, { stack::scratch_len::<$sample>() }>);
    )*};
}

/// Writes one line for each result.
#[inline(always)] // Compiled only by the programs that call it.
pub fn write_all(out: &mut dyn fmt::Write) -> fmt::Result {
    write_chief_types(out)?;
    let log = &mut log::Log::new(out);
    run!(log, calls::all: i8, u8, u16, i32, u32, u64, i128, Extended, f64);
    #[cfg(feature = "fixed")]
    run!(log, calls::all: fixed::types::I4F12, fixed::types::U0F64);
    run!(log, wide::all: i16, i64);
    run!(log, counted::all: f32);
    run!(log, estimators::all: u16, Extended, f64);
    stacks!(log: u8, u16, i64, f64);
    log.status()
}

/// The first of those lines: every call for at least one type, in a fraction of the time to build.
#[inline(always)]
pub fn write_chief_types(out: &mut dyn fmt::Write) -> fmt::Result {
    let log = &mut log::Log::new(out);
    run!(log, calls::all: i16, i64, f32);
    run!(log, wide::all: f32);
    run!(log, counted::all: i16);
    run!(log, counted::dense: i16);
    run!(log, estimators::all: f32);
    run!(log, parameters::all: i16);
    stacks!(log: i16, f32);
    log.status()
}

/// The few calls whose integers have the most limbs, which a compiler finds hardest.
#[inline(always)]
pub fn write_long_arithmetic(out: &mut dyn fmt::Write) -> fmt::Result {
    macro_rules! part {
        ($sample:ty: $source:ident($($call:ident),*)) => {{
            struct This;
            impl Part for This {
                const SOURCE: Option<&str> = Some(stringify!($source));
                const CALLS: &[&str] = &[$(stringify!($call)),*];
                const CUTS: Cuts = Cuts::Ranks;
            }
            write_part::<$sample, This>(out)
        }};
    }
    part!(i16: exact(round, calibrate))?;
    part!(i16: fraction(to_f64, checked_add, checked_sub, checked_mul))?;
    part!(f32: window(despike))?;
    part!(f64: slice(trimmed_mean, variance))
}

/// The calls that `P` chooses, on one type.
#[inline(always)]
pub fn write_part<T: Tested, P: Part>(out: &mut dyn fmt::Write) -> fmt::Result {
    let log = &mut log::Log::of_part(out);
    each_case::<T, P>(log, |log, case, room| {
        calls::all::<T, P>(log, case, room);
        wide::all::<T, P>(log, case, room);
        counted::all::<T, P>(log, case, room);
        T::dense::<P>(log, case, room);
        #[cfg(not(target_arch = "avr"))] // The core refuses them.
        estimators::all::<T, P>(log, case, room);
        parameters::all::<T, P>(log, case, room);
    });
    log.status()
}

/// The basic calls on the types of which an AVR runs few parts, written as a part writes them.
#[inline(always)]
pub fn write_other_types(out: &mut dyn fmt::Write) -> fmt::Result {
    let log = &mut log::Log::of_part(out);
    run!(log, calls::all: i8, u8, u32, i64, u64, i128);
    log.status()
}

/// The calls on inputs long enough to be sifted, which take a megabyte of stack.
#[cfg(target_pointer_width = "64")]
#[inline(always)]
pub fn write_long(out: &mut dyn fmt::Write) -> fmt::Result {
    let log = &mut log::Log::new(out);
    calls::long::<i16>(log);
    calls::long::<f32>(log);
    calls::long::<f64>(log);
    log.status()
}
