//! What an `.xlsx` would take in memory. Its sheets are read a cell at a time, so only its lists of
//! strings, styles and names count. The same look finds the extras of its sheets.

use std::{borrow::Cow, collections::HashMap};

use calamine::CellErrorType;
use quick_xml::events::BytesStart;

use super::extras::{Area, Extras, Place};
use super::limits::{Budget, STRING_BYTES, damaged, too_large};
use super::xml::{Estimate, count};
use crate::text::{Error, MAX_RECORD_BYTES};

/// More than a style, a sheet or a name takes beside its text.
const ENTRY_BYTES: u64 = 1024;

/// What all the parts together say.
#[derive(Default)]
pub(super) struct Parts {
    pub asks_for_calculation: bool,
    /// For each sheet, the name of the link to its part.
    links: Vec<String>,
    /// By link, the file name of a sheet's part.
    targets: HashMap<String, String>,
    /// By file name.
    extras: HashMap<String, Extras>,
}

impl Parts {
    /// What looks at the part of this `name`.
    pub fn start(&mut self, name: &str) -> Lists<'_> {
        Lists {
            parts: self,
            name: file_name(name),
            error_cell: None,
            is_in_value: false,
            start: 0,
            depth: 0,
            longest: 0,
        }
    }

    /// The extras of each sheet.
    pub fn into_sheets(mut self) -> Vec<Extras> {
        let extras = |link| self.extras.remove(self.targets.get(link)?);
        Vec::from_iter(self.links.iter().map(extras).map(Option::unwrap_or_default))
    }
}

/// Links spell the folders of a path in several ways.
fn file_name(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next();
    name.unwrap_or(path).to_ascii_lowercase()
}

pub(super) struct Lists<'a> {
    parts: &'a mut Parts,
    name: String,
    /// There if the last cell holds an error, with its place if it has an address.
    error_cell: Option<Option<Place>>,
    is_in_value: bool,
    /// Where the outermost cell or entry that is open starts, and how many elements are open in it.
    start: u64,
    depth: usize,
    /// The longest font or number format, of which each style has a copy.
    longest: u64,
}

impl Lists<'_> {
    fn extras(&mut self) -> &mut Extras {
        self.parts.extras.entry(self.name.clone()).or_default()
    }

    fn note_extras(&mut self, tag: &BytesStart<'_>, budget: &mut Budget) -> Result<(), Error> {
        let has = |name, value| attribute(tag, name).is_some_and(|found| found == value);
        let area = || {
            let corners = attribute(tag, "ref")?;
            let (first, last) = corners.split_once(':').unwrap_or((&corners, &corners));
            Some(Area {
                first: place(first)?,
                last: place(last)?,
            })
        };
        let area = || area().ok_or_else(|| damaged("a range of cells has no address"));
        self.is_in_value = tag.local_name().as_ref() == "v";
        match tag.local_name().as_ref() {
            "c" => self.error_cell = has("t", "e").then(|| place(&attribute(tag, "r")?)),
            "mergeCell" => self.extras().merge(area()?, budget)?,
            "f" if has("t", "array") => {
                budget.spend(2, size_of::<Area>() as u64)?;
                self.extras().arrays.extend(area().ok());
            }
            "sheet" if self.name.starts_with("workbook") => {
                let link = attribute(tag, "id").unwrap_or_default();
                self.parts.links.push(link.into_owned());
            }
            "Relationship" if self.name.starts_with("workbook") => {
                let link = attribute(tag, "Id").zip(attribute(tag, "Target"));
                let link = link.map(|(link, target)| (link.into_owned(), file_name(&target)));
                self.parts.targets.extend(link);
            }
            "calcPr" => {
                self.parts.asks_for_calculation =
                    has("fullCalcOnLoad", "1") || has("fullCalcOnLoad", "true")
            }
            _ => {}
        }
        Ok(())
    }
}

/// The value of the attribute that has this `name` after any prefix.
fn attribute<'t>(tag: &'t BytesStart<'_>, name: &str) -> Option<Cow<'t, str>> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|found| found.key.local_name().as_ref() == name);
    found.map(|found| found.value)
}

/// Reads an address such as `AB12`.
fn place(address: &str) -> Option<Place> {
    let address = address.replace('$', "");
    let (letters, row) = address.split_at(address.find(|sign: char| sign.is_ascii_digit())?);
    let column = letters.chars().try_fold(0_u32, |column, letter| {
        column
            .checked_mul(26)?
            .checked_add(letter.to_digit(36)? - 9)
    })?;
    let row = row.parse::<u64>().ok()?;
    Some((row.checked_sub(1)?, column.checked_sub(1)?.into()))
}

impl Estimate for Lists<'_> {
    fn text(&mut self, text: &str, budget: &mut Budget) -> Result<(), Error> {
        let place = self.error_cell.take_if(|_| self.is_in_value);
        if let Some(place) = place.filter(|_| text.parse::<CellErrorType>().is_err()) {
            budget.spend(2, size_of_val(&place) as u64)?;
            self.extras().new_errors.push(place);
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart<'_>, at: u64, budget: &mut Budget) -> Result<(), Error> {
        self.note_extras(tag, budget)?;
        let bytes = match tag.local_name().as_ref() {
            // Room for them all is taken at once.
            "sst" => {
                return budget.spend(
                    count(tag, "uniqueCount").unwrap_or(0),
                    size_of::<String>() as u64,
                );
            }
            "c" => 0,
            "si" => STRING_BYTES,
            "xf" => ENTRY_BYTES + 2 * self.longest,
            "font" | "numFmt" | "fill" | "border" | "sheet" | "definedName" | "Relationship" => {
                ENTRY_BYTES
            }
            _ if self.depth > 0 => 0,
            _ => return Ok(()),
        };
        if self.depth == 0 {
            self.start = at;
        }
        self.depth += 1;
        budget.spend(1, bytes)
    }

    fn close(&mut self, name: &str, at: u64, budget: &mut Budget) -> Result<(), Error> {
        if self.depth == 0 {
            return Ok(());
        }
        self.depth -= 1;
        let length = at - self.start;
        match name.rsplit(':').next() {
            _ if length > MAX_RECORD_BYTES as u64 => return Err(too_large("16 MiB in one piece")),
            Some("font" | "numFmt") => self.longest = self.longest.max(length),
            Some("c") => return Ok(()),
            _ => {}
        }
        budget.spend(u64::from(self.depth == 0), length)
    }
}
