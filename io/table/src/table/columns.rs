//! Sets up the value columns, each with its markers.

use std::collections::HashSet;

use super::{Notations, Role, ValueColumn, notations::Allowed};
use crate::number::{Markers, Meaning};
use crate::text::{
    Body, CellKind, Column, Delimiter, Error, ErrorKind, Head, Hint, Note, Options, PICKED_NAMES,
    Spelling, listed, quoted,
};

/// What makes a value column of any column in one table.
pub struct Setup {
    /// Each marker with its columns in ascending order, unless it is for all.
    markers: Vec<(Option<Vec<usize>>, String, Meaning)>,
    commas_may_delimit: bool,
    options: Options,
}

impl Setup {
    pub(super) fn new(
        head: &Head,
        options: &Options,
        notes: &mut Vec<Note>,
    ) -> Result<Self, Error> {
        let mut markers = Vec::new();
        for (column, text, meaning) in options.scoped_markers() {
            let scope = column.map(|column| head.names.resolve(column, Spelling::Prefix, notes));
            let mut scope = scope
                .transpose()
                .map_err(|error| error.with_hint(Hint::MarkerScope))?;
            scope.iter_mut().for_each(|scope| scope.sort_unstable());
            markers.push((scope, text.to_owned(), meaning));
        }
        let is_told = options.delimiter.is_some() || options.decimal_mark.is_some();
        Ok(Self {
            markers,
            commas_may_delimit: head.delimiter == Delimiter::None
                && !head.names_one_column
                && !is_told,
            options: options.clone(),
        })
    }

    pub fn markers(&self, index: usize) -> Markers {
        let mut markers = Markers::default();
        for (scope, text, meaning) in &self.markers {
            if scope
                .as_ref()
                .is_none_or(|scope| scope.binary_search(&index).is_ok())
            {
                markers.add(text, *meaning);
            }
        }
        markers
    }

    pub(super) fn requested(&self, column: Column) -> ValueColumn {
        self.value(column, Role::Numbers, Allowed::All)
    }

    fn value(&self, column: Column, role: Role, allowed: Allowed) -> ValueColumn {
        let (markers, notations) = (
            self.markers(column.index()),
            Notations::new(
                if self.options.is_strict {
                    Allowed::None
                } else {
                    allowed
                },
                self.options.points_are_decimal,
            ),
        );
        ValueColumn::new(
            column,
            markers,
            notations,
            role,
            self.options.decimal_mark,
            self.commas_may_delimit,
        )
    }

    /// Every column not `taken` whose first value is a number, or is yet to come. Those that
    /// `is_known` names count whatever they hold.
    pub(super) fn numeric(
        &self,
        head: &Head,
        taken: HashSet<usize>,
        body: &Body,
        is_known: &dyn Fn(&str) -> bool,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<ValueColumn>, Error> {
        let names = &head.names;
        let (mut chosen, mut doubtful, mut with_digits) = (Vec::new(), Vec::new(), Vec::new());
        for (index, first_value) in body
            .first_values
            .iter()
            .enumerate()
            .skip(head.has_row_names.into())
        {
            let column = names.column(index, 0);
            match first_value {
                _ if taken.contains(&index) => {}
                Some(CellKind::Number) => chosen.push((column, Role::Numbers)),
                _ if is_known(column.name()) => chosen.push((column, Role::Numbers)),
                None if !names.list[index].is_empty() => chosen.push((column, Role::Undecided)),
                Some(_) if body.numeric.binary_search(&index).is_ok() => {
                    doubtful.push((column, Role::Numbers))
                }
                _ if body.has_digits[index] => with_digits.push(column),
                _ => {}
            }
        }
        if chosen.is_empty() && doubtful.is_empty() {
            return Err(no_numbers(&with_digits));
        } else if chosen.is_empty() {
            // Reading them reports the bad first cell, which says more than "no numbers".
            chosen.append(&mut doubtful);
        }
        if !doubtful.is_empty() {
            let which = named(doubtful.iter().map(|(column, _)| column));
            let text = match doubtful.len() {
                1 => "is left out because its first value is not a number",
                _ => "are left out because their first values are not numbers",
            };
            notes.push(Note::warning(format!("{which} {text}")).with_hint(Hint::AskForColumn));
        }
        notes.extend(left_out_note(&with_digits));
        let chosen = chosen.into_iter();
        Ok(chosen
            .map(
                |(column, role)| match body.with_unit.binary_search(&column.index()) {
                    Ok(_) => self.requested(column),
                    Err(_) => self.value(column, role, Allowed::Signs),
                },
            )
            .collect())
    }
}

/// A column that may hold numbers.
pub struct Candidate {
    /// Its name and its place.
    pub column: Column,
    /// The first rows have no value in it.
    pub is_empty: bool,
}

/// Those of the columns that are not `taken`. They include what is not read unless it is asked
/// for: numbers under a stray word, and numbers with a unit.
pub(super) fn candidates(head: &Head, taken: HashSet<usize>, body: &Body) -> Vec<Candidate> {
    let candidate = |(index, first_value): (usize, &Option<CellKind>)| {
        let is_among = |columns: &Vec<usize>| columns.binary_search(&index).is_ok();
        let may_have_numbers = match first_value {
            None => !head.names.list[index].is_empty(),
            Some(CellKind::Number) => true,
            Some(_) => is_among(&body.numeric) || is_among(&body.with_unit),
        };
        (may_have_numbers && !taken.contains(&index)).then(|| Candidate {
            column: head.names.column(index, 0),
            is_empty: first_value.is_none(),
        })
    };
    let columns = body.first_values.iter().enumerate();
    columns
        .skip(head.has_row_names.into())
        .filter_map(candidate)
        .collect()
}

/// Names the columns of text that hold digits, which the user may take for numbers.
pub(super) fn left_out_note(columns: &[Column]) -> Option<Note> {
    let text = format!(
        "left out {}, with digits but no plain number first",
        named(columns.iter())
    );
    (!columns.is_empty()).then(|| Note::new(text).with_hint(Hint::AskForColumn))
}

/// The error for a table without numbers, some of whose columns may hold digits.
pub fn no_numbers(with_digits: &[Column]) -> Error {
    let mut message = "no column starts with a number".to_owned();
    if !with_digits.is_empty() {
        message += &format!(", though there are digits in {}", named(with_digits.iter()));
    }
    Error::new(ErrorKind::Column, message)
        .with_hint(Hint::NameColumns)
        .and_hint(Hint::WrongGuess)
}

fn named<'a>(columns: impl ExactSizeIterator<Item = &'a Column>) -> String {
    let noun = if columns.len() == 1 {
        "column"
    } else {
        "columns"
    };
    format!(
        "{noun} {}",
        listed(columns.map(|column| quoted(column.name())), PICKED_NAMES)
    )
}
