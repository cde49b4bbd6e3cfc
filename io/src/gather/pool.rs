//! The samples of every group, while the files are read.

use std::hint::black_box;

use super::Samples;
use crate::{
    number::{DecimalMark, Doubt},
    table::{
        Error, ErrorKind,
        cells::{Role, ValueColumn},
        counted,
        keys::KeyIndex,
    },
};

/// One value column across all groups and files.
#[derive(Debug, Default)]
pub(super) struct Series {
    pub name: String,
    /// Some file has numbers in it.
    pub is_numeric: bool,
    /// By group. Groups beyond its end have nothing in this column.
    pub groups: Vec<Samples>,
    /// By group, the cells of this file that wait for a decimal mark, packed by [`pack`].
    doubts: Vec<Vec<i32>>,
}

impl Series {
    #[inline]
    pub fn samples(&mut self, group: usize) -> &mut Samples {
        slot(&mut self.groups, group)
    }

    /// Reads the memory that a value for each of `groups` is about to be written to. These reads do
    /// not depend on each other, so they wait for memory together and not in turn.
    pub fn touch(&self, groups: &[usize]) {
        for groups in groups.chunks(64) {
            let known = || groups.iter().filter_map(|&group| self.groups.get(group));
            black_box(known().fold(0, |seen, samples| seen ^ samples.missing()));
            let mut lasts = [&0; 64];
            for (last, samples) in lasts.iter_mut().zip(known()) {
                *last = samples.last_narrow().unwrap_or(&0);
            }
            black_box(lasts.into_iter().fold(0, |seen, last| seen ^ last));
        }
    }

    pub fn defer(&mut self, group: usize, doubt: Doubt) {
        slot(&mut self.doubts, group).push(pack(doubt));
    }

    /// Reads the waiting cells, now that their file has ended and `value` knows its mark.
    pub fn settle(&mut self, value: &ValueColumn) {
        self.is_numeric |= value.role == Role::Numbers;
        let Some(mark) = value.mark else { return };
        for (group, doubts) in std::mem::take(&mut self.doubts).into_iter().enumerate() {
            let samples = self.samples(group);
            for number in doubts.into_iter().map(|packed| unpack(packed).under(mark)) {
                if value.markers.cover_value(number) {
                    samples.push_missing()
                } else {
                    samples.push(number)
                }
            }
        }
    }
}

#[inline]
fn slot<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if index >= list.len() {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

/// Six digits leave room for the separator, so a column of `12.345` waits in four bytes a value.
fn pack(doubt: Doubt) -> i32 {
    doubt.digits << 1 | i32::from(doubt.separator == DecimalMark::Comma)
}

fn unpack(packed: i32) -> Doubt {
    let separator = if packed & 1 == 1 {
        DecimalMark::Comma
    } else {
        DecimalMark::Point
    };
    Doubt {
        separator,
        digits: packed >> 1,
    }
}

#[derive(Debug, Default)]
pub(super) struct Pool {
    pub keys: KeyIndex,
    pub series: Vec<Series>,
}

impl Pool {
    /// The series that each value column of a file adds to. Columns that were asked for go by the
    /// order of the requests, and the others by name.
    pub fn match_up(
        &mut self,
        columns: &[ValueColumn],
        were_requested: bool,
    ) -> Result<Vec<usize>, Error> {
        let known = self.series.len();
        if were_requested && known > 0 {
            same_count(columns.len(), known)?;
            return Ok((0..known).collect());
        }
        let mut unmatched: Vec<_> = (0..known).collect();
        let mut series_of = |value: &ValueColumn| {
            let name = value.column.name();
            match unmatched
                .iter()
                .position(|&series| self.series[series].name.eq_ignore_ascii_case(name))
            {
                Some(at) => unmatched.remove(at),
                None => {
                    self.series.push(Series {
                        name: name.to_owned(),
                        ..Series::default()
                    });
                    self.series.len() - 1
                }
            }
        };
        Ok(columns.iter().map(&mut series_of).collect())
    }
}

/// A range of names can be wider in one file than in another.
pub(super) fn same_count(here: usize, before: usize) -> Result<(), Error> {
    if here == before {
        return Ok(());
    }
    let message = format!(
        "a range covers {} here and {before} in the first file",
        counted(here as u64, "column")
    );
    Err(Error::new(ErrorKind::Column, message).with_hint("name the columns one by one"))
}
