//! Sets up the value columns, each with its markers of missing values.

use super::{
    cells::{Commas, Role, ValueColumn},
    rules::Schema,
};
use crate::{
    number::Markers,
    text::{
        Column, Error, ErrorKind, Note, quoted,
        sniff::{Body, Kind},
    },
};

pub(super) fn requested(columns: Vec<Column>, schema: &Schema) -> Result<Vec<ValueColumn>, Error> {
    set_up(
        columns.into_iter().map(|column| (column, Role::Numbers)),
        schema,
    )
}

/// Every column but the keys whose first value is a number, or is yet to come.
pub(super) fn numeric(
    schema: &Schema,
    body: &Body,
    known: &[&str],
    notes: &mut Vec<Note>,
) -> Result<Vec<ValueColumn>, Error> {
    let names = &schema.dialect.head.names;
    let (mut chosen, mut doubtful) = (Vec::new(), Vec::new());
    for (index, first_value) in body.first_values.iter().enumerate() {
        let column = names.column(index, 0);
        match first_value {
            _ if schema.keys.iter().any(|key| key.index() == index) => {}
            Some(Kind::Number) => chosen.push((column, Role::Numbers)),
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
        return requested(doubtful, schema);
    }
    for name in doubtful.iter().map(|column| quoted(column.name())) {
        let file = &schema.file;
        notes.push(
            Note::warning(format!(
                "{file}: column {name} is left out because its first value is not a number"
            ))
            .with_hint("-c asks for it"),
        );
    }
    set_up(chosen.into_iter(), schema)
}

pub(crate) fn no_numbers() -> Error {
    Error::new(ErrorKind::Column, "no column starts with a number")
        .with_hint("-c names the columns, and --delimiter or --header-line corrects a wrong guess")
}

fn set_up(
    columns: impl Iterator<Item = (Column, Role)>,
    schema: &Schema,
) -> Result<Vec<ValueColumn>, Error> {
    let (head, options, mut scoped) = (&schema.dialect.head, &schema.options, Vec::new());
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
        ValueColumn::new(column, markers, role, options.decimal_mark, commas)
    };
    Ok(columns.map(set_up).collect())
}
