//! Text that would not stay text in a spreadsheet.

use crate::number::Number;

/// Whether a spreadsheet would run `text`. It reads `-5` as a number, and a lone sign as text.
pub(crate) fn is_formula(text: &str) -> bool {
    match text.trim_start().as_bytes() {
        [b'=' | b'@', ..] => true,
        [b'+' | b'-', _, ..] => !matches!(
            text.replace(',', ".").parse(),
            Ok(Number::Exact(_) | Number::Float(_))
        ),
        _ => text.starts_with(['\t', '\r']),
    }
}
