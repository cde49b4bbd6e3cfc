//! Sets up the value columns, and chooses them if none were asked for.

use std::collections::HashSet;

use super::{Notations, Request, Role, ValueColumn};
use crate::number::{Markers, Meaning, Notation};
use crate::text::{
    Body, CellKind, Column, Delimiter, Error, ErrorKind, Head, Hint, Note, Options, PICKED_NAMES,
    Spelling, listed, quoted,
};

/// What makes a value column of any column in one table.
pub struct Setup {
    /// Each marker with its columns, unless it is for all.
    markers: Vec<(Option<HashSet<usize>>, String, Meaning)>,
    commas_may_delimit: bool,
    pub(super) options: Options,
}

/// A column that may hold numbers. Unless it is asked for, one is not read whose numbers have a
/// unit or stand under a stray word.
pub struct Candidate {
    /// Its name and its place.
    pub column: Column,
    /// The first rows have no value in it.
    pub is_empty: bool,
}

impl Setup {
    pub(super) fn new(head: &Head, options: Options, notes: &mut Vec<Note>) -> Result<Self, Error> {
        let mut markers = Vec::new();
        for (column, text, meaning) in options.scoped_markers() {
            let scope = column.map(|column| head.names.resolve(column, Spelling::Prefix, notes));
            let scope = (scope.transpose()).map_err(|error| error.with_hint(Hint::MarkerScope))?;
            markers.push((scope.map(HashSet::from_iter), text.to_owned(), meaning));
        }
        let is_told = options.delimiter.is_some() || options.decimal_mark.is_some();
        let is_unsplit = head.delimiter == Delimiter::None && !head.names_one_column;
        Ok(Self {
            markers,
            commas_may_delimit: is_unsplit && !is_told,
            options,
        })
    }

    pub fn markers(&self, index: usize) -> Markers {
        let mut markers = Markers::default();
        for (scope, text, meaning) in &self.markers {
            if scope.as_ref().is_none_or(|scope| scope.contains(&index)) {
                markers.add(text, *meaning);
            }
        }
        markers
    }

    pub(super) fn requested(&self, column: &Column) -> ValueColumn {
        self.value(column, Role::Numbers, &Notation::ALL)
    }

    fn value(&self, column: &Column, role: Role, allowed: &'static [Notation]) -> ValueColumn {
        let allowed = if self.options.is_strict { &[] } else { allowed };
        ValueColumn {
            column: column.clone(),
            markers: self.markers(column.index()),
            notations: Notations::new(allowed, self.options.points_are_decimal),
            role,
            mark: self.options.decimal_mark,
            settled_on: None,
            is_presumed: false,
            has_grouping: self.options.decimal_mark.is_some(),
            first_doubts: Vec::new(),
            sample: Default::default(),
            commas_may_delimit: self.commas_may_delimit,
        }
    }

    /// Chooses each column that has no other use, and whose first value is a number or is yet to
    /// come. Those that `is_known` names count whatever they hold. Gives the candidates too.
    pub(super) fn choose(
        &self,
        head: &Head,
        request: &Request,
        body: &Body,
        is_known: &dyn Fn(&str) -> bool,
        notes: &mut Vec<Note>,
    ) -> Result<(Vec<ValueColumn>, Vec<Candidate>), Error> {
        let value = |column: &Column, role| self.value(column, role, Notation::SIGNS);
        let (mut chosen, mut candidates) = (Vec::new(), Vec::new());
        let (mut under_word, mut with_digits) = (Vec::new(), Vec::new());
        let taken: HashSet<_> = request.taken().collect();
        let indices = usize::from(head.has_row_names)..body.first_values.len();
        for index in indices.filter(|index| !taken.contains(index)) {
            let (column, first) = (head.names.column(index, 0), body.first_values[index]);
            let is_number = first == Some(CellKind::Number);
            let is_empty = first.is_none() && !head.names.list[index].is_empty();
            let is_numeric = first.is_some() && body.numeric.binary_search(&index).is_ok();
            let has_unit = body.with_unit.binary_search(&index).is_ok();
            if is_number && has_unit {
                chosen.push(self.requested(&column));
            } else if is_number || is_known(column.name()) {
                chosen.push(value(&column, Role::Numbers));
            } else if is_empty {
                chosen.push(value(&column, Role::Undecided));
            } else if is_numeric {
                under_word.push(column.clone());
            } else if body.has_digits[index] {
                with_digits.push(column.clone());
            }
            if is_number || is_empty || is_numeric || has_unit {
                candidates.push(Candidate { column, is_empty });
            }
        }
        if chosen.is_empty() && under_word.is_empty() {
            return Err(no_numbers(&with_digits));
        } else if chosen.is_empty() {
            // Reading them reports the bad first cell, which says more than "no numbers".
            chosen.extend(under_word.iter().map(|column| value(column, Role::Numbers)));
        } else if let Some(which) = named(&under_word) {
            let text = match under_word.len() {
                1 => "is left out because its first value is not a number",
                _ => "are left out because their first values are not numbers",
            };
            notes.push(Note::warning(format!("{which} {text}")).with_hint(Hint::AskForColumn));
        }
        notes.extend(left_out_note(&with_digits));
        Ok((chosen, candidates))
    }
}

/// Names the columns of text that hold digits, which the user may take for numbers.
pub(super) fn left_out_note<'a>(columns: impl IntoIterator<Item = &'a Column>) -> Option<Note> {
    let which = named(columns)?;
    let text = format!("left out {which}, with digits but no plain number first");
    Some(Note::new(text).with_hint(Hint::AskForColumn))
}

/// The error for a table without numbers, some of whose columns may hold digits.
pub fn no_numbers(with_digits: &[Column]) -> Error {
    let mut message = "no column starts with a number".to_owned();
    message.extend(named(with_digits).map(|which| format!(", though there are digits in {which}")));
    let error = Error::new(ErrorKind::Column, message).with_hint(Hint::NameColumns);
    error.and_hint(Hint::WrongGuess)
}

/// `columns "a", "b"`, unless there are none.
fn named<'a>(columns: impl IntoIterator<Item = &'a Column>) -> Option<String> {
    let names = Vec::from_iter(columns.into_iter().map(|column| quoted(column.name())));
    let noun = if names.len() > 1 { "columns" } else { "column" };
    (!names.is_empty()).then(|| format!("{noun} {}", listed(names.into_iter(), PICKED_NAMES)))
}
