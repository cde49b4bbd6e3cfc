//! Reads the cells of one value column, and learns how they are written.

use super::{Cell, Notations, Written};
use crate::number::{
    DecimalMark, Evidence, Markers, Meaning, NO_MARK, Number, ParseNumberError, Reading,
    Surroundings, read_digits,
};
use crate::text::{Column, Error, ErrorKind, Hint};

/// Whether a column is one of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Each cell must be a number or missing.
    Numbers,
    /// Nobody asked for it, and it has had no value yet. Its first value decides.
    Undecided,
    /// It is undecided too, but the output has no place for it, so a number first is an error.
    Watched,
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
    pub(super) mark: Option<DecimalMark>,
    /// The line that settled the mark, unless the user did.
    pub(super) settled_on: Option<u64>,
    /// No cell has shown the mark. It is what the first rows suggested.
    pub(super) is_presumed: bool,
    /// The other sign is known to group thousands.
    pub(super) has_grouping: bool,
    /// The first doubtful cell with each separator, and its line.
    pub(super) first_doubts: Vec<(DecimalMark, u64, String)>,
    /// What the first rows show, whatever the conditions keep.
    pub(super) sample: (Evidence, Surroundings),
    /// Even `1,5` is in doubt: it may be two columns.
    pub(super) commas_may_delimit: bool,
}

impl ValueColumn {
    /// Reads a cell, and learns what it shows. Unless `defers`, a doubtful one settles the mark.
    pub fn read(&mut self, text: &Written<'_>, line: u64, defers: bool) -> Result<Cell, Error> {
        loop {
            if let Some(cell) = self.read_known(text, defers) {
                return Ok(cell);
            }
            let learnt = self.learn(text, line, defers);
            learnt.map_err(|error| error.in_column(self.column.name()))?;
        }
    }

    /// Reads a cell, unless it is bad or would change what is known of the column.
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
        match (found.reading, self.mark) {
            (Reading::Plain(number), _) => Some(self.cell(number)),
            (Reading::Marked(mark, number), own) => {
                let is_known = self.has_grouping || !mark.other().groups_in(text);
                // A logger may write its sentinel in another form than its readings.
                (own == Some(mark) && is_known || self.markers.of_value(number).is_some())
                    .then(|| self.cell(number))
            }
            (Reading::Doubtful(_), _) if self.has_only_stored_points() => None,
            (Reading::Doubtful(doubt), Some(own))
                if own == doubt.separator || self.has_grouping =>
            {
                Some(self.cell(doubt.under(own)))
            }
            (Reading::Doubtful(doubt), own) => {
                let may_wait = defers || own.is_some();
                (may_wait && self.has_doubted(doubt.separator)).then_some(Cell::Doubtful(doubt))
            }
        }
    }

    /// Whether a cell is one of `numbers`, unless that depends on a mark that is still open.
    pub(super) fn is_among(&self, text: &Written<'_>, numbers: &[Number]) -> Option<bool> {
        let holds = |meaning: Meaning| meaning.is_some_and(|number| numbers.contains(&number));
        let is = |number| holds(Some(number)) || self.markers.of_value(number).is_some_and(holds);
        let reading = self.notations.read(text).ok().map(|found| found.reading);
        Some(match (self.markers.of_text(text), reading, self.mark) {
            _ if matches!(self.role, Role::Text { .. } | Role::LeftOut) => false,
            (Some(meaning), ..) => holds(meaning),
            (_, None, _) => false,
            (_, Some(Reading::Plain(number) | Reading::Marked(_, number)), _) => is(number),
            (_, Some(Reading::Doubtful(doubt)), Some(mark)) => is(doubt.under(mark)),
            (_, Some(Reading::Doubtful(doubt)), None) => {
                let readings = [DecimalMark::Point, DecimalMark::Comma].map(|m| doubt.under(m));
                return (!readings.into_iter().any(is)).then_some(false);
            }
        })
    }

    /// A quicker [`Self::read_known`] for the first `length` of some bytes, if they are plain
    /// digits with the column's own mark or none.
    #[inline(always)]
    pub fn plain_digits(&self) -> impl Fn((&[u8], usize)) -> Option<(i64, i32)> {
        let is_sure = self.role == Role::Numbers && self.notations.have_no_unit();
        let is_sure_mark = |&mark: &_| mark == DecimalMark::Point || !self.commas_may_delimit;
        let mark = self.mark.filter(is_sure_mark);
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
        let is_invalid = matches!(found, Err(ParseNumberError::Invalid));
        let refuse =
            |kind, complaint: &str, hint| Err(Error::about(kind, text, complaint).with_hint(hint));
        if matches!(self.role, Role::Undecided | Role::Watched) {
            let has_digits = text.contains(char::is_numeric);
            self.role = match is_invalid && self.markers.of_text(text).is_none() {
                true => Role::Text { has_digits },
                false if self.role == Role::Watched => {
                    let complaint = "is a number, but its column was left out for starting empty";
                    return refuse(ErrorKind::Ambiguous, complaint, Hint::NameColumns);
                }
                false => Role::Numbers,
            };
            return Ok(());
        }
        let found = match found {
            Ok(found) => found,
            Err(_) if self.notations.doubts_parentheses(text) => {
                let complaint = "may be a negative number, or a remark such as a standard error";
                return refuse(ErrorKind::Ambiguous, complaint, Hint::Parentheses);
            }
            Err(_) if is_invalid => {
                return refuse(ErrorKind::BadCell, "is not a number", Hint::BadWord);
            }
            Err(flaw) => return refuse(ErrorKind::Limit, &format!("is {flaw}"), Hint::BadWord),
        };
        if self.may_be_two_columns(text) {
            let complaint = "may be one number or two columns";
            return refuse(ErrorKind::Ambiguous, complaint, Hint::MarkOrDelimiter);
        }
        match found.reading {
            Reading::Marked(mark, _) if self.notations.know(&found, &self.markers) => {
                self.learn_mark(mark, text, line)
            }
            Reading::Doubtful(doubt) if self.notations.know(&found, &self.markers) => {
                self.learn_doubt(doubt.separator, text, line, defers)
            }
            _ => self.notations.learn(&found, text, line, &self.markers),
        }
    }

    fn learn_mark(&mut self, mark: DecimalMark, text: &str, line: u64) -> Result<(), Error> {
        if self.mark.is_none() {
            (self.mark, self.settled_on) = (Some(mark), Some(line));
        }
        if self.mark == Some(mark) {
            self.has_grouping |= mark.other().groups_in(text);
            return Ok(());
        }
        let (own, other) = (mark.word(), mark.other().word());
        let complaint = match self.settled_on {
            Some(at) => {
                format!("needs a decimal {own}, but line {at} was read with a decimal {other}")
            }
            None => format!("is not a number with a decimal {other}"),
        };
        // Skipping would keep a presumed mark that this cell shows to be wrong.
        let kind = match self.is_presumed {
            true => ErrorKind::Ambiguous,
            false => ErrorKind::BadCell,
        };
        Err(Error::about(kind, text, complaint).with_hint(Hint::SetMark))
    }

    fn learn_doubt(
        &mut self,
        sign: DecimalMark,
        text: &str,
        line: u64,
        defers: bool,
    ) -> Result<(), Error> {
        if self.has_only_stored_points() {
            return Err(ambiguous(text));
        } else if !defers && self.mark.is_none() {
            let (mut evidence, around) = self.sample;
            evidence.doubtful[sign as usize] = evidence.doubtful[sign as usize].max(1);
            let mark = evidence
                .decide(sign, around)
                .ok_or_else(|| ambiguous(text))?;
            (self.mark, self.settled_on, self.is_presumed) = (Some(mark), Some(line), true);
        }
        if !self.has_doubted(sign) {
            self.first_doubts.push((sign, line, text.to_owned()));
        }
        Ok(())
    }

    fn has_doubted(&self, sign: DecimalMark) -> bool {
        self.first_doubts.iter().any(|(seen, ..)| *seen == sign)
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
}

pub(super) fn ambiguous(text: &str) -> Error {
    let complaint = "may have three decimals or grouped thousands";
    Error::about(ErrorKind::Ambiguous, text, complaint).with_hint(Hint::WhichMark)
}
