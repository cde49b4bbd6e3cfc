//! Limits that are given, whatever the samples.
//!
//! The core takes limits of the samples' own type. A limit that lies between two integers, or beyond
//! them all, is moved inwards to the nearest one. The tails then stay the same, so trimming is exact,
//! and a winsorized result needs a [`Correction`].

mod correction;

use std::{fmt, str::FromStr};

use winsor_core::{Cut, Error};

pub(crate) use correction::Correction;

use crate::Scaled;
use crate::number::{Number, Packed, read_typed};

/// A lower limit, and an upper one that is not below it. Either may be infinite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FixedLimits {
    pub numbers: [Packed; 2],
    /// Their nearest floats, which take too long to find for each window.
    pub floats: [f64; 2],
}

/// Counts the samples that are less than one sample, and those greater than another.
pub(crate) type CountOutside<'a, T> = &'a mut dyn FnMut(T, T) -> Result<[u128; 2], Error>;

impl FixedLimits {
    pub fn new(numbers: [Packed; 2]) -> Option<Self> {
        let [low, high] = numbers.map(Number::from);
        let floats = [low, high].map(Number::to_f64);
        (low.compare(high).is_le()).then_some(Self { numbers, floats })
    }

    #[inline]
    fn around<T: Scaled>(&self, side: usize, exponent: i32) -> Result<[T; 3], T> {
        T::around(&self.numbers[side], self.floats[side], exponent)
    }

    /// Whether a limit beyond the samples' type lies on its own side of it.
    #[inline]
    fn is_outward(&self, side: usize) -> bool {
        (self.floats[side] > 0.0) == (side == 1)
    }

    /// The outermost value of the type that is not in the tail of this `side`, if it has any. With it
    /// comes whether clamping to it is the same as clamping to the limit.
    #[inline]
    fn inward<T: Scaled>(&self, side: usize, exponent: i32) -> (Option<T>, bool) {
        match self.around::<T>(side, exponent) {
            Ok(around) => (Some(around[1 - side]), around[0] == around[1]),
            Err(end) if self.is_outward(side) => (Some(end), !T::IS_EXTENDED),
            Err(_) => {
                let infinity = Packed::Float(f64::INFINITY.copysign(self.floats[side]));
                (T::from_number(&infinity, exponent), false)
            }
        }
    }

    /// The core's cut that has the same tails among samples in units of ten to the `exponent`.
    #[inline(never)]
    pub fn trimming<T: Scaled>(&self, exponent: i32) -> Result<Cut, Error> {
        match [0, 1].map(|side| self.inward::<T>(side, exponent).0) {
            [Some(low), Some(high)] if low <= high => Ok(Cut::at(Some(low), Some(high))),
            _ => Err(Error::NothingLeft),
        }
    }

    /// The sizes of the two tails among `count` samples.
    pub fn tails<T: Scaled>(
        &self,
        exponent: i32,
        count: u128,
        count_outside: CountOutside<'_, T>,
    ) -> Result<[u128; 2], Error> {
        match [0, 1].map(|side| self.inward::<T>(side, exponent).0) {
            _ if count == 0 => Err(Error::Empty),
            [None, _] => Ok([count, 0]),
            [_, None] => Ok([0, count]),
            [Some(low), Some(high)] if low <= high => count_outside(low, high),
            [Some(low), _] => count_outside(low, low).map(|[below, _]| [below, count - below]),
        }
    }

    /// The core's cut by which to winsorize `count` samples, and what its results then lack.
    pub fn winsorizing<T: Scaled>(
        &self,
        exponent: i32,
        count: u128,
        count_outside: CountOutside<'_, T>,
    ) -> Result<(Cut, Option<Correction>), Error> {
        let [(low, is_low_exact), (high, is_high_exact)] =
            [0, 1].map(|side| self.inward::<T>(side, exponent));
        if is_low_exact && is_high_exact {
            return Ok((Cut::at(low, high), None));
        }
        let tails = self.tails(exponent, count, count_outside)?;
        // Where every sample is in a tail, any value can stand in for the limits.
        let [low, high] = [low, high]
            .map(|limit| limit.filter(|_| tails[0] + tails[1] < count))
            .map(Option::unwrap_or_default);
        let correction = (tails != [0, 0]).then(|| Correction {
            limits: self.numbers,
            stand_ins: [low, high].map(|limit| limit.number(exponent)),
            tails,
            count,
        });
        Ok((Cut::at(Some(low), Some(high)), correction))
    }

    /// The nearest samples, to which the values themselves are clamped.
    ///
    /// # Errors
    ///
    /// [`Error::Overflow`] if every value of the type would become a limit that it cannot hold.
    pub fn nearest<T: Scaled>(&self, exponent: i32) -> Result<[T; 2], Error> {
        let nearest = |side| match self.around::<T>(side, exponent) {
            Ok([.., nearest]) => Ok(nearest),
            Err(end) => self.is_outward(side).then_some(end).ok_or(Error::Overflow),
        };
        Ok([nearest(0)?, nearest(1)?])
    }
}

/// Reads the `2:8` of `at:2:8`.
impl FromStr for FixedLimits {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "fixed limits are two numbers, as in at:2:8, or at:0:inf for one side";
        let limit = |text| match read_typed(text).ok_or(FORM)? {
            Number::Float(_) => Err("a limit has over 38 digits: round it"),
            number => Ok(number.into()),
        };
        let (low, high) = text.split_once(':').ok_or(FORM)?;
        Self::new([limit(low)?, limit(high)?]).ok_or("the lower limit must come first")
    }
}

impl fmt::Display for FixedLimits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.numbers.map(|limit| match limit.into() {
            Number::Exact(decimal) => decimal.full_text(),
            float => float.to_string(),
        });
        write!(f, "{low}:{high}")
    }
}
