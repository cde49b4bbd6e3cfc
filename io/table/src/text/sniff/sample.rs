//! The start of a file under one delimiter, seen as rows of words and numbers.

use super::Prefix;
use crate::number::{Markers, Notated};
use crate::text::{
    CellKind, Delimiter, Error, Fault, Place, Record, Splitter, canonical, filled, first_line,
    trimmed,
};

pub(super) struct Sample<'a> {
    pub prefix: Prefix<'a>,
    pub splitter: Splitter,
    /// The delimiter is one of several to choose from.
    pub is_guess: bool,
    pub markers: &'a Markers,
    /// The columns, in ascending order, in which the likes of `12 ms` are numbers.
    pub notated: &'a [usize],
}

impl Sample<'_> {
    /// The records from `next` on. One that cannot be split counts as one line.
    pub fn rows(&self, mut next: Place) -> impl Iterator<Item = Row<'_>> {
        let (syntax, end, mut record) = (self.splitter.syntax, self.prefix.end, Record::default());
        std::iter::from_fn(move || {
            let start = next;
            let bytes = Some(&self.prefix.bytes[start.offset..]).filter(|it| !it.is_empty())?;
            let fault = self.splitter.split(bytes, end, &mut record).err();
            if let Some(fault) = fault {
                let rest = (fault == Fault::TooLong).then_some((bytes, bytes.len()));
                (record.length, record.lines) = (first_line(bytes, end).or(rest)?.1, 1);
                record.fields.clear();
            }
            next.offset += record.length;
            next.line += record.lines;
            let mut has_value = false;
            let cells = self.texts(&record, bytes).enumerate();
            let kinds = Vec::from_iter(cells.map(|(index, cell)| {
                let cell = syntax.charset.decode(cell);
                let notated = self.notated.binary_search(&index).is_ok();
                let kind = CellKind::of(&cell, self.markers, notated).0;
                has_value = has_value
                    || kind == CellKind::Number
                    || kind == CellKind::Numberish
                        && !cell.ends_with(',')
                        && Notated::read(trimmed(&cell)).is_some();
                kind
            }));
            // `#N/A` and `#DIV/0!` are cells.
            let is_comment = bytes.starts_with(b"#")
                && (kinds.len() < record.fields.len()
                    || !matches!(kinds[..], [CellKind::Missing | CellKind::Numberish, ..]));
            Some(Row {
                sample: self,
                start,
                end: next,
                kinds,
                fault,
                is_comment,
                has_value,
            })
        })
    }

    /// Between spaces, the sign of a comment is no cell.
    fn texts<'b>(&self, record: &'b Record, bytes: &'b [u8]) -> impl Iterator<Item = &'b [u8]> {
        let has_sign = self.splitter.syntax.delimiter.is_white_space()
            && record.fields.len() > 1
            && record.text(bytes, 0) == b"#";
        record.texts(bytes).skip(has_sign.into())
    }
}

/// One record. Only the kinds of its cells are kept, as a sample may have millions of them.
pub(super) struct Row<'a> {
    pub sample: &'a Sample<'a>,
    pub start: Place,
    pub end: Place,
    /// Empty if the record cannot be split, which `fault` then explains.
    pub kinds: Vec<CellKind>,
    pub fault: Option<Fault>,
    pub is_comment: bool,
    /// Some cell is a number, if only in a notation such as `12 ms`.
    pub has_value: bool,
}

impl Row<'_> {
    pub fn delimiter(&self) -> Delimiter {
        self.sample.splitter.syntax.delimiter
    }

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

    pub fn has_digits(&self) -> bool {
        self.kinds.iter().any(|kind| kind.has_digits())
    }

    pub fn is_blank(&self) -> bool {
        self.fault.is_none() && self.filled() == 0
    }

    /// Whether it only draws a line, as `-----` and `|:--|--:|` do.
    pub fn is_rule(&self) -> bool {
        let text = self.text();
        text.contains("--") && text.chars().all(|sign| "-+:| ".contains(sign))
    }

    /// Whether it holds anything and, if the delimiter is a guess, holds that.
    pub fn is_parted(&self) -> bool {
        let needs_delimiter = self.sample.is_guess && self.delimiter() != Delimiter::None;
        self.filled() > 0 && self.width() > usize::from(needs_delimiter)
    }

    /// Whether no sign parts it, and at least half of it is words.
    pub fn may_be_prose(&self) -> bool {
        let words = self.kinds.iter().filter(|&&kind| kind == CellKind::Word);
        (self.delimiter().is_white_space() || self.width() == 1)
            && 2 * words.count() >= self.width()
    }

    /// Whether the two are as wide as each other, delimiters at the end aside.
    pub fn lines_up_with(&self, other: &Self) -> bool {
        self.filled() <= other.width() && other.filled() <= self.width()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.sample.prefix.bytes[self.start.offset..self.end.offset]
    }

    /// Its fields, unless it has a fault.
    pub fn record(&self) -> Record {
        let mut record = Record::default();
        if self.fault.is_none() {
            self.sample.splitter.split_again(self.bytes(), &mut record);
        }
        record
    }

    pub fn cells(&self) -> Vec<String> {
        let (charset, record) = (self.sample.splitter.syntax.charset, self.record());
        let texts = self.sample.texts(&record, self.bytes());
        Vec::from_iter(texts.map(|cell| canonical(&charset.decode(cell)).into_owned()))
    }

    pub fn is_all_quoted(&self) -> bool {
        self.record().fields.iter().all(|field| field.is_quoted)
    }

    /// Its first line.
    pub fn text(&self) -> String {
        self.sample.splitter.syntax.charset.excerpt(self.bytes())
    }

    /// Fails if it cannot be split.
    pub fn check(&self) -> Result<(), Error> {
        let error = |fault: Fault| Err(fault.error(&self.text()).at_line(self.start.line));
        self.fault.map_or(Ok(()), error)
    }
}

/// The kind of most values in each column. Of equals, digits win.
pub(super) fn column_kinds(rows: &[&Row<'_>]) -> Vec<CellKind> {
    let width = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let most = |index| {
        let count = |kind| rows.iter().filter(|row| row.kind(index) == kind).count();
        let kinds = [CellKind::Word, CellKind::Numberish, CellKind::Number];
        let votes = kinds.map(|kind| (count(kind), kind)).into_iter();
        let most = votes.filter(|vote| vote.0 > 0).max_by_key(|vote| vote.0);
        most.map_or(CellKind::Empty, |(_, kind)| kind)
    };
    (0..width).map(most).collect()
}
