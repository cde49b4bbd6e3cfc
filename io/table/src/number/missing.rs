//! The texts and values that stand for "no reading", or for another value.

use super::{Number, Packed, read_typed};

const WORDS: [&str; 9] = [
    "na",
    "n/a",
    "#n/a",
    "nan",
    "-nan",
    "null",
    "none",
    "unknown",
    "unavailable",
];

/// Whether trimmed text is empty, dashes, asterisks, a lone point, or one of the usual words.
fn is_missing(text: &str) -> bool {
    let is_dashes = || {
        text.chars()
            .all(|c| matches!(c, '-' | '‐'..='―' | '−' | '－'))
    };
    let is_word = || WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    let is_asterisks = || text.bytes().all(|byte| byte == b'*');
    // Most texts are numbers.
    !text.as_bytes().last().is_some_and(u8::is_ascii_digit)
        && (is_dashes() || is_word() || is_asterisks() || text == ".")
}

/// What a marked cell holds: the number that it was mapped to, or none.
pub type Meaning = Option<Number>;

/// The user's own markers for one column. Of two that match, the first holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markers {
    texts: Vec<(String, Meaning)>,
    values: Vec<(Number, Meaning)>,
}

impl Markers {
    pub(crate) fn add(&mut self, marker: &str, meaning: Meaning) {
        self.texts.push((marker.trim().to_lowercase(), meaning));
        self.values
            .extend(read_typed(marker).map(|value| (value, meaning)));
    }

    /// What trimmed text means, if it is one of these markers or of the usual ones.
    pub fn of_text(&self, text: &str) -> Option<Meaning> {
        let folded = || text.chars().flat_map(char::to_lowercase);
        let mut own = self.texts.iter();
        own.find(|(marker, _)| marker.chars().eq(folded()))
            .map(|&(_, meaning)| meaning)
            .or_else(|| is_missing(text).then_some(None))
    }

    /// What a marker makes of `number`, if one is that number.
    pub fn of_value(&self, number: Number) -> Option<Meaning> {
        let found = self.values.iter().find(|(value, _)| *value == number);
        found.map(|&(_, meaning)| meaning)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Whether a cell of ASCII digits with this value is one of these markers.
    #[cold]
    pub fn cover_digits(&self, text: &[u8], mantissa: i64, exponent: i32) -> bool {
        let number = Packed::Short(mantissa, exponent).into();
        let mut texts = self.texts.iter();
        texts.any(|(marker, _)| marker.as_bytes() == text) || self.of_value(number).is_some()
    }
}
