//! A run of rows with its top row.

use super::header::{self, Role};
use super::{Row, run::Run};
use crate::text::{HeaderChoice, Options};

/// One way to read the sample as a table.
#[derive(Clone)]
pub(super) struct Candidate<'a> {
    pub run: Run<'a>,
    /// Its rows from the top one on, and what that is.
    pub rows: &'a [Row<'a>],
    pub role: Role,
}

impl<'a> Candidate<'a> {
    pub fn new(run: Run<'a>, options: &Options) -> Self {
        let (rows, first, data_from) = (run.section, run.members[0], *options.data_lines().start());
        let is_data =
            |row: &Row<'_>| !row.is_blank() && !row.is_comment && row.start.line >= data_from;
        let (top, role) = match options.header {
            HeaderChoice::Line(_) => (0, header::role_above(&rows[0], &rows[first])),
            HeaderChoice::Absent => (rows.iter().position(is_data).unwrap_or(first), Role::Data),
            HeaderChoice::Guess => match header::find(&run) {
                (top, _) if rows[top].start.line == data_from => (top, Role::Data),
                (top, Role::Doubtful) if rows[top].start.line < data_from => (top, Role::Header),
                found => found,
            },
        };
        let rows = &rows[top..];
        Self { run, rows, role }
    }

    pub fn length(&self) -> usize {
        self.run.members.len()
    }

    pub fn members(&self) -> impl DoubleEndedIterator<Item = &Row<'a>> {
        self.run.members.iter().map(|&at| &self.run.section[at])
    }

    pub fn first(&self) -> &Row<'a> {
        &self.run.section[self.run.members[0]]
    }

    pub fn last_line(&self) -> u64 {
        self.members().next_back().map_or(0, |row| row.start.line)
    }
}
