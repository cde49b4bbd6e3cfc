//! The values of one column in one group, as the narrowest integers that hold them exactly.

use winsor_core::Extended;

use crate::number::{Decimal, Number};

/// `10^n` for every `n` at which that fits an `i64`.
const POWERS: [i64; 19] = {
    let mut powers = [1; 19];
    let mut n = 1;
    while n < powers.len() {
        powers[n] = 10 * powers[n - 1];
        n += 1;
    }
    powers
};

/// The samples of a column, ready for `winsor-core`.
#[derive(Debug, PartialEq)]
pub enum Values<'a> {
    /// Scaled integers.
    I16(&'a mut [i16]),
    /// Scaled integers.
    I32(&'a mut [i32]),
    /// Scaled integers.
    I64(&'a mut [i64]),
    /// Scaled integers of up to 128 bits, and infinities.
    Extended(&'a mut [Extended]),
    /// The nearest floats, where the values span too many digits to share one scale.
    F64(&'a mut [f64]),
}

#[derive(Clone, Debug)]
enum Store {
    I16(Vec<i16>),
    I32(Vec<i32>),
    I64(Vec<i64>),
    Extended(Vec<Extended>),
    F64(Vec<f64>),
}

/// Numbers held as integers that share one power of ten.
///
/// The power is the largest that leaves every value whole, and the type is the narrowest that then
/// fits, so neither depends on the order in which the values came.
#[derive(Clone, Debug)]
pub struct Samples {
    store: Store,
    missing: u64,
    exponent: i32,
    /// A finite value other than zero has set the exponent.
    is_scaled: bool,
}

impl Samples {
    /// No samples. Does not allocate.
    pub const fn new() -> Self {
        Self {
            store: Store::I16(Vec::new()),
            missing: 0,
            exponent: 0,
            is_scaled: false,
        }
    }

    /// How many samples there are, missing ones aside.
    pub(crate) fn len(&self) -> usize {
        match &self.store {
            Store::I16(values) => values.len(),
            Store::I32(values) => values.len(),
            Store::I64(values) => values.len(),
            Store::Extended(values) => values.len(),
            Store::F64(values) => values.len(),
        }
    }

    /// How many values were missing.
    pub fn missing(&self) -> u64 {
        self.missing
    }

    /// Each value is its sample times ten to this power, which may be positive. 0 for floats.
    pub fn exponent(&self) -> i32 {
        self.exponent
    }

    /// The samples, in the order in which they were pushed.
    pub fn values(&mut self) -> Values<'_> {
        match &mut self.store {
            Store::I16(values) => Values::I16(values),
            Store::I32(values) => Values::I32(values),
            Store::I64(values) => Values::I64(values),
            Store::Extended(values) => Values::Extended(values),
            Store::F64(values) => Values::F64(values),
        }
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        let mut spare = match &mut self.store {
            Store::I16(values) => std::mem::take(values),
            _ => Vec::new(),
        };
        spare.clear();
        *self = Self {
            store: Store::I16(spare),
            ..Self::new()
        };
    }

    /// Counts a missing value.
    pub fn push_missing(&mut self) {
        self.missing += 1;
    }

    /// Adds a value, and rescales or widens the others if it needs that.
    pub fn push(&mut self, number: Number) {
        if let Number::Exact(decimal) = number
            && let Ok(mantissa) = i64::try_from(decimal.mantissa())
        {
            self.push_decimal(mantissa, decimal.exponent());
        } else {
            self.push_any(number);
        }
    }

    #[inline(always)]
    pub(super) fn push_decimal(&mut self, mantissa: i64, exponent: i32) {
        let shift = i64::from(exponent) - i64::from(self.exponent);
        let scaled = if shift == 0 {
            Some(mantissa)
        } else {
            shifted(mantissa, shift)
        };
        if !(self.is_scaled && scaled.is_some_and(|scaled| self.store.push_if_fits(scaled))) {
            self.push_unusual(mantissa, exponent);
        }
    }

    /// Spares the first value of a group, of which there may be millions, the 128-bit arithmetic.
    #[inline(never)]
    fn push_unusual(&mut self, mut mantissa: i64, mut exponent: i32) {
        while mantissa != 0 && mantissa % 10 == 0 && exponent < i32::MAX {
            (mantissa, exponent) = (mantissa / 10, exponent + 1);
        }
        if self.is_scaled || !self.store.push_if_fits(mantissa) {
            self.push_any(Number::Exact(Decimal::new(mantissa.into(), exponent)));
        } else if mantissa != 0 {
            (self.exponent, self.is_scaled) = (exponent, true);
        }
    }

    fn push_any(&mut self, number: Number) {
        if !self.is_approximate() && self.push_exact(number).is_some() {
            return;
        }
        if !self.is_approximate() {
            self.store = Store::F64(self.numbers().map(Number::to_f64).collect());
            self.exponent = 0;
        }
        if let Store::F64(values) = &mut self.store {
            values.push(number.to_f64());
        }
    }

    /// Changes nothing if the values cannot all be exact.
    fn push_exact(&mut self, number: Number) -> Option<()> {
        let sample = match number {
            Number::Float(_) => return None,
            Number::Infinite { negative: true } => Extended::NEG_INFINITY,
            Number::Infinite { negative: false } => Extended::INFINITY,
            Number::Exact(decimal) if decimal.mantissa() == 0 => Extended::default(),
            Number::Exact(decimal) => {
                let decimal = decimal.normalized();
                let exponent = if self.is_scaled {
                    decimal.exponent().min(self.exponent)
                } else {
                    decimal.exponent()
                };
                let sample = Extended::new(decimal.scaled_to(exponent)?)?;
                if self.is_scaled && exponent < self.exponent {
                    self.store = self
                        .store
                        .times(10_i128.checked_pow(self.exponent.abs_diff(exponent))?)?;
                }
                (self.exponent, self.is_scaled) = (exponent, true);
                sample
            }
        };
        self.store.push_widening(sample);
        Some(())
    }

    /// The last sample of the commonest type, for a caller that wants its place in the cache.
    #[inline]
    pub(super) fn last_narrow(&self) -> Option<&i16> {
        match &self.store {
            Store::I16(values) => values.last(),
            _ => None,
        }
    }

    pub(super) fn is_approximate(&self) -> bool {
        matches!(self.store, Store::F64(_))
    }

    /// The values, in order.
    pub(super) fn numbers(&self) -> impl Iterator<Item = Number> {
        (0..self.len()).map(|index| match &self.store {
            Store::F64(values) if values[index].is_finite() => Number::Float(values[index]),
            Store::F64(values) => Number::Infinite {
                negative: values[index] < 0.0,
            },
            store => self.number(store.get(index)),
        })
    }

    fn number(&self, sample: Extended) -> Number {
        let infinite = Number::Infinite {
            negative: sample == Extended::NEG_INFINITY,
        };
        sample.finite().map_or(infinite, |mantissa| {
            Number::Exact(Decimal::new(mantissa, self.exponent))
        })
    }

    /// The least and the greatest value.
    pub(super) fn extremes(&self) -> Option<[Number; 2]> {
        fn of<T: Copy + Ord + Into<i128>>(values: &[T]) -> Option<[i128; 2]> {
            let first = *values.first()?;
            Some(
                values
                    .iter()
                    .fold([first; 2], |[low, high], &value| {
                        [low.min(value), high.max(value)]
                    })
                    .map(Into::into),
            )
        }
        let ends = match &self.store {
            Store::I16(values) => of(values),
            Store::I32(values) => of(values),
            Store::I64(values) => of(values),
            Store::Extended(values) => of(&values
                .iter()
                .filter_map(|value| value.finite())
                .collect::<Vec<_>>()),
            Store::F64(values) => {
                let finite = || values.iter().copied().filter(|value| value.is_finite());
                return Some(
                    [finite().reduce(f64::min)?, finite().reduce(f64::max)?].map(Number::Float),
                );
            }
        };
        Some(ends?.map(|mantissa| Number::Exact(Decimal::new(mantissa, self.exponent))))
    }
}

impl Default for Samples {
    fn default() -> Self {
        Self::new()
    }
}

/// `mantissa × 10^shift`, if that is whole and fits.
#[inline]
fn shifted(mantissa: i64, shift: i64) -> Option<i64> {
    let power = *POWERS.get(usize::try_from(shift.unsigned_abs()).ok()?)?;
    if shift > 0 {
        mantissa.checked_mul(power)
    } else {
        (mantissa % power == 0).then(|| mantissa / power)
    }
}

impl Store {
    #[inline(always)]
    fn push_if_fits(&mut self, sample: i64) -> bool {
        match self {
            Self::I16(values) => sample.try_into().map(|sample| push(values, sample)).is_ok(),
            Self::I32(values) => sample.try_into().map(|sample| push(values, sample)).is_ok(),
            Self::I64(values) => {
                values.push(sample);
                true
            }
            Self::Extended(values) => {
                values.push(extended(sample));
                true
            }
            Self::F64(_) => false,
        }
    }

    fn push_widening(&mut self, sample: Extended) {
        let narrow = sample
            .finite()
            .and_then(|sample| i64::try_from(sample).ok());
        while !narrow.is_some_and(|sample| self.push_if_fits(sample)) {
            *self = match self {
                Self::I16(values) => Self::I32(values.iter().map(|&value| value.into()).collect()),
                Self::I32(values) => Self::I64(values.iter().map(|&value| value.into()).collect()),
                Self::I64(values) => {
                    Self::Extended(values.iter().map(|&value| extended(value)).collect())
                }
                Self::Extended(values) => return values.push(sample),
                Self::F64(_) => unreachable!("floats are never scaled"),
            };
        }
    }

    fn get(&self, index: usize) -> Extended {
        self.try_get(index).expect("the index of a scaled sample")
    }

    fn try_get(&self, index: usize) -> Option<Extended> {
        match self {
            Self::I16(values) => values.get(index).map(|&value| extended(value.into())),
            Self::I32(values) => values.get(index).map(|&value| extended(value.into())),
            Self::I64(values) => values.get(index).map(|&value| extended(value)),
            Self::Extended(values) => values.get(index).copied(),
            Self::F64(_) => None,
        }
    }

    /// Every sample times `factor`, if they all still fit.
    fn times(&self, factor: i128) -> Option<Self> {
        let mut scaled = Self::I16(Vec::new());
        for sample in (0..).map_while(|index| self.try_get(index)) {
            scaled.push_widening(match sample.finite() {
                Some(finite) => Extended::new(finite.checked_mul(factor)?)?,
                None => sample,
            });
        }
        Some(scaled)
    }
}

fn extended(value: i64) -> Extended {
    Extended::new(value.into()).expect("only the extremes of i128 are reserved")
}

/// Starts with the 24 bytes that the smallest allocation has anyway, which spares most small groups
/// two moves.
#[inline(always)]
fn push<T>(values: &mut Vec<T>, value: T) {
    if values.capacity() == 0 {
        values.reserve_exact(24 / size_of::<T>());
    }
    values.push(value);
}
