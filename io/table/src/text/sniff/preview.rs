//! The start of a file, seen as rows of words and numbers under any delimiter.

use crate::number::{DecimalMark, Markers, Notated};
use crate::text::{
    CellKind, Charset, Delimiter, End, Error, Fault, Head, Names, Options, Place, Record, Splitter,
    Syntax, canonical, filled, first_line, trimmed,
};

/// One record of the preview.
#[derive(Clone, Debug)]
pub(super) struct Sketch {
    pub start: Place,
    /// Empty if the record cannot be split, which `fault` then explains.
    pub kinds: Vec<CellKind>,
    pub fault: Option<Fault>,
    pub is_comment: bool,
    /// Some cell is a number, if only in a notation such as `12 ms`.
    pub has_value: bool,
    /// The first decimal mark that one of its numbers shows.
    pub mark: Option<DecimalMark>,
}

impl Sketch {
    pub fn width(&self) -> usize {
        self.kinds.len()
    }

    /// The width without empty fields at the end.
    pub fn filled(&self) -> usize {
        filled(&self.kinds)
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
        self.width() - self.count(CellKind::Empty)
    }

    pub fn count(&self, kind: CellKind) -> usize {
        self.kinds.iter().filter(|&&other| other == kind).count()
    }

    pub fn is_blank(&self) -> bool {
        self.fault.is_none() && self.filled() == 0
    }

    pub fn has_digits(&self) -> bool {
        self.kinds.iter().any(|kind| kind.has_digits())
    }

    /// Whether the two are as wide as each other, delimiters at the end aside.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        self.filled() <= other.width() && other.filled() <= self.width()
    }
}

/// A prefix, with what it takes to tell its numbers from its words.
#[derive(Clone, Copy)]
pub(super) struct Preview<'a> {
    pub bytes: &'a [u8],
    pub end: End,
    pub is_last: bool,
    pub charset: Charset,
    pub options: &'a Options,
    pub markers: &'a Markers,
    /// The columns, in ascending order, in which the likes of `12 ms` are numbers.
    pub notated: &'a [usize],
}

impl<'a> Preview<'a> {
    pub fn new(
        prefix: super::Prefix<'a>,
        charset: Charset,
        options: &'a Options,
        markers: &'a Markers,
    ) -> Self {
        Self {
            bytes: prefix.bytes,
            end: prefix.end,
            is_last: prefix.is_last,
            charset,
            options,
            markers,
            notated: &[],
        }
    }

    pub fn syntax(&self, delimiter: Delimiter) -> Syntax {
        Syntax {
            delimiter,
            escape: self.options.escape,
            quote: self.options.quote(),
            charset: self.charset,
        }
    }

    pub fn splitter(&self, delimiter: Delimiter) -> Splitter {
        Splitter::new(self.syntax(delimiter))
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

    /// The line just above `place`, unless that is above `from` too.
    pub fn line_above(&self, from: Place, place: Place) -> Option<Place> {
        let starts = self.lines(from).map(|(start, _)| start);
        starts.take_while(|start| start.line < place.line).last()
    }

    fn after(&self, place: Place, length: usize, lines: u64) -> Place {
        Place {
            offset: place.offset + length,
            line: place.line + lines,
        }
    }

    /// The records from `from` on. One that cannot be split counts as one line.
    pub fn records(&self, delimiter: Delimiter, from: Place) -> impl Iterator<Item = Sketch> {
        let (splitter, mut record, mut next) = (self.splitter(delimiter), Record::default(), from);
        std::iter::from_fn(move || {
            let (start, bytes) = (next, &self.bytes[next.offset..]);
            if bytes.is_empty() {
                return None;
            }
            let fault = splitter.split(bytes, self.end, &mut record).err();
            let (mut kinds, mut mark, mut has_value) = (Vec::new(), None, false);
            if fault.is_some() {
                next = self.after(start, first_line(bytes, self.end)?.1, 1);
            } else {
                next = self.after(start, record.length, record.lines);
                for (index, cell) in record.texts(bytes).enumerate() {
                    let notated = self.notated.binary_search(&index).is_ok();
                    let cell = self.charset.decode(cell);
                    let (kind, shown) = CellKind::of(&cell, self.markers, notated);
                    has_value = has_value
                        || kind == CellKind::Number
                        || kind == CellKind::Numberish
                            && !cell.ends_with(',')
                            && Notated::read(trimmed(&cell)).is_some();
                    kinds.push(kind);
                    mark = mark.or(shown);
                }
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
                has_value,
                mark,
            })
        })
    }

    /// The text of each field of the record at `place`, or of none if it cannot be split.
    pub fn cells(&self, delimiter: Delimiter, place: Place) -> Vec<String> {
        let fields = self.fields(&self.splitter(delimiter), place);
        fields.map_or(Vec::new(), |(cells, _)| cells)
    }

    /// Whether each field of the record at `place` is in quotes.
    pub fn quoted_cells(&self, delimiter: Delimiter, place: Place) -> Vec<bool> {
        let (bytes, mut record) = (&self.bytes[place.offset..], Record::default());
        match self.splitter(delimiter).split(bytes, self.end, &mut record) {
            Ok(()) => record.fields.iter().map(|field| field.is_quoted).collect(),
            Err(_) => vec![false],
        }
    }

    fn fields(&self, splitter: &Splitter, place: Place) -> Result<(Vec<String>, Place), Fault> {
        let (bytes, mut record) = (&self.bytes[place.offset..], Record::default());
        splitter.split(bytes, self.end, &mut record)?;
        let text = |cell| canonical(&self.charset.decode(cell)).into_owned();
        Ok((
            record.texts(bytes).map(text).collect(),
            self.after(place, record.length, record.lines),
        ))
    }

    /// The table whose header is the record at `start`.
    pub fn head(&self, splitter: &Splitter, start: Place) -> Result<Head, Fault> {
        let (mut names, body) = self.fields(splitter, start)?;
        let delimiter = splitter.delimiter();
        if delimiter.is_white_space() && names.len() > 1 && names[0] == "#" {
            names.remove(0);
        }
        // `-c a,b` is more likely a list of columns than the one name of `1,2`.
        let is_list = Some(self.bytes[start.offset]) != self.options.quote()
            && (names[0].replace(", ", "").contains(',') || names[0].matches(',').count() > 1);
        let names_one_column = names.len() == 1 && !names[0].starts_with('#') && !is_list;
        Ok(Head {
            delimiter,
            names: Names::new(names),
            start,
            body,
            names_one_column,
            has_row_names: false,
        })
    }

    pub fn excerpt(&self, place: Place) -> String {
        self.charset.excerpt(&self.bytes[place.offset..])
    }

    pub fn error(&self, fault: Fault, place: Place) -> Error {
        fault.error(&self.excerpt(place)).at_line(place.line)
    }
}
