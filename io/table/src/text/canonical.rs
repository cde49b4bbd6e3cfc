//! Comparing names and keys as a person sees them.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Text without the spaces, visible or not, around it.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// Trimmed text with its accents composed, so that texts which look the same are the same.
pub fn canonical(text: &str) -> Cow<'_, str> {
    let text = trimmed(text);
    if text.is_ascii() || is_nfc(text) {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.nfc().collect())
    }
}

/// Canonical text without letter case.
pub(super) fn folded(text: &str) -> String {
    canonical(text).to_lowercase()
}
