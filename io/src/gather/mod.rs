//! Reads whole files, on all cores, into the samples of each group.

mod batch;
mod merge;
mod pipeline;
mod pool;
mod quick;
mod samples;
mod scan;
mod stops;
#[cfg(test)]
mod tests;

use self::{batch::Rules, merge::Merger, pool::Pool};
pub use self::{
    pipeline::Tuning,
    samples::{Samples, Values},
};
use crate::table::{
    Error, Input, Note, Options, Selection, counted,
    keys::{self, KeyList},
    quoted,
    sniff::{Opening, no_numbers},
    source::Source,
    suspicion::{Outermost, may_be_sentinel},
};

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
) -> Result<Gathered, Error> {
    gather_tuned(
        &mut inputs.into_iter(),
        options,
        selection,
        Tuning::default(),
    )
}

/// [`gather`], told how to cut up and read its inputs.
pub fn gather_tuned<'a>(
    inputs: &mut dyn Iterator<Item = Result<Input<'a>, Error>>,
    options: &Options,
    selection: &Selection,
    tuning: Tuning,
) -> Result<Gathered, Error> {
    let (mut pool, mut notes, mut key_names) = (Pool::default(), Vec::new(), None::<Vec<String>>);
    if selection.keys.is_empty() {
        pool.keys.group(b"");
    }
    let mut last_file = None;
    for input in inputs {
        let mut source = Source::open(input?, options, false)?;
        let mut opening = Opening::new(&mut source, options, selection)?;
        let numeric = pool.series.iter().filter(|series| series.is_numeric);
        opening.survey(
            &mut source,
            &numeric
                .map(|series| series.name.clone())
                .collect::<Vec<_>>(),
            true,
        )?;
        let cursor = opening.cursor;
        notes.append(&mut opening.notes);

        let keys = &cursor.plan.keys;
        let key_names =
            key_names.get_or_insert_with(|| keys.iter().map(|key| key.name().to_owned()).collect());
        let series = pool::same_count(keys.len(), key_names.len())
            .and_then(|()| pool.match_up(&cursor.columns, !selection.values.is_empty()))
            .map_err(|error| error.in_file(&source.name))?;
        for (value, &nth) in cursor.columns.iter().zip(&series) {
            let (here, first) = (value.column.name(), &pool.series[nth].name);
            if here.to_lowercase() != first.to_lowercase() {
                let (file, here, first) = (&source.name, quoted(here), quoted(first));
                let text =
                    format!("{file}: column {here} is added to column {first} of the first file");
                notes.push(Note::warning(text));
            }
        }
        let rules = Rules::new(&cursor.plan, &cursor.columns);
        let mut merger = Merger::new(cursor, &mut pool, &series);
        pipeline::run(&mut source, &mut merger, &rules, tuning)?;
        notes.extend(merger.finish()?);
        last_file = Some(source.name);
    }
    pool.series.retain(|series| series.is_numeric);
    match last_file {
        Some(file) if pool.series.is_empty() => Err(no_numbers().in_file(&file)),
        _ => Ok(Gathered::new(pool, key_names.unwrap_or_default(), notes)),
    }
}

/// The groups that [`gather`] found, in order of first appearance.
///
/// Without keys there is exactly one group, even if there are no rows.
#[derive(Debug)]
pub struct Gathered {
    key_names: Vec<String>,
    value_names: Vec<String>,
    keys: KeyList,
    /// The columns of the first group, then those of the second, and so on.
    samples: Vec<Samples>,
    notes: Vec<Note>,
}

impl Gathered {
    fn new(pool: Pool, key_names: Vec<String>, mut notes: Vec<Note>) -> Self {
        let keys = pool.keys.into_list();
        let (mut value_names, mut columns) = (Vec::new(), Vec::new());
        for mut series in pool.series {
            notes.extend(sentinel_warnings(&series.name, &series.groups));
            notes.extend(float_note(&series.name, &series.groups));
            series.groups.resize_with(keys.len(), Samples::new);
            value_names.push(series.name);
            columns.push(series.groups);
        }
        let samples = if let [only] = &mut columns[..] {
            std::mem::take(only)
        } else {
            let mut columns: Vec<_> = columns.into_iter().map(Vec::into_iter).collect();
            let mut samples = Vec::with_capacity(keys.len() * columns.len());
            for _ in 0..keys.len() {
                samples.extend(columns.iter_mut().filter_map(Iterator::next));
            }
            samples
        };
        Self {
            key_names,
            value_names,
            keys,
            samples,
            notes,
        }
    }

    /// The names of the key columns, as the first input has them.
    pub fn key_names(&self) -> &[String] {
        &self.key_names
    }

    /// The names of the value columns.
    pub fn value_names(&self) -> &[String] {
        &self.value_names
    }

    /// What was skipped, what was guessed, and which values look like sentinels.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The groups. They are mutable because statistics reorder their samples.
    pub fn groups_mut(&mut self) -> impl ExactSizeIterator<Item = Group<'_>> + Send {
        let keys = &self.keys;
        let groups = self
            .samples
            .chunks_mut(self.value_names.len().max(1))
            .enumerate();
        groups.map(|(group, columns)| Group {
            key: keys.get(group),
            columns,
        })
    }
}

fn sentinel_warnings(name: &str, groups: &[Samples]) -> Vec<Note> {
    let mut outermost = Outermost::default();
    let mut ends = groups.iter().filter_map(Samples::extremes).flatten();
    if ends.any(may_be_sentinel) {
        let numbers = groups.iter().flat_map(Samples::numbers);
        numbers.for_each(|number| outermost.see(number));
    }
    outermost.warnings(name).collect()
}

fn float_note(name: &str, groups: &[Samples]) -> Option<Note> {
    let count = groups
        .iter()
        .filter(|samples| samples.is_approximate())
        .count() as u64;
    let place = if groups.len() > 1 {
        format!(" in {}", counted(count, "group"))
    } else {
        String::new()
    };
    (count > 0).then(|| {
        Note::new(format!(
            "column {} spans too many digits to be exact{place}, and is read as f64 floats",
            quoted(name)
        ))
    })
}

/// The rows that share their keys.
#[derive(Debug)]
pub struct Group<'a> {
    key: &'a [u8],
    columns: &'a mut [Samples],
}

impl<'a> Group<'a> {
    /// Its trimmed text in each key column.
    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        keys::parts(self.key)
    }

    /// Its samples in each value column.
    pub fn columns(&mut self) -> &mut [Samples] {
        self.columns
    }
}
