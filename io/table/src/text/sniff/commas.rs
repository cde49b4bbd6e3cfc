//! Tells the comma in `Temp: 20,5` from the one in `Oslo,20`.

use super::{Row, candidate::Candidate, header::Role};
use crate::number::{DecimalMark, Notated, read, starts_like_number};
use crate::text::{Delimiter, Options};
use crate::time::is_time;

/// Whether no header vouches for the commas that part a `table`, and each may be a mark in a number
/// that stands beside other text, as in `Ann 20,5`.
pub(super) fn may_be_marks(table: &Candidate<'_>) -> bool {
    let is_number = |word: &str| {
        let labelled = word.split_once([':', '=']);
        let labelled = labelled.filter(|(label, _)| label.chars().all(char::is_alphabetic));
        let word = labelled.map_or(word, |(_, value)| value);
        let is_between_digits = word.split(',').skip(1).all(starts_like_number);
        is_between_digits && !word.contains(':') && Notated::read(word).is_some()
    };
    let is_cut = |row: &Row<'_>| {
        let text = row.text();
        let mut words = text.split_whitespace().filter(|word| word.contains(','));
        // The year of `Mar 9 2025,20` is no start of a number.
        let is_date = |cell: &String| {
            is_time(cell) && cell.contains(char::is_alphabetic) && !cell.contains(':')
        };
        // The cell reader asks about a bare `1,5` that has no header.
        let is_bare = read(text.trim()).is_ok() && table.role == Role::Data;
        words.all(is_number) && !is_bare && !row.cells().iter().any(is_date)
    };
    // Above rows with tabs, words with a comma are a title.
    let is_unheaded = table.role == Role::Data || table.first().bytes().contains(&b'\t');
    let is_unheaded = is_unheaded || ends_in_unit(table);
    let is_guess = table.first().sample.is_guess && table.first().delimiter() == Delimiter::COMMA;
    is_guess && is_unheaded && table.members().all(is_cut)
}

/// Whether the header may be one name with its unit, as `Weight, kg` and `Temp, °C` are.
fn ends_in_unit(table: &Candidate<'_>) -> bool {
    const UNITS: &str = "kg mg mm cm km ms ml mV mA kW kWh Hz Pa hPa kPa bar ppm rpm";
    let is_unit = |text: &str| {
        UNITS.split(' ').any(|unit| unit == text)
            || text.starts_with(['°', '%', 'µ', 'μ'])
            || text.contains('/') && text.len() <= 6
    };
    let header = table.rows[0].text();
    let is_one_number = |row: &Row<'_>| read(row.text().trim()).is_ok();
    (header.split_once(", ")).is_some_and(|(_, unit)| is_unit(unit.trim()))
        && table.members().all(is_one_number)
}

/// Whether they surely are: the user says so, or they leave the likes of `08:00 20` or `Temp: 20`
/// in one cell.
pub(super) fn are_marks(table: &Candidate<'_>, options: &Options) -> bool {
    let is_joined = |cell: &String| {
        let (before, last) = cell.rsplit_once(' ').unwrap_or_default();
        let has_lead = starts_like_number(before) || before.ends_with([':', '=', ' ']);
        let has_neighbour = before.rsplit(' ').take(1).any(starts_like_number);
        cell.contains('\t')
            || starts_like_number(last) && (has_lead || has_neighbour) && read(cell).is_err()
    };
    let is_told = options.decimal_mark == Some(DecimalMark::Comma);
    may_be_marks(table) && (is_told || table.first().cells().iter().any(is_joined))
}
