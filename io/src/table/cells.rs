//! Reads the cells of one value column, and settles its decimal mark.

use super::Notations;
use crate::number::{
    DecimalMark, Doubt, Markers, Meaning, NO_MARK, Number, Packed, ParseNumberError, Reading,
    read_digits,
};
use crate::text::{
    Charset, Column, Comparison, Delimiter, Error, ErrorKind, Fields, Head, Note, quoted, trimmed,
};

/// The ways past a word among numbers.
pub(super) const BAD_WORD: &str = "--na makes a text a missing value, --map gives it a number, and --skip-bad passes over bad cells";

/// What a value column holds in one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cell {
    Number(Packed),
    Missing,
    /// Its value depends on a decimal mark that a later cell may still settle.
    Doubtful(Doubt),
    /// Bad and passed over, or in a column that turned out to hold text.
    Skipped,
}

impl From<Meaning> for Cell {
    fn from(meaning: Meaning) -> Self {
        meaning.map_or(Self::Missing, |number| Self::Number(number.into()))
    }
}

impl Cell {
    #[inline(always)]
    pub fn number(&self) -> Option<&Packed> {
        if let Self::Number(number) = self {
            Some(number)
        } else {
            None
        }
    }

    /// Whether it is a number, settled or not.
    #[inline(always)]
    pub fn is_value(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Doubtful(_))
    }

    /// That of its digits as they are written, if it has any.
    #[inline(always)]
    pub(super) fn exponent(&self) -> Option<i32> {
        match *self {
            Self::Number(Packed::Short(_, exponent) | Packed::Long(_, exponent)) => Some(exponent),
            Self::Doubtful(_) => Some(-3),
            _ => None,
        }
    }

    /// No comparison holds for a missing cell.
    pub(super) fn meets(&self, comparison: Comparison, bound: Number) -> bool {
        self.number()
            .is_some_and(|&number| comparison.holds(Number::from(number).compare(bound)))
    }
}

/// Whether a column is one of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Numbers,
    /// Nobody asked for it, and it has had no value yet. Its first value decides.
    Undecided,
    /// Its first value is text, which may hold digits.
    Text {
        has_digits: bool,
    },
    /// Nobody asked for it, and a word stood among its numbers.
    LeftOut,
}

/// What a comma among digits means where no cell has shown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Commas {
    Decimal,
    Unknown,
    /// Even `1,5` is in doubt: it may be two columns.
    MayDelimit,
}

impl Commas {
    pub fn of(head: &Head, delimiter_is_given: bool) -> Self {
        match head.delimiter {
            Delimiter::SEMICOLON => Self::Decimal,
            Delimiter::None if !head.names_one_column && !delimiter_is_given => Self::MayDelimit,
            _ => Self::Unknown,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ValueColumn {
    pub column: Column,
    pub(super) markers: Markers,
    pub notations: Notations,
    pub role: Role,
    pub mark: Option<DecimalMark>,
    /// The mark seen in a row that a filter left out. The rows that are kept overrule it.
    pub(super) filtered_mark: Option<DecimalMark>,
    /// The line that settled the mark, unless the user did.
    pub(super) settled_on: Option<u64>,
    /// The first doubtful cell with each separator.
    first_doubts: Vec<(DecimalMark, u64, String)>,
    commas: Commas,
    /// The cell whose point was taken as decimal for want of any other sign, and its line.
    presumed_point: Option<(u64, String)>,
}

impl ValueColumn {
    pub fn new(
        column: Column,
        markers: Markers,
        notations: Notations,
        role: Role,
        mark: Option<DecimalMark>,
        commas: Commas,
    ) -> Self {
        Self {
            column,
            markers,
            notations,
            role,
            mark,
            filtered_mark: None,
            settled_on: None,
            first_doubts: Vec::new(),
            commas,
            presumed_point: None,
        }
    }

    /// Reads trimmed text. Unless `defers`, a doubtful cell settles the mark at once.
    pub fn read(&mut self, text: &str, line: u64, defers: bool) -> Result<Cell, Error> {
        loop {
            match self.read_known(text, defers) {
                Some(cell) => return Ok(cell),
                None => self.learn(text, line, defers)?,
            }
        }
    }

    /// The same, unless the text is bad or has something to teach.
    pub fn read_known(&self, text: &str, defers: bool) -> Option<Cell> {
        match (self.role, self.markers.of_text(text)) {
            (Role::Text { .. } | Role::LeftOut, _) => return Some(Cell::Skipped),
            (_, Some(meaning @ None)) | (Role::Numbers, Some(meaning)) => {
                return Some(meaning.into());
            }
            (Role::Numbers, None) if !self.may_be_two_columns(text) => {}
            _ => return None,
        }
        let found = self.notations.read(text).ok();
        let found = found.filter(|found| self.notations.know(found, &self.markers))?;
        Some(match (found.reading, self.mark) {
            (Reading::Plain(number), _) => self.cell(number),
            // A logger may write its sentinel in another form than its readings.
            (Reading::Marked(mark, number), own)
                if own == Some(mark) && !self.awaits_sure_point()
                    || self.markers.of_value(number).is_some() =>
            {
                self.cell(number)
            }
            (Reading::Doubtful(_), _) if self.has_only_stored_points() => return None,
            (Reading::Doubtful(doubt), Some(mark)) => self.cell(doubt.under(mark)),
            (Reading::Doubtful(doubt), None)
                if defers
                    && self
                        .first_doubts
                        .iter()
                        .any(|(seen, ..)| *seen == doubt.separator) =>
            {
                Cell::Doubtful(doubt)
            }
            _ => return None,
        })
    }

    /// Whether trimmed text is one of `numbers`, unless that depends on a mark that is still open.
    pub(super) fn is_among(&self, text: &str, numbers: &[Number]) -> Option<bool> {
        let holds = |meaning: Meaning| meaning.is_some_and(|number| numbers.contains(&number));
        let is = |number| holds(Some(number)) || self.markers.of_value(number).is_some_and(holds);
        let reading = || self.notations.read(text).ok().map(|found| found.reading);
        Some(match (self.markers.of_text(text), reading(), self.mark) {
            _ if matches!(self.role, Role::Text { .. } | Role::LeftOut) => false,
            (Some(meaning), ..) => holds(meaning),
            (_, None, _) => false,
            (_, Some(Reading::Plain(number) | Reading::Marked(_, number)), _) => is(number),
            (_, Some(Reading::Doubtful(doubt)), Some(mark)) => is(doubt.under(mark)),
            (_, Some(Reading::Doubtful(doubt)), None) => {
                let marks = [DecimalMark::Point, DecimalMark::Comma];
                return marks
                    .iter()
                    .all(|&mark| !is(doubt.under(mark)))
                    .then_some(false);
            }
        })
    }

    /// A quicker [`Self::read_known`] for the first `length` of some bytes, if they are plain
    /// digits with the column's own mark or none.
    #[inline(always)]
    pub fn plain_digits(&self) -> impl Fn((&[u8], usize)) -> Option<(i64, i32)> {
        let is_sure = self.role == Role::Numbers && self.notations.have_no_unit();
        let mark = self
            .mark
            .filter(|&mark| mark == DecimalMark::Point || self.commas != Commas::MayDelimit)
            .filter(|_| !self.awaits_sure_point());
        let (separator, markers) = (mark.map_or(NO_MARK, DecimalMark::byte), &self.markers);
        let is_simple = is_sure && markers.is_empty();
        #[inline(always)]
        move |(bytes, length)| {
            let (mantissa, exponent) = read_digits(bytes, length, separator)?;
            let is_value =
                is_simple || is_sure && !markers.cover_digits(&bytes[..length], mantissa, exponent);
            is_value.then_some((mantissa, exponent))
        }
    }

    /// Learns what a text that cannot be read yet shows, or else says what is wrong with it.
    fn learn(&mut self, text: &str, line: u64, defers: bool) -> Result<(), Error> {
        let found = self.notations.read(text);
        if self.role == Role::Undecided {
            let is_text = matches!(found, Err(ParseNumberError::Invalid))
                && self.markers.of_text(text).is_none();
            let has_digits = text.contains(char::is_numeric);
            self.role = if is_text {
                Role::Text { has_digits }
            } else {
                Role::Numbers
            };
            return Ok(());
        }
        let found = found.map_err(|flaw| bad_cell(text, flaw))?;
        match found.reading {
            _ if !self.notations.know(&found, &self.markers) => {
                self.notations.learn(&found, text, line, &self.markers)?
            }
            Reading::Marked(mark, _) if !self.may_be_two_columns(text) => {
                self.settle(mark, text, line)?;
                self.presumed_point = None;
            }
            Reading::Doubtful(_) if self.has_only_stored_points() => return Err(ambiguous(text)),
            Reading::Doubtful(Doubt { separator, .. }) if !self.may_be_two_columns(text) => {
                if defers {
                    self.first_doubts.push((separator, line, text.to_owned()));
                } else {
                    let mark = self
                        .filtered_mark
                        .map_or_else(|| self.presume(separator, line, text), Ok)?;
                    self.settle(mark, text, line)?;
                }
            }
            _ => {
                let error = Error::about(
                    ErrorKind::Ambiguous,
                    text,
                    "may be one number or two columns",
                );
                return Err(
                    error.with_hint("say which with --decimal-mark comma or --delimiter comma")
                );
            }
        }
        Ok(())
    }

    /// In a semicolon file, a presumed point earns a warning unless a later cell bears it out.
    fn awaits_sure_point(&self) -> bool {
        self.commas == Commas::Decimal && self.presumed_point.is_some()
    }

    /// The point of a stored number says nothing of a comma in one that is stored as text.
    fn has_only_stored_points(&self) -> bool {
        self.notations.points_are_decimal && self.mark != Some(DecimalMark::Comma)
    }

    fn may_be_two_columns(&self, text: &str) -> bool {
        self.commas == Commas::MayDelimit && text.contains(',')
    }

    /// The cell that holds `number`.
    pub fn cell(&self, number: Number) -> Cell {
        self.markers.of_value(number).unwrap_or(Some(number)).into()
    }

    /// What `cell` holds, now that the mark is known.
    pub fn settled(&self, cell: Cell) -> Cell {
        match (cell, self.mark) {
            (Cell::Doubtful(doubt), Some(mark)) => self.cell(doubt.under(mark)),
            // Only a column that is left out ends without one.
            (Cell::Doubtful(_), None) => Cell::Skipped,
            _ => cell,
        }
    }

    /// The decimal mark that a row which is not kept shows, if the column has none.
    pub fn mark_to_learn<'a>(
        &self,
        fields: impl Fields<'a>,
        charset: Charset,
    ) -> Option<DecimalMark> {
        let cell = || charset.decode(fields.text(self.column.index()));
        match self
            .mark
            .or(self.filtered_mark)
            .is_none()
            .then(|| Some(self.notations.read(trimmed(&cell())).ok()?.reading))
        {
            Some(Some(Reading::Marked(mark, _))) => Some(mark),
            _ => None,
        }
    }

    /// A warning if a point was presumed decimal, against the mark `shown` in the first rows or,
    /// if they show none, against the custom of semicolon files.
    pub fn presumed_point_warning(&self, file: &str, shown: Option<DecimalMark>) -> Option<Note> {
        let (line, text) = self.presumed_point.as_ref()?;
        let reason = match shown {
            Some(DecimalMark::Comma) => "another column has decimal commas",
            None if self.commas == Commas::Decimal => {
                "points often group thousands in a semicolon file"
            }
            _ => return None,
        };
        let (column, text) = (self.column.name(), quoted(text));
        let text = format!(
            "{file}, line {line}, column {column}: {text} is read with a decimal point, though {reason}"
        );
        Some(Note::warning(text).with_hint("--decimal-mark comma reads it as grouped thousands"))
    }

    /// Settles the mark at the end of the input, if a doubtful cell still needs one.
    pub fn conclude(&mut self) -> Result<(), Error> {
        self.mark = self.mark.or(self.filtered_mark);
        let presumed = match &self.first_doubts.clone()[..] {
            [(separator, line, text)] if self.mark.is_none() => self
                .presume(*separator, *line, text)
                .map_err(|error| error.at_line(*line)),
            // Both separators cannot be decimal marks.
            [_, (_, line, text)] if self.mark.is_none() => Err(ambiguous(text).at_line(*line)),
            _ => return Ok(()),
        };
        self.mark = Some(presumed?);
        Ok(())
    }

    fn presume(
        &mut self,
        separator: DecimalMark,
        line: u64,
        text: &str,
    ) -> Result<DecimalMark, Error> {
        if separator == DecimalMark::Point {
            self.presumed_point = Some((line, text.to_owned()));
        }
        let is_decimal = separator == DecimalMark::Point || self.commas == Commas::Decimal;
        is_decimal
            .then_some(separator)
            .ok_or_else(|| ambiguous(text))
    }

    fn settle(&mut self, mark: DecimalMark, text: &str, line: u64) -> Result<(), Error> {
        if self.mark.is_none() {
            (self.mark, self.settled_on) = (Some(mark), Some(line));
        }
        if self.mark == Some(mark) {
            return Ok(());
        }
        let (found, expected) = (mark.word(), mark.other().word());
        let complaint = match self.settled_on {
            Some(line) => format!(
                "needs a decimal {found}, but line {line} was read with a decimal {expected}"
            ),
            None => format!("is not a number with a decimal {expected}"),
        };
        // Skipping would keep a presumed mark that this cell shows to be wrong.
        let hint = match self.presumed_point {
            Some(_) => "--decimal-mark sets the mark",
            None => "--decimal-mark sets the mark, and --skip-bad passes over bad cells",
        };
        Err(Error::about(ErrorKind::BadCell, text, complaint).with_hint(hint))
    }
}

fn ambiguous(text: &str) -> Error {
    Error::about(
        ErrorKind::Ambiguous,
        text,
        "may have three decimals or grouped thousands",
    )
    .with_hint("say which with --decimal-mark comma or --decimal-mark point")
}

fn bad_cell(text: &str, flaw: ParseNumberError) -> Error {
    let kind = if flaw == ParseNumberError::Invalid {
        ErrorKind::BadCell
    } else {
        ErrorKind::Limit
    };
    Error::about(kind, text, format_args!("is {flaw}")).with_hint(BAD_WORD)
}
