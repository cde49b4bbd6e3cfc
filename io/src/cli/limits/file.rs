//! Reads a limits file: any table that has the columns `column`, `low` and `high`.
//!
//! It is stored data, so whatever this reads today must be read the same by every later release.

use std::collections::HashSet;
use std::io::{self, Cursor, Read};
use std::{fs, path::Path, sync::Arc};

use super::keys::unguarded;
use crate::cli::Failure;
use crate::number::{Number, Packed};
use crate::output::ending_of;
use crate::table::{Error, ErrorKind, Input, Options, Reader, Selection, Table};
use crate::text::{Access, canonical, quoted};

const OWN_COLUMNS: [&str; 3] = ["column", "low", "high"];

/// What an empty cell means on each side.
pub const NO_LIMITS: [Packed; 2] = [
    Packed::Float(f64::NEG_INFINITY),
    Packed::Float(f64::INFINITY),
];

/// The rows of a limits file.
#[derive(Debug)]
pub struct LimitsFile {
    /// What messages call it.
    pub name: String,
    /// The names of its other columns, each of which is a key or a remark.
    pub others: Vec<String>,
    /// How many of them stand before its own three, where `limits` writes the keys.
    pub leading: usize,
    /// At least one.
    pub rows: Vec<SavedRow>,
}

#[derive(Debug)]
pub struct SavedRow {
    pub line: u64,
    /// Its text in each of the other columns.
    pub others: Vec<String>,
    pub column: String,
    /// The lower is not above the upper. There are none if both cells are empty.
    pub limits: Option<[Packed; 2]>,
}

impl LimitsFile {
    /// `-` is stdin.
    pub(in crate::cli) fn read(path: &Path) -> Result<Self, Failure> {
        let (mut name, mut bytes) = (path.display().to_string(), Vec::new());
        if matches!(&*ending_of(path), "md" | "markdown") {
            return Err(Failure::Usage(format!(
                "{name} is for a report; --limits reads what winsor limits saves as .csv or .json"
            )));
        }
        let read = if path == Path::new("-") {
            name = "stdin".to_owned();
            io::stdin().read_to_end(&mut bytes)
        } else {
            fs::File::open(path).and_then(|mut file| file.read_to_end(&mut bytes))
        };
        read.map_err(|error| Error::io(&error).in_file(&name))?;
        Self::parse(name, bytes.into())
    }

    /// Reads the `bytes` of the file that has this `name`.
    ///
    /// # Errors
    ///
    /// They are no such table, or a row has no column, or its limits are the wrong way round.
    pub fn parse(name: String, bytes: Arc<[u8]>) -> Result<Self, Failure> {
        let input = || Input::file(name.clone(), Cursor::new(bytes.clone()), bytes.len() as u64);
        // A group may be called `Total`, or pass for a row of units.
        let mut options = Options::new().skip_units_rows(false);
        options.has_known_end = true;
        // `--format table` puts a rule under the names.
        let is_rule =
            |line: &str| line.starts_with('─') && line.trim_matches(['─', ' ']).is_empty();
        let second_line = str::from_utf8(&bytes)
            .ok()
            .and_then(|text| text.lines().nth(1));
        options.data_lines[0] = second_line.is_some_and(is_rule).then_some(3);
        let table = Table::open(input(), &options, &selection(OWN_COLUMNS), Access::Held);
        let header = table.map_err(without_flags)?.names().to_vec();
        let selection = selection(own_names(&header));
        let under_units =
            || Reader::whole(input(), &options.clone().skip_units_rows(true), &selection);
        let reader = Reader::whole(input(), &options, &selection);
        let reader = reader.or_else(|error| under_units().map_err(|_| error));
        let mut reader = reader.map_err(without_flags)?;

        let own = Vec::from_iter(
            reader
                .values()
                .iter()
                .chain(reader.keys())
                .map(|own| own.index()),
        );
        let names = reader.names().iter().enumerate();
        let others = names.filter(|(index, name)| !own.contains(index) && !name.is_empty());
        let (indices, others): (Vec<_>, Vec<_>) = others
            .map(|(index, name)| (index, unguarded(name).to_owned()))
            .unzip();
        let leading = indices.partition_point(|index| own.iter().all(|own| index < own));
        let mut rows = Vec::new();
        for row in reader.rows() {
            let row = row.map_err(without_flags)?;
            let fault = |text| Failure::Data(format!("{name}, line {}: {text}", row.line()));
            let (column, sides) = (row.key(0), [row.value(0), row.value(1)]);
            let limits = [0, 1].map(|side| sides[side].map_or(NO_LIMITS[side], Packed::from));
            // `1.5k`, `50%` and `2 kg` would be read as their digits, and a failed `#N/A` as no limit.
            let is_odd = |&side: &usize| match (sides[side], row.text(own[side]).trim()) {
                (None, text) => text.starts_with('#'),
                (Some(Number::Infinite { .. }), _) => false,
                (_, text) => {
                    !text.ends_with(|last: char| last.is_ascii_digit() || ".,)".contains(last))
                }
            };
            if let Some(side) = (0..2).find(is_odd) {
                let text = quoted(&row.text(own[side]));
                return Err(fault(format!(
                    "the limit {text} is no bare number; write one in the data's unit, or leave the cell empty"
                )));
            } else if column.is_empty() {
                return Err(fault("the cell under \"column\" is empty".to_owned()));
            } else if Number::from(limits[0]).compare(limits[1].into()).is_gt() {
                let [low, high] = [own[0], own[1]].map(|index| quoted(&row.text(index)));
                return Err(fault(format!(
                    "the low limit {low} is above the high limit {high}"
                )));
            }
            let text = |&index: &usize| canonical(&row.text(index)).into_owned();
            rows.push(SavedRow {
                line: row.line(),
                others: indices.iter().map(text).collect(),
                column: unguarded(&column).to_owned(),
                limits: sides.iter().any(Option::is_some).then_some(limits),
            });
        }
        if rows.is_empty() {
            return Err(Failure::Data(format!("{name} has no row of limits")));
        }
        Ok(Self {
            name,
            others,
            leading,
            rows,
        })
    }

    /// The columns that it has limits for, each once.
    pub fn columns(&self) -> Vec<String> {
        let (names, mut seen) = (self.rows.iter().map(|row| &row.column), HashSet::new());
        names.filter(|&name| seen.insert(name)).cloned().collect()
    }
}

fn selection([column, low, high]: [&str; 3]) -> Selection {
    Selection::new().key(column).value(low).value(high)
}

/// Beside a key that is called `low`, the limit is saved as `low_2`. The three then come last.
fn own_names(header: &[String]) -> [&str; 3] {
    let is_renamed = |(name, own): (&String, &str)| {
        let number = name
            .strip_prefix(own)
            .and_then(|rest| rest.strip_prefix('_'));
        name == own || number.is_some_and(|digits| digits.parse::<u32>().is_ok())
    };
    match header.last_chunk::<3>() {
        Some(last) if last.iter().zip(OWN_COLUMNS).all(is_renamed) => {
            last.each_ref().map(|name| &**name)
        }
        _ => OWN_COLUMNS,
    }
}

/// The flags that the reader advises are for the data, and do nothing to this file.
fn without_flags(error: Error) -> Failure {
    let advice = match error.kind() {
        ErrorKind::Column => "; a limits file has the columns column, low and high",
        ErrorKind::Ambiguous if error.column().is_some() => {
            "; write it with a fourth decimal, or without a separator"
        }
        _ => "",
    };
    Failure::Data(format!("{error:#}{advice}"))
}
