//! What one step of integer samples stands for, and so how their results are rounded.

use winsor_core::{Error, Fraction};

use super::Remarks;
use crate::Value;

/// The unit of samples and their results. Each result fills an `f64`, whatever it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// Ten to this power, which is zero for floats. Results are the nearest float, or NaN for none.
    Tens(i32),
    /// A tick of a clock. Results are the bits of the nearest `i64`, halves away from zero, or of
    /// `i64::MIN` for none.
    Tick,
    /// Like `Tick`, but each result is the square root of the statistic, which is a variance.
    RootInTicks,
}

impl Unit {
    /// That of samples which stand for themselves.
    pub const ONE: Self = Self::Tens(0);

    /// The power of ten that the engine scales results by.
    #[inline]
    pub fn exponent(self) -> i32 {
        match self {
            Self::Tens(exponent) => exponent,
            _ => 0,
        }
    }

    /// What stands for no result.
    #[inline]
    pub fn none(self) -> f64 {
        match self {
            Self::Tens(_) => f64::NAN,
            _ => f64::from_bits(i64::MIN as u64),
        }
    }

    /// Rounds a `result`. If these samples have none, `remarks` learn why.
    ///
    /// # Errors
    ///
    /// Any other error of `result`, and [`Error::Overflow`] if its ticks are too many.
    #[inline(always)]
    pub fn round(self, result: &Result<Value, Error>, remarks: &mut Remarks) -> Result<f64, Error> {
        match (self, result) {
            (Self::Tens(_), _) => remarks.float(result),
            (_, Ok(value)) => self.ticks(value).map(|ticks| f64::from_bits(ticks as u64)),
            (_, Err(error)) => remarks.note_gap(*error).map(|()| self.none()),
        }
    }

    #[inline(never)]
    fn ticks(self, value: &Value) -> Result<i64, Error> {
        let ticks = match value.to_fraction() {
            Some((variance, _)) if self == Self::RootInTicks => nearest_root(variance)?,
            Some((fraction, 0)) => fraction.round()?,
            // The end of an interval has the decimals of its reach.
            Some(_) => (value.to_rational())
                .and_then(|ticks| ticks.round().to_integer().try_into().ok())
                .ok_or(Error::Overflow)?,
            // A root is known only as a float, which must be fine enough to tell ticks apart.
            None if value.to_f64().abs() < (1_u64 << 52) as f64 => value.to_f64().round() as i64,
            None => return Err(Error::Overflow),
        };
        (ticks != i64::MIN).then_some(ticks).ok_or(Error::Overflow)
    }
}

fn nearest_root(square: Fraction) -> Result<i64, Error> {
    // The root of the nearest whole number is less than a half above the true one.
    let low = square.round::<i128>()?.isqrt();
    let twice_halfway = Fraction::from(2 * low + 1);
    let rounds_up = twice_halfway.checked_mul(twice_halfway)?.scale(1, 4)? <= square;
    i64::try_from(low + i128::from(rounds_up)).or(Err(Error::Overflow))
}
