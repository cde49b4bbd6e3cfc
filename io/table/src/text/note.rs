//! Remarks on how an input was read.

use std::fmt;

use super::Hint;

/// Something that the user should know, though it did not stop the reading.
///
/// It displays as one line, which may end with a `winsor` flag. `{:#}` leaves that advice out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    text: String,
    hint: Option<Hint>,
    warning: bool,
}

impl Note {
    #[doc(hidden)]
    pub fn new(text: String) -> Self {
        Self {
            text,
            hint: None,
            warning: false,
        }
    }

    pub(crate) fn warning(text: String) -> Self {
        Self {
            warning: true,
            ..Self::new(text)
        }
    }

    pub(crate) fn in_file(mut self, file: &str) -> Self {
        self.text = format!("{file}: {}", self.text);
        self
    }

    pub(crate) fn with_hint(self, hint: Hint) -> Self {
        Self {
            hint: Some(hint),
            ..self
        }
    }

    /// Whether the results may not be what the user wants.
    pub fn is_warning(&self) -> bool {
        self.warning
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.hint {
            Some(hint) if !f.alternate() => write!(f, "{}; {hint}", self.text),
            _ => f.write_str(&self.text),
        }
    }
}

/// "1 line", "2 lines".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The items between commas, or the first `most` and how many more there are.
pub fn listed(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    let rest = (more > 0).then(|| format!("and {more} more"));
    Vec::from_iter(items.take(most).chain(rest)).join(", ")
}
