//! From a STAT to the core's call for it.

use winsor_core::{self as core, Cut, Error, Method};

use super::{
    grammar::Stat,
    sample::{Scaled, with_slice},
    value::Value,
};
use crate::gather::Samples;

/// The note for values that integers cannot hold. The reader gives its own for groups of `stats`.
pub const FLOAT_FALLBACK: &str =
    "the values span too many digits for exact arithmetic, so they are read as 64-bit floats";

/// The statistic of one column of one group. It reorders the samples.
pub fn of_samples(stat: &Stat, method: Method, samples: &mut Samples) -> Result<Value, Error> {
    let (exponent, missing) = (samples.exponent(), samples.missing());
    with_slice!(samples, slice => or_no_value(of_slice(stat, method, slice, exponent, missing)))
}

pub fn of_slice<T: Scaled>(
    stat: &Stat,
    method: Method,
    samples: &mut [T],
    exponent: i32,
    missing: u64,
) -> Result<Value, Error> {
    let location = |location| T::location(location, exponent);
    let spread = |spread| T::spread(spread, exponent);
    Ok(match stat {
        Stat::Count => Value::Count(samples.len() as u64),
        Stat::Missing => Value::Count(missing),
        Stat::Min => core::min(samples)?.number(exponent).into(),
        Stat::Max => core::max(samples)?.number(exponent).into(),
        Stat::Sum => spread(core::sum(samples)?),
        Stat::Mean => location(core::mean(samples)?),
        Stat::Sd => Value::Float(T::std_dev(samples, exponent)?),
        Stat::Median => location(core::median(samples)?),
        Stat::Percentile(prob) => location(core::quantile(samples, *prob, method)?),
        Stat::Iqr => spread(core::iqr(samples, method)?),
        Stat::Mad => spread(core::mad(samples)?),
        Stat::MadNormal => spread(core::mad_normal(samples)?),
        Stat::Trim(cut) => location(core::trimmed_mean(samples, cut.by(method))?),
        Stat::Winsor(cut) => location(core::winsorized_mean(samples, cut.by(method))?),
        Stat::WinsorVar(cut) => T::spread(
            core::winsorized_variance(samples, cut.by(method))?,
            2 * exponent,
        ),
        Stat::TrimSe(cut) => Value::Float(T::standard_error(samples, cut.by(method), exponent)?),
        Stat::Hampel(_) => unreachable!("only roll accepts hampel, and its window answers it"),
    })
}

/// Whether an error only says that these samples have no such result.
pub fn is_no_result(error: Error) -> bool {
    matches!(
        error,
        Error::Empty | Error::NothingLeft | Error::TooFewSamples | Error::Undefined
    )
}

/// Turns the errors that are answers into values: an empty cell, or an infinity.
#[inline]
pub fn or_no_value(result: Result<Value, Error>) -> Result<Value, Error> {
    match result {
        Err(error) if is_no_result(error) => Ok(Value::None),
        Err(Error::Infinite { negative }) => {
            Ok(crate::number::Number::Infinite { negative }.into())
        }
        _ => result,
    }
}

/// Where a cut falls in one column of one group.
pub struct Limits<T> {
    /// The lower and the upper limit.
    pub values: [Value; 2],
    /// The lowest and the highest possible sample within them.
    pub within: [T; 2],
    /// The sizes of the lower and the upper tail.
    pub tails: [usize; 2],
}

impl<T: Scaled> Limits<T> {
    /// It reorders the samples.
    pub fn of(samples: &mut [T], cut: Cut, exponent: i32) -> Result<Self, Error> {
        let tails = core::tails(samples, cut)?;
        let (low, high) = (tails.low_limit(), tails.high_limit());
        let value =
            |limit: Result<_, _>| or_no_value(limit.map(|limit| T::location(limit, exponent)));
        Ok(Self {
            values: [value(low)?, value(high)?],
            within: [
                T::beside(low, core::Rounding::Ceil)?,
                T::beside(high, core::Rounding::Floor)?,
            ],
            tails: [tails.below(), tails.above()],
        })
    }
}
