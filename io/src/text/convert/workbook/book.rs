//! The sheets of a workbook, and the cells of each.

use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsx};

use super::limits::{Budget, damaged};
use super::{Format, Value, archive, xls};
use crate::text::{Error, signature::ZIP};

/// Stands for a formula whose result was never stored, which must not pass for a missing value.
const NOT_CALCULATED: &str = "#NOT_CALCULATED!";

pub(super) struct Book(Sheets<Cursor<Vec<u8>>>, Format);

pub(super) struct Sheet {
    pub name: String,
    pub is_visible: bool,
    /// It is not a chart or a macro.
    has_cells: bool,
}

impl Book {
    pub fn open(mut file: Vec<u8>) -> Result<Self, Error> {
        let mut budget = Budget::default();
        budget.spend(1, file.len() as u64)?;
        let format = if file.starts_with(ZIP) {
            archive::check(&file, &mut budget)?
        } else {
            file = xls::checked(file, &mut budget)?;
            Format::Xls
        };
        let file = Cursor::new(file);
        Ok(Self(
            match format {
                Format::Xlsx | Format::UncalculatedXlsx => {
                    Sheets::Xlsx(Xlsx::new(file).map_err(damaged)?)
                }
                Format::Xls => Sheets::Xls(Xls::new(file).map_err(damaged)?),
                Format::Ods => Sheets::Ods(Ods::new(file).map_err(damaged)?),
            },
            format,
        ))
    }

    pub fn sheets(&self) -> Vec<Sheet> {
        let sheet = |sheet: &calamine::Sheet| Sheet {
            name: sheet.name.clone(),
            is_visible: sheet.visible == SheetVisible::Visible,
            has_cells: sheet.typ == SheetType::WorkSheet,
        };
        self.0.sheets_metadata().iter().map(sheet).collect()
    }

    /// Gives `see` the row, the column and the value of each filled cell, while it asks for more.
    pub fn read(
        &mut self,
        sheet: &Sheet,
        mut see: impl FnMut(u64, u64, Value<'_>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        let mut see = |row, column, value: Option<Value<'_>>| {
            value.map_or(Ok(true), |value| see(row, column, value))
        };
        match &mut self.0 {
            _ if !sheet.has_cells => {}
            // A grid of these could be of any size.
            Sheets::Xlsx(book) => {
                let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
                while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
                    let data: Data;
                    let value = match cell.value {
                        DataRef::Empty if cell.formula.is_some() => Value::text(NOT_CALCULATED),
                        // XlsxWriter, and so pandas, stores a zero for want of a result.
                        DataRef::Float(0.0)
                            if cell.formula.is_some() && self.1 == Format::UncalculatedXlsx =>
                        {
                            Value::text(NOT_CALCULATED)
                        }
                        DataRef::SharedString(text) => Value::text(text),
                        other => {
                            data = other.into();
                            Value::of(&data)
                        }
                    };
                    if !see(cell.pos.0.into(), cell.pos.1.into(), value)? {
                        break;
                    }
                }
            }
            book => {
                let grid = book.worksheet_range(&sheet.name).map_err(damaged)?;
                let (top, left) = grid.start().unwrap_or_default();
                for (row, column, data) in grid.used_cells() {
                    let (row, column) =
                        (row as u64 + u64::from(top), column as u64 + u64::from(left));
                    if !see(row, column, Value::of(data))? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
