//! One cell, as its table has it and as its column has read it.

use std::{borrow::Cow, ops::Deref};

use crate::number::{Doubt, Meaning, Number, Packed};
use crate::text::{Charset, Fields, trimmed};

/// What a value column holds in one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    /// Its value is settled.
    Number(Packed),
    /// It is empty, or holds a marker such as `NA`.
    Missing,
    /// Its value depends on a decimal mark that later cells must still settle or bear out.
    Doubtful(Doubt),
    /// Bad and passed over, or in a column that turned out to hold text.
    Skipped,
}

impl From<Meaning> for Cell {
    fn from(meaning: Meaning) -> Self {
        meaning.map_or(Self::Missing, |number| Self::Number(number.into()))
    }
}

impl Cell {
    /// Its value, if that is settled.
    #[inline(always)]
    pub fn number(&self) -> Option<&Packed> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Whether it is a number, settled or not.
    #[inline(always)]
    pub fn is_value(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Doubtful(_))
    }

    /// How many decimals its number is written with.
    pub(super) fn decimals(&self) -> Option<i32> {
        match *self {
            Self::Number(Packed::Short(_, power) | Packed::Long(_, power)) => Some(-power.min(0)),
            Self::Doubtful(_) => Some(3),
            _ => None,
        }
    }
}

/// A cell before its column reads it. It dereferences to its trimmed text.
#[derive(Default)]
pub struct Written<'a> {
    text: Cow<'a, str>,
    /// There if it is stored as a number, which no decimal mark can put in doubt.
    pub number: Option<Number>,
}

impl<'a> Written<'a> {
    pub fn new(bytes: &'a [u8], number: Option<Number>, charset: Charset) -> Self {
        let text = match charset.decode(bytes) {
            Cow::Borrowed(text) => trimmed(text).into(),
            Cow::Owned(text) => trimmed(&text).to_owned().into(),
        };
        Self { text, number }
    }

    pub fn of(fields: impl Fields<'a>, index: usize, charset: Charset) -> Self {
        Self::new(fields.text(index), fields.number(index), charset)
    }
}

impl Deref for Written<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}
