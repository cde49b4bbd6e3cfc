//! What the user should know of a table's rows: the notes and warnings that they give rise to.

use std::{collections::HashSet, mem};

use super::{Batch, Counts, Ending, Oddity, Outermost, Role, Rules, State, left_out_note};
use crate::text::{Error, Hint, Note, PICKED_NAMES, counted};

#[derive(Default)]
pub(super) struct Report {
    pub ending: Ending,
    oddities: Counts,
    /// How many of them a note has told of.
    told: Counts,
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
        self.ending.watch(batch, rules, &state.columns);
        for (total, count) in self.oddities.iter_mut().zip(batch.parsed.oddities) {
            *total += count;
        }
        // A live input may never end, so its first faults and notations are told at once.
        if rules.is_live {
            for oddity in [Oddity::BadRow, Oddity::BadCell] {
                if self.told[oddity as usize] == 0 {
                    batch.notes.extend(self.tell(oddity, rules, state));
                }
            }
            batch.notes.extend(self.tell_notations(rules, state));
        }
    }

    /// What is left to tell once the last row is read. What would make the result wrong goes
    /// among the `doubts`.
    pub fn close(&mut self, rules: &Rules, state: &State, doubts: &mut Vec<Error>) -> Vec<Note> {
        let mut notes = Vec::from_iter(
            Oddity::ALL
                .iter()
                .filter_map(|&oddity| self.tell(oddity, rules, state)),
        );
        notes.extend(self.tell_notations(rules, state));
        let of_file = [no_row_note(rules, state), guessed_text_note(rules, state)];
        let of_file = of_file.into_iter().flatten().chain(left_out_notes(state));
        notes.extend(of_file.map(|note| note.in_file(&rules.file)));
        let sentinels = state
            .columns
            .iter()
            .zip(&self.outermost)
            .flat_map(|(value, outermost)| {
                outermost.findings(
                    value.column.name(),
                    &value.markers,
                    rules.options.refuses_sentinels,
                )
            });
        for finding in self.ending.findings(rules).chain(sentinels) {
            match finding {
                Ok(note) => notes.push(note),
                Err(doubt) => doubts.push(doubt),
            }
        }
        notes
    }

    fn tell(&mut self, oddity: Oddity, rules: &Rules, state: &State) -> Option<Note> {
        let count = self.oddities[oddity as usize];
        let first = state.first_oddities[oddity as usize].as_ref()?;
        let is_news = mem::replace(&mut self.told[oddity as usize], count) < count;
        is_news.then(|| oddity.note(count, first).in_file(&rules.file))
    }

    /// One note for each notation, however many columns use it.
    fn tell_notations(&mut self, rules: &Rules, state: &State) -> Vec<Note> {
        let columns = state.columns.iter();
        let mut all: Vec<_> = columns
            .flat_map(|value| value.notations.notes(value.column.name()))
            .collect();
        all.sort_by_key(|&(_, line, _)| line);
        let new = all
            .into_iter()
            .filter(|(meaning, ..)| self.told_notations.insert(meaning.clone()));
        new.map(|(.., note)| note.in_file(&rules.file)).collect()
    }
}

fn no_row_note(rules: &Rules, state: &State) -> Option<Note> {
    (rules.request.has_conditions() && !state.has_data)
        .then(|| Note::new(rules.request.no_row(&rules.head.names)))
}

fn guessed_text_note(rules: &Rules, state: &State) -> Option<Note> {
    let name = rules.syntax.charset.guess().name();
    let note = Note::new(format!("some text was read as {name}, which is a guess"));
    state
        .has_guessed_text
        .then(|| note.with_hint(Hint::OtherEncoding))
}

/// Tells of the columns that nobody asked for, and that later rows showed not to be of numbers.
fn left_out_notes(state: &State) -> impl Iterator<Item = Note> {
    let with_digits = state
        .columns
        .iter()
        .filter(|value| value.role == Role::Text { has_digits: true });
    let with_digits: Vec<_> = with_digits.map(|value| value.column.clone()).collect();
    let strays = state.strays.iter().take(PICKED_NAMES);
    let strays = strays.map(move |stray| {
        Note::warning(format!("{stray}, so the column is left out")).with_hint(Hint::BadWord)
    });
    let more = state
        .strays
        .len()
        .checked_sub(PICKED_NAMES)
        .filter(|&more| more > 0);
    let more = more.map(|more| {
        Note::warning(format!(
            "left out {} for the same reason",
            counted(more as u64, "more column")
        ))
    });
    left_out_note(&with_digits)
        .into_iter()
        .chain(strays)
        .chain(more)
}
