//! Reads the cells of one value column, and settles its decimal mark.

use crate::number::{
    self, DecimalMark, Doubt, Markers, NO_MARK, Number, Packed, ParseNumberError, Reading,
    read_digits,
};
use crate::text::{
    Charset, Column, Delimiter, Error, ErrorKind, Fields, Head, Note, quoted, trimmed,
};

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

impl Cell {
    #[inline(always)]
    pub fn number(&self) -> Option<&Packed> {
        if let Self::Number(number) = self {
            Some(number)
        } else {
            None
        }
    }
}

/// Whether a column is one of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Numbers,
    /// Nobody asked for it, and it has had no value yet. Its first value decides.
    Undecided,
    Text,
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
    markers: Markers,
    pub role: Role,
    pub mark: Option<DecimalMark>,
    /// The mark seen in a row that a filter left out. The rows that are kept overrule it.
    pub(super) filtered_mark: Option<DecimalMark>,
    /// The line that settled the mark, unless the user did.
    pub(super) settled_on: Option<u64>,
    /// The first doubtful cell with each separator.
    first_doubts: Vec<(DecimalMark, u64, String)>,
    commas: Commas,
    pub(super) points_are_decimal: bool,
    /// The cell whose point was taken as decimal for want of any other sign, and its line.
    presumed_point: Option<(u64, String)>,
}

impl ValueColumn {
    pub fn new(
        column: Column,
        markers: Markers,
        role: Role,
        mark: Option<DecimalMark>,
        commas: Commas,
    ) -> Self {
        Self {
            column,
            markers,
            role,
            mark,
            filtered_mark: None,
            settled_on: None,
            first_doubts: Vec::new(),
            commas,
            points_are_decimal: false,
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
        match self.role {
            Role::Text => return Some(Cell::Skipped),
            _ if self.markers.cover_text(text) => return Some(Cell::Missing),
            Role::Numbers if !self.may_be_two_columns(text) => {}
            _ => return None,
        }
        Some(match (self.reading(text).ok()?, self.mark) {
            (Reading::Plain(number), _) => self.cell(number),
            // A logger may write its sentinel in another form than its readings.
            (Reading::Marked(mark, number), own)
                if own == Some(mark) || self.markers.cover_value(number) =>
            {
                self.cell(number)
            }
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

    /// A quicker [`Self::read_known`] for the first `length` of some bytes, if they are plain
    /// digits with the column's own mark or none.
    #[inline(always)]
    pub fn plain_digits(&self) -> impl Fn((&[u8], usize)) -> Option<(i64, i32)> {
        let is_sure = self.role == Role::Numbers;
        let mark = self
            .mark
            .filter(|&mark| mark == DecimalMark::Point || self.commas != Commas::MayDelimit);
        let (separator, markers) = (mark.map_or(NO_MARK, DecimalMark::byte), &self.markers);
        let is_simple = is_sure && markers.is_empty();
        move |(bytes, length)| {
            let (mantissa, exponent) = read_digits(bytes, length, separator)?;
            let is_value =
                is_simple || is_sure && !markers.cover_digits(&bytes[..length], mantissa, exponent);
            is_value.then_some((mantissa, exponent))
        }
    }

    /// Learns what a text that cannot be read yet shows, or else says what is wrong with it.
    fn learn(&mut self, text: &str, line: u64, defers: bool) -> Result<(), Error> {
        match self.reading(text) {
            Err(ParseNumberError::Invalid) if self.role == Role::Undecided => {
                self.role = Role::Text
            }
            _ if self.role == Role::Undecided => self.role = Role::Numbers,
            Err(flaw) => return Err(bad_cell(text, flaw)),
            Ok(Reading::Marked(mark, _)) if !self.may_be_two_columns(text) => {
                self.settle(mark, text, line)?
            }
            Ok(Reading::Doubtful(Doubt { separator, .. })) if !self.may_be_two_columns(text) => {
                if defers {
                    self.first_doubts.push((separator, line, text.to_owned()));
                } else {
                    let mark = self
                        .filtered_mark
                        .map_or_else(|| self.presume(separator, line, text), Ok)?;
                    self.settle(mark, text, line)?;
                }
            }
            Ok(_) => {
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

    fn reading(&self, text: &str) -> Result<Reading, ParseNumberError> {
        number::read(text).map(|reading| match reading {
            Reading::Doubtful(doubt)
                if self.points_are_decimal && doubt.separator == DecimalMark::Point =>
            {
                Reading::Marked(DecimalMark::Point, doubt.under(DecimalMark::Point))
            }
            _ => reading,
        })
    }

    fn may_be_two_columns(&self, text: &str) -> bool {
        self.commas == Commas::MayDelimit && text.contains(',')
    }

    /// The cell that holds `number`.
    pub fn cell(&self, number: Number) -> Cell {
        if self.markers.cover_value(number) {
            Cell::Missing
        } else {
            Cell::Number(number.into())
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
            .then(|| self.reading(trimmed(&cell())))
        {
            Some(Ok(Reading::Marked(mark, _))) => Some(mark),
            _ => None,
        }
    }

    /// For a table in which another column has decimal commas.
    pub fn presumed_point_warning(&self, file: &str) -> Option<Note> {
        let (line, text) = self.presumed_point.as_ref()?;
        let text = format!(
            "{file}, line {line}, column {}: {} is read with a decimal point, \
             though another column has decimal commas",
            self.column.name(),
            quoted(text)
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
        Err(Error::about(ErrorKind::BadCell, text, complaint)
            .with_hint("--decimal-mark sets the mark, and --skip-bad passes over bad cells"))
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
    Error::about(kind, text, format_args!("is {flaw}"))
        .with_hint("--na makes a text a missing value, and --skip-bad passes over bad cells")
}
