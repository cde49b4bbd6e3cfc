//! The notations and the unit in which a value column writes its numbers.

use super::Written;
use crate::number::{
    self, DecimalMark, Markers, Notated, Notation, ParseNumberError, Reading, Unit,
};
use crate::text::{Error, ErrorKind, Hint, Note, quoted};

/// Which notations a column may use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowed {
    None,
    /// A minus after the number, which some exports put into any column.
    Signs,
    All,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notations {
    allowed: Allowed,
    /// It stands among stored numbers, which are written with a point, so `1.234` is never in doubt.
    pub(super) points_are_decimal: bool,
    /// What every value carries, once the first rows or a value have shown it.
    pub unit: Option<Unit>,
    /// The line and the text of the first cell in each of [`Notation::ALL`].
    firsts: [Option<(u64, String)>; Notation::ALL.len()],
}

impl Notations {
    pub fn new(allowed: Allowed, points_are_decimal: bool) -> Self {
        Self {
            allowed,
            points_are_decimal,
            unit: (allowed != Allowed::All).then(Unit::default),
            firsts: Default::default(),
        }
    }

    pub fn read<'a>(&self, cell: &'a Written<'_>) -> Result<Notated<'a>, ParseNumberError> {
        let shows_point = self.points_are_decimal && cell.contains('.');
        let plain = match cell.number {
            Some(number) if shows_point => Ok(Reading::Marked(DecimalMark::Point, number)),
            Some(number) => Ok(Reading::Plain(number)),
            None => number::read(cell).map(|reading| match reading {
                Reading::Doubtful(doubt) if shows_point => {
                    Reading::Marked(doubt.separator, doubt.under(doubt.separator))
                }
                _ => reading,
            }),
        };
        plain.map(Notated::plain).or_else(|flaw| {
            let found = match self.allowed {
                Allowed::None => None,
                Allowed::Signs => Notated::read(cell).filter(Notated::is_only_signed),
                Allowed::All => Notated::read(cell),
            };
            found.ok_or(flaw)
        })
    }

    /// Whether digits alone are known to be a value.
    pub fn have_no_unit(&self) -> bool {
        self.unit.as_ref().is_some_and(Unit::is_empty)
    }

    /// Whether a number is written as earlier ones were.
    pub fn know(&self, found: &Notated<'_>, markers: &Markers) -> bool {
        let mut uses = found.uses.iter().zip(&self.firsts);
        uses.all(|(&is_used, first)| !is_used || first.is_some())
            && (self.unit.as_ref().is_some_and(|unit| found.has_unit(unit))
                || found.needs_no_unit(markers))
    }

    /// Takes in a number that they do not [`know`](Self::know), unless its unit is another.
    pub fn learn(
        &mut self,
        found: &Notated<'_>,
        text: &str,
        line: u64,
        markers: &Markers,
    ) -> Result<(), Error> {
        if !found.needs_no_unit(markers) {
            let unit = self.unit.get_or_insert_with(|| found.unit());
            if unit.is_empty() && !found.has_unit(unit) {
                let complaint = "is not a number like the others, which have no unit";
                return Err(
                    Error::about(ErrorKind::BadCell, text, complaint).with_hint(Hint::BadWord)
                );
            } else if !found.has_unit(unit) {
                // Leaving such cells out would bias the result, so no flag for that is named.
                let complaint = format!("lacks the unit of its column, {}", quoted(&unit.text()));
                return Err(Error::about(ErrorKind::BadCell, text, complaint));
            }
        }
        for (_, first) in found
            .uses
            .iter()
            .zip(&mut self.firsts)
            .filter(|(is_used, _)| **is_used)
        {
            first.get_or_insert_with(|| (line, text.to_owned()));
        }
        Ok(())
    }

    /// What stands before and after the digits of a value, with its spaces.
    pub fn affixes(&self) -> [&str; 2] {
        let example = self.firsts[Notation::Unit as usize].as_ref();
        let found = example.and_then(|(_, text)| Notated::read(text));
        found.map_or(["", ""], |found| found.affixes)
    }

    /// For each notation in use: what it means, its first line, and a note that says both.
    pub fn notes(&self, column: &str) -> impl Iterator<Item = (String, u64, Note)> {
        let used = Notation::ALL.iter().zip(&self.firsts);
        used.filter_map(move |(notation, first)| {
            let (line, text) = first.as_ref()?;
            let meaning = match notation {
                Notation::Footnote => "a footnote mark after a number is ignored".to_owned(),
                Notation::Parentheses => "a number in parentheses is negative".to_owned(),
                Notation::TrailingMinus => "a minus after a number makes it negative".to_owned(),
                Notation::Clock => "m:ss and h:mm:ss are read as seconds".to_owned(),
                Notation::Unit => {
                    let unit = self.unit.as_ref()?.text();
                    format!("the unit {} is left off each number", quoted(&unit))
                }
            };
            let (text, column) = (quoted(text), quoted(column));
            let note = Note::new(format!(
                "{meaning}, as in {text} on line {line}, column {column}"
            ));
            Some((meaning, *line, note))
        })
    }
}
