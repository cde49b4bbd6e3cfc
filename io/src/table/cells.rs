//! Reads the cells of one value column, and settles its decimal mark.

use crate::{
    number::{self, DecimalMark, Digits, Doubt, Markers, Number, ParseNumberError, Reading},
    text::{Column, Delimiter, Error, ErrorKind, Note, head::Head, quoted},
};

/// What a value column holds in one row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    /// The mantissa and exponent of a decimal whose digits fit 64 bits.
    Short(i64, i32),
    /// Any other number.
    Long(Box<Number>),
    Missing,
    /// Its value depends on a decimal mark that a later cell may still settle.
    Doubtful(Doubt),
    /// Bad and passed over, or in a column that turned out to hold text.
    Skipped,
}

impl Cell {
    #[inline(always)]
    pub fn number(&self) -> Option<Number> {
        match *self {
            Self::Short(mantissa, exponent) => Some(Number::from_short(mantissa, exponent)),
            Self::Long(ref number) => Some(**number),
            _ => None,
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
    filtered_mark: Option<DecimalMark>,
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
            presumed_point: None,
        }
    }

    /// What [`Self::read`] makes of the first `length` of `bytes`, if they are empty, or plain
    /// digits that agree with all that is known.
    #[inline(always)]
    pub fn read_ordinary(&self, (bytes, length): (&[u8], usize)) -> Option<Cell> {
        if self.role != Role::Numbers {
            return None;
        } else if length == 0 {
            return Some(Cell::Missing);
        }
        let Digits {
            mantissa,
            decimals,
            separator,
        } = Digits::read(bytes, length)?;
        let exponent = -(decimals as i32);
        let is_settled = separator == 0 || Some(separator) == self.mark.map(DecimalMark::byte);
        let is_ordinary = is_settled
            && !(separator == b',' && self.commas == Commas::MayDelimit)
            && !self
                .markers
                .cover_digits(&bytes[..length], mantissa, exponent);
        is_ordinary.then_some(Cell::Short(mantissa, exponent))
    }

    /// Reads trimmed text. Unless `defers`, a doubtful cell settles the mark at once.
    pub fn read(&mut self, text: &str, line: u64, defers: bool) -> Result<Cell, Error> {
        if self.role == Role::Text {
            return Ok(Cell::Skipped);
        } else if self.markers.cover_text(text) {
            return Ok(Cell::Missing);
        }
        let reading = number::read(text);
        if self.role == Role::Undecided {
            if reading == Err(ParseNumberError::Invalid) {
                self.role = Role::Text;
                return Ok(Cell::Skipped);
            }
            self.role = Role::Numbers;
        }
        let reading = reading.map_err(|flaw| bad_cell(text, flaw))?;
        if self.commas == Commas::MayDelimit && text.contains(',') {
            return Err(Error::about(
                ErrorKind::Ambiguous,
                text,
                "may be one number or two columns",
            )
            .with_hint("say which with --decimal-mark comma or --delimiter comma"));
        }
        let number = match (reading, self.mark) {
            (Reading::Plain(number), _) => number,
            // A logger may write its sentinel in another form than its readings.
            (Reading::Marked(_, number), _) if self.markers.cover_value(number) => number,
            (Reading::Marked(mark, number), _) => self.settle(mark, text, line).map(|()| number)?,
            (Reading::Doubtful(doubt), Some(mark)) => doubt.under(mark),
            (Reading::Doubtful(doubt), None) if defers => {
                if self
                    .first_doubts
                    .iter()
                    .all(|(seen, ..)| *seen != doubt.separator)
                {
                    self.first_doubts
                        .push((doubt.separator, line, text.to_owned()));
                }
                return Ok(Cell::Doubtful(doubt));
            }
            (Reading::Doubtful(doubt), None) => {
                let mark = self
                    .filtered_mark
                    .map_or_else(|| self.presume(doubt.separator, line, text), Ok)?;
                self.settle(mark, text, line)?;
                doubt.under(mark)
            }
        };
        Ok(self.cell(number))
    }

    /// The cell that holds `number`.
    pub fn cell(&self, number: Number) -> Cell {
        match number.to_short() {
            _ if self.markers.cover_value(number) => Cell::Missing,
            Some((mantissa, exponent)) => Cell::Short(mantissa, exponent),
            None => Cell::Long(Box::new(number)),
        }
    }

    pub fn lacks_mark(&self) -> bool {
        self.mark.or(self.filtered_mark).is_none()
    }

    /// Learns the decimal mark from a row that is not kept.
    pub fn see_filtered(&mut self, text: &str) {
        if let Ok(Reading::Marked(mark, _)) = number::read(text) {
            self.filtered_mark.get_or_insert(mark);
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
