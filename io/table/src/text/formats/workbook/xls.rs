//! Looks through the records of an `.xls`, before `calamine` is trusted with them.

use std::io::{Cursor, Read, Write};
use std::{collections::HashMap, mem, ops::Range};

use cfb::{CompoundFile, Version};

use super::extras::{Area, Extras, NOT_CALCULATED};
use super::limits::{Budget, Grid, STRING_BYTES, damaged, encrypted};
use crate::text::{Error, signature::not_text};

// The kinds of record, by their names in the specification, [MS-XLS].
const FORMULA: u16 = 0x06;
const EOF: u16 = 0x0a;
const EXTERN_SHEET: u16 = 0x17;
const LBL: u16 = 0x18;
const FILE_PASS: u16 = 0x2f;
const CONTINUE: u16 = 0x3c;
const BOUND_SHEET: u16 = 0x85;
const MUL_RK: u16 = 0xbd;
const R_STRING: u16 = 0xd6;
const MERGE_CELLS: u16 = 0xe5;
const SST: u16 = 0xfc;
const LABEL_SST: u16 = 0xfd;
const RECALC_ID: u16 = 0x1c1;
const DIMENSIONS: u16 = 0x200;
const NUMBER: u16 = 0x203;
const LABEL: u16 = 0x204;
const BOOL_ERR: u16 = 0x205;
const STRING: u16 = 0x207;
const RK: u16 = 0x27e;
const BOF: u16 = 0x809;

/// Where the length of a formula's code stands in its record.
const FORMULA_CODE: Range<usize> = 20..22;
/// What programs that cannot calculate store as the result of a formula: zero, or an empty text.
const NO_RESULTS: [u64; 2] = [0, 0xffff_0000_0000_0003];
/// More than what is kept in place of a formula.
const FORMULA_BYTES: u64 = 192;
/// The most that a character takes in UTF-8.
const CHARACTER_BYTES: u64 = 3;

/// A new file with only the checked records, and the extras of each sheet. `calamine` would follow
/// a loop in the sectors of the old file for ever.
pub(super) fn checked(file: Vec<u8>, budget: &mut Budget) -> Result<(Vec<u8>, Vec<Extras>), Error> {
    let length = file.len() as u64;
    // `calamine` has two more copies.
    budget.spend(2, length)?;
    let mut old = CompoundFile::open(Cursor::new(file)).map_err(damaged)?;
    let Some(name) = ["Workbook", "Book"]
        .into_iter()
        .find(|name| old.is_stream(name))
    else {
        return Err(if old.is_stream("EncryptedPackage") {
            encrypted()
        } else {
            not_text("an Office document, and no workbook")
        });
    };
    let mut records = Vec::new();
    let stream = old.open_stream(name).map_err(damaged)?;
    stream
        .take(length)
        .read_to_end(&mut records)
        .map_err(damaged)?;
    drop(old);
    let extras = check(&mut records, budget)?;
    let copy = || {
        let mut new = CompoundFile::create_with_version(Version::V3, Cursor::new(Vec::new()))?;
        let mut stream = new.create_stream(name)?;
        stream.write_all(&records)?;
        stream.flush()?;
        drop(stream);
        std::io::Result::Ok(new.into_inner().into_inner())
    };
    Ok((copy().map_err(damaged)?, extras))
}

/// Adds up what the sheets would take, and blanks what is of no use here and could take any room.
fn check(records: &mut [u8], budget: &mut Budget) -> Result<Vec<Extras>, Error> {
    let (mut listed, mut whole) = (Vec::new(), HashMap::new());
    let (mut extras, mut is_calculated) = (Extras::default(), false);
    let (mut strings, mut grid) = (Vec::new(), Grid::default());
    // A chart's records stand among those of its sheet.
    let (mut at, mut start, mut depth) = (0, 0, 0);
    while let Some((kind, body)) = record(records, at) {
        let data = &records[body.clone()];
        let field = |offset, size| {
            number(data, offset, size).ok_or_else(|| damaged("a record is too short"))
        };
        let cells = match kind {
            _ if depth != 1 => None,
            NUMBER | RK | BOOL_ERR | LABEL | R_STRING | LABEL_SST | FORMULA => Some(1),
            MUL_RK => Some(data.len() as u64 / 6),
            _ => None,
        };
        if let Some(count) = cells {
            grid.reach(field(0, 2)? + 1, field(2, 2)? + count, budget)?;
            // They wait in a list for the grid.
            budget.spend(count, size_of::<calamine::Cell<calamine::Data>>() as u64)?;
        }
        match kind {
            BOF if depth == 0 => (start, depth, grid) = (at, 1, Grid::default()),
            BOF => depth += 1,
            EOF if depth > 0 => {
                depth -= 1;
                if depth == 0 {
                    budget.spend(2, size_of::<Extras>() as u64)?;
                    whole.insert(start, mem::take(&mut extras));
                }
            }
            FILE_PASS => return Err(encrypted()),
            BOUND_SHEET => {
                listed.push(field(0, 4)? as usize);
                budget.spend(1, 2048)?;
            }
            SST if start == 0 => strings = string_lengths(records, body.clone(), budget)?,
            RECALC_ID => is_calculated = true,
            MERGE_CELLS => {
                for at in (0..field(0, 2)? as usize).map(|nth| 2 + 8 * nth) {
                    let first = (field(at, 2)?, field(at + 4, 2)?);
                    let last = (field(at + 2, 2)?, field(at + 6, 2)?);
                    extras.merge(Area { first, last }, budget)?;
                }
                records[at..at + 2].fill(0)
            }
            DIMENSIONS | LBL | EXTERN_SHEET => records[at..at + 2].fill(0),
            _ if depth != 1 => {}
            LABEL | R_STRING | LABEL_SST => {
                let length = match kind {
                    // `calamine` would leave the cell empty.
                    LABEL_SST => *strings
                        .get(field(6, 4)? as usize)
                        .ok_or_else(|| damaged("a cell's text is not there"))?,
                    _ => field(6, 2)?,
                };
                budget.spend(1, STRING_BYTES + 2 * CHARACTER_BYTES * length)?;
            }
            STRING => budget.spend(1, 2 * STRING_BYTES + 2 * CHARACTER_BYTES * field(0, 2)?)?,
            FORMULA => {
                field(FORMULA_CODE.start, FORMULA_CODE.len())?;
                budget.spend(1, FORMULA_BYTES)?;
                is_calculated |= !NO_RESULTS.contains(&field(6, 8)?);
                if !is_calculated {
                    extras.show((field(0, 2)?, field(2, 2)?), NOT_CALCULATED, budget)?;
                }
                records[body.clone()][FORMULA_CODE].fill(0);
            }
            _ => {}
        }
        at = body.end;
    }
    // Each sheet is counted once, and one that is cut short would pass for a shorter one.
    let sheets = whole.remove(&0).and_then(|_| {
        let sheets = listed.iter().map(|start| whole.remove(start));
        sheets.collect::<Option<Vec<_>>>()
    });
    let mut sheets = sheets.ok_or_else(|| damaged("a sheet is not whole"))?;
    if is_calculated {
        sheets.iter_mut().for_each(|extras| extras.shown.clear());
    }
    Ok(sheets)
}

/// The kind of the record at `at`, and where its data is, if it is whole.
fn record(records: &[u8], at: usize) -> Option<(u16, Range<usize>)> {
    let end = at + 4 + number(records, at + 2, 2)? as usize;
    (end <= records.len()).then_some((number(records, at, 2)? as u16, at + 4..end))
}

fn number(bytes: &[u8], at: usize, size: usize) -> Option<u64> {
    let digits = bytes.get(at..at + size)?.iter().rev();
    Some(digits.fold(0, |number, &byte| number << 8 | u64::from(byte)))
}

/// The characters in each of the shared strings, of which every cell gets a copy.
fn string_lengths(
    records: &[u8],
    body: Range<usize>,
    budget: &mut Budget,
) -> Result<Vec<u64>, Error> {
    let (mut strings, mut lengths) = (Continued { records, body }, Vec::new());
    let cut_short = || damaged("the shared strings are cut short");
    // Two counts come first.
    strings.skip(8).ok_or_else(cut_short)?;
    while !strings.body.is_empty() || strings.go_on().is_some() {
        let length = strings.skip_string().ok_or_else(cut_short)?;
        budget.spend(1, STRING_BYTES + CHARACTER_BYTES * length)?;
        lengths.push(length);
    }
    Ok(lengths)
}

/// What is left of a record that goes on in others.
struct Continued<'a> {
    records: &'a [u8],
    body: Range<usize>,
}

impl Continued<'_> {
    fn go_on(&mut self) -> Option<()> {
        self.body = record(self.records, self.body.end)
            .filter(|(kind, _)| *kind == CONTINUE)?
            .1;
        Some(())
    }

    fn number(&mut self, size: usize) -> Option<u64> {
        let number = number(&self.records[self.body.clone()], 0, size)?;
        self.body.start += size;
        Some(number)
    }

    fn skip(&mut self, mut bytes: usize) -> Option<()> {
        while bytes > self.body.len() {
            bytes -= self.body.len();
            self.go_on()?;
        }
        self.body.start += bytes;
        Some(())
    }

    /// Passes over a string with its runs of formatting and its phonetic part, and gives its length.
    fn skip_string(&mut self) -> Option<u64> {
        let (length, mut flags) = (self.number(2)?, self.number(1)?);
        let runs = if flags & 8 == 0 { 0 } else { self.number(2)? };
        let phonetic = if flags & 4 == 0 { 0 } else { self.number(4)? };
        let mut left = length as usize;
        loop {
            // Each record says anew whether its characters have one byte or two.
            let size = 1 + (flags & 1) as usize;
            let here = left.min(self.body.len() / size);
            (self.body.start, left) = (self.body.start + here * size, left - here);
            if left == 0 {
                self.skip((4 * runs + phonetic) as usize)?;
                return Some(length);
            }
            self.go_on()?;
            flags = self.number(1)?;
        }
    }
}
