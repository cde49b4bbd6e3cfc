//! Sets up the value columns, each with its markers of missing values.

use super::{body::Body, sample::Kind};
use crate::{
    number::Markers,
    table::{
        Column, Error, ErrorKind, Note, Options,
        cells::{Commas, Role, ValueColumn},
        cursor::Plan,
        layout::Head,
        quoted,
    },
};

/// The column, if any, and the text of `TEXT` or `COLUMN=TEXT`.
pub(super) fn split_marker(marker: &str) -> (Option<&str>, &str) {
    match marker.split_once('=') {
        Some((column, text)) if !column.is_empty() => (Some(column), text),
        _ => (None, marker),
    }
}

pub(super) fn requested(
    columns: Vec<Column>,
    head: &Head,
    options: &Options,
) -> Result<Vec<ValueColumn>, Error> {
    set_up(
        columns.into_iter().map(|column| (column, Role::Numbers)),
        head,
        options,
    )
}

/// Every column but the keys whose first value is a number, or is yet to come.
pub(super) fn numeric(
    plan: &Plan,
    body: &Body,
    known: &[String],
    options: &Options,
    notes: &mut Vec<Note>,
) -> Result<Vec<ValueColumn>, Error> {
    let names = &plan.head.names;
    let (mut chosen, mut doubtful) = (Vec::new(), Vec::new());
    for (index, first_value) in body.first_values.iter().enumerate() {
        let column = names.column(index, 0);
        match first_value {
            _ if plan.keys.iter().any(|key| key.index() == index) => {}
            Some(Kind::Number) => chosen.push((column, Role::Numbers)),
            _ if known.iter().any(|name| name == column.name()) => {
                chosen.push((column, Role::Numbers))
            }
            None if !names.list[index].is_empty() => chosen.push((column, Role::Undecided)),
            Some(_) if body.numeric.binary_search(&index).is_ok() => doubtful.push(column),
            _ => {}
        }
    }
    if chosen.is_empty() && doubtful.is_empty() {
        return Err(no_numbers());
    } else if chosen.is_empty() {
        // Reading them reports the bad first cell, which says more than "no numbers".
        return requested(doubtful, &plan.head, options);
    }
    for name in doubtful.iter().map(|column| quoted(column.name())) {
        let file = &plan.file;
        notes.push(
            Note::warning(format!(
                "{file}: column {name} is left out because its first value is not a number"
            ))
            .with_hint("-c asks for it"),
        );
    }
    set_up(chosen.into_iter(), &plan.head, options)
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
    for (column, text) in options.markers.iter().map(|marker| split_marker(marker)) {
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
