//! The start of a file, seen as rows of words and numbers under any delimiter.

use crate::number::{self, DecimalMark, Markers, Reading};
use crate::text::{
    Charset, Delimiter, End, Error, Fault, Head, Names, Place, Record, Splitter, canonical,
    first_line, is_blank, trimmed,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellKind {
    Empty,
    Missing,
    Number,
    /// Starts like a number and is none: a date, or a typing slip. Or a number among
    /// signs, or a failed formula.
    Numberish,
    Word,
}

/// One record of the preview.
#[derive(Clone, Debug)]
pub(super) struct Sketch {
    pub start: Place,
    /// Empty if the record cannot be split, which `fault` then explains.
    pub kinds: Vec<CellKind>,
    pub fault: Option<Fault>,
    pub is_comment: bool,
    /// The first decimal mark that one of its numbers shows.
    pub mark: Option<DecimalMark>,
}

impl Sketch {
    pub fn width(&self) -> usize {
        self.kinds.len()
    }

    /// The width without empty fields at the end.
    pub fn filled(&self) -> usize {
        self.kinds
            .iter()
            .rposition(|&kind| kind != CellKind::Empty)
            .map_or(0, |last| last + 1)
    }

    pub fn kind(&self, index: usize) -> CellKind {
        self.kinds.get(index).copied().unwrap_or(CellKind::Empty)
    }

    pub fn has(&self, kind: CellKind) -> bool {
        self.kinds.contains(&kind)
    }

    pub fn has_in(&self, columns: &[usize], kind: CellKind) -> bool {
        columns.iter().any(|&index| self.kind(index) == kind)
    }

    /// How many of its cells hold anything.
    pub fn occupied(&self) -> usize {
        self.kinds
            .iter()
            .filter(|&&kind| kind != CellKind::Empty)
            .count()
    }

    pub fn is_blank(&self) -> bool {
        self.fault.is_none() && self.filled() == 0
    }

    /// Whether each of these columns holds a number or a missing value.
    pub fn is_data_in(&self, columns: &[usize]) -> bool {
        !self.has_in(columns, CellKind::Word) && !self.has_in(columns, CellKind::Numberish)
    }

    /// Whether the two are as wide as each other, delimiters at the end aside.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        self.filled() <= other.width() && other.filled() <= self.width()
    }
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

/// The columns in which these rows have numbers, and no more text than numbers.
pub(super) fn numeric_columns<'a>(rows: impl Iterator<Item = &'a Sketch>) -> Vec<usize> {
    let mut votes = Vec::new();
    for row in rows {
        votes.resize(votes.len().max(row.width()), (0, 0));
        for (kind, (numbers, texts)) in row.kinds.iter().zip(&mut votes) {
            *numbers += usize::from(*kind == CellKind::Number);
            *texts += usize::from(matches!(kind, CellKind::Word | CellKind::Numberish));
        }
    }
    (0..votes.len())
        .filter(|&index| votes[index].0 >= votes[index].1.max(1))
        .collect()
}

/// A prefix, with what it takes to tell its numbers from its words.
pub(super) struct Preview<'a> {
    pub bytes: &'a [u8],
    pub end: End,
    pub is_last: bool,
    pub charset: Charset,
    pub markers: &'a Markers,
}

impl<'a> Preview<'a> {
    pub fn new(prefix: super::Prefix<'a>, charset: Charset, markers: &'a Markers) -> Self {
        Self {
            bytes: prefix.bytes,
            end: prefix.end,
            is_last: prefix.is_last,
            charset,
            markers,
        }
    }

    /// The start of each whole line from `from` on, and its text.
    pub fn lines(&self, from: Place) -> impl Iterator<Item = (Place, &[u8])> {
        let mut next = from;
        std::iter::from_fn(move || {
            let place = next;
            let (text, length) = first_line(&self.bytes[place.offset..], self.end)
                .filter(|&(_, length)| length > 0)?;
            next = self.after(place, length, 1);
            Some((place, text))
        })
    }

    fn after(&self, place: Place, length: usize, lines: u64) -> Place {
        Place {
            offset: place.offset + length,
            line: place.line + lines,
        }
    }

    /// The records from `from` on. One that cannot be split counts as one line.
    pub fn records(&self, delimiter: Delimiter, from: Place) -> impl Iterator<Item = Sketch> {
        let (mut splitter, mut record, mut next) =
            (Splitter::new(delimiter), Record::default(), from);
        std::iter::from_fn(move || {
            let (start, bytes) = (next, &self.bytes[next.offset..]);
            if bytes.is_empty() {
                return None;
            }
            let fault = splitter.split(bytes, self.end, &mut record).err();
            let (mut kinds, mut mark) = (Vec::new(), None);
            if fault.is_some() {
                next = self.after(start, first_line(bytes, self.end)?.1, 1);
            } else {
                next = self.after(start, record.length, record.lines);
                kinds.extend(record.texts(bytes).map(|cell| self.kind(cell, &mut mark)));
            }
            let is_comment = bytes.starts_with(b"#")
                && !matches!(kinds.first(), Some(CellKind::Missing | CellKind::Numberish));
            if delimiter.is_white_space() && fault.is_none() && record.text(bytes, 0) == b"#" {
                kinds.remove(0);
            }
            Some(Sketch {
                start,
                kinds,
                fault,
                is_comment,
                mark,
            })
        })
    }

    fn kind(&self, cell: &[u8], mark: &mut Option<DecimalMark>) -> CellKind {
        let text = self.charset.decode(cell);
        let text = trimmed(&text);
        if is_blank(cell) {
            return CellKind::Empty;
        } else if self.markers.cover_text(text) && !number::starts_like_number(text) {
            return CellKind::Missing;
        }
        match number::read(text) {
            // `1, 2` has a comma for its delimiter, not a space.
            Ok(_) if text.ends_with(',') => CellKind::Numberish,
            Ok(Reading::Marked(shown, _)) => {
                mark.get_or_insert(shown);
                CellKind::Number
            }
            Ok(_)
            | Err(number::ParseNumberError::TooLong | number::ParseNumberError::OutOfRange) => {
                CellKind::Number
            }
            Err(_) if is_reciprocal_unit(text) => CellKind::Word,
            Err(_)
                if number::starts_like_number(text)
                    || is_number_among_signs(text)
                    || is_spreadsheet_error(text) =>
            {
                CellKind::Numberish
            }
            Err(_) => CellKind::Word,
        }
    }

    /// The fields of the record at `place`.
    pub fn fields(
        &self,
        splitter: &mut Splitter,
        place: Place,
    ) -> Result<(Vec<Vec<u8>>, Place), Fault> {
        let (bytes, mut record) = (&self.bytes[place.offset..], Record::default());
        splitter.split(bytes, self.end, &mut record)?;
        Ok((
            record.texts(bytes).map(<[u8]>::to_vec).collect(),
            self.after(place, record.length, record.lines),
        ))
    }

    /// The table whose header is the record at `start`.
    pub fn head(&self, splitter: &mut Splitter, start: Place) -> Result<Head, Fault> {
        let (fields, body) = self.fields(splitter, start)?;
        let mut names: Vec<_> = fields
            .iter()
            .map(|name| canonical(&self.charset.decode(name)).into_owned())
            .collect();
        let delimiter = splitter.delimiter();
        if delimiter.is_white_space() && names.len() > 1 && names[0] == "#" {
            names.remove(0);
        }
        // `-c a,b` is more likely a list of columns than the one name of `1,2`.
        let is_list = self.bytes[start.offset] != b'"' && names[0].replace(", ", "").contains(',');
        let names_one_column = names.len() == 1 && !names[0].starts_with('#') && !is_list;
        Ok(Head {
            delimiter,
            names: Names::new(names),
            start,
            body,
            names_one_column,
        })
    }

    pub fn excerpt(&self, place: Place) -> String {
        self.charset.excerpt(&self.bytes[place.offset..])
    }

    pub fn error(&self, fault: Fault, place: Place) -> Error {
        fault.error(&self.excerpt(place)).at_line(place.line)
    }
}
