//! A cell as its table has it, before its column reads it.

use std::{borrow::Cow, ops::Deref};

use crate::number::Number;
use crate::text::{Charset, Fields, trimmed};

/// It gives its trimmed text.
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
