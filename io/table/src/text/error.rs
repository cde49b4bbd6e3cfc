//! What went wrong, where, and which flag would help.

use std::{fmt, io};

use super::Hint;

/// Longer texts are cut to this many characters in messages.
const SHOWN_CHARACTERS: usize = 60;

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be opened, read or decompressed.
    Io,
    /// The input is not text, or not text in its encoding.
    Encoding,
    /// The input holds no table.
    Empty,
    /// A requested column does not exist, or several have its name.
    Column,
    /// A cell is neither a number nor a missing value.
    BadCell,
    /// A number has two readings, and nothing decides between them.
    Ambiguous,
    /// A row has the wrong number of fields.
    Shape,
    /// A quote is never closed.
    Quote,
    /// A record, a table or a number is over a documented limit.
    Limit,
    /// An option has an impossible value.
    InvalidOption,
}

/// A fault in the input, with its place.
///
/// It displays as one line that ends with the `winsor` flag that would help. `{:#}` leaves that
/// advice out.
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    message: String,
    file: Option<String>,
    line: Option<u64>,
    column: Option<String>,
    text: Option<String>,
    /// The first hint, and the words of all.
    hint: Option<(Hint, String)>,
    io_kind: Option<io::ErrorKind>,
}

impl Error {
    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            file: None,
            line: None,
            column: None,
            text: None,
            hint: None,
            io_kind: None,
        }))
    }

    /// An error whose message is `text`, shortened and quoted, and then `complaint`.
    #[doc(hidden)]
    pub fn about(kind: ErrorKind, text: &str, complaint: impl fmt::Display) -> Self {
        let mut error = Self::new(kind, format!("{} {complaint}", quoted(text)));
        error.0.text = Some(shortened(text));
        error
    }

    #[doc(hidden)]
    pub fn io(error: &io::Error) -> Self {
        let mut failure = Self::new(ErrorKind::Io, error.to_string());
        failure.0.io_kind = Some(error.kind());
        failure
    }

    pub(crate) fn duplicate(&self) -> Self {
        Self(self.0.clone())
    }

    #[doc(hidden)]
    pub fn in_file(mut self, file: &str) -> Self {
        self.0.file = Some(file.to_owned());
        self
    }

    #[doc(hidden)]
    pub fn at_line(mut self, line: u64) -> Self {
        self.0.line = Some(line);
        self
    }

    #[doc(hidden)]
    pub fn in_column(mut self, column: &str) -> Self {
        self.0.column = Some(shortened(column));
        self
    }

    /// Gives it this way out, in place of any others.
    #[doc(hidden)]
    pub fn with_hint(mut self, hint: Hint) -> Self {
        self.0.hint = None;
        self.and_hint(hint)
    }

    /// Adds one more way out.
    pub(crate) fn and_hint(mut self, hint: Hint) -> Self {
        match &mut self.0.hint {
            Some((_, words)) => *words += &format!("; {hint}"),
            none => *none = Some((hint.clone(), hint.to_string())),
        }
        self
    }

    pub(crate) fn first_hint(&self) -> Option<&Hint> {
        Some(&self.0.hint.as_ref()?.0)
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// For [`ErrorKind::Io`], what the system reported.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }

    /// The name of the input.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line on which the faulty record starts, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The name of the column, or its number if it has none.
    pub fn column(&self) -> Option<&str> {
        self.0.column.as_deref()
    }

    /// The offending text, shortened, with control characters escaped.
    pub fn text(&self) -> Option<&str> {
        self.0.text.as_deref()
    }

    /// The `winsor` flag that would help.
    pub fn hint(&self) -> Option<&str> {
        Some(&self.0.hint.as_ref()?.1)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line().map(|line| format!("line {line}"));
        let column = self.column().map(|column| format!("column {column}"));
        let place = Vec::from_iter([self.0.file.clone(), line, column].into_iter().flatten());
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        f.write_str(&self.0.message)?;
        match self.hint() {
            Some(hint) if !f.alternate() => write!(f, "; {hint}"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for Error {}

/// Text from a file, made safe and short enough for a terminal.
fn shortened(text: &str) -> String {
    let show = |(count, sign): (usize, char)| match count {
        SHOWN_CHARACTERS => "…".to_owned(),
        _ if sign.is_control() => sign.escape_debug().to_string(),
        _ => sign.to_string(),
    };
    (text
        .chars()
        .take(SHOWN_CHARACTERS + 1)
        .enumerate()
        .map(show))
    .collect()
}

/// Text from a file, for a message: short, safe for a terminal, and in quotes.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}
