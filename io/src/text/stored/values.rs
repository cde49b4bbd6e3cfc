//! The typed cells of one column.

use std::fmt::{Display, Write};
use std::sync::Arc;

use crate::number::DecimalMark;
use crate::text::cell::{write_number, write_text};

/// Where a text starts and ends in its [`Values`].
type Span = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Value {
    Missing,
    /// A mantissa, and an exponent that is not positive.
    Decimal(i64, i32),
    /// Any other number, written with a decimal point.
    Digits(Span),
    /// It may hold a number or a time, as a cell of CSV may.
    Text(Span),
}

/// A list of values, with their texts. Its maker keeps it far below 4 GiB.
#[derive(Default)]
pub(crate) struct Values {
    pub list: Vec<Value>,
    text: String,
    /// The length of the longest text.
    pub(super) longest: usize,
}

/// The values of some rows.
pub(crate) struct Cells {
    pub values: Arc<Values>,
    /// If those are a dictionary, the place in it of each row's value.
    pub picks: Option<Vec<u32>>,
}

impl Values {
    pub fn text(&mut self, text: impl Display) -> Value {
        Value::Text(self.keep(text))
    }

    pub fn digits(&mut self, digits: impl Display) -> Value {
        Value::Digits(self.keep(digits))
    }

    fn keep(&mut self, text: impl Display) -> Span {
        let start = self.text.len();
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

    pub(super) fn length(&self, value: Value) -> usize {
        match value {
            Value::Digits(span) | Value::Text(span) => self.of(span).len(),
            _ => 0,
        }
    }

    /// Writes the text that `value` stands for. The user's `mark` is meant for numbers that are
    /// stored as text, so other numbers are written with it.
    pub(super) fn write(&self, value: Value, mark: Option<DecimalMark>, out: &mut Vec<u8>) {
        let separator = mark.unwrap_or(DecimalMark::Point).byte();
        match value {
            Value::Missing => {}
            Value::Decimal(mantissa, exponent) => {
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
            Value::Text(span) => out.extend_from_slice(self.of(span).as_bytes()),
        }
    }

    /// Writes `value` as a field of CSV.
    pub(super) fn write_field(&self, value: Value, mark: Option<DecimalMark>, out: &mut Vec<u8>) {
        match value {
            Value::Text(span) => write_text(self.of(span), self.of(span).starts_with('#'), out),
            Value::Digits(span) => write_number(self.of(span), mark, out),
            Value::Decimal(_, ..0) if mark == Some(DecimalMark::Comma) => {
                out.push(b'"');
                self.write(value, mark, out);
                out.push(b'"');
            }
            _ => self.write(value, mark, out),
        }
    }
}
