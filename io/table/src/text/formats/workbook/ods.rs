//! What an `.ods` would take in memory, once its rows, cells and spaces are repeated as they ask.
//! The same look finds the extras of its sheets.

use std::mem;

use quick_xml::events::BytesStart;

use super::extras::{Area, Extras, NOT_CALCULATED, Place};
use super::limits::{Budget, Grid, STRING_BYTES, check_extent, damaged, encrypted, too_large};
use super::xml::{Estimate, count};
use crate::text::{Error, MAX_RECORD_BYTES};

/// What is kept of each row of the file, even an empty one.
const ROW_BYTES: u64 = 32;
/// More than a sheet, a style or a name takes beside its text.
const ENTRY_BYTES: u64 = 512;

/// Looks at the parts other than the content.
pub(super) struct Manifest;

impl Estimate for Manifest {
    fn open(&mut self, tag: &BytesStart<'_>, _: u64, _: &mut Budget) -> Result<(), Error> {
        match tag.name().as_ref() {
            "manifest:encryption-data" => Err(encrypted()),
            _ => Ok(()),
        }
    }
}

#[derive(Default)]
pub(super) struct Cells {
    /// Those of each sheet so far.
    pub sheets: Vec<Extras>,
    /// How far the sheet at hand has come, with the open row and cell.
    rows: u64,
    columns: u64,
    grid: Grid,
    row_repeats: u64,
    cell: Option<Cell>,
}

#[derive(Default)]
struct Cell {
    /// Where its content starts.
    start: u64,
    repeats: u64,
    is_filled: bool,
    is_string: bool,
    /// The text that it keeps from its attributes, and the spaces that it asks for.
    bytes: u64,
    /// How many elements are open in it.
    depth: usize,
    /// The rows and columns that it takes.
    span: (u64, u64),
    has_formula: bool,
    has_value: bool,
    /// A paragraph of its own is open, and not one of a comment.
    is_in_paragraph: bool,
    /// What it shows, if it has a paragraph. The text of a string is left to `calamine`.
    shown: Option<String>,
}

impl Cells {
    /// The place of each repetition of `cell`, which has just ended.
    fn places(&self, cell: &Cell) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns - cell.repeats..self.columns;
        (self.rows - self.row_repeats..self.rows)
            .flat_map(move |row| columns.clone().map(move |column| (row, column)))
    }

    fn note_extras(&mut self, cell: &Cell, budget: &mut Budget) -> Result<(), Error> {
        let (places, text) = (self.places(cell), cell.text_for_value());
        let has_extras = text.is_some() || cell.span != (1, 1);
        let Some(extras) = self.sheets.last_mut().filter(|_| has_extras) else {
            return Ok(());
        };
        for first in places {
            if cell.span != (1, 1) {
                let last = |start: u64, span: u64| start.saturating_add(span.max(1) - 1);
                let last = (last(first.0, cell.span.0), last(first.1, cell.span.1));
                extras.merge(Area { first, last }, budget)?;
            }
            text.map_or(Ok(()), |text| extras.show(first, text, budget))?;
        }
        Ok(())
    }
}

impl Estimate for Cells {
    fn text(&mut self, text: &str, _: &mut Budget) -> Result<(), Error> {
        let cell = self.cell.as_mut();
        let cell = cell.filter(|cell| cell.is_in_paragraph && !cell.is_string);
        if let Some(shown) = cell.and_then(|cell| cell.shown.as_mut())
            && shown.len() < MAX_RECORD_BYTES
        {
            shown.push_str(text);
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart<'_>, at: u64, budget: &mut Budget) -> Result<(), Error> {
        match (tag.name().as_ref(), &mut self.cell) {
            // `calamine` would take its end for that of the outer cell, and read on out of step.
            ("table:table-cell" | "table:covered-table-cell", Some(_)) => {
                return Err(damaged("a cell holds a table"));
            }
            (name, Some(cell)) => {
                if cell.depth == 0 {
                    cell.is_in_paragraph = name == "text:p";
                    cell.shown = cell.shown.take().or(cell.is_in_paragraph.then(String::new));
                }
                cell.depth += 1;
                if name == "text:s" {
                    cell.bytes = cell.bytes.saturating_add(count(tag, "text:c")?);
                }
            }
            ("table:table-row", None) => {
                self.row_repeats = repeats(tag, "table:number-rows-repeated")?;
                (self.rows, self.columns) = (self.rows.saturating_add(self.row_repeats), 0);
                budget.spend(1, ROW_BYTES)?;
            }
            ("table:table-cell" | "table:covered-table-cell", None) => {
                let cell = Cell::new(tag, at)?;
                self.columns = self.columns.saturating_add(cell.repeats);
                self.cell = Some(cell);
            }
            (
                "table:table" | "style:style" | "table:named-range" | "table:named-expression",
                None,
            ) => {
                budget.spend(1, ENTRY_BYTES + 2 * tag.len() as u64)?;
                // `calamine` passes over a table without a name.
                let name = tag.try_get_attribute("table:name").map_err(damaged)?;
                if tag.name().as_ref() == "table:table" && name.is_some() {
                    self.sheets.push(Extras::default());
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, at: u64, budget: &mut Budget) -> Result<(), Error> {
        let Some(cell) = self.cell.take_if(|cell| cell.depth == 0) else {
            match &mut self.cell {
                Some(cell) => cell.depth -= 1,
                None if name == "table:table" => {
                    *self = Self {
                        sheets: mem::take(&mut self.sheets),
                        ..Self::default()
                    }
                }
                None => {}
            }
            return Ok(());
        };
        // Whatever a cell holds passes through one buffer.
        let content = at.saturating_sub(cell.start);
        if content > MAX_RECORD_BYTES as u64 {
            return Err(too_large("16 MiB in one piece"));
        }
        self.note_extras(&cell, budget)?;
        if !cell.is_filled {
            return Ok(());
        }
        // `calamine` would drop what lies beyond, and say nothing.
        check_extent(self.rows, self.columns)?;
        self.grid.reach(self.rows, self.columns, budget)?;
        match cell
            .bytes
            .saturating_add(if cell.is_string { content } else { 0 })
        {
            0 => Ok(()),
            bytes => {
                let each = bytes.saturating_mul(2).saturating_add(STRING_BYTES);
                budget.spend(cell.repeats * self.row_repeats, each)
            }
        }
    }
}

impl Cell {
    fn new(tag: &BytesStart<'_>, at: u64) -> Result<Self, Error> {
        let mut cell = Self {
            start: at + tag.len() as u64,
            repeats: repeats(tag, "table:number-columns-repeated")?,
            span: (
                count(tag, "table:number-rows-spanned")?,
                count(tag, "table:number-columns-spanned")?,
            ),
            ..Self::default()
        };
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(damaged)?;
            match attribute.key.as_ref() {
                "office:value" | "office:boolean-value" => {}
                "office:value-type" | "calcext:value-type" => {
                    cell.is_string |= matches!(&*attribute.value, "string" | "error")
                }
                "office:string-value"
                | "office:date-value"
                | "office:time-value"
                | "table:formula" => cell.bytes += attribute.value.len() as u64,
                _ => continue,
            }
            cell.is_filled = true;
            cell.has_formula |= attribute.key.as_ref() == "table:formula";
            cell.has_value |= attribute.key.as_ref().ends_with("value");
        }
        Ok(cell)
    }

    /// The text that counts in place of its value, if that is absent or only stands in for an error.
    fn text_for_value(&self) -> Option<&str> {
        let lacks_result = self.has_formula && !self.has_value;
        match self.shown.as_deref().map(str::trim) {
            None => lacks_result.then_some(NOT_CALCULATED),
            Some("") => None,
            Some(shown) => (lacks_result || is_error(shown)).then_some(shown),
        }
    }
}

/// Whether a cell shows the likes of `#DIV/0!`, or LibreOffice's `Err:502`.
fn is_error(shown: &str) -> bool {
    shown.starts_with('#') && shown.ends_with(['!', '?'])
        || shown == "#N/A"
        || shown.starts_with("Err:")
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> Result<u64, Error> {
    match count(tag, name)? {
        0 => Err(damaged(format!("{name} is 0"))),
        repeats => Ok(repeats),
    }
}
