//! What `clip` and `judge` say of the columns that they take for want of `-c`. The output does not
//! show which they are, so an id or a year among them would spoil the result unseen.

use std::ops::RangeInclusive;

use super::console::Console;
use crate::number::Number;
use crate::table::{Batch, Column, Table};
use crate::text::quoted;

/// A message names at most this many columns.
const LISTED_NAMES: usize = 12;
/// A column is judged by this many rows at the top.
const WATCHED_ROWS: usize = 20;
/// Fewer values say nothing without a name.
const TELLING_VALUES: usize = 4;
const YEARS: RangeInclusive<i128> = 1900..=2099;
/// Names that mean a label as a whole, and words that do at the end of one.
const LABEL_NAMES: [&str; 8] = ["#", "no", "num", "number", "index", "row", "year", "yr"];
const LABEL_ENDINGS: [&str; 5] = ["id", "nr", "code", "zip", "bib"];

/// Watches the first rows for columns that hold labels, not measurements.
#[derive(Default)]
pub struct Chosen {
    /// Each with its values so far, while all are whole numbers.
    columns: Vec<(Column, Option<Vec<i128>>)>,
    rows: usize,
}

impl Chosen {
    /// Names the columns, unless there were `requests` for them.
    pub fn announce(table: &Table<'_>, requests: &[String], console: &Console) -> Self {
        if !requests.is_empty() || table.names().len() == 1 {
            return Self::default();
        }
        let columns = table.values();
        if columns.len() > 1 {
            let names = listed(columns.iter());
            console.note(format_args!("using the columns {names}; -c chooses others"));
        }
        let watched = |column| (column, Some(Vec::new()));
        Self {
            columns: columns.into_iter().map(watched).collect(),
            rows: 0,
        }
    }

    pub fn see(&mut self, batch: &Batch, console: &Console) {
        let rows = batch.len().min(WATCHED_ROWS - self.rows);
        for ((_, wholes), cells) in self.columns.iter_mut().zip(batch.columns()) {
            for &number in cells[..rows].iter().filter_map(|cell| cell.number()) {
                match (wholes.as_mut(), Number::from(number).scaled_to(0)) {
                    (Some(wholes), Some(whole)) => wholes.push(whole),
                    _ => *wholes = None,
                }
            }
        }
        self.rows += rows;
        if self.rows == WATCHED_ROWS {
            self.report(console);
        }
    }

    /// Gives the warning if it is due and has not been given.
    pub fn report(&mut self, console: &Console) {
        let has_others = self.columns.len() > 1;
        let is_label = |(column, wholes): &(Column, Option<Vec<i128>>)| {
            wholes.as_ref().is_some_and(|wholes| {
                let is_first = column.index() == 0 && has_others;
                names_a_label(column.name())
                    || wholes.len() >= TELLING_VALUES
                        && (are_years(wholes) || is_first && count_up(wholes))
            })
        };
        self.columns.retain(is_label);
        let names = listed(self.columns.iter().map(|(column, _)| column));
        let subject = match self.columns.drain(..).len() {
            0 => return,
            1 => format!("column {names} looks like an id or a year, and is"),
            _ => format!("the columns {names} look like ids or years, and are"),
        };
        console.warn(format_args!("{subject} used as values; -c chooses others"));
    }
}

fn names_a_label(name: &str) -> bool {
    let name = name.trim_end_matches('.');
    let is_among = |words: &[&str], word: &str| words.iter().any(|w| w.eq_ignore_ascii_case(word));
    let mut words = name.split(|character: char| !character.is_alphanumeric());
    // NO is a gas.
    is_among(&LABEL_NAMES, name) && name != "NO"
        || is_among(&LABEL_ENDINGS, words.next_back().unwrap_or_default())
        || name.ends_with("Id")
        || (name.strip_suffix("ID")).is_some_and(|stem| stem.ends_with(char::is_lowercase))
}

fn are_years(wholes: &[i128]) -> bool {
    wholes.iter().all(|whole| YEARS.contains(whole))
}

fn count_up(wholes: &[i128]) -> bool {
    wholes.is_sorted_by(|&before, &after| before.checked_add(1) == Some(after))
}

fn listed<'a>(columns: impl ExactSizeIterator<Item = &'a Column>) -> String {
    let others = columns.len().saturating_sub(LISTED_NAMES);
    let names = Vec::from_iter(columns.take(LISTED_NAMES).map(|c| quoted(c.name())));
    match others {
        0 => names.join(", "),
        _ => format!("{} and {others} more", names.join(", ")),
    }
}
