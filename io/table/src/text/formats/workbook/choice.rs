//! Chooses the sheet to read.

use super::{Book, Sheet};
use crate::text::{Error, ErrorKind, Hint, Note, folded, listed, quoted};

/// A message names this many sheets.
const LISTED_SHEETS: usize = 30;

/// The sheet of that name, letter case aside if need be, or else of that number.
pub(super) fn requested<'s>(sheets: &'s [Sheet], request: &str) -> Result<&'s Sheet, Error> {
    let exact = sheets.iter().find(|sheet| sheet.name == request);
    let alike = || {
        sheets
            .iter()
            .find(|sheet| folded(&sheet.name) == folded(request))
    };
    let numbered = || sheets.get(request.parse::<usize>().ok()?.checked_sub(1)?);
    exact.or_else(alike).or_else(numbered).ok_or_else(|| {
        let complaint = format!("is not a sheet; the sheets are {}", names(sheets));
        Error::about(ErrorKind::Empty, request, complaint)
    })
}

/// The first sheet that holds a table, and a note if others hold anything.
pub(super) fn first_table<'s>(
    book: &mut Book<'_>,
    sheets: &'s [Sheet],
) -> Result<(&'s Sheet, Option<Note>), Error> {
    let (mut best, mut filled) = (None, 0);
    for sheet in sheets {
        // A cover has no two numbers. Once a table is found, one cell tells all that is needed.
        let is_settled = best.is_some_and(|(rank, _)| rank == (true, 2));
        let (mut cells, mut numbers) = (0, 0);
        book.read(sheet, &mut |_, _, value| {
            cells += 1;
            numbers += u8::from(value.is_number());
            Ok(!is_settled && numbers < 2)
        })?;
        let rank = (sheet.is_visible && numbers > 0, numbers);
        if cells > 0_u64 {
            filled += 1;
            best = best
                .filter(|&(best, _)| best >= rank)
                .or(Some((rank, sheet)));
        }
    }
    let (_, sheet) = best.ok_or_else(|| Error::new(ErrorKind::Empty, "the workbook is empty"))?;
    let note = (filled > 1).then(|| {
        Note::new(format!("the sheets are {}", names(sheets))).with_hint(Hint::OtherSheet)
    });
    Ok((sheet, note))
}

fn names(sheets: &[Sheet]) -> String {
    let name = |(nth, sheet): (usize, &Sheet)| format!("{} {}", nth + 1, quoted(&sheet.name));
    listed(sheets.iter().enumerate().map(name), LISTED_SHEETS)
}
