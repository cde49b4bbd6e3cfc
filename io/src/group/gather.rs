//! Reads whole files, on all cores, into the samples of each group.

use std::mem;

use super::{Pool, Pooled, Tuning, same_count};
use crate::table::{
    Error, ErrorKind, Groups, Input, Keys, Note, Options, Selection, Table, no_numbers,
};
use crate::text::{Access, Hint, counted, quoted};
use winsor_engine::{Accumulator, Accumulators};

/// Reads the selected columns of each input, and puts the rows into groups by their keys.
///
/// Each input has its own form and column order, and is opened only when its turn comes, so
/// `paths.iter().map(Input::path)` suits any number of files. Any cell of a file can settle its
/// column's decimal mark. Samples come in no promised order. Memory grows with the values kept and
/// the groups, not with the length or width of the files.
///
/// # Errors
///
/// The first fault in any input.
pub fn gather<'a>(
    inputs: impl IntoIterator<Item = Result<Input<'a>, Error>>,
    options: &Options,
    selection: &Selection,
    tuning: Tuning,
) -> Result<Gathered, Error> {
    let (mut pool, mut groups) = (Pool::new(selection), Groups::default());
    pool.folds = true;
    let (mut key_names, mut last_file, mut no_row) = (None::<Vec<String>>, None, None);
    for input in inputs {
        let mut table = Table::open(input?, options, selection, Access::Once)?;
        table.survey_with(&|name| pool.has_numbers_in(name), true)?;
        table.spare_unused_columns();

        let keys = &table.request.keys;
        let first =
            key_names.get_or_insert_with(|| keys.iter().map(|key| key.name().to_owned()).collect());
        same_count(keys.len(), first.len(), &table.source.name)?;
        table.parts()?.1.groups = groups;
        pool.add(&mut table, !selection.values.is_empty(), tuning)?;
        groups = mem::take(&mut table.parts()?.1.groups);
        no_row = Some(table.request.no_row(&table.dialect.head.names));
        last_file = Some(table.source.name);
    }
    if let Some(message) = no_row.filter(|_| !selection.conditions.is_empty() && !pool.has_rows) {
        return Err(Error::new(ErrorKind::Empty, message).with_hint(Hint::TextConditions));
    }
    let has_strays = pool.columns.iter().any(|column| column.is_left_out);
    pool.close(options.refuses_sentinels)?;
    if has_strays && pool.columns.is_empty() {
        let error = Error::new(
            ErrorKind::BadCell,
            "each column of numbers has a word in some file",
        );
        return Err(error.with_hint(Hint::ShowFirstWord));
    } else if let Some(file) = last_file.filter(|_| pool.columns.is_empty()) {
        return Err(no_numbers(&[]).in_file(&file));
    }
    let Pool {
        columns,
        mut notes,
        periods,
        ..
    } = pool;
    notes.extend(columns.iter().filter_map(float_note));
    let (mut keys, mut key_names) = (groups.keys, key_names.unwrap_or_default());
    if let Some(periods) = periods {
        keys = periods.keys(&keys);
        key_names.extend(periods.every.map(|_| "period".to_owned()));
    }
    let group_count = keys.len().max(key_names.is_empty().into());
    let parts = |column: Pooled| (column.name, column.groups);
    let (value_names, samples) = columns.into_iter().map(parts).unzip();
    Ok(Gathered {
        key_names,
        value_names,
        notes,
        keys,
        group_count,
        samples,
    })
}

fn float_note(Pooled { name, groups, .. }: &Pooled) -> Option<Note> {
    let count = groups.parts().filter(|samples| samples.is_float()).count() as u64;
    let place = if groups.groups() > 1 {
        format!(" in {}", counted(count, "group"))
    } else {
        String::new()
    };
    let text = format!(
        "column {} spans too many digits to be exact{place}, and is read as f64 floats",
        quoted(name)
    );
    (count > 0).then(|| Note::new(text))
}

/// The groups that [`gather`] found, in order of first appearance.
///
/// Without keys there is exactly one group, even if there are no rows.
#[derive(Debug)]
pub struct Gathered {
    /// The names of the key columns, as the first input has them.
    pub key_names: Vec<String>,
    /// The names of the value columns.
    pub value_names: Vec<String>,
    /// What was skipped, what was guessed, and which values look like sentinels.
    pub notes: Vec<Note>,
    keys: Keys,
    group_count: usize,
    /// By column.
    samples: Vec<Accumulators>,
}

impl Gathered {
    /// Takes the group, the place among the value columns, and the samples of each column of the
    /// first group, then of the second, and so on.
    pub fn take_samples(&mut self) -> impl Iterator<Item = (usize, usize, Accumulator)> + use<> {
        let mut columns: Vec<_> = self
            .samples
            .drain(..)
            .map(Accumulators::into_groups)
            .collect();
        let width = columns.len();
        (0..self.group_count * width).map(move |at| {
            let (group, nth) = (at / width, at % width);
            (group, nth, columns[nth].next().unwrap_or_default())
        })
    }

    /// How many groups there are.
    #[cfg(feature = "cli")]
    pub(crate) fn group_count(&self) -> usize {
        self.group_count
    }

    /// The same as [`Self::key`], and then the name of the `nth` value column.
    pub(crate) fn labels(&self, group: usize, nth: usize) -> impl Iterator<Item = &str> {
        self.key(group).chain([&*self.value_names[nth]])
    }

    /// The text of every key and the name of every value column, in no promised order.
    pub(crate) fn all_labels(&self) -> impl Iterator<Item = &str> {
        let keys = (0..self.group_count).flat_map(|group| self.key(group));
        keys.chain(self.value_names.iter().map(String::as_str))
    }

    /// A group's trimmed text in each key column.
    pub fn key(&self, group: usize) -> impl Iterator<Item = &str> {
        self.keys.parts(group)
    }
}
