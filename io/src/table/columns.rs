//! Sets up the value columns, each with its markers of missing values.

use super::{Commas, Role, ValueColumn};
use crate::number::Markers;
use crate::text::{Body, CellKind, Column, Error, ErrorKind, Head, Note, Options, quoted};

pub(super) fn requested(
    columns: Vec<Column>,
    head: &Head,
    options: &Options,
) -> Result<Vec<ValueColumn>, Error> {
    let columns = columns.into_iter().map(|column| (column, Role::Numbers));
    set_up(columns, head, options)
}

/// Every column but the keys whose first value is a number, or is yet to come.
pub(super) fn numeric(
    head: &Head,
    keys: &[Column],
    body: &Body,
    known: &[&str],
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Vec<ValueColumn>, Error> {
    let names = &head.names;
    let (mut chosen, mut doubtful) = (Vec::new(), Vec::new());
    for (index, first_value) in body.first_values.iter().enumerate() {
        let column = names.column(index, 0);
        match first_value {
            _ if keys.iter().any(|key| key.index() == index) => {}
            Some(CellKind::Number) => chosen.push((column, Role::Numbers)),
            _ if known.contains(&column.name()) => chosen.push((column, Role::Numbers)),
            None if !names.list[index].is_empty() => chosen.push((column, Role::Undecided)),
            Some(_) if body.numeric.binary_search(&index).is_ok() => doubtful.push(column),
            _ => {}
        }
    }
    if chosen.is_empty() && doubtful.is_empty() {
        return Err(no_numbers());
    } else if chosen.is_empty() {
        // Reading them reports the bad first cell, which says more than "no numbers".
        return requested(doubtful, head, options);
    }
    for name in doubtful.iter().map(|column| quoted(column.name())) {
        let text = format!("column {name} is left out because its first value is not a number");
        notes.push(Note::warning(text).with_hint("-c asks for it"));
    }
    set_up(chosen.into_iter(), head, options)
}

pub(crate) fn no_numbers() -> Error {
    Error::new(ErrorKind::Column, "no column starts with a number")
        .with_hint("-c names the columns, and --delimiter or --header-line corrects a wrong guess")
}

fn set_up(
    columns: impl Iterator<Item = (Column, Role)>,
    head: &Head,
    options: &Options,
) -> Result<Vec<ValueColumn>, Error> {
    let mut scoped = Vec::new();
    for (column, text) in options.scoped_markers() {
        let scope = column.map(|column| head.names.resolve(column)).transpose();
        scoped.push((
            scope.map_err(|error| error.with_hint("--na takes TEXT or COLUMN=TEXT"))?,
            text,
        ));
    }
    let commas = Commas::of(
        head,
        options.delimiter.is_some() || options.decimal_mark.is_some(),
    );
    let set_up = |(column, role): (Column, Role)| {
        let mut markers = Markers::default();
        for (scope, text) in &scoped {
            if scope
                .as_ref()
                .is_none_or(|scope| scope.contains(&column.index()))
            {
                markers.add(text);
            }
        }
        let mut value = ValueColumn::new(column, markers, role, options.decimal_mark, commas);
        value.points_are_decimal = options.points_are_decimal;
        value
    };
    Ok(columns.map(set_up).collect())
}
