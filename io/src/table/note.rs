//! Remarks on how an input was read.

use std::fmt;

/// Something that the user should know, though it did not stop the reading. Displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: String,
    warning: bool,
}

impl Note {
    pub(crate) fn new(text: String) -> Self {
        Self {
            text,
            warning: false,
        }
    }

    pub(crate) fn warning(text: String) -> Self {
        Self {
            text,
            warning: true,
        }
    }

    /// Whether the results may not be what the user wants.
    pub fn is_warning(&self) -> bool {
        self.warning
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// "1 line", "2 lines".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
