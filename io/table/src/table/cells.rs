//! Reads the cells of one value column, and settles its decimal mark.

use super::{Notations, Written};
use crate::number::{
    DecimalMark, Doubt, Evidence, Markers, Meaning, NO_MARK, Number, Packed, ParseNumberError,
    Reading, Surroundings, read_digits,
};
use crate::text::{Column, Comparison, Error, ErrorKind, Hint};

/// What a value column holds in one row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    /// Its value is settled.
    Number(Packed),
    /// It is empty, or holds a marker such as `NA`.
    Missing,
    /// Its value depends on a decimal mark that later cells must still settle or bear out.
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
    /// Its value, if that is settled.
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
pub enum Role {
    /// Each cell must be a number or missing.
    Numbers,
    /// Nobody asked for it, and it has had no value yet. Its first value decides.
    Undecided,
    /// Its first value is text, which may hold digits.
    Text {
        /// Then the user may take it for numbers, and gets a note.
        has_digits: bool,
    },
    /// Nobody asked for it, and a word stood among its numbers.
    LeftOut,
}

/// A column whose cells are read as numbers, with all that they have shown so far.
#[derive(Clone, Debug, PartialEq)]
pub struct ValueColumn {
    /// Its name and its place.
    pub column: Column,
    /// The texts that are missing values, or that stand for numbers.
    pub markers: Markers,
    /// How it writes its numbers.
    pub notations: Notations,
    /// Whether it is still read.
    pub role: Role,
    pub(crate) mark: Option<DecimalMark>,
    /// The line that settled the mark, unless the user did.
    pub(super) settled_on: Option<u64>,
    /// No cell has shown the mark. It is what the first rows suggested.
    pub(super) is_presumed: bool,
    /// The other sign is known to group thousands.
    pub(super) has_grouping: bool,
    /// The first doubtful cell with each separator.
    pub(super) first_doubts: Vec<(DecimalMark, u64, String)>,
    /// What the first rows show, whatever the conditions keep.
    pub(super) sample: (Evidence, Surroundings),
    /// Even `1,5` is in doubt: it may be two columns.
    commas_may_delimit: bool,
}

impl ValueColumn {
    pub(crate) fn new(
        column: Column,
        markers: Markers,
        notations: Notations,
        role: Role,
        mark: Option<DecimalMark>,
        commas_may_delimit: bool,
    ) -> Self {
        Self {
            column,
            markers,
            notations,
            role,
            mark,
            settled_on: None,
            is_presumed: false,
            has_grouping: mark.is_some(),
            first_doubts: Vec::new(),
            sample: Default::default(),
            commas_may_delimit,
        }
    }

    /// Unless `defers`, a doubtful cell settles the mark at once.
    pub fn read(&mut self, text: &Written<'_>, line: u64, defers: bool) -> Result<Cell, Error> {
        loop {
            match self.read_known(text, defers) {
                Some(cell) => return Ok(cell),
                None => self.learn(text, line, defers)?,
            }
        }
    }

    /// The same, unless the text is bad or has something to teach.
    pub fn read_known(&self, text: &Written<'_>, defers: bool) -> Option<Cell> {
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
                if own == Some(mark) && (self.has_grouping || !mark.other().groups_in(text))
                    || self.markers.of_value(number).is_some() =>
            {
                self.cell(number)
            }
            (Reading::Doubtful(_), _) if self.has_only_stored_points() => return None,
            (Reading::Doubtful(doubt), Some(mark))
                if mark == doubt.separator || self.has_grouping =>
            {
                self.cell(doubt.under(mark))
            }
            (Reading::Doubtful(doubt), mark)
                if (defers || mark.is_some())
                    && (self.first_doubts.iter()).any(|(seen, ..)| *seen == doubt.separator) =>
            {
                Cell::Doubtful(doubt)
            }
            _ => return None,
        })
    }

    /// Whether a cell is one of `numbers`, unless that depends on a mark that is still open.
    pub(super) fn is_among(&self, text: &Written<'_>, numbers: &[Number]) -> Option<bool> {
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
            .filter(|&mark| mark == DecimalMark::Point || !self.commas_may_delimit);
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
    fn learn(&mut self, text: &Written<'_>, line: u64, defers: bool) -> Result<(), Error> {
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
                self.has_grouping |= mark.other().groups_in(text);
            }
            Reading::Doubtful(_) if self.has_only_stored_points() => return Err(ambiguous(text)),
            Reading::Doubtful(Doubt { separator, .. }) if !self.may_be_two_columns(text) => {
                if !defers && self.mark.is_none() {
                    let (mut evidence, around) = self.sample;
                    evidence.doubtful[separator as usize] =
                        evidence.doubtful[separator as usize].max(1);
                    let mark = evidence
                        .decide(separator, around)
                        .ok_or_else(|| ambiguous(text))?;
                    self.settle(mark, text, line)?;
                    self.is_presumed = true;
                }
                if self
                    .first_doubts
                    .iter()
                    .all(|(seen, ..)| *seen != separator)
                {
                    self.first_doubts.push((separator, line, text.to_string()));
                }
            }
            _ => {
                let error = Error::about(
                    ErrorKind::Ambiguous,
                    text,
                    "may be one number or two columns",
                );
                return Err(error.with_hint(Hint::MarkOrDelimiter));
            }
        }
        Ok(())
    }

    /// The point of a stored number says nothing of a comma in one that is stored as text.
    fn has_only_stored_points(&self) -> bool {
        self.notations.points_are_decimal && self.mark != Some(DecimalMark::Comma)
    }

    fn may_be_two_columns(&self, text: &str) -> bool {
        self.commas_may_delimit && text.contains(',')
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
        let kind = if self.is_presumed {
            ErrorKind::Ambiguous
        } else {
            ErrorKind::BadCell
        };
        Err(Error::about(kind, text, complaint).with_hint(Hint::SetMark))
    }
}

pub(super) fn ambiguous(text: &str) -> Error {
    Error::about(
        ErrorKind::Ambiguous,
        text,
        "may have three decimals or grouped thousands",
    )
    .with_hint(Hint::WhichMark)
}

fn bad_cell(text: &str, flaw: ParseNumberError) -> Error {
    let kind = if flaw == ParseNumberError::Invalid {
        ErrorKind::BadCell
    } else {
        ErrorKind::Limit
    };
    Error::about(kind, text, format_args!("is {flaw}")).with_hint(Hint::BadWord)
}
