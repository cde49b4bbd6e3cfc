//! What a cell looks like, before its column is known.

use super::{is_blank, trimmed};
use crate::number::{self, DecimalMark, Markers, Notated, Notation, ParseNumberError, Reading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellKind {
    Empty,
    Missing,
    Number,
    /// Starts like a number and is none: a date, or a typing slip. Or a number among
    /// signs, or a failed formula.
    Numberish,
    Word,
}

impl CellKind {
    /// The kind of a cell, and the decimal mark that it shows. If `notated`, `12 ms` is a number.
    pub fn of(cell: &str, markers: &Markers, notated: bool) -> (Self, Option<DecimalMark>) {
        let text = trimmed(cell);
        let in_notation = |flaw| {
            let found = notated.then(|| Notated::read(text)).flatten();
            found.map(|found| found.reading).ok_or(flaw)
        };
        let kind = match (
            markers.of_text(text),
            number::read(text).or_else(in_notation),
        ) {
            _ if is_blank(cell.as_bytes()) => Self::Empty,
            (Some(None), _) if !number::starts_like_number(text) => Self::Missing,
            // `1, 2` has a comma for its delimiter, not a space.
            (_, Ok(_)) if text.ends_with(',') => Self::Numberish,
            (_, Ok(Reading::Marked(mark, _))) => return (Self::Number, Some(mark)),
            (Some(Some(_)), _) | (_, Ok(_)) => Self::Number,
            // A whole line of a wide table is too long too.
            (_, Err(ParseNumberError::TooLong))
                if text.matches(char::is_alphabetic).count() > 1 =>
            {
                Self::Numberish
            }
            (_, Err(ParseNumberError::TooLong | ParseNumberError::OutOfRange)) => Self::Number,
            // `1-` alone is more likely a label.
            _ if text.ends_with('-')
                && text.contains(['.', ','])
                && Notated::is_in(text, Notation::TrailingMinus) =>
            {
                Self::Number
            }
            _ if is_reciprocal_unit(text) => Self::Word,
            _ if number::starts_like_number(text)
                || is_number_among_signs(text)
                || is_spreadsheet_error(text) =>
            {
                Self::Numberish
            }
            _ => Self::Word,
        };
        (kind, None)
    }

    pub fn has_digits(self) -> bool {
        matches!(self, Self::Number | Self::Numberish)
    }

    /// Whether it holds anything but a missing value.
    pub fn is_value(self) -> bool {
        !matches!(self, Self::Empty | Self::Missing)
    }
}

/// The width of a row without the empty fields at its end.
pub fn filled(row: &[CellKind]) -> usize {
    row.iter()
        .rposition(|&kind| kind != CellKind::Empty)
        .map_or(0, |last| last + 1)
}

/// `1/min`.
fn is_reciprocal_unit(text: &str) -> bool {
    text.strip_prefix("1/")
        .is_some_and(|unit| unit.starts_with(char::is_lowercase) && !unit.contains('/'))
}

/// `<0.5`, `$5` or `(5)`, but neither the unit `[1]` nor the name `#1`.
fn is_number_among_signs(text: &str) -> bool {
    let is_sign = |character: char| !character.is_alphanumeric() && !"[#".contains(character);
    number::read(text.trim_matches(is_sign)).is_ok() && text.contains(char::is_numeric)
}

/// `#DIV/0!`, `#VALUE!`, `#NAME?` and their translations, or LibreOffice's `Err:502`.
fn is_spreadsheet_error(text: &str) -> bool {
    let is_excels = text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(' ');
    is_excels
        || text
            .strip_prefix("Err:")
            .is_some_and(number::starts_like_number)
}

/// Whether some cells, from a row's last column on, are a value and then words: `5.2 Provisional`.
pub fn ends_in_words(mut cells: impl Iterator<Item = impl AsRef<str>>, markers: &Markers) -> bool {
    let kind = |cell: &str, notated| CellKind::of(cell, markers, notated).0;
    let last = cells.next().map(|cell| kind(cell.as_ref(), true));
    let rest = cells.map(|cell| kind(cell.as_ref(), false));
    let mut rest = rest.filter(|&kind| kind != CellKind::Empty).peekable();
    matches!(last, Some(CellKind::Number | CellKind::Missing))
        && rest.peek().is_some()
        && rest.all(|kind| kind == CellKind::Word)
}
