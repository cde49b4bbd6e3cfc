//! A column of exact decimals, as the narrowest integers that hold them.

use winsor_core::{Error, Extended};

use super::{Scaled, Stat, Tally, Units, Value, tally::FIRST_FOLD};
use crate::number::{Packed, common_exponent};

/// The smallest allocation has this room anyway, which spares most small groups two moves.
const FIRST_BYTES: usize = 24;

/// The samples of a column, ready for `winsor-core`.
#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    /// Scaled integers.
    I16(Vec<i16>),
    /// Scaled integers.
    I32(Vec<i32>),
    /// Scaled integers.
    I64(Vec<i64>),
    /// Scaled integers of up to 128 bits, and infinities.
    Extended(Vec<Extended>),
    /// The nearest floats, where the values span too many digits to share one scale.
    F64(Vec<f64>),
}

/// Evaluates `$body` with `$list` bound to the `Vec` inside a reference to [`Values`].
#[macro_export]
macro_rules! with_values {
    ($values:expr, $list:ident => $body:expr) => {
        match $values {
            $crate::Values::I16($list) => $body,
            $crate::Values::I32($list) => $body,
            $crate::Values::I64($list) => $body,
            $crate::Values::Extended($list) => $body,
            $crate::Values::F64($list) => $body,
        }
    };
}

/// Numbers held as integers that share one power of ten.
///
/// The power is the largest that leaves every value whole, and the type is the narrowest that then
/// fits, so neither depends on the order in which the values came.
#[derive(Clone, Debug)]
pub struct Samples {
    /// The list: in the order in which they were pushed, until a statistic reorders them.
    pub values: Values,
    /// How many values were missing.
    pub missing: u64,
    exponent: i32,
    /// A finite value other than zero has come, and set the exponent. An `Option` would make each of a
    /// million groups 8 bytes larger.
    has_scale: bool,
    /// The values that were folded out of the list, and any counts or weights.
    pub(super) tally: Option<Box<Tally>>,
    /// Folding is next tried when the list has two to this power of values.
    pub(super) next_fold: u8,
}

impl Default for Samples {
    fn default() -> Self {
        Self {
            values: Values::I16(Vec::new()),
            missing: 0,
            exponent: 0,
            has_scale: false,
            tally: None,
            next_fold: FIRST_FOLD,
        }
    }
}

impl Samples {
    /// How many samples the list has.
    #[inline]
    pub fn len(&self) -> usize {
        with_values!(&self.values, values => values.len())
    }

    /// Each value is its sample times ten to this power, which may be positive. 0 for floats.
    pub fn exponent(&self) -> i32 {
        self.exponent
    }

    #[inline(always)]
    pub(super) fn scale(&self) -> Option<i32> {
        self.has_scale.then_some(self.exponent)
    }

    fn set(&mut self, values: Values, scale: Option<i32>) {
        (self.values, self.exponent, self.has_scale) =
            (values, scale.unwrap_or(0), scale.is_some());
    }

    /// Whether the values span too many digits for integers.
    pub fn is_float(&self) -> bool {
        match self.tally {
            Some(_) => self.common_scale().is_none(),
            None => matches!(self.values, Values::F64(_)),
        }
    }

    /// Empties the list. Its next values choose their own type and scale.
    pub(super) fn restart_list(&mut self) {
        self.set(Values::I16(Vec::new()), None);
    }

    /// The statistic of a column without a tally. It reorders the samples.
    pub fn evaluate(&mut self, stat: &Stat) -> Result<Value, Error> {
        let (counts, exponent) = ([self.len() as u64, self.missing], self.exponent());
        with_values!(&mut self.values, values => stat.evaluate(&mut values[..], counts, exponent))
    }

    /// Adds a value, and rescales or widens the others if it needs that.
    #[inline(always)]
    pub fn push(&mut self, number: &Packed) {
        // The commonest type is spared a jump.
        if let (Some(exponent), Values::I16(values)) = (self.scale(), &mut self.values)
            && let Some(sample) = i16::from_short(number, exponent)
        {
            return values.push(sample);
        }
        self.push_wide(number);
    }

    /// Holds `numbers` instead, at its old scale if that suits them: the rows of a table mostly
    /// share one. Every result is what a new column would give.
    pub fn replace<'a>(&mut self, numbers: impl Iterator<Item = &'a Packed> + Clone) {
        let scale = self.scale().filter(|_| !self.is_float());
        let fits = scale.is_some_and(|exponent| {
            with_values!(&mut self.values, values => {
                values.clear();
                numbers.clone().all(|number| push_at(values, number, exponent))
            })
        });
        if !fits {
            *self = Self::default();
            numbers.for_each(|number| self.push(number));
        }
    }

    #[inline(never)]
    fn push_wide(&mut self, number: &Packed) {
        let is_scaled = self.has_scale || common_exponent(None, (*number).into()).is_none();
        let exponent = self.exponent();
        if !(is_scaled
            && with_values!(&mut self.values, values => push_at(values, number, exponent)))
        {
            self.rescale(number);
        }
    }

    /// Adds a value that does not fit the type or the scale.
    #[cold]
    fn rescale(&mut self, number: &Packed) {
        let exponent = common_exponent(self.scale(), (*number).into());
        let scale = exponent.unwrap_or(0);
        let exact = (self.copied(number, scale).map(Values::I16))
            .or_else(|| self.copied(number, scale).map(Values::I32))
            .or_else(|| self.copied(number, scale).map(Values::I64))
            .or_else(|| self.copied(number, scale).map(Values::Extended));
        match exact {
            Some(values) => self.set(values, exponent),
            None => {
                let floats = self.copied(number, 0).expect("every number has a float");
                self.set(Values::F64(floats), Some(0));
            }
        }
    }

    /// The values and then `number`, if they all fit this type at this scale.
    fn copied<T: Scaled>(&self, number: &Packed, exponent: i32) -> Option<Vec<T>> {
        let last = T::from_number(number, exponent)?;
        let mut copy = Vec::with_capacity(
            (self.len() + 1)
                .next_power_of_two()
                .max(FIRST_BYTES / size_of::<T>()),
        );
        for number in self.numbers() {
            copy.push(T::from_number(&number, exponent)?);
        }
        copy.push(last);
        Some(copy)
    }

    /// The values of the list, in order.
    pub fn numbers(&self) -> impl Iterator<Item = Packed> + Clone {
        (0..self.len())
            .map(|nth| with_values!(&self.values, values => values[nth].number(self.exponent())))
    }

    /// The least and the greatest value of the list.
    pub(super) fn extremes(&self) -> Option<[Packed; 2]> {
        with_values!(&self.values, values => {
            let ends = [winsor_core::min(values).ok()?, winsor_core::max(values).ok()?];
            Some(ends.map(|end| end.number(self.exponent())))
        })
    }
}

/// Whether `number` fits the type at this scale, and was added.
#[inline(always)]
fn push_at<T: Scaled>(values: &mut Vec<T>, number: &Packed, exponent: i32) -> bool {
    T::from_number(number, exponent)
        .map(|sample| values.push(sample))
        .is_some()
}
