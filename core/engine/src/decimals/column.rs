//! A column of exact decimals, as the narrowest integers that hold them.

use std::ops::Range;

use winsor_core::Extended;

use crate::groups::Offsets;
use crate::number::{Packed, common_exponent};
use crate::scaled::{Scaled, Units};

/// The smallest allocation has this room anyway, which spares a growing list two moves.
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

/// The [`Values`] of the same type that `$body` makes of the `Vec` inside others.
macro_rules! map_values {
    ($values:expr, $list:ident => $body:expr) => {
        match $values {
            Values::I16($list) => Values::I16($body),
            Values::I32($list) => Values::I32($body),
            Values::I64($list) => Values::I64($body),
            Values::Extended($list) => Values::Extended($body),
            Values::F64($list) => Values::F64($body),
        }
    };
}

/// Numbers held as integers that share one power of ten.
///
/// The power is the largest that leaves every value whole, and the type is the narrowest that then
/// fits, so neither depends on the order in which the values came.
#[derive(Clone, Debug)]
pub struct Column {
    /// In the order in which they were pushed, until a statistic reorders them.
    pub values: Values,
    exponent: i32,
    /// Whether a finite value other than zero has come, and set the exponent.
    has_scale: bool,
}

impl Default for Column {
    fn default() -> Self {
        Self {
            values: Values::I16(Vec::new()),
            exponent: 0,
            has_scale: false,
        }
    }
}

impl Column {
    /// How many values it holds.
    #[inline]
    pub fn len(&self) -> usize {
        with_values!(&self.values, values => values.len())
    }

    /// Whether it holds no value.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each value is its sample times ten to this power, which may be positive. 0 for floats.
    #[inline]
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
    #[inline]
    pub fn is_float(&self) -> bool {
        matches!(self.values, Values::F64(_))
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

    /// Adds `mantissa` times ten to the `exponent` if it has room for that as it is, and says so.
    /// It calls nothing, which suits a hot loop.
    #[inline(always)]
    pub(super) fn push_short(&mut self, mantissa: i64, exponent: i32) -> bool {
        #[inline(always)]
        fn push<T: Units>(values: &mut Vec<T>, number: Packed, scale: i32) -> bool {
            let sample = T::from_short(&number, scale).filter(|_| values.len() < values.capacity());
            sample.map(|sample| values.push(sample)).is_some()
        }

        let (number, scale) = (Packed::Short(mantissa, exponent), self.exponent);
        // The commonest type is spared a jump.
        if let Values::I16(values) = &mut self.values {
            return self.has_scale && push(values, number, scale);
        }
        match &mut self.values {
            _ if !self.has_scale => false,
            Values::I32(values) => push(values, number, scale),
            Values::I64(values) => push(values, number, scale),
            Values::Extended(values) => push(values, number, scale),
            _ => false,
        }
    }

    /// Adds a value several times, and at least once.
    pub(super) fn push_times(&mut self, number: &Packed, times: usize) {
        let len = self.len();
        self.push(number);
        with_values!(&mut self.values, values => values.resize(len + times, values[len]));
    }

    /// Changes to a type and a scale that could hold `number` too, as a least scale needs.
    #[inline]
    pub fn make_room_for(&mut self, number: Option<Packed>) {
        if let Some(number) = &number {
            self.push(number);
            with_values!(&mut self.values, values => values.truncate(values.len() - 1));
        }
    }

    /// Changes narrower integers to `i64`.
    #[inline]
    pub fn widen(&mut self) {
        self.values = Values::I64(match &self.values {
            Values::I16(values) => values.iter().map(|&value| value.into()).collect(),
            Values::I32(values) => values.iter().map(|&value| value.into()).collect(),
            _ => return,
        });
    }

    /// The same values, group by group.
    pub(super) fn gathered(self, offsets: &Offsets, group_numbers: &[u32]) -> Self {
        let values = map_values!(&self.values, values => offsets.gather(values, group_numbers));
        Self { values, ..self }
    }

    /// Some of its values, at their own scale. Their type may be wider than they need.
    pub(super) fn part(&self, range: Range<usize>) -> Self {
        let mut numbers = range.clone().map(|nth| self.number(nth));
        if !numbers.any(|number| common_exponent(None, number.into()) == self.scale()) {
            return range.map(|nth| self.number(nth)).collect();
        }
        let values = map_values!(&self.values, values => values[range].to_vec());
        Self { values, ..*self }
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
            *self = numbers.copied().collect();
        }
    }

    #[inline(never)]
    fn push_wide(&mut self, number: &Packed) {
        if !self.push_exactly(number) {
            let floats = self.copied(number, 0).expect("every number has a float");
            self.set(Values::F64(floats), Some(0));
        }
    }

    /// Adds a value unless that would turn integers into floats, and says whether it did.
    #[inline(always)]
    pub(super) fn push_exactly(&mut self, number: &Packed) -> bool {
        let is_scaled = self.has_scale || common_exponent(None, (*number).into()).is_none();
        let exponent = self.exponent();
        is_scaled && with_values!(&mut self.values, values => push_at(values, number, exponent))
            || self.rescale(number)
    }

    /// Adds a value that does not fit the type or the scale, if any integers hold them all.
    #[cold]
    fn rescale(&mut self, number: &Packed) -> bool {
        let exponent = common_exponent(self.scale(), (*number).into());
        let scale = exponent.unwrap_or(0);
        let exact = (self.copied(number, scale).map(Values::I16))
            .or_else(|| self.copied(number, scale).map(Values::I32))
            .or_else(|| self.copied(number, scale).map(Values::I64))
            .or_else(|| self.copied(number, scale).map(Values::Extended));
        exact.map(|values| self.set(values, exponent)).is_some()
    }

    /// The values and then `number`, if they all fit this type at this scale.
    fn copied<T: Scaled>(&self, number: &Packed, exponent: i32) -> Option<Vec<T>> {
        let last = T::from_number(number, exponent)?;
        let room = (self.len() + 1).next_power_of_two();
        let mut copy = Vec::with_capacity(room.max(FIRST_BYTES / size_of::<T>()));
        for number in self.numbers() {
            copy.push(T::from_number(&number, exponent)?);
        }
        copy.push(last);
        Some(copy)
    }

    /// Its values, in order.
    pub fn numbers(&self) -> impl Iterator<Item = Packed> + Clone {
        (0..self.len()).map(|nth| self.number(nth))
    }

    #[inline]
    pub(super) fn number(&self, nth: usize) -> Packed {
        with_values!(&self.values, values => values[nth].number(self.exponent()))
    }

    /// The least and the greatest value.
    pub(super) fn extremes(&self) -> Option<[Packed; 2]> {
        with_values!(&self.values, values => {
            let ends = [winsor_core::min(values).ok()?, winsor_core::max(values).ok()?];
            Some(ends.map(|end| end.number(self.exponent())))
        })
    }
}

impl Extend<Packed> for Column {
    fn extend<Numbers: IntoIterator<Item = Packed>>(&mut self, numbers: Numbers) {
        numbers.into_iter().for_each(|number| self.push(&number));
    }
}

impl FromIterator<Packed> for Column {
    fn from_iter<Numbers: IntoIterator<Item = Packed>>(numbers: Numbers) -> Self {
        let mut column = Self::default();
        column.extend(numbers);
        column
    }
}

/// Whether `number` fits the type at this scale, and was added.
#[inline(always)]
fn push_at<T: Scaled>(values: &mut Vec<T>, number: &Packed, exponent: i32) -> bool {
    T::from_number(number, exponent)
        .map(|sample| values.push(sample))
        .is_some()
}
