//! Counts the rows and cells that were passed over or kept in doubt, for the notes.

use super::{Note, counted};

/// How many there were of one kind, and what the first was.
#[derive(Default)]
pub(crate) struct Tally {
    count: u64,
    first: String,
    /// How many of them a note has told of.
    told: u64,
}

impl Tally {
    pub fn add(&mut self, describe: impl FnOnce() -> String) {
        if self.count == 0 {
            self.first = describe();
        }
        self.count += 1;
    }

    fn text(&self, noun: &str) -> Option<String> {
        let first = if self.count > 1 { ", the first" } else { "" };
        (self.count > self.told)
            .then(|| format!("{}{first} at {}", counted(self.count, noun), self.first))
    }

    fn skipped(&self, file: &str, noun: &str) -> Option<String> {
        self.text(noun)
            .map(|text| format!("{file}: skipped {text}"))
    }
}

#[derive(Default)]
pub(crate) struct Oddities {
    pub bad_cells: Tally,
    pub bad_rows: Tally,
    pub comments: Tally,
    pub headers: Tally,
    /// Rows that start as comments do, and yet fit the table.
    pub hashed_rows: Tally,
}

impl Oddities {
    /// Warns of the first bad row and the first bad cell now, since a live input may never end.
    pub fn early_warnings(&mut self, file: &str, notes: &mut Vec<Note>) {
        for (tally, noun) in [
            (&mut self.bad_rows, "bad row"),
            (&mut self.bad_cells, "bad cell"),
        ] {
            if tally.told == 0 {
                notes.extend(tally.skipped(file, noun).map(Note::warning));
                tally.told = tally.count;
            }
        }
    }

    pub fn closing_notes(&self, file: &str) -> Vec<Note> {
        let hashed = self.hashed_rows.text("row").map(|rows| {
            Note::warning(format!(
                "{file}: counted as data despite a leading #: {rows}"
            ))
        });
        let notes = [
            self.comments.skipped(file, "comment line").map(Note::new),
            self.headers
                .skipped(file, "repeated header line")
                .map(Note::new),
            self.bad_rows.skipped(file, "bad row").map(Note::warning),
            self.bad_cells.skipped(file, "bad cell").map(Note::warning),
            hashed,
        ];
        notes.into_iter().flatten().collect()
    }
}
