//! Ranks the ways to read a sample: each delimiter with each run of rows is a candidate.

use std::{cmp::Reverse, collections::HashSet};

use super::run::{self, Fit};
use super::{CellKind, Row, candidate::Candidate, commas, header::Role};
use crate::number::{DecimalMark, read};
use crate::text::{Delimiter, HeaderChoice, Options};

/// A table of at most this many rows may be metadata above another.
const METADATA_ROWS: usize = 20;

/// What speaks for a candidate, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    is_long: bool,
    has_header: bool,
    is_parted_by_sign: bool,
    has_several_names: bool,
    has_plain_numbers: bool,
    is_longest: bool,
    /// `1,5` with no header stays one cell, so that the cell reader can ask what is meant.
    leaves_comma_whole: bool,
    /// A sign wins over spaces. Gaps win over single spaces if more rows fit them, or if they keep
    /// a name of two words whole and join no numbers.
    alignment: (usize, bool),
}

/// The first table under each delimiter, whose rows are in `samples`. The best comes first, and of
/// equals that of the earlier delimiter.
pub(super) fn ranked<'a>(
    samples: &'a [Vec<Row<'a>>],
    is_last: bool,
    options: &Options,
) -> Vec<Candidate<'a>> {
    let has_value = |row: &Row<'_>| row.has_value && !row.is_comment && row.is_parted();
    // Where no number will come, rows of words make the table.
    let takes_words = is_last && !samples.iter().flatten().any(has_value);
    let is_data = |row: &Row<'_>| has_value(row) || takes_words && row.is_parted();
    let runs = samples.iter().flat_map(|rows| run::find(rows, is_data));
    let mut all = Vec::from_iter(runs.map(|run| Candidate::new(run, options)));
    let has_data = |it: &Candidate<'_>| it.last_line() >= *options.data_lines().start();
    if all.iter().any(has_data) {
        all.retain(has_data);
    }
    all.retain(|it| !commas::are_marks(it, options));

    // To read an earlier table ends in an error at the next, so only metadata is passed over.
    let is_open = options.header == HeaderChoice::Guess && options.data_lines[0].is_none();
    let is_table = |it: &&Candidate<'_>| !is_open || !all.iter().any(|later| it.describes(later));
    let tables = all.chunk_by(|a, b| a.first().delimiter() == b.first().delimiter());
    let mut all = Vec::from_iter(tables.filter_map(|it| it.iter().find(is_table)).cloned());
    let longest = all.iter().map(|it| (it.length(), it.last_line())).max();
    let (longest, last_line) = longest.unwrap_or_default();
    // Whatever follows a long table is its legend.
    all.retain(|it| it.rows[0].start.line <= last_line || longest <= METADATA_ROWS);
    all.sort_by_cached_key(|it| Reverse(it.score(longest, options)));
    all
}

impl Candidate<'_> {
    fn score(&self, longest: usize, options: &Options) -> Score {
        let (top, delimiter) = (&self.rows[0], self.rows[0].delimiter());
        let first = self.first().text();
        let has_plain_numbers = self.run.kinds.contains(&CellKind::Number);
        // The space in `2025-03-09 08:00,20` does not make a header of a title of two words.
        let is_chance = delimiter.is_white_space() && !has_plain_numbers && first.contains(',');
        let has_header = self.role == Role::Header && !is_chance;
        let has_several_names = self.role > Role::Data && top.filled() > 1 && !is_chance;
        // A sign does not come as often in the header as in the rows by chance.
        let is_sure = has_several_names && has_header && !delimiter.is_white_space();
        let is_numbers =
            |cell: &String| read(cell).is_err() && cell.split(' ').all(|it| read(it).is_ok());
        let keeps_names = has_several_names
            && top.cells().concat().contains(' ')
            && !self.first().cells().iter().any(is_numbers);
        Score {
            is_long: 2 * self.length() > longest || is_sure,
            has_header,
            is_parted_by_sign: is_sure && self.run.is_even,
            has_several_names,
            has_plain_numbers,
            is_longest: 4 * self.length() > 3 * longest,
            leaves_comma_whole: delimiter == Delimiter::None
                && options.decimal_mark != Some(DecimalMark::Point)
                && first.matches(',').count() == 1
                && first.rfind(',') > first.rfind('.'),
            alignment: match delimiter {
                Delimiter::Byte(_) => (usize::MAX, false),
                Delimiter::None => (0, false),
                _ => (self.length(), keeps_names),
            },
        }
    }

    /// Whether this is metadata above a `later` table.
    fn describes(&self, later: &Self) -> bool {
        let (top, is_headed) = (&self.rows[0], self.role == Role::Header);
        let is_small = self.length() <= METADATA_ROWS;
        let is_lesser = match (is_headed, top.delimiter() == later.rows[0].delimiter()) {
            (true, true) => is_small && self.length() <= later.length(),
            // Under another delimiter, a few lines of a legend may agree by chance.
            (true, false) => is_small && 2 * self.length() < later.length(),
            (false, is_same) => is_small && is_same || self.length() <= later.length(),
        };
        // A table that has a column of numbers in common with the later one is no metadata.
        let shares_a_name = || {
            let (own, names) = (top.cells(), later.rows[0].cells());
            let names = HashSet::<_>::from_iter(&names);
            let words = Fit::of(top, &self.run.kinds).words;
            is_headed && words.iter().any(|&index| names.contains(&own[index]))
        };
        let is_prose =
            is_small && self.length() <= later.length() && self.members().all(Row::may_be_prose);
        let is_table = later.role == Role::Header || later.run.kinds[0].has_digits();
        later.rows[0].start.line > self.last_line()
            && (later.role > Role::Data && is_lesser
                || later.length() > 1 && (is_table && self.lists_settings() || is_prose))
            && !shares_a_name()
    }

    /// Whether its lines are like `Gain: 2` or `gain,2`, each with a key of its own. Under a header,
    /// the second form is an ordinary table unless many of the values are words.
    fn lists_settings(&self) -> bool {
        let rows = self.rows.iter().filter(|row| !row.is_blank());
        let is_mixed = 4 * self.length() < 3 * rows.count().saturating_sub(1);
        let key = |row: &Row<'_>| {
            let text = row.text();
            let sign = text.find([':', '=', ',', ';', '|', '\t']);
            let (key, value) = text.split_at(sign.or(text.trim_end().rfind(' '))?);
            let is_pair = row.filled() == 2 || row.may_be_prose();
            let is_setting = match value.starts_with([':', '=']) {
                true => is_pair || row.delimiter().is_white_space(),
                false => is_pair && (self.role < Role::Header || is_mixed),
            };
            (is_setting && row.kind(0) == CellKind::Word).then(|| key.to_owned())
        };
        4 * HashSet::<_>::from_iter(self.members().filter_map(key)).len() > 3 * self.length()
    }
}
