//! The columns that `clip` and `judge` may take for want of `-c`. Their output would not show that
//! an id, a year or a difficulty had been taken for a value.

use super::Failure;
use crate::table::{Column, Table};
use crate::text::PICKED_NAMES;

/// Refuses to choose among several columns of numbers.
pub fn check_lone(table: &Table<'_>) -> Result<(), Failure> {
    let mut columns = table.values();
    let is_empty = |column: &Column| {
        let place =
            (table.candidates).binary_search_by_key(&column.index(), |other| other.column.index());
        place.is_ok_and(|place| table.candidates[place].is_empty)
    };
    // Whether an empty column has numbers further down is known only after the first reading.
    columns.retain(|column| table.is_rewound() || !is_empty(column));
    columns.extend(filled(table).cloned());
    columns.sort_by_key(Column::index);
    columns.dedup_by_key(|column| column.index());
    match columns.len() > 1 && table.chooses_values {
        true => Err(refusal(table, &columns, "the ones to clip")),
        false => Ok(()),
    }
}

/// The same, unless their names differ only in a number, as those of judges do.
pub fn check_panel(table: &Table<'_>) -> Result<(), Failure> {
    let Some(first) = filled(table).next() else {
        return Ok(());
    };
    let is_judge = |column: &Column| differences(first.name(), column.name());
    // A judge who gives no mark in the first rows would be left out of the later ones.
    let candidates = table.candidates.iter();
    let candidates =
        candidates.filter(|other| !other.is_empty || is_judge(&other.column).is_some());
    let columns = Vec::from_iter(candidates.map(|other| other.column.clone()));
    let places: Option<Vec<_>> = columns.iter().map(is_judge).collect();
    let is_panel = places.is_some_and(|places| {
        let places = places.concat();
        places.iter().all(|place| *place == places[0])
    });
    match is_panel && columns.len() == table.values().len() {
        true => Ok(()),
        false => Err(refusal(table, &columns, "the judges")),
    }
}

fn filled<'a>(table: &'a Table<'_>) -> impl Iterator<Item = &'a Column> {
    let candidates = table.candidates.iter().filter(|other| !other.is_empty);
    candidates.map(|other| &other.column)
}

/// Which runs of digits differ between two names, if nothing else does.
fn differences(left: &str, right: &str) -> Option<Vec<usize>> {
    let runs = |name: &str| {
        let name = name.to_lowercase().into_bytes();
        let runs = name.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
        Vec::from_iter(runs.map(<[u8]>::to_vec))
    };
    let (left, right) = (runs(left), runs(right));
    let pairs = (left.len() == right.len()).then(|| left.iter().zip(&right).enumerate())?;
    let different = pairs.filter(|(_, (left, right))| left != right);
    different
        .map(|(nth, (left, right))| {
            (left[0].is_ascii_digit() && right[0].is_ascii_digit()).then_some(nth)
        })
        .collect()
}

fn refusal(table: &Table<'_>, columns: &[Column], wanted: &str) -> Failure {
    let names = &table.dialect.head.names;
    let requests = columns
        .iter()
        .take(PICKED_NAMES)
        .map(|column| names.request_for(column.index()));
    let list = Vec::from_iter(requests).join(",");
    let is_plain = |sign: char| sign.is_alphanumeric() || ",._".contains(sign);
    let list = match list.chars().all(is_plain) {
        true => list,
        false => format!("'{}'", list.replace('\'', r"'\''")),
    };
    let more = if columns.len() > PICKED_NAMES {
        " and more"
    } else {
        ""
    };
    Failure::Data(format!(
        "{}: {} columns may hold numbers, so name {wanted} among -c {list}{more}",
        table.source.name,
        columns.len()
    ))
}
