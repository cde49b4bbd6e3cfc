//! What the user should know of a table's rows: the notes and warnings that they give rise to.

use std::collections::HashSet;

use super::columns::left_out_note;
use super::{Batch, Counts, Ending, Oddity, Outermost, Role, Rules, State, oddities};
use crate::text::{Error, Hint, Note, PICKED_NAMES, counted, quoted};

#[derive(Default)]
pub(super) struct Report {
    pub ending: Ending,
    has_guessed_key: bool,
    oddities: Counts,
    /// How many of them a note has told of.
    told: Counts,
    /// How many late numbers a warning has told of.
    told_late_numbers: usize,
    /// What the notations mean that a note has told of.
    told_notations: HashSet<String>,
    /// For each value column, unless its cells may have to wait for their mark.
    outermost: Vec<Outermost>,
}

impl Report {
    /// Keeps what the notes need to know of a batch.
    pub fn watch(&mut self, batch: &mut Batch, rules: &Rules, state: &State) {
        let watched = state.columns.len() * usize::from(!rules.defers_doubts);
        self.outermost.resize(watched, Outermost::default());
        for (outermost, cells) in self.outermost.iter_mut().zip(batch.columns()) {
            outermost.see_all(cells);
        }
        self.ending.watch(batch);
        self.has_guessed_key |= batch.parsed.keys.is_guessed;
        for (total, count) in self.oddities.iter_mut().zip(batch.parsed.oddities) {
            *total += count;
        }
        for text in &state.late_numbers[self.told_late_numbers..] {
            (batch.notes).push(Note::warning(text.clone()).in_file(&rules.file));
            self.told_late_numbers += 1;
        }
        // A live input may never end, so its first faults and notations are told at once.
        if rules.is_live {
            let faults = [Oddity::BadRow, Oddity::BadCell].map(|oddity| oddity as usize);
            let untold = Vec::from_iter(faults.into_iter().filter(|&kind| self.told[kind] == 0));
            let notes = self.news(untold, state).into_iter();
            (batch.notes).extend(notes.map(|note| note.in_file(&rules.file)));
        }
    }

    /// Tells of the oddities of these `kinds` that have become more, and once of each notation.
    fn news(&mut self, kinds: impl IntoIterator<Item = usize>, state: &State) -> Vec<Note> {
        let mut notes = Vec::new();
        for kind in kinds {
            if let Some(first) = &state.first_oddities[kind]
                && self.told[kind] < self.oddities[kind]
            {
                self.told[kind] = self.oddities[kind];
                notes.push(oddities::note(kind, self.told[kind], first));
            }
        }
        for value in &state.columns {
            for (notation, line, text) in &value.notations.firsts {
                let meaning = value.notations.meaning(*notation);
                let (text, column) = (quoted(text), quoted(value.column.name()));
                let note = format!("{meaning}, as in {text} on line {line}, column {column}");
                notes.extend(self.told_notations.insert(meaning).then(|| Note::new(note)));
            }
        }
        notes
    }

    /// What is left to tell once the last row is read. An error would make the result wrong.
    pub fn close(&mut self, rules: &Rules, state: &State) -> Vec<Result<Note, Error>> {
        let mut notes = self.news(0..self.told.len(), state);
        if rules.request.has_conditions() && !state.has_data {
            notes.push(Note::new(rules.request.no_row(&rules.head.names)));
        }
        if state.has_guessed_name || self.has_guessed_key {
            let name = rules.syntax.charset.guess().name();
            let note = Note::new(format!("some text was read as {name}, which is a guess"));
            notes.push(note.with_hint(Hint::OtherEncoding));
        }
        let with_digits = Role::Text { has_digits: true };
        let columns = state.columns.iter().filter(|own| own.role == with_digits);
        notes.extend(left_out_note(columns.map(|own| &own.column)));
        for stray in state.strays.iter().take(PICKED_NAMES) {
            let warning = Note::warning(format!("{stray}, so the column is left out"));
            notes.push(warning.with_hint(Hint::BadWord));
        }
        if let more @ 1.. = state.strays.len().saturating_sub(PICKED_NAMES) {
            let more = counted(more as u64, "more column");
            notes.push(Note::warning(format!(
                "left out {more} for the same reason"
            )));
        }
        let findings = notes.into_iter().map(Ok);
        let endings = self.ending.findings(rules, &state.columns).into_iter();
        let findings = findings.chain(endings.map(|finding| match finding {
            // Without values, as in `winsor columns`, no result can be wrong.
            Err(doubt) if state.columns.is_empty() => Ok(Note::warning(doubt.to_string())),
            finding => finding,
        }));
        let mut findings = Vec::from_iter(findings.map(|found| Ok(found?.in_file(&rules.file))));
        for (own, outermost) in state.columns.iter().zip(&self.outermost) {
            let refuses = rules.options.refuses_sentinels;
            findings.extend(outermost.findings(own.column.name(), &own.markers, refuses));
        }
        findings
    }
}
