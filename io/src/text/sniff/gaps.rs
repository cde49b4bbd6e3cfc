//! Tells whether a single space in an aligned table parts two cells, or two words of one.

use std::ops::Range;

use super::{CellKind, Preview, ROWS_BELOW};
use crate::text::{Delimiter, End, Place, Record, Splitter};

const TAB_STOP: usize = 8;

/// Whether `delimiter` may be guessed for the header at `start`. Of [`Delimiter::Spaces`] and
/// [`Delimiter::Gaps`], only one may.
pub(super) fn allow(preview: &Preview<'_>, delimiter: Delimiter, start: Place) -> bool {
    !delimiter.is_white_space() || (delimiter == Delimiter::Gaps) == gaps_fit_better(preview, start)
}

fn gaps_fit_better(preview: &Preview<'_>, start: Place) -> bool {
    let rows: Vec<_> = preview
        .records(Delimiter::Spaces, start)
        .skip(1)
        .take(ROWS_BELOW)
        .filter(|row| row.has(CellKind::Number) && !row.is_comment)
        .collect();
    // How many rows have a cell for each name, and how many have each cell under its name.
    let fit = |delimiter| {
        let splitter = preview.splitter(delimiter);
        let names = cell_positions(preview, &splitter, start);
        let (mut as_wide, mut aligned) = (0, 0);
        for row in &rows {
            let cells = cell_positions(preview, &splitter, row.start);
            if names.len() > 1 && cells.len() == names.len() {
                as_wide += 1;
                aligned += usize::from(names.iter().zip(&cells).all(overlap));
            }
        }
        (as_wide, aligned)
    };
    let gaps = fit(Delimiter::Gaps);
    let spaces = fit(Delimiter::Spaces);
    let is_most = |count| 2 * count > rows.len();
    is_most(gaps.0) && (gaps.0 > spaces.0 || is_most(gaps.1) && gaps.1 > spaces.1)
}

fn overlap((name, cell): (&Range<usize>, &Range<usize>)) -> bool {
    name.start < cell.end && cell.start < name.end
}

/// Where each cell of the record at `place` stands on a screen.
fn cell_positions(preview: &Preview<'_>, splitter: &Splitter, place: Place) -> Vec<Range<usize>> {
    let (bytes, mut record) = (&preview.bytes[place.offset..], Record::default());
    if splitter.split(bytes, End::Input, &mut record).is_err() {
        return Vec::new();
    }
    let (mut offset, mut position) = (0, 0);
    let mut advance_to = |next: usize| {
        for character in preview.charset.decode(&bytes[offset..next]).chars() {
            position += match character {
                '\t' => TAB_STOP - position % TAB_STOP,
                _ => 1,
            };
        }
        offset = next;
        position
    };
    let comment_signs = usize::from(record.text(bytes, 0) == b"#");
    record.fields[comment_signs..]
        .iter()
        .map(|field| advance_to(field.span.start)..advance_to(field.span.end))
        .collect()
}
