//! Text that would not stay text in a spreadsheet.

use crate::number::Number;

/// Whether a spreadsheet would run `text`. It reads `-5` as a number, and a lone sign as text.
pub fn is_formula(text: &str) -> bool {
    if text.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        return false;
    }
    // East Asian versions take the full-width signs too.
    if text.trim_start().starts_with(['＝', '＋', '－', '＠']) {
        let narrow = |sign: char| match sign {
            '！'..='～' => char::from((u32::from(sign) - 0xfee0) as u8),
            _ => sign,
        };
        return is_formula(&String::from_iter(text.chars().map(narrow)));
    }
    match text.trim_start().as_bytes() {
        [b'=' | b'@', ..] => true,
        [b'+' | b'-', _, ..] => !matches!(
            text.replace(',', ".").parse(),
            Ok(Number::Exact(_) | Number::Float(_))
        ),
        _ => text.starts_with(['\t', '\r']),
    }
}
