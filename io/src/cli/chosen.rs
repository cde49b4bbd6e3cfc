//! The columns that `clip` and `judge` may take for want of `-c`. Their output would not show that
//! an id, a year or a difficulty had been taken for a value.

use super::Failure;
use crate::table::{Column, Table};
use crate::text::PICKED_NAMES;

/// Refuses to choose among several columns of numbers.
/// One that is empty so far counts once the choice `is_final`, as its numbers may come later.
pub fn check_lone(table: &Table<'_>, is_final: bool) -> Result<(), Failure> {
    let mut columns = table.values();
    let is_empty = |column: &Column| {
        let place =
            (table.candidates).binary_search_by_key(&column.index(), |other| other.column.index());
        place.is_ok_and(|place| table.candidates[place].is_empty)
    };
    columns.retain(|column| is_final || !is_empty(column));
    columns.extend(filled(table).cloned());
    columns.sort_by_key(Column::index);
    columns.dedup_by_key(|column| column.index());
    match columns.len() > 1 && table.chooses_values {
        true => Err(refusal(table, &columns, "the ones to clip")),
        false => Ok(()),
    }
}

/// Refuses several columns of numbers, unless their names differ only in a number, as judges' do.
pub fn choose_panel(table: &mut Table<'_>) -> Result<(), Failure> {
    let all = Vec::from_iter(filled(table).cloned());
    // A difficulty or a total stands beside the judges, so the middle column is one of those.
    let Some(model) = all.get(all.len() / 2) else {
        return Ok(());
    };
    let mut place = None;
    let mut is_judge = |column: &Column| {
        let places = differences(model.name(), column.name());
        places.is_some_and(|places| places.iter().all(|own| own == place.get_or_insert(*own)))
    };
    let panel = table.candidates.iter().map(|other| &other.column);
    let panel = Vec::from_iter(panel.filter(|column| is_judge(column)).cloned());
    let is_member = |column: &Column| {
        panel
            .binary_search_by_key(&column.index(), Column::index)
            .is_ok()
    };
    if !all.iter().all(is_member) {
        let wanted = match panel.len() {
            0..=2 => "the judges".to_owned(),
            _ => format!("the judges, perhaps {},", request(table, &panel)),
        };
        return Err(refusal(table, &all, &wanted));
    } else if panel.len() > table.values().len() {
        // A judge who gives no number in the first rows may give one later.
        let is_judge = |name: &str| panel.iter().any(|judge| judge.name() == name);
        table.survey_with(&is_judge, true)?;
    }
    Ok(())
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

/// A `-c` for these columns, ready for a shell.
fn request(table: &Table<'_>, columns: &[Column]) -> String {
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
    format!("-c {list}{more}")
}

fn refusal(table: &Table<'_>, columns: &[Column], wanted: &str) -> Failure {
    let (file, count, request) = (&table.source.name, columns.len(), request(table, columns));
    Failure::Data(format!(
        "{file}: {count} columns may hold numbers, so name {wanted} among {request}"
    ))
}
