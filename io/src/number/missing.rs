//! The texts and values that stand for "no reading".

use super::{DecimalMark, Number, Packed, Reading, read};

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

/// Whether trimmed text is empty, dashes, or one of the usual words.
fn is_missing(text: &str) -> bool {
    let is_dashes = || {
        text.chars()
            .all(|c| matches!(c, '-' | '‐'..='―' | '−' | '－'))
    };
    let is_word = || WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    // Most texts are numbers.
    !text.as_bytes().last().is_some_and(u8::is_ascii_digit) && (is_dashes() || is_word())
}

/// The user's own markers for one column.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Markers {
    texts: Vec<String>,
    values: Vec<Number>,
}

impl Markers {
    pub fn add(&mut self, marker: &str) {
        let marker = marker.trim();
        self.texts.push(marker.to_lowercase());
        match read(marker) {
            Ok(Reading::Plain(number) | Reading::Marked(_, number)) => self.values.push(number),
            Ok(Reading::Doubtful(doubt)) if doubt.separator == DecimalMark::Point => {
                self.values.push(doubt.under(DecimalMark::Point));
            }
            _ => {}
        }
    }

    /// Whether trimmed text is one of these markers or of the usual ones.
    pub fn cover_text(&self, text: &str) -> bool {
        let folded = || text.chars().flat_map(char::to_lowercase);
        is_missing(text) || self.texts.iter().any(|marker| marker.chars().eq(folded()))
    }

    pub fn cover_value(&self, number: Number) -> bool {
        self.values.contains(&number)
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Whether a cell of ASCII digits with this value is one of these markers.
    #[cold]
    pub fn cover_digits(&self, text: &[u8], mantissa: i64, exponent: i32) -> bool {
        self.texts.iter().any(|marker| marker.as_bytes() == text)
            || self.cover_value(Packed::Short(mantissa, exponent).into())
    }
}
