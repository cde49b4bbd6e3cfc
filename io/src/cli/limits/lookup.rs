//! Pairs the columns and the groups of a table with the rows of a limits file.

use std::collections::{HashMap, hash_map::Entry};

use super::file::{LimitsFile, SavedRow};
use super::keys::{Key, KeyIndex};
use crate::cli::{Failure, LeftAlone, console};
use crate::group::Periods;
use crate::number::Packed;
use crate::table::{Batch, Column, Selection, Table};
use crate::text::{listed, quoted};

/// An error names up to this many of the file's columns or groups.
const LISTED: usize = 5;

pub struct Lookup {
    file: LimitsFile,
    /// The name of the table, and those of its value columns.
    table: String,
    columns: Vec<String>,
    index: KeyIndex,
    /// For each column of the file's first group, then of its second and so on, the file's row.
    rows: Vec<Option<u32>>,
    /// For each group that the table has shown, that of the file.
    groups: Vec<u32>,
    /// By group of the file, the key that has found it.
    taken: HashMap<u32, Key>,
    has_told_of_spelling: bool,
}

impl Lookup {
    /// If the `selection` has no keys, it gives `table` those of the file.
    pub fn new(
        file: LimitsFile,
        table: &mut Table<'_>,
        selection: &Selection,
    ) -> Result<Self, Failure> {
        let every = selection.time.as_ref().and_then(|time| time.every);
        let labels = Vec::from_iter(
            (0..table.names().len()).map(|index| table.dialect.head.names.label(index)),
        );
        let labels = NameIndex::new(&labels);
        let key_cells = pair_keys(&file, table, &labels, every.is_some())?;
        let key =
            |row: &SavedRow| Key::from_iter(key_cells.iter().map(|&nth| row.others[nth].clone()));
        let (index, groups) = KeyIndex::new(file.rows.iter().map(key), every);

        let mut places = HashMap::new();
        for ((row, &group), nth) in file.rows.iter().zip(&groups).zip(0_u32..) {
            if let Some(first) = places.insert((group, &*row.column), nth) {
                let place = console::place(&row.column, parts(&index.keys[group as usize]));
                let (name, line, first) = (&file.name, row.line, file.rows[first as usize].line);
                return Err(Failure::Data(format!(
                    "{name}, line {line}: {place} already has limits on line {first}"
                )));
            }
        }
        let (saved, columns) = (file.columns(), table.values());
        let saved_names = NameIndex::new(&saved);
        let saved_name = |column: &Column| {
            let mut names = [column.name(), &selection.values[column.request()]].into_iter();
            // `temp` is not meant for `Temp` if the table has both.
            let is_free = |&nth: &usize| {
                labels
                    .find(&saved[nth])
                    .is_none_or(|index| index == column.index())
            };
            let nth = names.find_map(|name| saved_names.find(name).filter(is_free));
            nth.map(|nth| &*saved[nth]).ok_or_else(|| {
                let known = listed(saved.iter().map(|name| quoted(name)), LISTED);
                let (name, column) = (&file.name, quoted(column.name()));
                Failure::Data(format!(
                    "{name} has no limits for column {column}, only for {known}"
                ))
            })
        };
        let names = columns
            .iter()
            .map(saved_name)
            .collect::<Result<Vec<_>, _>>()?;
        let mut rows = Vec::new();
        for group in 0..index.keys.len() as u32 {
            rows.extend(
                names
                    .iter()
                    .map(|&name| places.get(&(group, name)).copied()),
            );
        }
        Ok(Self {
            table: table.source.name.clone(),
            columns: Vec::from_iter(columns.iter().map(|column| column.name().to_owned())),
            file,
            index,
            rows,
            groups: Vec::new(),
            taken: HashMap::new(),
            has_told_of_spelling: false,
        })
    }

    /// The limits of the file's first group in each value column, then those of the second, and so on.
    pub fn limits(&self) -> impl Iterator<Item = Option<[Packed; 2]>> {
        (self.rows.iter()).map(|&row| self.file.rows[row? as usize].limits)
    }

    /// Replaces the group of each row by that of the file. The batch ends before a row that has none,
    /// and no later batch may come.
    pub fn regroup(
        &mut self,
        batch: &mut Batch,
        periods: Option<&Periods>,
        left_alone: &mut LeftAlone,
    ) -> Result<(), Failure> {
        for row in 0..batch.len() {
            let own = batch.groups[row] as usize;
            if own == self.groups.len() {
                let series = Key::from_iter(batch.key(row).map(str::to_owned));
                let keys = match periods {
                    Some(periods) => {
                        let key = |name| [&series[..], &[name]].concat();
                        periods.names(own).map(key).collect()
                    }
                    None => vec![series],
                };
                if let Err(text) = self.add_group(&keys, left_alone) {
                    let line = batch.line(row);
                    batch.cut(row);
                    return Err(Failure::Data(format!(
                        "{}, line {line}: {text}",
                        self.table
                    )));
                }
            }
            batch.groups[row] = self.groups[own];
        }
        Ok(())
    }

    /// Finds the next group of the table by the first of its `keys` that the file has.
    fn add_group(&mut self, keys: &[Key], left_alone: &mut LeftAlone) -> Result<(), String> {
        let name = &self.file.name;
        let Some((key, found)) = keys
            .iter()
            .find_map(|key| Some((key, self.index.find(key)?)))
        else {
            let known = listed(self.index.keys.iter().map(spelled), LISTED);
            let key = keys.last().map(spelled).unwrap_or_default();
            return Err(format!(
                "{name} has no limits for group {key}, only for {known}"
            ));
        };
        let saved = || spelled(&self.index.keys[found.group as usize]);
        match self.taken.entry(found.group) {
            Entry::Occupied(other) if other.get() != key => {
                let (key, other, saved) = (spelled(key), spelled(other.get()), saved());
                return Err(format!(
                    "{name} has one group {saved} for both {other} and {key}"
                ));
            }
            entry => entry.or_insert_with(|| key.clone()),
        };
        if found.is_respelled && !std::mem::replace(&mut self.has_told_of_spelling, true) {
            let (saved, key) = (saved(), spelled(key));
            console::note(format_args!("{name}: group {saved} is taken for {key}"));
        }
        let rows = &self.rows[found.group as usize * self.columns.len()..];
        for (column, row) in self.columns.iter().zip(rows) {
            let place = || console::place(column, parts(key));
            let row = row.ok_or_else(|| format!("{name} has no limits for {}", place()))?;
            let SavedRow { line, limits, .. } = self.file.rows[row as usize];
            if limits.is_none() {
                left_alone.add(
                    place,
                    format_args!("its limits on line {line} of {name} are empty"),
                );
            }
        }
        self.groups.push(found.group);
        Ok(())
    }
}

fn parts(key: &Key) -> impl Iterator<Item = &str> {
    key.iter().map(String::as_str)
}

/// A key for a message. One of several parts stands in parentheses.
fn spelled(key: &Key) -> String {
    let text = Vec::from_iter(parts(key).map(quoted)).join(", ");
    if key.len() > 1 {
        format!("({text})")
    } else {
        text
    }
}

/// Which of the file's other columns holds each key of `table`, and then any period. Each of them
/// that the table has too is a key, as is one in front of the limits. The rest are remarks.
fn pair_keys(
    file: &LimitsFile,
    table: &mut Table<'_>,
    labels: &NameIndex,
    has_periods: bool,
) -> Result<Vec<usize>, Failure> {
    let (name, data, others) = (
        &file.name,
        table.source.name.clone(),
        NameIndex::new(&file.others),
    );
    // Beside a key that is called `period`, the period is saved as `period_2`.
    let period = others.find("period_2").or(others.find("period"));
    if has_periods && period.is_none() {
        return Err(Failure::Data(format!(
            "{name} has no column \"period\", so its limits are for all times; leave out --every"
        )));
    }
    let (mut keys, mut remarks) = (Vec::new(), Vec::new());
    for (nth, other) in file.others.iter().enumerate() {
        match labels.find(other) {
            _ if has_periods && period == Some(nth) => {}
            Some(index) => keys.push((index, nth)),
            None if period == Some(nth) => {
                return Err(Failure::Data(format!(
                    "{name} has limits for each period; give --time and --every as for winsor limits"
                )));
            }
            None if nth < file.leading => {
                return Err(Failure::Data(format!(
                    "{name} has limits by {}, and {data} has no such column; rename one of them, \
                     or move it behind the limits if it is a remark",
                    quoted(other)
                )));
            }
            None => remarks.push(quoted(other)),
        }
    }
    if table.request.keys.is_empty() && !keys.is_empty() {
        let column = |&(index, _): &(usize, usize)| table.dialect.head.names.column(index, 0);
        table.request.keys = keys.iter().map(column).collect();
        table.survey_with(&|_| false, false)?;
    }
    let cell_of = |key: &Column| {
        let found = keys.iter().find(|(index, _)| *index == key.index());
        found.map(|&(_, nth)| nth).ok_or_else(|| {
            let key = quoted(key.name());
            Failure::Data(format!(
                "{name} has no column {key}, so its limits are not by that key; leave it out of -g"
            ))
        })
    };
    let mut cells = table
        .request
        .keys
        .iter()
        .map(cell_of)
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(&(_, nth)) = keys.iter().find(|(_, nth)| !cells.contains(nth)) {
        return Err(Failure::Data(format!(
            "{name} has limits by {}, which -g does not name; add it, or leave out -g, \
             or rename it in that file if it is no key",
            quoted(&file.others[nth])
        )));
    }
    if !remarks.is_empty() {
        let remarks = listed(remarks.into_iter(), LISTED);
        console::note(format_args!(
            "{name}: ignored {remarks}, as {data} has no such column"
        ));
    }
    cells.extend(period.filter(|_| has_periods));
    Ok(cells)
}

/// Finds a name as `-c` does: as it is spelled, or else in any letter case if only one is like it.
struct NameIndex {
    exact: HashMap<String, Option<usize>>,
    folded: HashMap<String, Option<usize>>,
}

impl NameIndex {
    fn new(names: &[String]) -> Self {
        let index = |spell: fn(&str) -> String| {
            let mut places = HashMap::new();
            for (nth, name) in names.iter().enumerate() {
                (places
                    .entry(spell(name))
                    .and_modify(|shared| *shared = None))
                .or_insert(Some(nth));
            }
            places
        };
        Self {
            exact: index(str::to_owned),
            folded: index(str::to_lowercase),
        }
    }

    fn find(&self, name: &str) -> Option<usize> {
        *(self.exact.get(name)).or_else(|| self.folded.get(&name.to_lowercase()))?
    }
}
