//! The checks for each sample type, behind plain function pointers.

use super::array_window::check_array_window;
use super::estimators::check_estimators;
use super::ranks::check_ranks;
use super::window::check_wide_window;
use super::{
    CodePath, Query, Subject, Tape, Whole, check_batch, check_exact, check_views, check_window,
};
use crate::patterns::Pattern;

/// The scenarios, compiled once for one sample type.
#[derive(Clone, Copy)]
pub struct SampleType {
    /// Checks every function and view on a pattern of some length, with parameters from the tape.
    pub check_pattern: fn(Pattern, usize, &mut Tape),
    /// Checks every function and view on at most so many samples from the tape.
    pub check_tape: fn(usize, &mut Tape),
    /// Checks selection alone on a pattern of some length.
    pub check_pattern_ranks: fn(Pattern, usize, &mut Tape),
    /// Checks selection alone on at most so many samples from the tape.
    pub check_tape_ranks: fn(usize, &mut Tape),
    /// Checks the estimators that need all the samples in order, on a few from the tape.
    pub check_estimators: fn(&mut Tape),
    /// See [`check_window`].
    pub check_window: fn(usize, &mut Tape),
    /// See [`check_wide_window`].
    pub check_wide_window: fn(usize, &mut Tape),
    /// See [`check_array_window`].
    pub check_array_window: fn(usize, &mut Tape),
    /// See [`check_exact`]. Floats have none.
    pub check_exact: Option<fn(&mut Tape)>,
}

impl SampleType {
    /// One of each width that vectors take.
    #[cfg(feature = "three-types")]
    pub const ALL: &[Self] = &[
        Self::whole::<i16>(),
        Self::whole::<u32>(),
        Self::of::<f64>(),
    ];

    /// Every sample type.
    #[cfg(not(feature = "three-types"))]
    pub const ALL: &[Self] = &[
        Self::whole::<i8>(),
        Self::whole::<u8>(),
        Self::whole::<i16>(),
        Self::whole::<u16>(),
        Self::whole::<i32>(),
        Self::whole::<u32>(),
        Self::whole::<i64>(),
        Self::whole::<u64>(),
        Self::whole::<i128>(),
        Self::whole::<winsor_core::Extended>(),
        Self::of::<f32>(),
        Self::of::<f64>(),
        #[cfg(feature = "fixed")]
        Self::whole::<fixed::types::I12F4>(),
        #[cfg(feature = "fixed")]
        Self::whole::<fixed::types::U0F64>(),
    ];

    const fn of<T: Subject>() -> Self {
        Self {
            check_pattern: |pattern, len, tape| {
                check_samples(&pattern.generate::<T>(len, tape.bytes(4) as u64), tape);
            },
            check_tape: |most, tape| check_samples(&tape.samples::<T>(most), tape),
            check_pattern_ranks: |pattern, len, tape| {
                check_ranks(&pattern.generate::<T>(len, tape.bytes(4) as u64), tape);
            },
            check_tape_ranks: |most, tape| check_ranks(&tape.samples::<T>(most), tape),
            check_estimators: check_estimators::<T>,
            check_window: check_window::<T>,
            check_wide_window: check_wide_window::<T>,
            check_array_window: check_array_window::<T>,
            check_exact: None,
        }
    }

    const fn whole<T: Whole>() -> Self {
        Self {
            check_exact: Some(check_exact::<T>),
            ..Self::of::<T>()
        }
    }
}

/// Checks every function and view on `data`, on every backend and in one forced fallback.
pub fn check_samples<T: Subject>(data: &[T], tape: &mut Tape) {
    let mut paths = CodePath::backends();
    paths.push(tape.pick(&CodePath::fallbacks()));
    check_batch(data, &Query::each::<T>(tape, data.len()), &paths);
    let queries = Query::each_of_a_source::<T>(tape, data.len());
    check_views(
        data,
        &queries,
        &paths,
        tape.up_to(data.len()),
        1 + tape.up_to(3),
    );
}
