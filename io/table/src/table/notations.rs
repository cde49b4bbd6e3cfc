//! The notations and the unit in which a value column writes its numbers.

use super::Written;
use crate::number::{
    self, DecimalMark, Markers, Notated, Notation, ParseNumberError, Reading, Unit,
};
use crate::text::{Error, ErrorKind, Hint, quoted};

#[derive(Clone, Debug, PartialEq)]
pub struct Notations {
    allowed: &'static [Notation],
    /// It stands among stored numbers, which are written with a point, so `1.234` is never in doubt.
    pub(super) points_are_decimal: bool,
    /// What every value carries, once the first rows or a value have shown it.
    pub unit: Option<Unit>,
    /// Each notation in use, with the line and the text of its first cell.
    pub(super) firsts: Vec<(Notation, u64, String)>,
}

impl Notations {
    pub fn new(allowed: &'static [Notation], points_are_decimal: bool) -> Self {
        Self {
            allowed,
            points_are_decimal,
            unit: (!allowed.contains(&Notation::Unit)).then(Unit::default),
            firsts: Vec::new(),
        }
    }

    pub fn read<'a>(&self, cell: &'a Written<'_>) -> Result<Notated<'a>, ParseNumberError> {
        let shows_point = self.points_are_decimal && cell.contains('.');
        let plain = match cell.number {
            Some(number) if shows_point => Ok(Reading::Marked(DecimalMark::Point, number)),
            Some(number) => Ok(Reading::Plain(number)),
            None if shows_point => number::read(cell).map(number::without_grouping),
            None => number::read(cell),
        };
        let is_allowed = |found: &Notated<'_>| found.uses_only(self.allowed);
        let notated = |flaw| Notated::read(cell).filter(is_allowed).ok_or(flaw);
        plain.map(Notated::plain).or_else(notated)
    }

    /// Whether `text` is like `(3.5)`, which is negative only in a column that is named.
    pub(super) fn doubts_parentheses(&self, text: &str) -> bool {
        self.allowed == Notation::SIGNS && Notated::is_in(text, Notation::Parentheses)
    }

    /// Whether digits alone are known to be a value.
    pub fn have_no_unit(&self) -> bool {
        self.unit.as_ref().is_some_and(Unit::is_empty)
    }

    fn first(&self, notation: Notation) -> Option<&str> {
        let found = self.firsts.iter().find(|(seen, ..)| *seen == notation);
        found.map(|(.., text)| &**text)
    }

    /// Whether a number is written as earlier ones were.
    pub fn know(&self, found: &Notated<'_>, markers: &Markers) -> bool {
        let has_unit = self.unit.as_ref().is_some_and(|unit| found.has_unit(unit));
        (has_unit || found.needs_no_unit(markers))
            && found.notations().all(|used| self.first(used).is_some())
    }

    /// Takes in a number that they do not [`know`](Self::know), unless its unit is another.
    pub fn learn(
        &mut self,
        found: &Notated<'_>,
        text: &str,
        line: u64,
        markers: &Markers,
    ) -> Result<(), Error> {
        let bad = |complaint: &str| Error::about(ErrorKind::BadCell, text, complaint);
        if !found.needs_no_unit(markers) {
            let unit = self.unit.get_or_insert_with(|| found.unit());
            if unit.is_empty() && !found.has_unit(unit) {
                let complaint = "is not a number like the others, which have no unit";
                return Err(bad(complaint).with_hint(Hint::BadWord));
            } else if !found.has_unit(unit) {
                // Leaving such cells out would bias the result, so no flag for that is named.
                let unit = quoted(&unit.text());
                return Err(bad(&format!("lacks the unit of its column, {unit}")));
            }
        }
        for notation in found.notations() {
            if self.first(notation).is_none() {
                self.firsts.push((notation, line, text.to_owned()));
            }
        }
        Ok(())
    }

    /// What stands before and after the digits of a value, with its spaces.
    pub fn affixes(&self) -> [&str; 2] {
        let found = self.first(Notation::Unit).and_then(Notated::read);
        found.map_or(["", ""], |found| found.affixes)
    }

    /// What the reader makes of a notation.
    pub(super) fn meaning(&self, notation: Notation) -> String {
        let unit = quoted(&self.affixes().map(str::trim).concat());
        match notation {
            Notation::Footnote => "a footnote mark after a number is ignored".to_owned(),
            Notation::Parentheses => "a number in parentheses is negative".to_owned(),
            Notation::TrailingMinus => "a minus after a number makes it negative".to_owned(),
            Notation::Clock => "m:ss and h:mm:ss are read as seconds".to_owned(),
            Notation::Unit => format!("the unit {unit} is left off each number"),
        }
    }
}
