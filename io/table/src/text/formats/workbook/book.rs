//! The sheets of a workbook, and the cells of each.

use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsx, XlsxError};

use super::extras::{Extras, NOT_CALCULATED, Sweep};
use super::limits::{Budget, damaged};
use super::{Format, Value, archive, xls};
use crate::text::{Error, ErrorKind, signature::ZIP};

pub(super) struct Book<'a>(Sheets<Cursor<&'a [u8]>>, Format);

pub(super) struct Sheet {
    pub name: String,
    pub is_visible: bool,
    /// It is not a chart or a macro.
    has_cells: bool,
    pub extras: Extras,
}

impl<'a> Book<'a> {
    /// An `.xls` is replaced by its checked copy.
    pub fn open(file: &'a mut Vec<u8>) -> Result<(Self, Vec<Sheet>), Error> {
        let mut budget = Budget::default();
        budget.spend(1, file.len() as u64)?;
        let (format, extras) = if file.starts_with(ZIP) {
            archive::check(file, &mut budget)?
        } else {
            let extras;
            (*file, extras) = xls::checked(std::mem::take(file), &mut budget)?;
            (Format::Xls, extras)
        };
        let file = Cursor::new(&file[..]);
        let book = match format {
            Format::Xlsx | Format::UncalculatedXlsx => {
                Sheets::Xlsx(Xlsx::new(file).map_err(damaged)?)
            }
            Format::Xls => Sheets::Xls(Xls::new(file).map_err(damaged)?),
            Format::Ods => Sheets::Ods(Ods::new(file).map_err(damaged)?),
        };
        let mut extras = extras.into_iter();
        let sheet = |sheet: &calamine::Sheet| Sheet {
            name: sheet.name.clone(),
            is_visible: sheet.visible == SheetVisible::Visible,
            has_cells: sheet.typ == SheetType::WorkSheet,
            extras: extras.next().unwrap_or_default(),
        };
        let sheets = book.sheets_metadata().iter().map(sheet).collect();
        Ok((Self(book, format), sheets))
    }

    /// Gives `see` the row, the column and the value of each filled cell, while it asks for more.
    pub fn read(
        &mut self,
        sheet: &Sheet,
        see: &mut dyn FnMut(u64, u64, Value<'_>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let mut see = |row, column, value: Option<Value<'_>>| {
            value.map_or(Ok(true), |value| see(row, column, value))
        };
        match &mut self.0 {
            _ if !sheet.has_cells => {}
            // A grid of these could be of any size.
            Sheets::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
                let mut arrays = Sweep::new(&sheet.extras.arrays);
                let mut new_errors = sheet.extras.new_errors.iter();
                loop {
                    let cell = match cells.next_cell_with_formula_metadata() {
                        Ok(Some(cell)) => cell,
                        Ok(None) => break,
                        Err(XlsxError::CellError(text)) => {
                            let Some(&Some((row, column))) = new_errors.next() else {
                                let complaint = "is an error in a cell that has no address";
                                return Err(Error::about(ErrorKind::BadCell, &text, complaint));
                            };
                            match see(row, column, Value::text(&text))? {
                                true => continue,
                                false => break,
                            }
                        }
                        Err(error) => return Err(damaged(error)),
                    };
                    let (row, column) = (cell.pos.0.into(), cell.pos.1.into());
                    let is_result =
                        cell.formula.is_some() || arrays.around((row, column)).is_some();
                    // XlsxWriter, and so pandas, stores a zero for want of a result.
                    let is_doubted = is_result && self.1 == Format::UncalculatedXlsx;
                    let data: Data;
                    let value = match cell.value {
                        DataRef::Empty if is_result => Value::text(NOT_CALCULATED),
                        DataRef::Float(0.0) if is_doubted => Value::text(NOT_CALCULATED),
                        DataRef::DateTime(time) if is_doubted && time.as_f64() == 0.0 => {
                            Value::text(NOT_CALCULATED)
                        }
                        DataRef::SharedString(text) => Value::text(text),
                        other => {
                            data = other.into();
                            Value::of(&data)
                        }
                    };
                    if !see(row, column, value)? {
                        break;
                    }
                }
            }
            book => {
                let grid = book.worksheet_range(&sheet.name).map_err(damaged)?;
                let (top, left) = grid.start().unwrap_or_default();
                let stored = grid.used_cells().map(|(row, column, data)| {
                    let place = (row as u64 + u64::from(top), column as u64 + u64::from(left));
                    (place, Value::of(data))
                });
                let mut stored = stored
                    .filter(|(place, _)| !sheet.extras.shown.contains_key(place))
                    .peekable();
                let shown = sheet.extras.shown.iter();
                let mut shown = shown
                    .map(|(&place, text)| (place, Value::text(text)))
                    .peekable();
                while let Some(((row, column), value)) = shown
                    .next_if(|(place, _)| stored.peek().is_none_or(|(next, _)| place < next))
                    .or_else(|| stored.next())
                    && see(row, column, value)?
                {}
            }
        }
        Ok(())
    }
}
