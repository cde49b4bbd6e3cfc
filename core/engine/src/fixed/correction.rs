//! From the results of integers that were clamped to stand-ins, to those of the true limits.

use winsor_core::{Error, Fraction};

use crate::number::{Decimal, POWERS, Packed};
use crate::value::{Value, decimal_of};

/// The samples of each tail became its stand-in, and should have become its limit.
pub(crate) struct Correction {
    pub limits: [Packed; 2],
    pub stand_ins: [Packed; 2],
    pub tails: [u128; 2],
    pub count: u128,
}

/// A tail's size, its limit and its stand-in.
type Tail = (u128, Decimal, Decimal);

impl Correction {
    /// The winsorized mean, from that of the stand-ins.
    pub fn mean(&self, mean: &Value) -> Result<Value, Error> {
        let (mean, exponent) = mean.to_fraction().ok_or(Error::Undefined)?;
        let (tails, unit) = match self.finite_tails(exponent) {
            Ok(found) => found,
            Err(infinity) => return Ok(infinity.into()),
        };
        let shift = gain(&tails, unit, Ok)?.checked_div(whole(self.count))?;
        let mean = times_ten_to(mean, exponent - unit)?.checked_add(shift)?;
        Ok(Value::exact(mean, unit))
    }

    /// The winsorized variance, from the `mean` and the `variance` of the stand-ins.
    ///
    /// Let the sum gain D, and the sum of squares E. Then Σx² − (Σx)²/n gains E − D·(2·mean + D/n).
    pub fn variance(&self, mean: &Value, variance: &Value) -> Result<Value, Error> {
        let ((mean, exponent), (variance, _)) =
            (mean.to_fraction().zip(variance.to_fraction())).ok_or(Error::Undefined)?;
        let (tails, unit) = self.finite_tails(exponent).or(Err(Error::Undefined))?;
        let sum = gain(&tails, unit, Ok)?;
        let squares = gain(&tails, unit, |value| value.checked_mul(value))?;
        let means = (times_ten_to(mean, exponent - unit)?.scale(2, 1)?)
            .checked_add(sum.checked_div(whole(self.count))?)?;
        let gained =
            (squares.checked_sub(sum.checked_mul(means)?)?).checked_div(whole(self.count - 1))?;
        let variance = times_ten_to(variance, 2 * (exponent - unit))?.checked_add(gained)?;
        Ok(Value::exact(variance, 2 * unit))
    }

    /// The tails that hold samples, and a power of ten up to `exponent` that leaves their limits
    /// whole. The error is an infinite limit that all the samples become.
    fn finite_tails(&self, exponent: i32) -> Result<([Option<Tail>; 2], i32), Packed> {
        let (mut tails, mut unit) = ([None; 2], exponent);
        for side in (0..2).filter(|&side| self.tails[side] > 0) {
            let (limit, stand_in) = (decimal_of(&self.limits[side]))
                .zip(decimal_of(&self.stand_ins[side]))
                .ok_or(self.limits[side])?;
            let limit = limit.normalized();
            tails[side] = Some((self.tails[side], limit, stand_in));
            unit = unit.min(limit.exponent());
        }
        Ok((tails, unit))
    }
}

/// What the sum of `term` over all the samples gains, with each in units of ten to the `unit`.
fn gain(
    tails: &[Option<Tail>; 2],
    unit: i32,
    term: impl Fn(Fraction) -> Result<Fraction, Error>,
) -> Result<Fraction, Error> {
    let term = |value: Decimal| {
        term(times_ten_to(
            value.mantissa().into(),
            value.exponent() - unit,
        )?)
    };
    let mut tails = tails.iter().flatten();
    tails.try_fold(Fraction::default(), |gain, &(size, limit, stand_in)| {
        let each = term(limit)?.checked_sub(term(stand_in)?)?;
        gain.checked_add(each.checked_mul(whole(size))?)
    })
}

/// No count and no total weight needs the top bit.
fn whole(count: u128) -> Fraction {
    (count as i128).into()
}

/// For a `power` from zero.
fn times_ten_to(mut value: Fraction, mut power: i32) -> Result<Fraction, Error> {
    while power > 0 {
        value = value.scale(POWERS[power.min(9) as usize] as u32, 1)?;
        power -= 9;
    }
    Ok(value)
}
