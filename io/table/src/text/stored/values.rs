//! The typed cells of one column.

use std::fmt::{Display, Write};
use std::sync::Arc;

use crate::number::{DecimalMark, Number, Packed, read_digits};

/// Where a text starts and ends in its [`Values`].
type Span = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Missing,
    /// A mantissa, and an exponent that is not positive.
    Decimal(i64, i32),
    /// A `Decimal` that was a float, so that its last zeros are no part of its decimals.
    Padded(i64, i32),
    /// Any other number, written with a decimal point.
    Digits(Span),
    /// It may hold a number or a time, as a cell of CSV may.
    Text(Span),
    /// A date, perhaps with a clock, as its text in ISO 8601.
    Date(Span),
}

impl Value {
    #[inline(always)]
    pub fn shortest(self) -> Self {
        let Self::Padded(mut mantissa, mut exponent) = self else {
            return self;
        };
        while exponent < 0 && mantissa % 10 == 0 {
            (mantissa, exponent) = (mantissa / 10, exponent + 1);
        }
        Self::Decimal(mantissa, exponent)
    }
}

/// A list of values, with their texts. Its maker keeps it far below 4 GiB.
#[derive(Default)]
pub struct Values {
    pub list: Vec<Value>,
    text: String,
    /// The length of the longest text.
    pub(super) longest: usize,
    pub(super) has_text: bool,
}

/// The values of some rows.
pub struct Cells {
    pub values: Arc<Values>,
    /// If those are a dictionary, the place in it of each row's value.
    pub picks: Option<Vec<u32>>,
}

impl Values {
    pub fn text(&mut self, text: impl Display) -> Value {
        Value::Text(self.keep(text))
    }

    pub fn date(&mut self, text: impl Display) -> Value {
        Value::Date(self.keep(text))
    }

    /// The number that `digits` write, with a decimal point if any.
    pub fn digits(&mut self, digits: &str) -> Value {
        match read_digits(digits.as_bytes(), digits.len(), b'.') {
            // Only its text keeps the sign of a zero.
            Some((mantissa, exponent)) if mantissa != 0 || !digits.starts_with('-') => {
                Value::Decimal(mantissa, exponent)
            }
            _ => Value::Digits(self.keep(digits)),
        }
    }

    pub(super) fn number(&self, value: Value) -> Option<Number> {
        match value.shortest() {
            Value::Decimal(mantissa, exponent) | Value::Padded(mantissa, exponent) => {
                Some(Packed::Short(mantissa, exponent).into())
            }
            Value::Digits(span) => self.of(span).parse().ok(),
            Value::Missing | Value::Text(_) | Value::Date(_) => None,
        }
    }

    fn keep(&mut self, text: impl Display) -> Span {
        let start = self.text.len();
        self.has_text = true;
        write!(self.text, "{text}").expect("a string takes any text");
        self.longest = self.longest.max(self.text.len() - start);
        (start as u32, self.text.len() as u32)
    }

    /// The memory that the texts take.
    pub fn text_bytes(&self) -> usize {
        self.text.capacity()
    }

    fn of(&self, (start, end): Span) -> &str {
        &self.text[start as usize..end as usize]
    }

    /// The text that is kept for `value`, which a short number lacks.
    pub(super) fn text_of(&self, value: Value) -> &str {
        match value {
            Value::Digits(span) | Value::Text(span) | Value::Date(span) => self.of(span),
            _ => "",
        }
    }

    /// Writes the text that `value` stands for. The user's `mark` is meant for numbers that are
    /// stored as text, so other numbers are written with it.
    pub(super) fn write(&self, value: Value, mark: Option<DecimalMark>, out: &mut Vec<u8>) {
        let separator = mark.unwrap_or(DecimalMark::Point).byte();
        match value.shortest() {
            Value::Missing => {}
            Value::Decimal(mantissa, exponent) | Value::Padded(mantissa, exponent) => {
                let (mut room, decimals) = (itoa::Buffer::new(), exponent.unsigned_abs() as usize);
                let digits = room.format(mantissa.unsigned_abs()).as_bytes();
                let (whole, fraction) = digits.split_at(digits.len().saturating_sub(decimals));
                out.extend((mantissa < 0).then_some(b'-'));
                out.extend_from_slice(if whole.is_empty() { b"0" } else { whole });
                out.extend((decimals > 0).then_some(separator));
                out.resize(out.len() + decimals - fraction.len(), b'0');
                out.extend_from_slice(fraction);
            }
            Value::Digits(span) => {
                let marked = |byte| if byte == b'.' { separator } else { byte };
                out.extend(self.of(span).bytes().map(marked))
            }
            Value::Text(span) | Value::Date(span) => out.extend(self.of(span).as_bytes()),
        }
    }
}
